import type { JSX } from "preact";
import type { Square } from "../../index.js";
import { isOnBoard } from "../../text/terms.js";
import type { LayerFrame, LayerTrace } from "../work/trace.js";
import { LayerPicture, leapsFrom } from "./layer-picture.js";
import { chanceText } from "./numbers.js";

const chanceOn = ({ previous, row, column }: LayerFrame): number => previous[row][column];
const leapsLost = (n: number, { row, column }: LayerFrame): number =>
  leapsFrom([row, column]).filter((end) => !isOnBoard(n, ...end)).length;

/** One step of `forward`: a square shares out its chance. */
export function ForwardStep({ trace, step }: { readonly trace: LayerTrace; readonly step: number }): JSX.Element {
  const { n, start, frames } = trace;
  const frame: LayerFrame | undefined = frames[step - 1];
  const h = frame?.moves ?? 1;
  const square: Square | undefined = frame && [frame.row, frame.column];
  const fallen = frames.slice(0, step).reduce((sum, done) => sum + (chanceOn(done) * leapsLost(n, done)) / 8, 0);
  const eighth = frame ? chanceText(chanceOn(frame) / 8) : "";

  return (
    <>
      <div class="layers">
        <LayerPicture
          title={`g[${h - 1}]`}
          note="is shared out"
          n={n}
          valueAt={(row, column) => frame?.previous[row][column] ?? Number(row === start[0] && column === start[1])}
          isSpent={(row, column) => frame !== undefined && row * n + column < frame.row * n + frame.column}
          focus={square}
        />
        <span class="flow" aria-hidden="true">
          →
        </span>
        <LayerPicture
          title={`g[${h}]`}
          note="collects"
          n={n}
          valueAt={(row, column) => frame?.current[row][column] ?? 0}
          leaps={square && { from: square, lost: "off" }}
        />
      </div>
      <div id="working" class="formula" aria-live="polite">
        {frame ? (
          <span>
            g[{h - 1}][{frame.row}][{frame.column}] = <b>{chanceText(chanceOn(frame))}</b> sends <b>{eighth}</b> along
            each leap: {8 - leapsLost(n, frame)} on the board, {leapsLost(n, frame)} off it.
          </span>
        ) : (
          <span>Before the first move, the knight is on its start for certain.</span>
        )}
        <span class="fallen">
          <label for="fallen">
            Fallen off so far: <b>{chanceText(fallen, 6)}</b>
          </label>
          <progress id="fallen" value={fallen} />
        </span>
      </div>
    </>
  );
}
