import { listOfTargets } from "../api/input.js";
import type { AnyQuery, MatrixQuery, Region } from "../api/types.js";
import { pieceOf } from "../model/pieces.js";
import { defaultEdge, type Edge } from "../model/walk.js";
import { formatRegion, formatWhole } from "./format.js";

const EDGE_RULES: Record<Edge, string> = {
  fall: "picks among all its leaps, and one off the board ends the walk",
  stay: "picks among all its leaps, and one off the board leaves it in place",
  legal: "picks only among the leaps that land on the board",
};

const isBlock = (region: Region): boolean => (typeof region === "string" ? region.includes(":") : "from" in region);

/** "A knight on the 8 × 8 board with 2 holes". */
export function describeSetting({ board = 8, piece = "knight", holes = [] }: MatrixQuery): string {
  const size =
    board === "infinite" ? board : (typeof board === "number" ? [board, board] : board).map(formatWhole).join(" × ");
  const name = piece
    .toLowerCase()
    .replace(/\s+/g, "")
    .replace(/\d+,\d+/g, "($&)-leaper");
  const plural = holes.length === 1 ? "" : "s";
  const kind = holes.some(isBlock) ? `block${plural} of holes` : `hole${plural}`;
  const gaps = holes.length === 0 ? "" : ` with ${holes.length} ${kind}`;
  return `A ${name} on the ${size} board${gaps}`;
}

/** The walk that a query assumes, in one line. */
export function describeWalk(query: MatrixQuery): string {
  const piece = pieceOf(query.piece ?? "knight");
  const { edge = defaultEdge(piece) } = query;
  const rule =
    piece.slides.length > 0 ? "picks among the squares that it can move to, and stops before a hole" : EDGE_RULES[edge];
  return `${describeSetting(query)} ${rule} (edge rule: ${edge}).`;
}

/** The numbers as they were read, since a shell may change them on the way: cmd.exe makes 1018 of 10^18. */
export function describeAsked({ moves, from, to = [] }: Pick<AnyQuery, "moves" | "from" | "to">): string {
  const targets = listOfTargets(to);
  const parts = [
    moves !== undefined && `k = ${formatWhole(moves)}`,
    from !== undefined && `from ${formatRegion(from)}`,
    targets.length > 0 && `to ${targets.map(formatRegion).join(" or ")}`,
  ];
  return parts.filter(Boolean).join(", ");
}
