import { KNIGHT_LEAPS } from "../../model/pieces.js";
import { isOnBoard } from "./layer.js";
import type { Observer, SearchStep } from "./step.js";

/** A recursive call written as a generator: `yield call` stands for making the call. */
type Call = Generator<Call, number, number>;

/**
 * Top-down search with a cache, as a function of the moves left (up to k) and the square.
 * Time k·n², memory k·n².
 */
export function memoSearch(
  n: number,
  k: number,
  observe?: Observer<SearchStep>,
): (h: number, i: number, j: number) => number {
  // NaN means "not known yet". Were it 0, every true or underflowed zero would be searched again.
  const cache = new Float64Array((k + 1) * n * n).fill(Number.NaN);
  const place = (h: number, i: number, j: number): number => (h * n + i) * n + j;

  function recall(h: number, i: number, j: number): number | undefined {
    const value = cache[place(h, i, j)];
    const known = !Number.isNaN(value);
    observe?.({ kind: known ? "hit" : "miss", moves: h, row: i, column: j, value });
    return known ? value : undefined;
  }

  function* survive(h: number, i: number, j: number): Call {
    let value = 1;
    if (h > 0) {
      let sum = 0;
      for (const [di, dj] of KNIGHT_LEAPS) {
        if (isOnBoard(n, i + di, j + dj))
          sum += recall(h - 1, i + di, j + dj) ?? (yield survive(h - 1, i + di, j + dj));
      }
      value = sum / 8;
    }
    cache[place(h, i, j)] = value;
    observe?.({ kind: "return", moves: h, row: i, column: j, value });
    return value;
  }

  return (h, i, j) => recall(h, i, j) ?? run(survive(h, i, j));
}

/** Keeps the calls on a stack of our own: JavaScript's overflows after some 10,000. */
function run(first: Call): number {
  const stack = [first];
  let returned = 0;
  while (stack.length > 0) {
    const step = stack[stack.length - 1].next(returned);
    if (step.done) {
      returned = step.value;
      stack.pop();
    } else stack.push(step.value);
  }
  return returned;
}
