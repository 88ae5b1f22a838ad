// The statement, the examples and the hints of exercise 688, for any variation of it.
import { formatRegion, type Leap, type Square } from "../../engine/index.js";
import { sum } from "../lists.js";
import type { Case, Exercise, Teaching, Variation } from "./exercise.js";
import { after, isOn, landingsFrom, type Piece, reachOf, type Walk } from "./walk.js";

type Rules = Pick<Exercise, "moves" | "parameters" | "piece" | "walkOf">;

const pair = ([row, column]: Square): string => `(${row}, ${column})`;
const pairs = (list: readonly Leap[]): string => list.map(pair).join(", ");

function boardSentence({ board, holes, width }: Variation, piece: string): string {
  const shape = board ? `${board[0]} rows and ${board[1]} columns` : `n rows and ${width ? "width" : "n"} columns`;
  const start = `A ${piece} stands at (row, column) on a board of ${shape}. Rows and columns are counted from 0.`;
  if (!holes) return start;
  const listed = holes.map((hole) => `(${formatRegion(hole).replaceAll(",", ", ").replace(":", ") to (")})`);
  return `${start} The board has holes at ${listed.join(" and ")}. A hole counts as off the board, and no start is on one.`;
}

function movesSentence({ name, leaps, slides }: Piece, hasHoles: boolean): string {
  const leaping = `A leap adds one of these ${leaps.length} pairs to the ${name}'s row and column: ${pairs(leaps)}.`;
  const sliding = `A slide repeats one of these steps, once or more: ${pairs(slides)}.`;
  return [
    ...(leaps.length > 0 ? [leaping, ...(hasHoles ? ["A leap may pass over a hole."] : [])] : []),
    ...(slides.length > 0 ? [sliding, ...(hasHoles ? ["A slide cannot pass a hole."] : [])] : []),
  ].join(" ");
}

function questionOf({ question, mod }: Variation, { name, leaps }: Piece): string[] {
  if (question === "count")
    return [
      `How many sequences of k moves keep the ${name} on the board after every move? It may come back to a square.` +
        (mod ? ` Return the remainder modulo ${mod}.` : ""),
    ];
  const chance =
    `The ${name} makes k leaps. Each time it picks one of the ${leaps.length} at random, even one that leaves the ` +
    "board, and once it is off the board it stays off. What is the chance that it is on the board at the end?";
  if (!mod) return [chance];
  return [
    chance,
    `That chance is a fraction p/q. Return it modulo ${mod}: the whole number x from 0 to ${mod - 1} ` +
      `for which x times q leaves the same remainder as p.`,
  ];
}

/** The squares that one move leads to, slides included. */
function movesFrom(walk: Walk, { slides }: Piece, from: Square): Square[] {
  const squares = landingsFrom(walk, from);
  for (const step of slides)
    for (let to = after(from, step); isOn(walk.board, to); to = after(to, step))
      if (!squares.some((square) => `${square}` === `${to}`)) squares.push(to);
  return squares;
}

/** A walk of two moves is counted by its first move. With more first moves than this, the example has one move. */
const MOST_LISTED = 8;

function examplesOf({ question }: Variation, rules: Rules): ReturnType<Teaching["examples"]> {
  const { piece, parameters, moves, walkOf } = rules;
  /** The first open square in reading order, from this row and column on. */
  function caseAt(side: number, k: number, line: number): Case {
    const size = Math.min(side, parameters[0].most + Number(parameters[0].kind === "line"));
    const sizes = Object.fromEntries(parameters.filter(({ kind }) => kind === "size").map(({ name }) => [name, size]));
    const at = (row: number, column: number): Case => ({
      moves: Math.min(k, moves.most),
      values: { ...sizes, row, column },
    });
    const { board } = walkOf(at(0, 0));
    const [rows, columns] = [board.bottom + 1, board.right + 1];
    for (let cell = line * columns + line; ; cell++) {
      const square: Square = [Math.floor(cell / columns) % rows, cell % columns];
      if (isOn(board, square)) return at(...square);
    }
  }
  const reach = reachOf(piece.leaps);
  const corner = walkOf(caseAt(Math.max(3, reach + 1), 2, 0));
  const firsts = movesFrom(corner, piece, corner.starts[0]);
  const first = caseAt(Math.max(3, reach + 1), firsts.length > MOST_LISTED ? 1 : 2, 0);
  const seconds = firsts.map((square) => movesFrom(corner, piece, square).length);
  const walks = [1, firsts.length, sum(seconds)][Number(first.moves)];

  const sentences: string[] = [];
  if (first.moves >= 1)
    sentences.push(
      firsts.length === 0
        ? "No first move stays on the board."
        : `The first move stays on the board if it goes to one of these squares: ${pairs(firsts)}.`,
    );
  if (first.moves === 2 && firsts.length > 0)
    sentences.push(`From those, the second move stays on the board in ${seconds.join(" + ")} = ${walks} ways.`);
  const all = piece.leaps.length ** Number(first.moves);
  sentences.push(
    question === "count"
      ? `So the number of sequences is ${walks}.`
      : `All ${all} sequences of leaps are equally likely, so the chance is ${walks}/${all}.`,
  );
  return { cases: [first, caseAt(Math.max(8, 2 * reach + 2), 5, 2)], working: sentences.join(" ") };
}

function hintsOf({ question, mod }: Variation, { name, leaps }: Piece): Teaching["hints"] {
  const isCount = question === "count";
  const meaning = isCount ? "number of ways" : "chance";
  let recurrence = "f(row, column, left) is the sum of f(..., left - 1) over the squares that one move leads to";
  if (isCount) recurrence += mod ? ". Take the remainder of each sum." : ".";
  else recurrence += `, divided by ${leaps.length}: each leap is equally likely, even one that leaves the board.`;
  if (!isCount && mod) recurrence += ` Modulo ${mod}, to divide by ${leaps.length} is to multiply by its inverse.`;
  return {
    state:
      `What happens next depends only on the ${name}'s square, and on the moves that are left. Let f(row, column, left) ` +
      `be its ${meaning} to stay on the board from there. The answer is f(row, column, k).`,
    "base case": "Off the board, f is 0. On the board with no move left, f is 1. Test in that order.",
    recurrence: `Think of the first move alone. ${recurrence}`,
    memo:
      "There is only one state for each square and number of moves, but following every walk meets each of them again " +
      "and again. Store each result under (row, column, left), and look there before you work it out.",
    "loop order":
      "A table can replace the recursion. All values for left - 1 must be ready before any for left, " +
      "so the loop over moves goes outside the loops over rows and columns.",
    "two layers":
      "The board of values for one number of moves is made from the board for one move fewer. " +
      "Keep just those two, and make a new one for each move.",
  };
}

export function knightTeaching(variation: Variation, rules: Rules): Teaching {
  const { piece } = rules;
  const capitalised = piece.name[0].toUpperCase() + piece.name.slice(1);
  return {
    title: `${capitalised} ${variation.question === "count" ? "Walks" : "Probability"} in Chessboard`,
    statement: [
      boardSentence(variation, piece.name),
      movesSentence(piece, variation.holes !== undefined),
      ...questionOf(variation, piece),
    ],
    examples: () => examplesOf(variation, rules),
    hints: hintsOf(variation, piece),
    words: { board: "board", square: "square", move: "move" },
  };
}
