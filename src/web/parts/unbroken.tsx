import type { HTMLAttributes, JSX } from "preact";

/** Browsers may end a line at the hyphen of 1e-7, at the slash of 1/16, or inside (2, 3). */
export function Unbroken({ text = "", ...attributes }: { text?: string } & HTMLAttributes<HTMLElement>): JSX.Element {
  // Every second part is such a number.
  const parts = text.split(/([\d.]+(?:e-|\/)\d+|\(-?\d+, -?\d+\))/).map((part, i) => (
    <span key={i} class={i % 2 ? "number" : undefined}>
      {part}
    </span>
  ));
  return <span {...attributes}>{parts}</span>;
}
