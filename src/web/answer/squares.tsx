import type { JSX } from "preact";
import type { Answer } from "../../index.js";
import { formatNumber } from "../../text/format.js";
import { heat, inkOn } from "../parts/heat.js";
import type { Problem } from "../state/state.js";
import { layoutOf } from "./geometry.js";
import { type Answers, isBlurred, shareOf } from "./shares.js";

interface Props {
  readonly state: Problem;
  readonly grid?: Answers;
  readonly peak?: Answer;
}

const CHEQUER = ["#efe9db", "#b3a88f"];
/** The longest side on which squares hold their values, and the longest with a tile for each. */
const [MOST_WRITTEN, MOST_TILED] = [12, 32];

export const holdsValues = ({ rows, columns }: Problem): boolean => Math.max(rows, columns) <= MOST_WRITTEN;

export function Squares(props: Props): JSX.Element {
  return Math.max(props.state.rows, props.state.columns) <= MOST_TILED ? <Tiles {...props} /> : <Bitmap {...props} />;
}

/** A chessboard with a tile of colour on each square. */
function Tiles({ state, grid, peak }: Props): JSX.Element {
  const { rows, columns, start } = state;
  const { cell } = layoutOf(state);
  const inset = cell * 0.07;
  const tile = (row: number, column: number): JSX.Element => {
    const answer = grid?.[row][column];
    const share = answer ? shareOf(answer, peak) : 0;
    const text = answer && holdsValues(state) ? formatNumber(answer, answer.log10 < -2 ? 2 : 3) : "";
    const fontSize = Math.min(cell * 0.22, 34, (1.32 * cell) / text.length);
    const y = row === start[0] && column === start[1] ? cell * 0.78 : cell / 2;
    return (
      <g key={`${row},${column}`} transform={`translate(${column * cell} ${row * cell})`}>
        <rect width={cell} height={cell} fill={CHEQUER[(rows - row + column) % 2]} shape-rendering="crispEdges" />
        {answer && !isBlurred(peak) && (
          <rect x={inset} y={inset} width={cell - 2 * inset} height={cell - 2 * inset} rx={inset} fill={heat(share)} />
        )}
        {text && fontSize > 8 && (
          <text x={cell / 2} y={y + 0.36 * fontSize} font-size={fontSize} fill={inkOn(share)}>
            {text}
          </text>
        )}
      </g>
    );
  };
  return <g>{Array.from({ length: rows * columns }, (_, i) => tile(Math.floor(i / columns), i % columns))}</g>;
}

/** One pixel a square: tens of thousands of elements would stall the page. */
function Bitmap({ state, grid = [], peak }: Props): JSX.Element {
  const { rows, columns } = state;
  const { cell } = layoutOf(state);
  const canvas = Object.assign(document.createElement("canvas"), { width: columns, height: rows });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = heat(0);
  context.fillRect(0, 0, columns, rows);
  for (const [row, answers] of grid.entries()) {
    for (const [column, answer] of answers.entries()) {
      context.fillStyle = heat(answer ? shareOf(answer, peak) : 0);
      context.fillRect(column, row, 1, 1);
    }
  }
  return (
    <image href={canvas.toDataURL()} width={columns * cell} height={rows * cell} style="image-rendering: pixelated" />
  );
}
