// The board as one SVG that needs no style sheet, so that it can be downloaded as it is.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Answer, cornersOf, formatNumber, type Square } from "../../engine/index.js";
import { decimalNotation, heat, Piece, SMALLEST_TEXT, wholeText } from "../parts/index.js";
import { mapOf, type State } from "../state/state.js";
import { MARGIN, placementOf, SIDE, WIDTH } from "./geometry.js";
import { type Answers, isTooSmallToCompare, peakOf } from "./shares.js";
import { Squares } from "./squares.js";

const LEGEND = 92;
const CURSOR = { width: 1, height: 1, fill: "none", stroke: "#ff5d3d" };
/** A title with more characters would pass the picture's sides on a phone. */
const LONGEST_TITLE = 48;

interface Props {
  readonly state: State;
  readonly grid?: Answers;
  readonly cursor?: Square;
  /** The picture's width on the screen. */
  readonly pixels: number;
}

export function BoardPicture({ state, grid, cursor, pixels }: Props): JSX.Element {
  const { rows, columns, start, holes, piece, moves } = state;
  const { cell, left } = placementOf(state);
  const peak = useMemo(() => peakOf(grid), [grid]);
  const zoom = (pixels || WIDTH) / WIDTH;
  // Kept while only the cursor moves.
  const [notation, squares] = useMemo(() => {
    const fitted = peak && peak.accuracy < 1e-3 ? decimalNotation(peak.log10, 0.92 * cell * zoom) : undefined;
    const scaled = fitted && { ...fitted, size: fitted.size / zoom };
    return [scaled, <Squares key="squares" state={state} grid={grid} peak={peak} notation={scaled} />] as const;
  }, [grid, rows, columns, `${start}`, zoom]);
  const written = notation !== undefined;
  const every = [1, 2, 5, 10, 20].find((step) => step * cell >= 40) ?? 1;
  const ticks = (lines: number, place: (middle: number) => { x: number; y: number }): JSX.Element[] =>
    Array.from({ length: Math.ceil(lines / every) }, (_, i) => (
      <text key={i} {...place((i * every + 0.5) * cell)}>
        {i * every}
      </text>
    ));
  const titleWith = (k: string): string =>
    mapOf(state) === "survive" ? `Chance of surviving ${k} from a square` : `Chance of being on a square after ${k}`;
  const fullTitle = titleWith(moves === 1n ? "1 move" : `${wholeText(moves)} moves`);
  const title = fullTitle.length <= LONGEST_TITLE ? fullTitle : titleWith("k moves");

  return (
    <svg
      viewBox={`0 0 ${WIDTH} ${MARGIN + rows * cell + LEGEND}`}
      font-family="system-ui, sans-serif"
      font-size={Math.max(17, SMALLEST_TEXT / zoom)}
      text-anchor="middle"
      fill="currentColor"
      role="img"
      aria-label={grid ? title : "The board, with no values"}
    >
      <g transform={`translate(${left} ${MARGIN})`}>
        {squares}
        <g transform={`scale(${cell})`} stroke="#fff" stroke-width=".05" stroke-linecap="round">
          {holes.map(cornersOf).map(([[y, x], [bottom, right]]) => (
            <g key={`${[y, x, bottom, right]}`}>
              <rect x={x} y={y} width={right - x + 1} height={bottom - y + 1} fill="#77777c" stroke="none" />
              <path d={`M${(x + right) / 2 + 0.3} ${(y + bottom) / 2 + 0.3}l.4 .4m0-.4l-.4 .4`} />
            </g>
          ))}
          {cursor && <rect class="cursor" x={cursor[1]} y={cursor[0]} stroke-width={3 / cell} {...CURSOR} />}
        </g>
        <g opacity="0.75">
          {ticks(columns, (middle) => ({ x: middle, y: -9 }))}
          {ticks(rows, (middle) => ({ x: -15, y: middle + 6 }))}
        </g>
        <Piece
          piece={piece}
          x={(start[1] + 0.5) * cell}
          y={(start[0] + (written ? 0.37 : 0.5)) * cell}
          size={Math.max(26, cell * (written ? 0.64 : 0.9))}
        />
      </g>
      {peak && <Legend y={MARGIN + rows * cell + 42} title={title} peak={peak} unit={notation?.unit ?? 0} />}
    </svg>
  );
}

function Legend({ y, title, peak, unit }: { y: number; title: string; peak: Answer; unit: number }): JSX.Element {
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
      {unit !== 0 && (
        <text x={SIDE * 0.36} y="35">
          squares in units of 1e{unit}
        </text>
      )}
      <text x={SIDE / 2} y="-12">
        {isTooSmallToCompare(peak) ? "Too small to tell squares apart" : title}
      </text>
      <text x={SIDE} y="35" text-anchor="end">
        {formatNumber(peak, peak.log10 < -99 ? 2 : 3)}
      </text>
    </g>
  );
}
