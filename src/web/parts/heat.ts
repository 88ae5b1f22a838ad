import { interpolateLab, piecewise } from "d3-interpolate";

/** From pale to dark, falling steadily in lightness, so it reads the same with any colour blindness. */
const ramp = piecewise(interpolateLab, ["#f6f9ec", "#b5e0cb", "#54b0ae", "#236f8f", "#182f5c"]);

/** The colour of a share from 0 to 1. */
export const heat = (share: number): string => ramp(Math.max(0, Math.min(1, share)));

/** Text that can be read on that colour. */
export const inkOn = (share: number): string => (share < 0.64 ? "#000" : "#fff");
