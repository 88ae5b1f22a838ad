import { around, contains, grow, type Square } from "../model/box.js";
import { checkMoves } from "../model/checks.js";
import { isInfinite, isPlain, longestLeap, side, type Walk } from "../model/walk.js";
import type { Progress } from "../numeric/progress.js";
import { asChance, floatAnswer, gridOf } from "./answers.js";
import { ask } from "./ask.js";
import { checkChoice, checkOptions, readSquare, readWalk, readWorking } from "./input.js";
import { knightSeries, knightSurface, knightSurvival } from "./routes/knight.js";
import { checkGrid, checkSeries } from "./routes/limits.js";
import { textbookSeries, textbookSurface } from "./routes/textbook.js";
import type { Only, Readable } from "./types.js";
import { type BoardOf, type Outcome, type SurviveQuery, TEXTBOOK_METHODS, type TextbookMethod } from "./types.js";

type Method = "auto" | TextbookMethod;

/**
 * The chance of being on the board after `moves` moves; without `from`, from every square.
 *
 * @example survive({ board: 3, moves: 2, from: [0, 0], exact: true }).exact // 1/16
 */
export function survive<const Q extends SurviveQuery>(query: Only<Q, SurviveQuery>): Readable<BoardOf<Q, "from">>;
export function survive(query: SurviveQuery): Outcome {
  checkOptions("survive", query, ["moves", "edge", "each", "method"]);
  const walk = readWalk(query);
  const moves = checkMoves(query.moves);
  const from = query.from === undefined ? undefined : readSquare("from", query.from, walk);
  const method = checkChoice<Method>("method", query.method ?? "auto", ["auto", ...TEXTBOOK_METHODS]);
  const working = readWorking(query);
  const { each = false } = query;
  if (!from && each) throw new RangeError("each does not go with a whole board: name the start, with from");
  if (!from && isInfinite(walk))
    throw new RangeError("from is missing: the infinite board has too many squares to list");

  if (isPlain(walk) && !working.exact) {
    if (!from) return plainGrid(walk, moves, method, working.progress);
    return (each ? plainSeries : plainAnswer)(side(walk), moves, from, method, working.progress);
  }
  if (method !== "auto") {
    throw new RangeError(
      `method ${method} serves only the plain problem in floating point: a knight that may fall off a square board without holes, and neither exact nor mod`,
    );
  }
  const safe = walk.edge !== "fall" || (from !== undefined && isOutOfDanger(walk, from, Number(moves)));
  return ask({ walk, moves: BigInt(moves), read: from ?? "squares", each }, working, safe ? 1 : undefined);
}

/** Whether no edge and no hole is within k moves. */
function isOutOfDanger(walk: Walk, from: Square, k: number): boolean {
  const reach = grow(around([from]), k * longestLeap(walk));
  const corners = contains(walk.board, reach.top, reach.left) && contains(walk.board, reach.bottom, reach.right);
  return corners && !walk.holes.some((hole) => contains(reach, ...hole));
}

function plainAnswer(n: number, moves: number | bigint, from: Square, method: Method, progress: Progress): Outcome {
  if (method !== "auto") return textbookSurface(method, n, moves, from, progress)(...from);
  const routed = knightSurvival(n, moves, ...from);
  return floatAnswer(asChance(routed.result), routed.method, n, Number(moves));
}

function plainSeries(n: number, moves: number | bigint, from: Square, method: Method, progress: Progress): Outcome {
  checkSeries(moves);
  if (method !== "auto") return { series: textbookSeries(method, n, moves, from, progress) };
  const routed = knightSeries(n, Number(moves), ...from, progress);
  return { series: routed.result.map((chance, k) => floatAnswer(asChance(chance), routed.method, n, k)) };
}

function plainGrid(walk: Walk, moves: number | bigint, method: Method, progress: Progress): Outcome {
  const n = side(walk);
  checkGrid(n, n);
  if (method !== "auto") return gridOf(walk, walk.board, textbookSurface(method, n, moves, undefined, progress));
  const routed = knightSurface(n, moves);
  return gridOf(walk, walk.board, (row, column) =>
    floatAnswer(asChance(routed.result(row, column)), routed.method, n, Number(moves)),
  );
}
