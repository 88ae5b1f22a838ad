// The board as one SVG that needs no style sheet, so that it can be downloaded as it is.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Answer, Square } from "../../index.js";
import { formatNumber, formatWhole } from "../../text/format.js";
import { heat } from "../parts/heat.js";
import { Piece } from "../parts/piece.js";
import type { State } from "../state/state.js";
import { layoutOf, MARGIN, SIDE, WIDTH } from "./geometry.js";
import { type Answers, isBlurred, peakOf } from "./shares.js";
import { holdsValues, Squares } from "./squares.js";

const LEGEND = 66;

interface Props {
  readonly state: State;
  readonly grid?: Answers;
  readonly cursor?: Square;
}

export function BoardPicture({ state, grid, cursor }: Props): JSX.Element {
  const { rows, columns, start, holes, piece, moves, map } = state;
  const { cell, left } = layoutOf(state);
  const peak = useMemo(() => peakOf(grid), [grid]);
  // Kept while only the cursor moves.
  const squares = useMemo(() => <Squares state={state} grid={grid} peak={peak} />, [grid, rows, columns, start]);
  const written = holdsValues(state);
  const every = [1, 2, 5, 10, 20].find((step) => step * cell >= 40) ?? 1;
  const ticks = (lines: number): number[] => Array.from({ length: Math.ceil(lines / every) }, (_, i) => i * every);
  const after = `${formatWhole(moves)} move${moves === 1n ? "" : "s"}`;
  const title =
    map === "survive" ? `Chance of surviving ${after} from a square` : `Chance of being on a square after ${after}`;

  return (
    <svg
      viewBox={`0 0 ${WIDTH} ${MARGIN + rows * cell + LEGEND}`}
      font-family="system-ui, sans-serif"
      font-size="17"
      text-anchor="middle"
      fill="currentColor"
      role="img"
      aria-label={title}
    >
      <g transform={`translate(${left} ${MARGIN})`}>
        {squares}
        {holes.map(([row, column]) => (
          <g key={`${row},${column}`} transform={`translate(${column * cell} ${row * cell}) scale(${cell})`}>
            <rect width="1" height="1" fill="#77777c" />
            <path d="M.3 .3l.4 .4m0-.4l-.4 .4" stroke="#fff" stroke-width=".05" stroke-linecap="round" />
          </g>
        ))}
        <g opacity="0.75">
          {ticks(columns).map((column) => (
            <text key={column} x={(column + 0.5) * cell} y={-9}>
              {column}
            </text>
          ))}
          {ticks(rows).map((row) => (
            <text key={row} x={-15} y={(row + 0.5) * cell + 6}>
              {row}
            </text>
          ))}
        </g>
        {cursor && (
          <rect
            class="cursor"
            x={cursor[1] * cell}
            y={cursor[0] * cell}
            width={cell}
            height={cell}
            fill="none"
            stroke="#ff5d3d"
            stroke-width="3"
          />
        )}
        <Piece
          piece={piece}
          x={(start[1] + 0.5) * cell}
          y={(start[0] + (written ? 0.37 : 0.5)) * cell}
          size={Math.max(26, cell * (written ? 0.64 : 0.9))}
        />
      </g>
      <Legend y={MARGIN + rows * cell + 18} title={title} peak={peak} />
    </svg>
  );
}

function Legend({ y, title, peak }: { y: number; title: string; peak?: Answer }): JSX.Element {
  const stops = Array.from({ length: 11 }, (_, i) => i / 10);
  return (
    <g transform={`translate(${MARGIN} ${y})`}>
      <linearGradient id="heat">
        {stops.map((share) => (
          <stop key={share} offset={share} stop-color={heat(share)} />
        ))}
      </linearGradient>
      <rect width={SIDE} height="12" rx="3" fill="url(#heat)" />
      <text y="35" text-anchor="start">
        0
      </text>
      <text x={SIDE / 2 - 20} y="35">
        {isBlurred(peak) ? "Too small to tell squares apart" : title}
      </text>
      <text x={SIDE} y="35" text-anchor="end">
        {peak && formatNumber(peak, peak.log10 < -99 ? 2 : 3)}
      </text>
    </g>
  );
}
