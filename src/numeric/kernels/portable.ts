import type { Kernels } from "./kernels.js";

/** The kernels in plain TypeScript, for hosts without WebAssembly SIMD. */
export function portableKernels(doubles: Float64Array, integers: Int32Array): Kernels {
  function stepColour(
    from: number,
    to: number,
    stride: number,
    half: number,
    colour: number,
    ghosts: number,
    scale = 0,
    term = 0,
  ): void {
    for (let pair = ghosts + 2; pair < ghosts + 2 + 2 * integers[ghosts]; pair += 2) {
      const ghost = 2 * (from + integers[pair]);
      const source = 2 * (from + integers[pair + 1]);
      doubles[ghost] = doubles[source];
      doubles[ghost + 1] = doubles[source + 1];
    }
    const near = (at: number): number => doubles[at - 2 * stride] + doubles[at + 2 * stride];
    const far = (at: number): number => doubles[at - 4 * stride] + doubles[at + 4 * stride];
    for (let row = 0; row < half; row++) {
      for (let column = (row + colour) & 1; column <= row; column += 2) {
        for (let lane = 0; lane < 2; lane++) {
          const at = 2 * (from + row * stride + column) + lane;
          const [sum, out] = [near(at - 4) + near(at + 4) + (far(at - 2) + far(at + 2)), at + 2 * (to - from)];
          doubles[out] = scale === 0 ? sum : scale * sum + ((lane === 0 ? term : 0) - doubles[out]);
        }
      }
    }
  }

  /** In the order of the SIMD loops: runs of 256 cells, each summed in two lanes, eight cells at a time. */
  function sumOver(first: number, length: number, mass: number, product: (cell: number) => number): number {
    const term = (cell: number): number => (mass === 0 ? product(cell) : product(cell) * doubles[mass + cell]);
    let [total, lost] = [0, 0];
    for (let run = first; run < first + length; run += 256) {
      const lanes = [0, 0];
      for (let at = run; at < Math.min(first + length, run + 256); at += 8) {
        for (let lane = 0, c = at; lane < 2; lane++, c++)
          lanes[lane] += term(c) + term(c + 2) + (term(c + 4) + term(c + 6));
      }
      const part = lanes[0] + lanes[1];
      lost += part - (total + part - total);
      total += part;
    }
    return total + lost;
  }

  return {
    mix: (from, to, other, weight, stay, mass, list, count, knight, first, length, a, b, c) =>
      sumOver(first, length, mass, (cell) => {
        const pair = (i: number, j: number): number =>
          doubles[from + cell + integers[list + i]] + doubles[from + cell + integers[list + j]];
        let sum = knight ? pair(2, 4) + pair(3, 5) + (pair(0, 6) + pair(1, 7)) : 0;
        for (let i = 0; i < count && !knight; i += 2) sum += pair(i, i + 1);
        if (stay !== 0) sum += doubles[stay + cell] * doubles[from + cell];
        const moved = a * doubles[weight + cell] * sum;
        doubles[to + cell] = other === 0 ? moved : moved + (b * doubles[other + cell] + c * doubles[to + cell]);
        return doubles[to + cell] * doubles[to + cell];
      }),

    inner: (x, y, mass, first, length) => sumOver(first, length, mass, (cell) => doubles[x + cell] * doubles[y + cell]),

    stepSeries(from, to, stride, half, colour, bothColours, evenGhosts, oddGhosts, scale, term): void {
      if (bothColours || colour === 1) stepColour(from, to, stride, half, 0, oddGhosts, scale, term);
      if (bothColours || colour === 0) stepColour(from, to, stride, half, 1, evenGhosts, scale, term);
    },

    stepFolded(from, to, stride, half, colour, bothColours, evenGhosts, oddGhosts, moves): void {
      for (let move = 0; move < moves; move++) {
        colour ^= 1;
        if (bothColours || colour === 0) stepColour(from, to, stride, half, 0, oddGhosts);
        if (bothColours || colour === 1) stepColour(from, to, stride, half, 1, evenGhosts);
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

    slide(from, sums, open, runs, first, rows, stride, straight, diagonal): void {
      const [lines, last] = [stride + rows, stride - 2];
      const carry = (run: number, cell: number): number => {
        const before = doubles[run];
        doubles[run] = (before + doubles[from + cell]) * doubles[open + cell];
        return before;
      };
      doubles.fill(0, sums + first, sums + first + rows * stride);
      for (let pass = 0; pass < 2; pass++) {
        doubles.fill(0, runs, runs + 3 * lines);
        for (let i = 0; i < rows; i++) {
          const at = first + (pass === 0 ? i : rows - 1 - i) * stride;
          for (let j = 0, right = 0, left = 0; pass === 0 && straight && j <= last; j++) {
            doubles[sums + at + j] += right;
            doubles[sums + at + last - j] += left;
            right = (right + doubles[from + at + j]) * doubles[open + at + j];
            left = (left + doubles[from + at + last - j]) * doubles[open + at + last - j];
          }
          for (let j = 0; j <= last; j++) {
            if (straight) doubles[sums + at + j] += carry(runs + j, at + j);
            if (diagonal)
              doubles[sums + at + j] +=
                carry(runs + lines + i + j, at + j) + carry(runs + 2 * lines + rows - i + j, at + j);
          }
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
