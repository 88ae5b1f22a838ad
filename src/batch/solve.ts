// Works out the answer to a case.
import { type Answer, ask, type Progress, type Residue, type Series } from "../engine/index.js";
import type { Case } from "./entry.js";
import { type BatchOptions, isTextbook } from "./options.js";

/** LeetCode's range. */
export const LARGEST_N = 25;
export const MOST_MOVES = 100;
/** The number of distances from the nearest edge that a square can have there. */
const DISTANCES = Math.ceil(LARGEST_N / 2);
/** The number of keys that `sharedKey` can give. */
export const SHARED_KEYS = (LARGEST_N + 1) * DISTANCES * DISTANCES * (MOST_MOVES + 1);

export class Solver {
  /** The answers for 0 to 100 moves, by the key of the first. */
  private passes = new Map<number, readonly (Answer | Residue)[]>();
  private readonly sharesPasses: boolean;

  constructor(
    private readonly options: BatchOptions,
    private readonly mostPasses = Infinity,
  ) {
    this.sharesPasses = !options.exercise && !isTextbook(options);
    // Options that are wrong for every case are refused once, before any input is read.
    this.ask({ moves: 0, from: [0, 0] });
  }

  /** For the plain problem in LeetCode's range, a number that a case shares with its mirror images. Otherwise -1. */
  sharedKey(entry: Case): number {
    const numbers = entry.numbers as readonly number[];
    const n = numbers[0];
    const k = numbers[1];
    if (!this.sharesPasses || entry.rules || n > LARGEST_N || k < 0 || k > MOST_MOVES) return -1;
    const down = Math.min(numbers[2], n - 1 - numbers[2]);
    const across = Math.min(numbers[3], n - 1 - numbers[3]);
    return ((n * DISTANCES + Math.min(down, across)) * DISTANCES + Math.max(down, across)) * (MOST_MOVES + 1) + k;
  }

  solve(entry: Case, onProgress?: Progress): Answer | Residue {
    const { exercise } = this.options;
    if (exercise) return { residue: exercise.answer(entry.numbers), method: `exercise ${exercise.id}` };
    const [n, k, row, column] = entry.numbers as readonly number[];
    const key = this.sharedKey(entry);
    if (key >= 0) return this.passFrom(key - k, n, row, column)[k];
    const { width = n, ...rules } = entry.rules ?? {};
    return this.ask({ ...rules, board: [n, width], moves: k, from: [row, column], onProgress }) as Answer | Residue;
  }

  /** Stepping passes every smaller k on its way, so one pass serves a start and its mirror images, for every k. */
  private passFrom(key: number, n: number, row: number, column: number): readonly (Answer | Residue)[] {
    let pass = this.passes.get(key);
    if (pass) return pass;
    // Always the same image is asked for, so that no last digit depends on which case came first.
    const [near, far] = [row, column].map((line) => Math.min(line, n - 1 - line)).sort((a, b) => a - b);
    pass = (this.ask({ board: n, moves: MOST_MOVES, from: [far, near], each: true }) as Series<Answer>).series;
    // A map that is only cleared keeps its old entries alive until a full collection.
    if (this.passes.size === this.mostPasses) this.passes = new Map();
    this.passes.set(key, pass);
    return pass;
  }

  private ask(query: Parameters<typeof ask>[1]): ReturnType<typeof ask> {
    const { exact, mod, method, isCount } = this.options;
    return ask(isCount ? "count" : "survive", { ...query, exact, mod, method });
  }
}
