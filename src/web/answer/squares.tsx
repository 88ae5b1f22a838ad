import type { JSX } from "preact";
import type { Answer } from "../../engine/index.js";
import { heat, inkOn, type Notation } from "../parts/index.js";
import type { Problem } from "../state/state.js";
import { placementOf } from "./geometry.js";
import { type Answers, isTooSmallToCompare, shareOf } from "./shares.js";

interface Props {
  readonly state: Problem;
  readonly grid?: Answers;
  readonly peak?: Answer;
  /** With its size in the picture's units. Left out, the squares hold no numbers. */
  readonly notation?: Notation;
}

const CHEQUER = ["#efe9db", "#b3a88f"];
/** The longest side with a tile for each square. */
const MOST_TILED = 32;

export function Squares(props: Props): JSX.Element {
  return Math.max(props.state.rows, props.state.columns) <= MOST_TILED ? <Tiles {...props} /> : <Bitmap {...props} />;
}

/** A chessboard with a tile of colour on each square. */
function Tiles({ state, grid, peak, notation }: Props): JSX.Element {
  const { rows, columns, start } = state;
  const { cell } = placementOf(state);
  const inset = cell * 0.04;
  const side = cell - 2 * inset;
  const tile = (row: number, column: number): JSX.Element => {
    const answer = isTooSmallToCompare(peak) ? undefined : grid?.[row][column];
    const share = answer ? shareOf(answer, peak) : 0;
    const y = row === start[0] && column === start[1] ? cell * 0.78 : cell / 2;
    return (
      <g key={`${row},${column}`} transform={`translate(${column * cell} ${row * cell})`}>
        <rect width={cell} height={cell} fill={CHEQUER[(rows - row + column) % 2]} shape-rendering="crispEdges" />
        {answer && <rect x={inset} y={inset} width={side} height={side} rx={2 * inset} fill={heat(share)} />}
        {answer && notation && (
          <text x={cell / 2} y={y + 0.36 * notation.size} font-size={notation.size} fill={inkOn(share)}>
            {notation.text(answer.log10)}
          </text>
        )}
      </g>
    );
  };
  return <g>{Array.from({ length: rows * columns }, (_, i) => tile(Math.floor(i / columns), i % columns))}</g>;
}

/** One pixel a square: tens of thousands of elements would stall the page. With no values it is left empty, and not painted as zeros. */
function Bitmap({ state, grid, peak }: Props): JSX.Element {
  const { rows, columns } = state;
  const { cell } = placementOf(state);
  const size = { width: columns * cell, height: rows * cell };
  if (!grid || isTooSmallToCompare(peak))
    return <rect {...size} fill="none" stroke="currentColor" stroke-dasharray="6 6" opacity="0.5" />;
  const canvas = Object.assign(document.createElement("canvas"), { width: columns, height: rows });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  for (const [row, answers] of grid.entries()) {
    for (const [column, answer] of answers.entries()) {
      context.fillStyle = heat(answer ? shareOf(answer, peak) : 0);
      context.fillRect(column, row, 1, 1);
    }
  }
  return <image href={canvas.toDataURL()} {...size} style="image-rendering: pixelated" />;
}
