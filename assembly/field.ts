// One move of any leaper over a box of a padded grid.
// Positions count doubles; `stepField` in src/engine/numeric/kernels/kernels.ts gives the contract.

function finish(sum: v128, at: usize, from: usize, to: usize, weight: usize, stay: usize): void {
  const factor = v128.load(weight + at);
  if (stay === 0) v128.store(to + at, f64x2.mul(sum, factor));
  else v128.store(to + at, f64x2.div(f64x2.add(sum, f64x2.mul(v128.load(from + at), v128.load(stay + at))), factor));
}

/** A function of its own, so that V8 optimises it during the first long call. */
function stepRow(from: usize, to: usize, weight: usize, stay: usize, offsetsEnd: usize, at: usize, end: usize): void {
  for (; at + 64 <= end; at += 64) {
    let a = f64x2.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let offset: usize = 0; offset < offsetsEnd; offset += 8) {
      const before = from + at + ((<usize>load<i32>(offset)) << 3);
      const after = from + at + ((<usize>load<i32>(offset, 4)) << 3);
      a = f64x2.add(a, f64x2.add(v128.load(before), v128.load(after)));
      b = f64x2.add(b, f64x2.add(v128.load(before, 16), v128.load(after, 16)));
      c = f64x2.add(c, f64x2.add(v128.load(before, 32), v128.load(after, 32)));
      d = f64x2.add(d, f64x2.add(v128.load(before, 48), v128.load(after, 48)));
    }
    inline.always(finish(a, at, from, to, weight, stay));
    inline.always(finish(b, at + 16, from, to, weight, stay));
    inline.always(finish(c, at + 32, from, to, weight, stay));
    inline.always(finish(d, at + 48, from, to, weight, stay));
  }
  for (; at < end; at += 8) {
    let sum: f64 = 0;
    for (let offset: usize = 0; offset < offsetsEnd; offset += 8) {
      sum +=
        load<f64>(from + at + ((<usize>load<i32>(offset)) << 3)) +
        load<f64>(from + at + ((<usize>load<i32>(offset, 4)) << 3));
    }
    const factor = load<f64>(weight + at);
    store<f64>(to + at, stay === 0 ? sum * factor : (sum + load<f64>(from + at) * load<f64>(stay + at)) / factor);
  }
}

export function stepField(
  from: usize,
  to: usize,
  weight: usize,
  stay: usize,
  offsetCount: usize,
  first: usize,
  rows: usize,
  columns: usize,
  stride: usize,
): void {
  for (let row: usize = 0; row < rows; row++) {
    const at = (first + row * stride) << 3;
    stepRow(from << 3, to << 3, weight << 3, stay << 3, offsetCount << 2, at, at + (columns << 3));
  }
}
