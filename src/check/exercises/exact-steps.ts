// LeetCode 2400, "Number of Ways to Reach a Position After Exactly k Steps".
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
  [0, 1],
];
const LINE = { ...boardOf(1, Infinity), left: -Infinity };

function answer({ moves, values: { startPos, endPos } }: Case): bigint {
  const gap = Math.abs(endPos - startPos);
  if (gap > moves) return 0n;
  // The line has no ends, but no walk that arrives goes further than this past either position.
  const spare = Math.floor((Number(moves) - gap) / 2);
  const board = [1, gap + 2 * spare + 1] as const;
  return count({ board, piece: "wazir", from: [0, spare], to: [0, spare + gap], moves, mod: LEETCODE_MODULUS }).residue;
}

const TEACHING: Teaching = {
  title: "Number of Ways to Reach a Position After Exactly k Steps",
  statement: [
    "A walker stands at startPos on a number line that has no ends, so its position may become 0 or negative. " +
      "Each step takes it one to the left or one to the right.",
    `How many sequences of exactly k steps end at endPos? The walker may pass endPos on its way. ${MODULUS_SENTENCE}`,
  ],
  examples: () => ({
    cases: [
      { moves: 3, values: { startPos: 1, endPos: 2 } },
      { moves: 100, values: { startPos: 20, endPos: 10 } },
    ],
    working: "Two steps must go right and one left. The positions are 1, 2, 3, 2, or 1, 2, 1, 2, or 1, 0, 1, 2.",
  }),
  hints: {
    state:
      "How the walk can end depends only on where the walker is, and on the steps that are left. " +
      "Let ways(position, left) be the number of ways to finish from there. The answer is ways(startPos, k).",
    "base case":
      "With no step left, ways(position, 0) is 1 at endPos and 0 anywhere else. To be at endPos earlier does not end the walk.",
    recurrence:
      "The next step goes left or right, so ways(position, left) is ways(position - 1, left - 1) plus " +
      "ways(position + 1, left - 1). Take the remainder of each sum.",
    memo:
      "There are 2 to the power k walks, but only about k times k states. Store each result under (position, left), " +
      "and look there before you work it out. A position can be negative, and a result can be 0.",
    "loop order":
      "A table can replace the recursion; add k to each position, so that no index is negative. All values for " +
      "left - 1 must be ready before any for left, so the loop over steps goes outside the loop over positions.",
    "two layers":
      "The values for one number of steps are made from those for one step fewer. " +
      "Keep just those two lists, and make a new one for each step.",
  },
  words: { board: "line", square: "position", move: "step" },
};

export const exactSteps = ({ size = 1000, moves = 1000 }: Limits): Exercise => ({
  id: "2400",
  signature: {
    functions: { numberOfWays: ["startPos", "endPos", "k"] },
    parameterNames: { startPos: /^(s|src)$|start|from/i, endPos: /^e$|end|target|dest|goal/i, k: /^k$|steps|moves/i },
    topic: /start_?pos|end_?pos/i,
  },
  moves: { name: "k", least: 1, most: moves, small: 7 },
  parameters: [
    { name: "startPos", kind: "start", least: 1, most: size, small: 6 },
    { name: "endPos", kind: "target", least: 1, most: size, small: 6 },
  ],
  isChance: false,
  modulus: LEETCODE_MODULUS,
  piece: { name: "walker", leaps: STEPS, slides: [] },
  walkOf: (problem) => ({
    board: LINE,
    leaps: STEPS,
    starts: [[0, problem.values.startPos]],
    moves: Number(problem.moves),
    goal: "arrive",
    target: [0, problem.values.endPos],
    divisor: 1,
    modulus: LEETCODE_MODULUS,
  }),
  answer,
  teaching: TEACHING,
});
