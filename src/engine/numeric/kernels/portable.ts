import { compensatedSum, largestMagnitude } from "../vectors.js";
import { BOTH_COLOURS, type Kernels, KING_PATTERN, KNIGHT_PATTERN } from "./kernels.js";

/** The kernels in plain TypeScript, for hosts without WebAssembly SIMD. */
export function portableKernels(doubles: Float64Array, integers: Int32Array): Kernels {
  /** Writes the squares of the other colour than `source`. */
  function stepColour(from: number, to: number, half: number, source: number, series: boolean): void {
    const stride = half + 4;
    for (let ghost = 1; ghost <= integers[2 * source]; ghost++) {
      const pair = 2 * source + 4 * ghost;
      const image = 2 * (from + integers[pair + 1]);
      doubles.copyWithin(2 * (from + integers[pair]), image, image + 2);
    }
    const near = (at: number): number => doubles[at - 2 * stride] + doubles[at + 2 * stride];
    const far = (at: number): number => doubles[at - 4 * stride] + doubles[at + 4 * stride];
    for (let row = 0; row < half; row++) {
      for (let column = (row + source + 1) & 1; column <= row; column += 2) {
        for (let lane = 0; lane < 2; lane++) {
          const at = 2 * (from + row * stride + column) + lane;
          const sum = near(at - 4) + near(at + 4) + (far(at - 2) + far(at + 2));
          const out = at + 2 * (to - from);
          doubles[out] = series ? sum / 4 - doubles[out] : sum;
        }
      }
    }
  }

  function step(from: number, to: number, half: number, colour: number, series: boolean): void {
    for (const source of colour === BOTH_COLOURS ? [0, 1] : [colour]) stepColour(from, to, half, source, series);
  }

  /** In the order of the SIMD loops: runs of 256 cells, each summed in two lanes, `width` cells at a time. */
  function* runSums(first: number, last: number, width: number, term: (cell: number) => number): Generator<number> {
    for (let run = first; run < last; run += 256) {
      const lanes = [0, 0];
      for (let at = run; at < Math.min(last, run + 256); at += width) {
        lanes[0] += term(at);
        lanes[1] += term(at + 1);
      }
      yield lanes[0] + lanes[1];
    }
  }

  let move = { divisors: 0, stays: 0, flags: 0, usual: 1 };

  return {
    stepListed(from, to, list, cells, moves): void {
      for (let move = 0; move < moves; move++) {
        for (let lane = 0; lane < 2 * cells; lane++) {
          const term = (leap: number): number =>
            doubles[2 * from + integers[list + 8 * (lane >> 1) + leap] / 8 + (lane & 1)];
          const pair = (leap: number): number => term(leap) + term(leap + 1);
          doubles[2 * to + lane] = pair(0) + pair(2) + (pair(4) + pair(6));
        }
        [from, to] = [to, from];
      }
    },

    describeMove(divisors, stays, flags, usual): void {
      move = { divisors, stays, flags, usual };
    },

    recur(from, to, list, count, pattern, first, last, a, c): number {
      const { divisors, stays, flags, usual } = move;
      const isRegular = (cell: number): boolean => integers[2 * flags + (cell >> 3)] === 0;
      function square(cell: number): number {
        const pair = (i: number, j: number): number =>
          doubles[from + cell + integers[list + i]] + doubles[from + cell + integers[list + j]];
        const column = (i: number, j: number, step: number): number => pair(i, j) + doubles[from + cell + step];
        let sum = 0;
        if (pattern === KNIGHT_PATTERN) sum = pair(2, 4) + pair(3, 5) + (pair(0, 6) + pair(1, 7));
        else if (pattern === KING_PATTERN) sum = column(0, 5, -1) + column(2, 7, 1) + pair(1, 6);
        else for (let i = 0; i < count; i += 2) sum += pair(i, i + 1);
        const regular = isRegular(cell);
        const own = integers[2 * flags + (cell >> 3)] - 1 + (cell & 7);
        if (!regular && stays !== 0) sum += doubles[stays + own] * doubles[from + cell];
        const value = (regular ? (a / usual) * sum : a * (sum / doubles[divisors + own])) - c * doubles[to + cell];
        doubles[to + cell] = value;
        const nudged = value + 2 ** -500;
        return nudged * nudged * (regular ? 1 : Math.min(doubles[divisors + own], 1e18));
      }
      const block = (at: number): number =>
        (square(at) + square(at + 2) + (square(at + 4) + square(at + 6))) * (isRegular(at) ? usual : 1);
      const total = compensatedSum(runSums(first, last, 8, block));
      return total < 2 ** -950 ? 0 : total;
    },

    dot: (x, y, first, last) =>
      [...runSums(first, last, 2, (cell) => doubles[x + cell] * doubles[y + cell])].reduce((a, b) => a + b, 0),

    largest: (x, first, last) => largestMagnitude(doubles.subarray(x + first, x + last)),

    stepSeries: (from, to, half, colour) => step(from, to, half, colour, true),

    stepFolded(from, to, half, colour, moves): void {
      for (let move = 0; move < moves; move++) {
        step(from, to, half, colour, false);
        if (colour !== BOTH_COLOURS) colour ^= 1;
        [from, to] = [to, from];
      }
    },

    stepField(from, to, weight, stay, offsetCount, first, rows, columns, stride): void {
      for (let start = first; start < first + rows * stride; start += stride) {
        for (let cell = start; cell < start + columns; cell++) {
          let sum = 0;
          for (let i = 0; i < offsetCount; i += 2)
            sum += doubles[from + cell + integers[i]] + doubles[from + cell + integers[i + 1]];
          doubles[to + cell] =
            stay === 0
              ? sum * doubles[weight + cell]
              : (sum + doubles[from + cell] * doubles[stay + cell]) / doubles[weight + cell];
        }
      }
    },

    slide(from, sums, open, runs, size, step): void {
      const carry = (run: number, cell: number): void => {
        doubles[sums + cell] += doubles[run];
        doubles[run] = (doubles[run] + doubles[from + cell]) * doubles[open + cell];
      };
      for (let pass = 0; pass < (step === 1 ? 1 : 2); pass++) {
        doubles.fill(0, runs, runs + Math.max(2, step));
        for (let i = 0; i < size; i++) {
          const cell = pass === 0 ? i : size - 1 - i;
          carry(runs + (cell % step), cell);
          if (step === 1) carry(runs + 1, size - 1 - i);
        }
      }
    },

    multiply(left, right, out, size): void {
      doubles.fill(0, out, out + size * size);
      for (let row = 0; row < size * size; row += size) {
        for (let k = 0; k < size; k += 4) {
          const [a, b, c, d] = doubles.subarray(left + row + k, left + row + k + 4);
          if (a === 0 && b === 0 && c === 0 && d === 0) continue;
          for (let j = 0, at = right + k * size; j < size; j++, at++) {
            const upper = a * doubles[at] + b * doubles[at + size];
            doubles[out + row + j] += upper + (c * doubles[at + 2 * size] + d * doubles[at + 3 * size]);
          }
        }
      }
    },
  };
}
