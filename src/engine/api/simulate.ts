// A simulation beside a true value.
import { height, type Square, width } from "../model/box.js";
import { checkWhole } from "../model/checks.js";
import { isSliding } from "../model/field.js";
import { hasMoves, movesAsked, type Task } from "../model/task.js";
import { longestMove, side } from "../model/walk.js";
import type { Progress } from "../numeric/progress.js";
import type { Answer, Simulation } from "../routes/answers.js";
import { COST } from "../routes/costs.js";
import { checkAmount, checkTime, explaining } from "../routes/limits.js";
import { simulate } from "../solvers/walk/simulation.js";
import type { SolveOptions } from "./input.js";

/** The normal distribution's 97.5% point. */
const Z = 1.959963984540054;
/** A slider's moves are listed, one for each distance. */
const LONGEST_SLIDE = 1e5;

/** Refuses, before any work, what cannot be simulated. */
export function checkSimulation({ goal, each, read, walk }: Task, { trials, seed, modulus }: SolveOptions): void {
  if (checkWhole("simulate", trials) < 2) throw new RangeError(`simulate must be 2 trials or more; got ${trials}`);
  if (checkWhole("seed", seed) !== seed >>> 0) throw new RangeError(`seed must be from 0 to 2^32 - 1; got ${seed}`);
  const refuse = (why: string): never => {
    throw new RangeError(`simulate does not go with ${why}`);
  };
  if (modulus) refuse("mod: an estimate has no residue");
  if (each || read === "squares")
    refuse("a series or a whole board: it estimates one number, so name the squares and leave out each");
  if (goal === "share") refuse("the long-run share, which no walk of finite length gives: add moves");
  if (goal === "ever" && walk.edge !== "fall")
    refuse(`"ever" under the edge rule ${walk.edge}, where a walk need never end: add moves`);
}

const moveLimit = (task: Task): number => (hasMoves(task) ? Number(movesAsked(task)) : Infinity);

/** A bound on a walk's mean number of moves. */
function lengthOf(task: Task, truth: Answer): number {
  const { walk } = task;
  if (task.goal === "mean") return truth.value;
  // A piece that can fall crosses the board's narrow way in about its square.
  const falls = walk.edge === "fall" && longestMove(walk) > 0;
  const lifetime = falls ? 10 + Math.min(height(walk.board), width(walk.board)) ** 2 / 4 : Infinity;
  return Math.min(lifetime, moveLimit(task));
}

export function simulated(task: Task, truth: Answer, trials: number, seed: number, progress: Progress): Simulation {
  const { walk, read, targets, absorbing, goal } = task;
  if (truth.reason) throw new RangeError(`an infinite mean cannot be simulated: ${truth.reason}`);
  explaining(`a simulation of ${trials} trials`, "ask for fewer trials or fewer moves", () => {
    if (isSliding(walk)) checkAmount(side(walk), "squares in a slide", LONGEST_SLIDE);
    // Under legal, picks that do not land are made again; a slide among holes is checked square by square.
    const picks = walk.edge === "legal" ? 4 : 1;
    const squares = isSliding(walk) && walk.holes.length > 0 ? side(walk) : 1;
    checkTime(trials * (1 + lengthOf(task, truth)) * picks * squares * COST.simulatedMove);
  });
  const game = { walk, start: read as Square, moves: moveLimit(task), targets, absorbing, timed: goal === "mean" };
  const { sum, squares } = simulate(game, trials, seed, progress);
  const estimate = sum / trials;
  if (goal === "mean") {
    const margin = Z * Math.sqrt(Math.max(0, squares - sum * estimate) / (trials - 1) / trials);
    return { trials, seed, estimate, low: Math.max(1, estimate - margin), high: estimate + margin };
  }
  // Wilson's interval, which stays honest near 0 and 1.
  const centre = sum + (Z * Z) / 2;
  const margin = Z * Math.sqrt(sum * (1 - estimate) + (Z * Z) / 4);
  const low = sum === 0 ? 0 : (centre - margin) / (trials + Z * Z);
  const high = sum === trials ? 1 : (centre + margin) / (trials + Z * Z);
  return { trials, seed, estimate, low, high };
}
