import type { JSX } from "preact";
import type { Square } from "../../index.js";
import type { LayerFrame, LayerTrace } from "../work/trace.js";
import { LayerPicture, leapsFrom } from "./layer-picture.js";
import { chanceText } from "./numbers.js";

/** One step of `table` or `rolling`: a square of the new layer, from eight of the old one. */
export function BackwardStep({ trace, step }: { readonly trace: LayerTrace; readonly step: number }): JSX.Element {
  const { method, n, frames } = trace;
  const frame: LayerFrame | undefined = frames[step - 1];
  const h = frame?.moves ?? 1;
  const square: Square | undefined = frame && [frame.row, frame.column];
  const isWritten = (row: number, column: number): boolean =>
    frame !== undefined && row * n + column <= frame.row * n + frame.column;
  const rolling = method === "rolling";
  const writes = frame?.buffer ?? 1;
  const name = (buffer: number, moves: number): string => (rolling ? `Buffer ${"AB"[buffer]}` : `f[${moves}]`);

  const read = (
    <LayerPicture
      title={name(1 - writes, h - 1)}
      note={rolling ? `is read: layer ${h - 1}` : "is read"}
      n={n}
      valueAt={(row, column) => frame?.previous[row][column] ?? 1}
      leaps={square && { from: square, lost: "0" }}
    />
  );
  const written = (
    <LayerPicture
      title={name(writes, h)}
      note={rolling ? `is written: layer ${h}` : "is written"}
      n={n}
      // A reused buffer still holds the layer from two moves ago.
      valueAt={(row, column) =>
        isWritten(row, column) || (rolling && h > 1) ? frame?.current[row][column] : undefined
      }
      isSpent={(row, column) => !isWritten(row, column)}
      focus={square}
    />
  );
  const swapped = rolling && writes === 0;

  return (
    <>
      <div class="layers">
        {swapped ? written : read}
        <span class={`flow ${swapped ? "reversed" : ""}`} aria-hidden="true">
          →
        </span>
        {swapped ? read : written}
      </div>
      <div id="working" class="formula" aria-live="polite">
        {frame && square ? (
          <span>
            {rolling ? "new" : `f[${h}]`}[{frame.row}][{frame.column}] = (
            {leapsFrom(square).map(([row, column], i) => (
              <>
                {i > 0 && " + "}
                {frame.previous[row]?.[column] === undefined ? (
                  <i>0</i>
                ) : (
                  <b>{chanceText(frame.previous[row][column])}</b>
                )}
              </>
            ))}
            ) / 8 = <b>{chanceText(frame.current[frame.row][frame.column])}</b>
          </span>
        ) : (
          <span>With no move left, the knight survives from every square: layer 0 is all 1.</span>
        )}
        <span class="aside">
          {rolling
            ? `The buffers have swapped ${h - 1} time${h === 2 ? "" : "s"}; ${2 * n * n} numbers are stored.`
            : `Layers 0 to ${frame?.moves ?? 0} are kept: ${n * n + step} numbers so far.`}
        </span>
      </div>
    </>
  );
}
