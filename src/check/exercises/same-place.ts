// LeetCode 1269, "Number of Ways to Stay in the Same Place After Some Steps".
import { count, type Leap } from "../../engine/index.js";
import {
  type Case,
  type Exercise,
  LEETCODE_MODULUS,
  type Limits,
  MODULUS_SENTENCE,
  type Teaching,
} from "./exercise.js";
import { boardOf } from "./walk.js";

const STEPS: Leap[] = [
  [0, -1],
  [0, 0],
  [0, 1],
];

/** The leap 0,0 is the step that stays. */
const answer = ({ moves, values: { arrLen } }: Case): bigint =>
  count({ board: [1, arrLen], piece: "wazir+0,0", from: [0, 0], to: [0, 0], moves, mod: LEETCODE_MODULUS }).residue;

const TEACHING: Teaching = {
  title: "Number of Ways to Stay in the Same Place After Some Steps",
  statement: [
    "A pointer stands at index 0 of an array of length arrLen. At each step it goes one to the left, goes one to the " +
      "right, or stays. It must never leave the array.",
    `In how many ways can it be at index 0 after exactly that many steps? ${MODULUS_SENTENCE}`,
  ],
  examples: () => ({
    cases: [
      { moves: 3, values: { arrLen: 2 } },
      { moves: 30, values: { arrLen: 7 } },
    ],
    working: "The ways are stay, stay, stay; right, left, stay; right, stay, left; and stay, right, left.",
  }),
  hints: {
    state:
      "How the walk can end depends only on the index, and on the steps that are left. " +
      "Let ways(index, left) be the number of ways to finish at 0 from there. The answer is ways(0, steps).",
    "base case":
      "An index below 0, or from arrLen on, has 0 ways. Otherwise, with no step left, there is 1 way at index 0 and none elsewhere.",
    recurrence:
      "The next step has three choices, so ways(index, left) is the sum of ways(next, left - 1) for next = index - 1, " +
      "index and index + 1. Take the remainder of each sum; three terms together may not fit in 32 bits.",
    memo:
      "The recursion meets the same states again and again. Store each result under (index, left), and look there " +
      "before you work it out. The index never passes steps, however long the array is.",
    "loop order":
      "A table can replace the recursion. All values for left - 1 must be ready before any for left, so the loop over " +
      "steps goes outside the loop over indexes. Leave out the indexes past steps, which are never reached.",
    "two layers":
      "The values for one number of steps are made from those for one step fewer. " +
      "Keep just those two lists, and make a new one for each step.",
  },
  words: { board: "array", square: "index", move: "step" },
};

export const samePlace = ({ size = 1e6, moves = 500 }: Limits): Exercise => ({
  id: "1269",
  signature: {
    functions: { numWays: ["steps", "arrLen"] },
    parameterNames: { steps: /^k$|step|moves/i, arrLen: /^n$|len|size|cells/i },
    topic: /arr(ay)?_?len/i,
  },
  moves: { name: "steps", least: 1, most: moves, small: 8 },
  parameters: [{ name: "arrLen", kind: "size", least: 1, most: size, small: 8 }],
  isChance: false,
  modulus: LEETCODE_MODULUS,
  piece: { name: "pointer", leaps: STEPS, slides: [] },
  walkOf: (problem) => ({
    board: boardOf(1, problem.values.arrLen),
    leaps: STEPS,
    starts: [[0, 0]],
    moves: Number(problem.moves),
    goal: "arrive",
    target: [0, 0],
    divisor: 1,
    modulus: LEETCODE_MODULUS,
  }),
  answer,
  teaching: TEACHING,
});
