import type { JSX } from "preact";

const KNIGHT =
  "M24 90h56v-7c0-3-2-5-5-5C79 52 77 25 52 18L48 8l-6 10-7-6-1 11C27 30 25 38 15 51c-2 4 0 8 4 10s7 0 9-3c6-3 12-3 18-9 0 12-14 18-17 29-3 0-5 2-5 5z";
/** Any other piece is a plain pawn shape. */
const OTHER = "M24 90h52v-7c0-3-2-5-5-5-8-9-12-19-13-30a17 17 0 1 0-16 0c-1 11-5 21-13 30-3 0-5 2-5 5z";

interface Props {
  readonly piece: string;
  /** Its centre. */
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

export function Piece({ piece, x, y, size }: Props): JSX.Element {
  return (
    <g transform={`translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})`} stroke-linejoin="round">
      <path d={piece === "knight" ? KNIGHT : OTHER} fill="#fff" stroke="#16181d" stroke-width="5" />
      {piece === "knight" && <circle cx="38" cy="34" r="3.2" fill="#16181d" />}
    </g>
  );
}

export const KnightIcon = (): JSX.Element => (
  <svg viewBox="0 0 100 100" aria-hidden="true">
    <Piece piece="knight" x={50} y={50} size={100} />
  </svg>
);
