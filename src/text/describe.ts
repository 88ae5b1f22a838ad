import type { Edge } from "../model/walk.js";
import type { Query } from "../questions/types.js";
import { formatWhole } from "./format.js";

const EDGE_RULES: Record<Edge, string> = {
  fall: "picks among all its leaps, and one off the board ends the walk",
  stay: "picks among all its leaps, and one off the board leaves it in place",
  legal: "picks only among the leaps that land on the board",
};

/** "A knight on the 8 × 8 board with 2 holes". */
export function describeSetting({ board = 8, piece = "knight", holes = [] }: Query): string {
  const size =
    board === "infinite" ? board : (typeof board === "number" ? [board, board] : board).map(formatWhole).join(" × ");
  const name = piece
    .toLowerCase()
    .replace(/\s+/g, "")
    .replace(/\d+,\d+/g, "($&)-leaper");
  const gaps = holes.length === 0 ? "" : ` with ${holes.length} hole${holes.length === 1 ? "" : "s"}`;
  return `A ${name} on the ${size} board${gaps}`;
}

/** The walk that a query assumes, in one line. */
export function describeWalk(query: Query): string {
  const { edge = "fall" } = query;
  return `${describeSetting(query)} ${EDGE_RULES[edge]} (edge rule: ${edge}).`;
}
