// A slider's move as running sums along each line, so that its cost does not grow with the distance.
// Positions count doubles; `slide` in src/engine/numeric/kernels/kernels.ts gives the contract.

/** Adds what has come along each line so far, and carries it on past these cells. A closed cell stops it. */
function carry(from: usize, sums: usize, open: usize, runs: usize, end: usize): void {
  let at: usize = 0;
  for (; at + 16 <= end; at += 16) {
    const run = v128.load(runs + at);
    v128.store(sums + at, f64x2.add(v128.load(sums + at), run));
    v128.store(runs + at, f64x2.mul(f64x2.add(run, v128.load(from + at)), v128.load(open + at)));
  }
  if (at === end) return;
  store<f64>(sums + at, load<f64>(sums + at) + load<f64>(runs + at));
  store<f64>(runs + at, (load<f64>(runs + at) + load<f64>(from + at)) * load<f64>(open + at));
}

/** Both ways at once, since each running sum must wait for its own last addition. */
function alongRows(from: usize, sums: usize, open: usize, end: usize): void {
  let right: f64 = 0;
  let left: f64 = 0;
  for (let at: usize = 0, back = end - 8; at < end; at += 8, back -= 8) {
    store<f64>(sums + at, load<f64>(sums + at) + right);
    store<f64>(sums + back, load<f64>(sums + back) + left);
    right = load<f64>(open + at) > 0 ? right + load<f64>(from + at) : 0;
    left = load<f64>(open + back) > 0 ? left + load<f64>(from + back) : 0;
  }
}

export function slide(from: usize, sums: usize, open: usize, runs: usize, size: usize, step: usize): void {
  if (step === 1) {
    alongRows(from << 3, sums << 3, open << 3, size << 3);
    return;
  }
  const strips = (size + step - 1) / step;
  for (let pass = 0; pass < 2; pass++) {
    memory.fill(runs << 3, 0, step << 3);
    for (let i: usize = 0; i < strips; i++) {
      const at = (pass === 0 ? i : strips - 1 - i) * step;
      carry((from + at) << 3, (sums + at) << 3, (open + at) << 3, runs << 3, min(step, size - at) << 3);
    }
  }
}
