// A slider's move as running sums along each line, so that its cost does not grow with the distance.
// Positions count doubles; `slide` in src/numeric/kernels/kernels.ts gives the contract.

/** Gives what has come along a line so far, and carries it on past this cell. A closed cell stops it. */
function carry(run: usize, value: v128, open: v128): v128 {
  const before = v128.load(run);
  v128.store(run, f64x2.mul(f64x2.add(before, value), open));
  return before;
}

function crossRow(
  from: usize,
  sums: usize,
  open: usize,
  file: usize,
  rising: usize,
  falling: usize,
  end: usize,
  straight: bool,
  diagonal: bool,
): void {
  for (let at: usize = 0; at < end; at += 16) {
    const value = v128.load(from + at);
    const passes = v128.load(open + at);
    let sum = v128.load(sums + at);
    if (straight) sum = f64x2.add(sum, inline.always(carry(file + at, value, passes)));
    if (diagonal)
      sum = f64x2.add(
        sum,
        f64x2.add(inline.always(carry(rising + at, value, passes)), inline.always(carry(falling + at, value, passes))),
      );
    v128.store(sums + at, sum);
  }
}

/** Both ways at once, since each running sum must wait for its own last addition. */
function alongRow(from: usize, sums: usize, open: usize, end: usize): void {
  let right: f64 = 0;
  let left: f64 = 0;
  for (let at: usize = 0, back = end - 8; at < end; at += 8, back -= 8) {
    store<f64>(sums + at, load<f64>(sums + at) + right);
    store<f64>(sums + back, load<f64>(sums + back) + left);
    right = load<f64>(open + at) > 0 ? right + load<f64>(from + at) : 0;
    left = load<f64>(open + back) > 0 ? left + load<f64>(from + back) : 0;
  }
}

export function slide(
  from: usize,
  sums: usize,
  open: usize,
  runs: usize,
  first: usize,
  rows: usize,
  stride: usize,
  straight: bool,
  diagonal: bool,
): void {
  const end = (stride - 1) << 3;
  const lines = stride + rows;
  memory.fill((sums + first) << 3, 0, (rows * stride) << 3);
  for (let pass = 0; pass < 2; pass++) {
    memory.fill(runs << 3, 0, (3 * lines) << 3);
    for (let i: usize = 0; i < rows; i++) {
      const at = first + (pass === 0 ? i : rows - 1 - i) * stride;
      if (pass === 0 && straight) alongRow((from + at) << 3, (sums + at) << 3, (open + at) << 3, end);
      crossRow(
        (from + at) << 3,
        (sums + at) << 3,
        (open + at) << 3,
        runs << 3,
        (runs + lines + i) << 3,
        (runs + 2 * lines + rows - i) << 3,
        end,
        straight,
        diagonal,
      );
    }
  }
}
