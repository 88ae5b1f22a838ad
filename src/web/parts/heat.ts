import { scale } from "@observablehq/plot";

/** From pale to dark, falling steadily in lightness, so it reads the same with any colour blindness. */
const RAMP = ["#f6f9ec", "#b5e0cb", "#54b0ae", "#236f8f", "#182f5c"];
const colours = scale({
  color: {
    type: "linear",
    domain: RAMP.map((_, i) => i / (RAMP.length - 1)),
    range: RAMP,
    interpolate: "lab",
    clamp: true,
  },
});

/** The colour of a share from 0 to 1. */
export const heat = (share: number): string => colours.apply(share);

/** Text that can be read on that colour. */
export const inkOn = (share: number): string => (share < 0.64 ? "#000" : "#fff");
