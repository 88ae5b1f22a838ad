// The loops of Lanczos's method, over a run of cells whose length is a multiple of 8.
// Positions count doubles; `mix` and `inner` in src/numeric/kernels/kernels.ts give the contracts.

/** Each run of this many bytes is a call of its own: the engine then optimises it early, and the sums stay short. */
const RUN: usize = 2048;

function weighed(product: v128, mass: usize, at: usize): v128 {
  return mass === 0 ? product : f64x2.mul(product, v128.load(mass + at));
}

function finish(
  sum: v128,
  at: usize,
  from: usize,
  to: usize,
  other: usize,
  weight: usize,
  stay: usize,
  mass: usize,
  a: v128,
  b: v128,
  c: v128,
): v128 {
  if (stay !== 0) sum = f64x2.add(sum, f64x2.mul(v128.load(stay + at), v128.load(from + at)));
  let value = f64x2.mul(f64x2.mul(a, v128.load(weight + at)), sum);
  if (other !== 0)
    value = f64x2.add(value, f64x2.add(f64x2.mul(b, v128.load(other + at)), f64x2.mul(c, v128.load(to + at))));
  v128.store(to + at, value);
  return inline.always(weighed(f64x2.mul(value, value), mass, at));
}

function mixRun(
  from: usize,
  to: usize,
  other: usize,
  weight: usize,
  stay: usize,
  mass: usize,
  list: usize,
  listEnd: usize,
  at: usize,
  end: usize,
  a: f64,
  b: f64,
  c: f64,
): f64 {
  const va = f64x2.splat(a);
  const vb = f64x2.splat(b);
  const vc = f64x2.splat(c);
  let total = f64x2.splat(0);
  for (; at < end; at += 64) {
    let p = f64x2.splat(0);
    let q = p;
    let r = p;
    let s = p;
    for (let pair = list; pair < listEnd; pair += 8) {
      const one = from + at + ((<usize>load<i32>(pair)) << 3);
      const two = from + at + ((<usize>load<i32>(pair, 4)) << 3);
      p = f64x2.add(p, f64x2.add(v128.load(one), v128.load(two)));
      q = f64x2.add(q, f64x2.add(v128.load(one, 16), v128.load(two, 16)));
      r = f64x2.add(r, f64x2.add(v128.load(one, 32), v128.load(two, 32)));
      s = f64x2.add(s, f64x2.add(v128.load(one, 48), v128.load(two, 48)));
    }
    p = inline.always(finish(p, at, from, to, other, weight, stay, mass, va, vb, vc));
    q = inline.always(finish(q, at + 16, from, to, other, weight, stay, mass, va, vb, vc));
    r = inline.always(finish(r, at + 32, from, to, other, weight, stay, mass, va, vb, vc));
    s = inline.always(finish(s, at + 48, from, to, other, weight, stay, mass, va, vb, vc));
    total = f64x2.add(total, f64x2.add(f64x2.add(p, q), f64x2.add(r, s)));
  }
  return f64x2.extract_lane(total, 0) + f64x2.extract_lane(total, 1);
}

/** Two cells' sum over a knight's leaps, from the vertical pair sums at them and at the next two. */
function knightSum(near: v128, nextNear: v128, far: v128, nextFar: v128): v128 {
  return f64x2.add(f64x2.add(near, nextNear), f64x2.add(far, v128.shuffle<f64>(far, nextFar, 1, 2)));
}

/** The loads bound the speed, and a knight's neighbours in one colour share theirs: 4 for each pair of cells, not 8. */
function mixKnight(
  from: usize,
  to: usize,
  other: usize,
  weight: usize,
  mass: usize,
  list: usize,
  at: usize,
  end: usize,
  a: f64,
  b: f64,
  c: f64,
): f64 {
  const va = f64x2.splat(a);
  const vb = f64x2.splat(b);
  const vc = f64x2.splat(c);
  const up2 = from + ((<usize>load<i32>(list)) << 3);
  const up1 = from + ((<usize>load<i32>(list, 8)) << 3);
  const down1 = from + ((<usize>load<i32>(list, 16)) << 3);
  const down2 = from + ((<usize>load<i32>(list, 24)) << 3);
  let near = f64x2.add(v128.load(up1 + at), v128.load(down1 + at));
  let far = f64x2.add(v128.load(up2 + at), v128.load(down2 + at));
  let total = f64x2.splat(0);
  for (; at < end; at += 64) {
    const near1 = f64x2.add(v128.load(up1 + at, 16), v128.load(down1 + at, 16));
    const far1 = f64x2.add(v128.load(up2 + at, 16), v128.load(down2 + at, 16));
    const p = inline.always(
      finish(knightSum(near, near1, far, far1), at, from, to, other, weight, 0, mass, va, vb, vc),
    );
    const near2 = f64x2.add(v128.load(up1 + at, 32), v128.load(down1 + at, 32));
    const far2 = f64x2.add(v128.load(up2 + at, 32), v128.load(down2 + at, 32));
    const q = inline.always(
      finish(knightSum(near1, near2, far1, far2), at + 16, from, to, other, weight, 0, mass, va, vb, vc),
    );
    const near3 = f64x2.add(v128.load(up1 + at, 48), v128.load(down1 + at, 48));
    const far3 = f64x2.add(v128.load(up2 + at, 48), v128.load(down2 + at, 48));
    const r = inline.always(
      finish(knightSum(near2, near3, far2, far3), at + 32, from, to, other, weight, 0, mass, va, vb, vc),
    );
    const near4 = f64x2.add(v128.load(up1 + at, 64), v128.load(down1 + at, 64));
    const far4 = f64x2.add(v128.load(up2 + at, 64), v128.load(down2 + at, 64));
    const s = inline.always(
      finish(knightSum(near3, near4, far3, far4), at + 48, from, to, other, weight, 0, mass, va, vb, vc),
    );
    total = f64x2.add(total, f64x2.add(f64x2.add(p, q), f64x2.add(r, s)));
    near = near4;
    far = far4;
  }
  return f64x2.extract_lane(total, 0) + f64x2.extract_lane(total, 1);
}

export function mix(
  from: usize,
  to: usize,
  other: usize,
  weight: usize,
  stay: usize,
  mass: usize,
  list: usize,
  count: usize,
  knight: bool,
  first: usize,
  length: usize,
  a: f64,
  b: f64,
  c: f64,
): f64 {
  const end = (first + length) << 3;
  let total: f64 = 0;
  let lost: f64 = 0;
  for (let at = first << 3; at < end; at += RUN) {
    const part = knight
      ? mixKnight(from << 3, to << 3, other << 3, weight << 3, mass << 3, list << 2, at, min(end, at + RUN), a, b, c)
      : mixRun(
          from << 3,
          to << 3,
          other << 3,
          weight << 3,
          stay << 3,
          mass << 3,
          list << 2,
          (list + count) << 2,
          at,
          min(end, at + RUN),
          a,
          b,
          c,
        );
    // Kahan's sum: an error of 1e-14 here would spoil the vectors' orthogonality before an eigenvalue has settled.
    const sum = total + part;
    lost += part - (sum - total);
    total = sum;
  }
  return total + lost;
}

function product(x: usize, y: usize, mass: usize, at: usize): v128 {
  return inline.always(weighed(f64x2.mul(v128.load(x + at), v128.load(y + at)), mass, at));
}

function innerRun(x: usize, y: usize, mass: usize, at: usize, end: usize): f64 {
  let total = f64x2.splat(0);
  for (; at < end; at += 64) {
    const low = f64x2.add(inline.always(product(x, y, mass, at)), inline.always(product(x, y, mass, at + 16)));
    const high = f64x2.add(inline.always(product(x, y, mass, at + 32)), inline.always(product(x, y, mass, at + 48)));
    total = f64x2.add(total, f64x2.add(low, high));
  }
  return f64x2.extract_lane(total, 0) + f64x2.extract_lane(total, 1);
}

export function inner(x: usize, y: usize, mass: usize, first: usize, length: usize): f64 {
  const end = (first + length) << 3;
  let total: f64 = 0;
  let lost: f64 = 0;
  for (let at = first << 3; at < end; at += RUN) {
    const part = innerRun(x << 3, y << 3, mass << 3, at, min(end, at + RUN));
    lost += part - (total + part - total);
    total += part;
  }
  return total + lost;
}
