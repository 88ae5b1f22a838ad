import type { JSX } from "preact";

/** Browsers may end a line at the hyphen of 1e-7, at the slash of 1/16, or inside (2, 3). */
export function Unbroken({ text }: { readonly text: string }): JSX.Element {
  const parts = text.split(/([\d.]+(?:e-|\/)\d+|\(\d+, \d+\))/);
  return (
    <>
      {parts.map((part, i) =>
        i % 2 ? (
          <span key={i} class="number">
            {part}
          </span>
        ) : (
          part
        ),
      )}
    </>
  );
}
