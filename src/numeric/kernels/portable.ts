import type { Kernels } from "./kernels.js";

/** The kernels in plain TypeScript, for hosts without WebAssembly SIMD. */
export function portableKernels(doubles: Float64Array, integers: Int32Array): Kernels {
  function stepColour(from: number, to: number, stride: number, half: number, colour: number, ghosts: number): void {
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
          doubles[at + 2 * (to - from)] = near(at - 4) + near(at + 4) + (far(at - 2) + far(at + 2));
        }
      }
    }
  }

  return {
    stepFolded(from, to, stride, half, colour, bothColours, evenGhosts, oddGhosts, moves): void {
      for (let move = 0; move < moves; move++) {
        colour ^= 1;
        if (bothColours || colour === 0) stepColour(from, to, stride, half, 0, oddGhosts);
        if (bothColours || colour === 1) stepColour(from, to, stride, half, 1, evenGhosts);
        [from, to] = [to, from];
      }
    },

    stepField(from, to, leap, stay, offsetCount, first, rows, columns, stride): void {
      for (let start = first; start < first + rows * stride; start += stride) {
        for (let cell = start; cell < start + columns; cell++) {
          let sum = 0;
          for (let i = 0; i < offsetCount; i++)
            sum += doubles[from + cell - integers[i]] + doubles[from + cell + integers[i]];
          const moved = sum * doubles[leap + cell];
          doubles[to + cell] = stay === 0 ? moved : moved + doubles[from + cell] * doubles[stay + cell];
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
