// LeetCode 688, "Knight Probability in Chessboard", and a teacher's variations of it.
import {
  count,
  describeSetting,
  formatRegion,
  formatWhole,
  KNIGHT_LEAPS,
  knightProbability,
  type Leap,
  matrix,
  PIECE_NAMES,
  pieceOf,
  type Region,
  survive,
} from "../../../engine/index.js";
import { type Case, type Exercise, exactly, type Model, sum, within } from "../exercise.js";
import { counting, LEETCODE_MODULUS, type Limits } from "../modulus.js";
import { divisorModels, movesModels, overflowModels } from "./arithmetic.js";
import { boundsModels } from "./bounds.js";
import { casesOf } from "./cases.js";
import { ideaModels } from "./ideas.js";
import { inCounts, lawsOf } from "./laws.js";
import { measureLeaps } from "./leaps.js";
import { layerModels, memoKeyModels } from "./storage.js";
import { keyOf, type Walk } from "./walk.js";

export interface Variation extends Limits {
  readonly piece?: string;
  /** With a fixed board, the function takes no size. */
  readonly board?: readonly [rows: number, columns: number];
  readonly holes?: readonly Region[];
  /** The function takes the rows and the columns of a rectangle. */
  readonly hasWidth?: true;
  readonly question?: "survive" | "count";
  readonly mod?: number;
}

/** A board with holes is listed square by square. */
const MOST_HOLED = 1e6;
/** The models follow each square through each move. */
const MOST_MODELLED = 1e5;
const WORDS: Record<string, RegExp> = {
  n: /^(n|size|side|dim|dimension|(board|grid|chess)_?(size|side|len|length)?)$/i,
  k: /^k$|moves?|steps?|jumps|turns/i,
  width: /^(m|w|width|cols|columns)$/i,
};

/** Without holes the board is symmetric, so the start's two lines are taken as they come, unless their names say otherwise. */
function orderOf(order: readonly string[], names: readonly string[]): string[] | undefined {
  const roles = names.map((name) => order.find((role) => WORDS[role]?.test(name)));
  if (order.some((role) => WORDS[role] && roles.filter((one) => one === role).length !== 1)) return undefined;
  const [first, second] = names.filter((_, i) => !roles[i]);
  const lines = /^c$|col/i.test(first) && /^r$|row/i.test(second) ? ["column", "row"] : ["row", "column"];
  return roles.map((role) => role ?? (lines.shift() as string));
}

function holesOf({ board, holes }: Variation): Leap[] {
  if (!holes) return [];
  if (!board) throw new RangeError("holes need a fixed board: give its size too");
  if (board[0] * board[1] > MOST_HOLED)
    throw new RangeError(`an exercise's board with holes may have ${MOST_HOLED} squares; got ${board.join(" × ")}`);
  const open = new Set(matrix({ board, holes, piece: "0,0" }).squares.map((square) => keyOf(...square)));
  if (open.size === 0) throw new RangeError("the holes leave no square to start on");
  const squares = Array.from({ length: board[0] * board[1] }, (_, i): Leap => [Math.floor(i / board[1]), i % board[1]]);
  return squares.filter((square) => !open.has(keyOf(...square)));
}

function statementOf({ piece, board, holes, hasWidth, question, mod, size = 25, moves = 100 }: Variation): string {
  const setting = describeSetting({ piece, board });
  const where = board ? setting : setting.replace("the 8 × 8", `an n × ${hasWidth ? "width" : "n"}`);
  const gaps = holes ? `, with holes at ${holes.map(formatRegion).join(" and ")},` : "";
  const asked =
    question === "count" ? "How many walks never leave the board" : "How likely is it to be on the board still";
  const range = `${board ? "" : `n${hasWidth ? " and width" : ""} up to ${formatWhole(size)}, `}k up to ${formatWhole(moves)}`;
  return `${where}${gaps} makes k ${question === "count" ? "" : "random "}moves from (row, column), for ${range}. ${asked}${mod ? `, modulo ${mod}` : ""}?`;
}

/** The same exercise with another leaper, or with the other question. */
function kinOf(variation: Variation, isChance: boolean, isSlider: boolean): ReturnType<NonNullable<Exercise["kin"]>> {
  const { piece = "knight", moves = 100 } = variation;
  const kin = (change: Variation, words: string) => ({ exercise: knight({ ...variation, ...change }), words });
  const leapers = PIECE_NAMES.filter((name) => name !== piece && pieceOf(name).slides.length === 0);
  return [
    ...leapers.map((name) => kin({ piece: name }, `the same exercise with a ${name}, not a ${piece}`)),
    // With fewer moves no count reaches the modulus, and a count may only have lost its division.
    ...(isChance && moves >= 20
      ? [kin({ question: "count", mod: LEETCODE_MODULUS }, "the number of walks modulo 1e9+7, not their chance")]
      : []),
    ...(isChance || isSlider
      ? []
      : [kin({ question: "survive", mod: undefined }, "the chance of staying on the board")]),
  ];
}

export function knight(variation: Variation): Exercise {
  const { piece = "knight", board, holes, hasWidth, question = "survive", mod, size = 25, moves = 100 } = variation;
  const { leaps, slides } = pieceOf(piece);
  const isChance = question === "survive" && !mod;
  if (slides.length > 0 && question === "survive")
    throw new RangeError(
      `a ${piece} never leaves the board, so its chance is always 1: ask for the question count, or take a leaper`,
    );
  if (board && (hasWidth || variation.size))
    throw new RangeError(
      "with a fixed board the function takes no size, so a width or a largest n does not go with it",
    );
  const gaps = holesOf(variation);
  const holeKeys = new Set(gaps.map((square) => keyOf(...square)));
  const walk: Walk = {
    piece: PIECE_NAMES.includes(piece) ? piece : "piece",
    leaps,
    divisor: question === "count" ? 1 : leaps.length,
    sizeOf: ({ n, width = n }) => board ?? [n, width],
    isHole: (row, column) => holeKeys.size > 0 && holeKeys.has(keyOf(row, column)),
  };
  const sizes = board ? [] : hasWidth ? ["n", "width"] : ["n"];
  const isPlain = `${leaps}` === `${KNIGHT_LEAPS}` && slides.length === 0 && sizes.length === 1;
  const small = board ? 9 : hasWidth ? 4 : 6;
  const range = {
    parameters: [
      { name: "k", least: 0, most: moves, small: hasWidth ? 4 : 5 },
      ...sizes.map((name) => ({ name, least: 1, most: size, small })),
      ...["row", "column"].map((name, axis) => ({
        name,
        least: 0,
        most: (board?.[axis] ?? size) - 1,
        small: small - 1,
        below: board?.[axis] ?? sizes.at(-axis),
      })),
    ],
    isValid: ({ row, column }: Case) => !walk.isHole(row, column),
  };

  const queryOf = (problem: Case) => ({
    board: walk.sizeOf(problem),
    piece,
    holes,
    from: [problem.row, problem.column] as Leap,
    moves: exactly(problem, "k"),
  });
  const counted = (problem: Case, modulus?: number): bigint =>
    modulus ? count({ ...queryOf(problem), mod: modulus }).residue : count(queryOf(problem)).exact.numerator;
  const modular = question === "count" && mod ? counting(counted, mod) : undefined;
  function answer(problem: Case): number | bigint {
    if (question === "count") return counted(problem, mod);
    if (mod) return survive({ ...queryOf(problem), mod }).residue;
    return isPlain && problem.k < 2 ** 53
      ? knightProbability(problem.n, problem.k, problem.row, problem.column)
      : survive(queryOf(problem)).value;
  }
  const work = (problem: Case): number => walk.sizeOf(problem)[0] * walk.sizeOf(problem)[1] * (problem.k + 1);
  const isModelled = slides.length === 0 && (isChance || question === "count");
  /** A model counts in floating point, and without the modulus. */
  const bounded = (model: Model): Model => ({
    ...model,
    predict(problem) {
      const value = work(problem) > MOST_MODELLED ? undefined : model.predict?.(problem);
      return isChance || value === undefined ? value : value < (mod ?? 2 ** 53) ? value : undefined;
    },
  });
  const reach = Math.max(1, ...leaps.map(([rows]) => rows));
  const order = [...sizes, "k", "row", "column"];
  const measured = Math.max(3, reach + 1);
  const side = 2 * measured + 1;

  return {
    id: "688",
    statement: statementOf(variation),
    functions: { knightProbability: order, findProb: [...sizes, "row", "column", "k"] },
    orderOf: (names) => orderOf(order, names),
    ...range,
    answer,
    isChance,
    modulus: mod,
    work,
    ...casesOf(range, walk, { reach, isChance, spread: sum(leaps.map(([rows]) => rows ** 2)) / leaps.length }),
    growth: Math.min(2.5, Math.max(1.5, leaps.length / 2)),
    models: () => [
      ...(isModelled
        ? [...boundsModels(walk, sizes.length === 1), ...movesModels(walk), ...layerModels(walk), ...ideaModels(walk)]
        : []
      ).map(bounded),
      ...[
        ...(isChance ? divisorModels(walk) : []),
        ...(isChance && leaps.length === 8 ? overflowModels(walk) : []),
      ].map(bounded),
      ...(isPlain && isModelled ? memoKeyModels(walk).map(bounded) : []),
      ...(modular?.models() ?? []),
    ],
    measure: async (ask) =>
      isModelled && !board && side <= Math.min(size, 11) && moves > 0
        ? (
            await measureLeaps(walk, measured, (start) =>
              ask(within(range, { n: side, width: side, k: 1, ...start })[0]),
            )
          ).map(bounded)
        : [],
    laws: (seen, tolerance) => [
      ...(modular?.laws?.(seen, tolerance) ?? []),
      ...(isModelled ? lawsOf(walk, !holes, seen, tolerance) : []),
    ],
    inCounts: (seen) => (isChance ? inCounts(walk, seen) : undefined),
    kin: () => kinOf(variation, isChance, slides.length > 0),
    layers(isSlow) {
      const n = isSlow ? 10 : 25;
      const [few, many] = [10, 100].map((k) => within(range, { n, width: n, k, row: n >> 1, column: n >> 1 })[0]);
      return many?.k === 100 && work(many) <= MOST_MODELLED ? { few, many, size: work(many) / 101 } : undefined;
    },
    // The lesson's steps take n ≤ 10 and k ≤ 50.
    explorerQuery: ({ n, k, row, column }) =>
      isPlain && isChance && k < 2 ** 53
        ? `n=${n}&k=${k}&row=${row}&column=${column}${n <= 10 && k <= 50 ? "&view=steps" : ""}`
        : undefined,
    leaps: slides.length === 0 ? leaps : undefined,
    holes: gaps,
  };
}
