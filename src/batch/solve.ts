// Works out the answer to a case.
import { type Answer, ask, type Progress, type Residue, type Series } from "../engine/index.js";
import type { Case } from "./entry.js";
import { type BatchOptions, isTextbook } from "./options.js";

export type Result = Answer | Residue;

/** LeetCode's range. */
export const LARGEST_N = 25;
export const MOST_MOVES = 100;
/** The number of distances from the nearest edge that a square can have there. */
const DISTANCES = Math.ceil(LARGEST_N / 2);
export const SHARED_KEYS = (LARGEST_N + 1) * DISTANCES * DISTANCES * (MOST_MOVES + 1);

export class Solver {
  /** The answers for 0 to 100 moves, by board and start. */
  private readonly passes = new Map<number, readonly Result[]>();
  private readonly sharesPasses: boolean;

  constructor(private readonly options: BatchOptions) {
    this.sharesPasses = !options.exercise && !isTextbook(options);
    // Options that are wrong for every case are refused once, before any input is read.
    this.ask({ moves: 0, from: [0, 0] });
  }

  /** For the plain problem in LeetCode's range, a number that a case shares with its mirror images. Otherwise -1. */
  sharedKey(entry: Case): number {
    const numbers = entry.numbers as readonly number[];
    const n = numbers[0];
    if (!this.sharesPasses || entry.rules || n > LARGEST_N || numbers[1] > MOST_MOVES) return -1;
    const down = Math.min(numbers[2], n - 1 - numbers[2]);
    const across = Math.min(numbers[3], n - 1 - numbers[3]);
    const start = (n * DISTANCES + Math.min(down, across)) * DISTANCES + Math.max(down, across);
    return start * (MOST_MOVES + 1) + numbers[1];
  }

  solve(entry: Case, onProgress?: Progress): Result {
    const { exercise } = this.options;
    if (exercise) return { residue: exercise.answer(entry.numbers), method: `exercise ${exercise.id}` };
    const [n, k, row, column] = entry.numbers as readonly number[];
    const key = this.sharedKey(entry);
    if (key >= 0 && !this.passes.has(key - k)) this.passes.set(key - k, this.passOf(entry));
    if (key >= 0) return (this.passes.get(key - k) as Result[])[k];
    const { width = n, ...rules } = entry.rules ?? {};
    return this.ask({ ...rules, board: [n, width], moves: k, from: [row, column], onProgress }) as Result;
  }

  /** Stepping passes every smaller k on its way, so one pass serves a start and its mirror images, for every k. */
  passOf({ numbers }: Case): readonly Result[] {
    const [n, , row, column] = numbers as readonly number[];
    // Always the same image is asked for, so that no last digit depends on which case came first.
    const [near, far] = [row, column].map((line) => Math.min(line, n - 1 - line)).sort((a, b) => a - b);
    return (this.ask({ board: n, moves: MOST_MOVES, from: [far, near], each: true }) as Series<Answer>).series;
  }

  private ask(query: Parameters<typeof ask>[1]): ReturnType<typeof ask> {
    const { exact, mod, method, isCount } = this.options;
    return ask(isCount ? "count" : "survive", { ...query, exact, mod, method });
  }
}
