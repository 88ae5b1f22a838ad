// The product of two square matrices.
// Positions count doubles; `multiply` in src/engine/numeric/kernels/kernels.ts gives the contract.

/** Adds four rows of `right` at a time to the output row, which is then stored a quarter as often. */
function multiplyRow(left: usize, right: usize, out: usize, pitch: usize): void {
  memory.fill(out, 0, pitch);
  for (let k: usize = 0; k < pitch; k += 32, right += 4 * pitch) {
    if (!v128.any_true(v128.or(v128.load(left + k), v128.load(left + k, 16)))) continue;
    const a = v128.load64_splat(left + k);
    const b = v128.load64_splat(left + k, 8);
    const c = v128.load64_splat(left + k, 16);
    const d = v128.load64_splat(left + k, 24);
    const second = right + pitch;
    const third = second + pitch;
    const fourth = third + pitch;
    for (let j: usize = 0; j < pitch; j += 16) {
      const upper = f64x2.add(f64x2.mul(a, v128.load(right + j)), f64x2.mul(b, v128.load(second + j)));
      const lower = f64x2.add(f64x2.mul(c, v128.load(third + j)), f64x2.mul(d, v128.load(fourth + j)));
      v128.store(out + j, f64x2.add(v128.load(out + j), f64x2.add(upper, lower)));
    }
  }
}

export function multiply(left: usize, right: usize, out: usize, size: usize): void {
  const pitch = size << 3;
  for (let row: usize = 0; row < size; row++) {
    multiplyRow((left << 3) + row * pitch, right << 3, (out << 3) + row * pitch, pitch);
  }
}
