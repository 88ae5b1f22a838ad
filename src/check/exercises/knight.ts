// LeetCode 688, "Knight Probability in Chessboard", and a teacher's variations of it.
import { count, KNIGHT_LEAPS, knightProbability, matrix, PIECE_NAMES, pieceOf, survive } from "../../engine/index.js";
import { span } from "../lists.js";
import { type Case, type Exercise, LEETCODE_MODULUS, type Parameter, type Variation } from "./exercise.js";
import { knightTeaching } from "./knight-teaching.js";
import { boardOf, keyOf, type Walk } from "./walk.js";

/** A board with holes is listed square by square. */
const MOST_SQUARES_WITH_HOLES = 1e6;
const SIZE_NAMES = /^(n|size|side|dim|dimension|(board|grid|chess)_?(size|side|len|length)?)$/i;

function holeKeys({ board, holes }: Variation): Set<number> {
  if (!holes) return new Set();
  if (!board) throw new RangeError("holes need a fixed board: give its size too");
  const [rows, columns] = board;
  if (rows * columns > MOST_SQUARES_WITH_HOLES)
    throw new RangeError(
      `an exercise's board with holes may have ${MOST_SQUARES_WITH_HOLES} squares; got ${rows} × ${columns}`,
    );
  const open = new Set(matrix({ board, holes, piece: "0,0" }).squares.map(keyOf));
  if (open.size === 0) throw new RangeError("the holes leave no square to start on");
  const all = span(0, rows * columns - 1).map((cell) => keyOf([Math.floor(cell / columns), cell % columns]));
  return new Set(all.filter((key) => !open.has(key)));
}

function parametersOf({ board, width, size = 25 }: Variation): Parameter[] {
  const line = (name: string, below: string | number, small: number): Parameter => {
    const most = (typeof below === "number" ? below : size) - 1;
    return { name, kind: "line", below, least: 0, most, small };
  };
  const side = (name: string, small: number): Parameter => ({ name, kind: "size", least: 1, most: size, small });
  if (board) return [line("row", board[0], 8), line("column", board[1], 8)];
  if (width) return [side("n", 4), side("width", 4), line("row", "n", 3), line("column", "width", 3)];
  return [side("n", 6), line("row", "n", 5), line("column", "n", 5)];
}

/** The same exercise with another leaper, or with the other question. */
function relativesOf(variation: Variation): { exercise: Exercise; description: string }[] {
  const { piece = "knight", question = "survive", mod, moves = 100 } = variation;
  const isLeaper = (name: string): boolean => pieceOf(name).slides.length === 0;
  const changes: [Variation, string][] = PIECE_NAMES.filter((name) => name !== piece && isLeaper(name)).map((name) => [
    { piece: name },
    `the same exercise with a ${name}, not a ${piece}`,
  ]);
  const isChance = question === "survive" && !mod;
  // With fewer moves no count reaches the modulus, and a solution that counts may only have lost its division.
  if (isChance && moves >= 20)
    changes.push([{ question: "count", mod: LEETCODE_MODULUS }, "the number of walks modulo 1e9+7, not their chance"]);
  if (!isChance && isLeaper(piece))
    changes.push([{ question: "survive", mod: undefined }, "the chance of staying on the board"]);
  return changes.map(([change, description]) => ({ exercise: knight({ ...variation, ...change }), description }));
}

export function knight(variation: Variation): Exercise {
  const { piece = "knight", board, holes, width, question = "survive", mod, moves = 100 } = variation;
  const { leaps, slides } = pieceOf(piece);
  if (slides.length > 0 && question === "survive")
    throw new RangeError(
      `a ${piece} never leaves the board, so its chance is always 1: ask for the question count, or take a leaper`,
    );
  if (board && (width || variation.size))
    throw new RangeError(
      "with a fixed board the function takes no size, so a width or a largest n does not go with it",
    );
  const parameters = parametersOf(variation);
  const sizes = parameters.filter(({ kind }) => kind === "size").map(({ name }) => name);
  const isChance = question === "survive" && !mod;
  const isPlain = isChance && `${leaps}` === `${KNIGHT_LEAPS}` && sizes.length === 1;
  const gaps = holeKeys(variation);
  const sidesOf = ({ values }: Case): readonly [number, number] => board ?? [values.n, values.width ?? values.n];

  const walkOf = (problem: Case): Walk => ({
    board: boardOf(...sidesOf(problem), gaps),
    leaps,
    starts: [[problem.values.row, problem.values.column]],
    moves: Number(problem.moves),
    goal: "stay",
    divisor: question === "count" ? 1 : leaps.length,
    modulus: mod,
  });

  function answer(problem: Case): number | bigint {
    const { n, row, column } = problem.values;
    if (isPlain && typeof problem.moves === "number") return knightProbability(n, problem.moves, row, column);
    const query = { board: sidesOf(problem), piece, holes, from: [row, column] as const, moves: problem.moves };
    if (question === "count") return mod ? count({ ...query, mod }).residue : count(query).exact.numerator;
    return mod ? survive({ ...query, mod }).residue : survive(query).value;
  }

  const rules = {
    moves: { name: "k", least: 0, most: moves, small: width ? 4 : 5 },
    parameters,
    piece: { name: PIECE_NAMES.includes(piece) ? piece : "piece", leaps, slides },
    walkOf,
  };
  return {
    id: "688",
    signature: {
      functions: { knightProbability: [...sizes, "k", "row", "column"], findProb: [...sizes, "row", "column", "k"] },
      parameterNames: {
        k: /^k$|moves?|steps?|jumps|turns/i,
        ...(!board && { n: SIZE_NAMES }),
        ...(width && { width: /^(m|w|width|cols|columns)$/i }),
      },
      topic: /knight_?prob|probab|chance|surviv/i,
    },
    ...rules,
    isChance,
    modulus: mod,
    answer,
    teaching: { ...knightTeaching(variation, rules), hasLesson: isPlain },
    relatives: () => relativesOf(variation),
  };
}
