import type { JSX } from "preact";
import type { Square } from "../../index.js";
import { isOnBoard, KNIGHT_LEAPS } from "../../text/terms.js";
import { heat, inkOn } from "../parts/heat.js";
import { chanceText } from "./numbers.js";

interface Props {
  readonly title: string;
  readonly note: string;
  readonly n: number;
  /** Undefined for a square that has no value yet. */
  readonly valueAt: (row: number, column: number) => number | undefined;
  /** Squares whose value is left over, or already used, are drawn without colour. */
  readonly isSpent?: (row: number, column: number) => boolean;
  readonly focus?: Square;
  readonly focusKind?: string;
  /** Shows the eight leaps from a square, with this text on those that leave the board. */
  readonly leaps?: { readonly from: Square; readonly lost: string };
}

const CELL = 100;
/** Only the pale part of the colour scale, so that the marks on top stand out. */
const SOFTER = 0.55;

export const leapsFrom = ([row, column]: Square): Square[] =>
  KNIGHT_LEAPS.map(([down, right]) => [row + down, column + right]);

/** One layer, with room around it for leaps off the board. */
export function LayerPicture({ title, note, n, valueAt, isSpent, focus, focusKind = "", leaps }: Props): JSX.Element {
  const squares = Array.from({ length: n * n }, (_, i): Square => [Math.floor(i / n), i % n]);
  const peak = Math.max(...squares.map((square) => (isSpent?.(...square) ? 0 : (valueAt(...square) ?? 0))));
  const frame = (kind: string, [row, column]: Square): JSX.Element => (
    <rect class={kind} x={column * CELL + 3} y={row * CELL + 3} width={CELL - 6} height={CELL - 6} rx="8" />
  );
  const label = ([row, column]: Square, text: string, fill: string): JSX.Element => {
    const size = Math.min(34, 150 / text.length);
    return (
      <text x={(column + 0.5) * CELL} y={(row + 0.5) * CELL + 0.36 * size} font-size={size} fill={fill}>
        {text}
      </text>
    );
  };
  const ends = leaps ? leapsFrom(leaps.from) : [];

  return (
    <figure class="layer" style={{ "--side": n }}>
      <figcaption>
        <strong>{title}</strong> {note}
      </figcaption>
      <svg
        viewBox={`${-2.1 * CELL} ${-2.1 * CELL} ${(n + 4.2) * CELL} ${(n + 4.2) * CELL}`}
        text-anchor="middle"
        role="img"
        aria-label={`${title}, ${note}`}
      >
        {squares.map((square) => {
          const value = valueAt(...square);
          const live = value !== undefined && !isSpent?.(...square);
          const share = live && peak > 0 ? value / peak : 0;
          return (
            <g key={square.join()} style={live && value > 0 ? { "--tile": heat(SOFTER * share) } : {}}>
              {frame("tile", square)}
              {value !== undefined &&
                label(square, chanceText(value, 2), live && value > 0 ? inkOn(SOFTER * share) : "var(--quiet)")}
            </g>
          );
        })}
        {leaps &&
          ends.map((end) => (
            <g key={end.join()}>
              <path class="leap-line" d={lineBetween(leaps.from, end)} />
              {frame(isOnBoard(n, ...end) ? "leap" : "leap lost", end)}
              {!isOnBoard(n, ...end) && label(end, leaps.lost, "var(--quiet)")}
            </g>
          ))}
        {focus && frame(`focus ${focusKind}`, focus)}
      </svg>
    </figure>
  );
}

/** Stops short of both centres, where the numbers are. */
function lineBetween(from: Square, to: Square): string {
  const point = (share: number): string =>
    [1, 0].map((axis) => (from[axis] + 0.5 + share * (to[axis] - from[axis])) * CELL).join(" ");
  return `M${point(0.2)}L${point(0.77)}`;
}
