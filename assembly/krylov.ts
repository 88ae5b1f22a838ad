// The loops of Lanczos's method, over blocks of 8 cells.
// Positions count doubles; `recur`, `dot` and `largest` in src/engine/numeric/kernels/kernels.ts give the contracts.

const KNIGHT_PATTERN = 1;
const KING_PATTERN = 2;
/** Each run of this many bytes is a call of its own: V8 then optimises it early, and the sums stay short. */
const RUN: usize = 2048;

/**
 * A square that underflows takes four times as long, so 2^-500 is added to each value before it is squared.
 * A sum below 2^-950 may be nothing but that, and counts as 0.
 */
const NUDGE: f64 = 3.054936363499605e-151;
const LEAST_SUM: f64 = 1.0507614211323843e-286;

// What a call of `recur` shares with its runs, in bytes. Most is read only on the few irregular blocks.
let source: usize = 0;
let target: usize = 0;
let divisors: usize = 0;
let stays: usize = 0;
let flags: usize = 0;
// V8 moves a product or a splat that it could work out once into the loop that uses it, but leaves a load where it is.
let scale = f64x2.splat(0);
let usualScale = f64x2.splat(0);
let earlier = f64x2.splat(0);
let usual = f64x2.splat(0);
let nudges = f64x2.splat(0);

function regular(sum: v128, out: usize, weight: v128, c: v128, nudge: v128): v128 {
  const value = f64x2.sub(f64x2.mul(weight, sum), f64x2.mul(c, v128.load(out)));
  v128.store(out, value);
  const nudged = f64x2.add(value, nudge);
  return f64x2.mul(nudged, nudged);
}

function irregular(sum: v128, at: usize, own: usize): v128 {
  const divisor = v128.load(divisors + own);
  if (stays !== 0) sum = f64x2.add(sum, f64x2.mul(v128.load(stays + own), v128.load(source + at)));
  const square = inline.always(regular(f64x2.div(sum, divisor), target + at, scale, earlier, nudges));
  // A closed cell divides by infinity, which times its 0 would be NaN.
  return f64x2.mul(square, f64x2.pmin(divisor, f64x2.splat(1e18)));
}

/** Stores a block, from its four pairs of sums, and gives its weighted squares. */
function finish(p: v128, q: v128, r: v128, s: v128, at: usize): v128 {
  const flag = load<i32>(flags + (at >> 4));
  if (flag !== 0) {
    const own = (<usize>(flag - 1)) << 3;
    const low = f64x2.add(inline.always(irregular(p, at, own)), inline.always(irregular(q, at + 16, own + 16)));
    return f64x2.add(
      low,
      f64x2.add(inline.always(irregular(r, at + 32, own + 32)), inline.always(irregular(s, at + 48, own + 48))),
    );
  }
  const out = target + at;
  const weight = usualScale;
  const c = earlier;
  const nudge = nudges;
  const low = f64x2.add(
    inline.always(regular(p, out, weight, c, nudge)),
    inline.always(regular(q, out + 16, weight, c, nudge)),
  );
  const high = f64x2.add(
    inline.always(regular(r, out + 32, weight, c, nudge)),
    inline.always(regular(s, out + 48, weight, c, nudge)),
  );
  return f64x2.mul(f64x2.add(low, high), usual);
}

function lanes(total: v128): f64 {
  return f64x2.extract_lane(total, 0) + f64x2.extract_lane(total, 1);
}

function anyRun(list: usize, listEnd: usize, at: usize, end: usize): f64 {
  let total = f64x2.splat(0);
  for (; at < end; at += 64) {
    let p = f64x2.splat(0);
    let q = p;
    let r = p;
    let s = p;
    for (let pair = list, here = source + at; pair < listEnd; pair += 8) {
      const one = here + ((<usize>load<i32>(pair)) << 3);
      const two = here + ((<usize>load<i32>(pair, 4)) << 3);
      p = f64x2.add(p, f64x2.add(v128.load(one), v128.load(two)));
      q = f64x2.add(q, f64x2.add(v128.load(one, 16), v128.load(two, 16)));
      r = f64x2.add(r, f64x2.add(v128.load(one, 32), v128.load(two, 32)));
      s = f64x2.add(s, f64x2.add(v128.load(one, 48), v128.load(two, 48)));
    }
    total = f64x2.add(total, inline.always(finish(p, q, r, s, at)));
  }
  return lanes(total);
}

/** The same sums as `anyRun`, for four leaps. With so few, reading the list would take as long as adding. */
function fourRun(list: usize, at: usize, end: usize): f64 {
  let a = source + at + ((<usize>load<i32>(list)) << 3);
  let b = source + at + ((<usize>load<i32>(list, 4)) << 3);
  let c = source + at + ((<usize>load<i32>(list, 8)) << 3);
  let d = source + at + ((<usize>load<i32>(list, 12)) << 3);
  let total = f64x2.splat(0);
  for (; at < end; at += 64, a += 64, b += 64, c += 64, d += 64) {
    const p = f64x2.add(f64x2.add(v128.load(a), v128.load(b)), f64x2.add(v128.load(c), v128.load(d)));
    const q = f64x2.add(f64x2.add(v128.load(a, 16), v128.load(b, 16)), f64x2.add(v128.load(c, 16), v128.load(d, 16)));
    const r = f64x2.add(f64x2.add(v128.load(a, 32), v128.load(b, 32)), f64x2.add(v128.load(c, 32), v128.load(d, 32)));
    const s = f64x2.add(f64x2.add(v128.load(a, 48), v128.load(b, 48)), f64x2.add(v128.load(c, 48), v128.load(d, 48)));
    total = f64x2.add(total, inline.always(finish(p, q, r, s, at)));
  }
  return lanes(total);
}

/** Two cells' sum over a knight's leaps, from the vertical pair sums at them and at the next two. */
function knightSum(near: v128, nextNear: v128, far: v128, nextFar: v128): v128 {
  return f64x2.add(f64x2.add(near, nextNear), f64x2.add(far, v128.shuffle<f64>(far, nextFar, 1, 2)));
}

/** The loads bound the speed, and a knight's neighbours in one colour share theirs: 4 for each pair of cells, not 8. */
function knightRun(list: usize, at: usize, end: usize): f64 {
  let up2 = source + at + ((<usize>load<i32>(list)) << 3);
  let up1 = source + at + ((<usize>load<i32>(list, 8)) << 3);
  let down1 = source + at + ((<usize>load<i32>(list, 16)) << 3);
  let down2 = source + at + ((<usize>load<i32>(list, 24)) << 3);
  let near = f64x2.add(v128.load(up1), v128.load(down1));
  let far = f64x2.add(v128.load(up2), v128.load(down2));
  let total = f64x2.splat(0);
  for (; at < end; at += 64, up2 += 64, up1 += 64, down1 += 64, down2 += 64) {
    const near1 = f64x2.add(v128.load(up1, 16), v128.load(down1, 16));
    const far1 = f64x2.add(v128.load(up2, 16), v128.load(down2, 16));
    const p = inline.always(knightSum(near, near1, far, far1));
    const near2 = f64x2.add(v128.load(up1, 32), v128.load(down1, 32));
    const far2 = f64x2.add(v128.load(up2, 32), v128.load(down2, 32));
    const q = inline.always(knightSum(near1, near2, far1, far2));
    const near3 = f64x2.add(v128.load(up1, 48), v128.load(down1, 48));
    const far3 = f64x2.add(v128.load(up2, 48), v128.load(down2, 48));
    const r = inline.always(knightSum(near2, near3, far2, far3));
    near = f64x2.add(v128.load(up1, 64), v128.load(down1, 64));
    far = f64x2.add(v128.load(up2, 64), v128.load(down2, 64));
    const s = inline.always(knightSum(near3, near, far3, far));
    total = f64x2.add(total, inline.always(finish(p, q, r, s, at)));
  }
  return lanes(total);
}

/** Two cells' sum over a king's leaps: the columns of three on either side of them, and the cells above and below. */
function kingSum(before: v128, here: v128, after: v128, vertical: v128): v128 {
  return f64x2.add(f64x2.add(v128.shuffle<f64>(before, here, 1, 2), v128.shuffle<f64>(here, after, 1, 2)), vertical);
}

/** Neighbours share their columns: 3 loads for each pair of cells, not 8. */
function kingRun(list: usize, at: usize, end: usize): f64 {
  const pitch = (<usize>load<i32>(list, 24)) << 3;
  let row = source + at;
  let before = f64x2.add(f64x2.add(v128.load(row - pitch - 16), v128.load(row + pitch - 16)), v128.load(row - 16));
  let vertical = f64x2.add(v128.load(row - pitch), v128.load(row + pitch));
  let column = f64x2.add(vertical, v128.load(row));
  let total = f64x2.splat(0);
  for (let up = row - pitch, down = row + pitch; at < end; at += 64, up += 64, row += 64, down += 64) {
    const vertical1 = f64x2.add(v128.load(up, 16), v128.load(down, 16));
    const column1 = f64x2.add(vertical1, v128.load(row, 16));
    const p = inline.always(kingSum(before, column, column1, vertical));
    const vertical2 = f64x2.add(v128.load(up, 32), v128.load(down, 32));
    const column2 = f64x2.add(vertical2, v128.load(row, 32));
    const q = inline.always(kingSum(column, column1, column2, vertical1));
    const vertical3 = f64x2.add(v128.load(up, 48), v128.load(down, 48));
    before = f64x2.add(vertical3, v128.load(row, 48));
    const r = inline.always(kingSum(column1, column2, before, vertical2));
    vertical = f64x2.add(v128.load(up, 64), v128.load(down, 64));
    column = f64x2.add(vertical, v128.load(row, 64));
    const s = inline.always(kingSum(column2, before, column, vertical3));
    total = f64x2.add(total, inline.always(finish(p, q, r, s, at)));
  }
  return lanes(total);
}

export function describeMove(divisorsAt: usize, staysAt: usize, flagsAt: usize, usualDivisor: f64): void {
  divisors = divisorsAt << 3;
  stays = staysAt << 3;
  flags = flagsAt << 3;
  usual = f64x2.splat(usualDivisor);
}

export function recur(
  from: usize,
  to: usize,
  list: usize,
  count: usize,
  pattern: i32,
  first: usize,
  last: usize,
  a: f64,
  c: f64,
): f64 {
  source = from << 3;
  target = to << 3;
  scale = f64x2.splat(a);
  usualScale = f64x2.div(scale, usual);
  earlier = f64x2.splat(c);
  nudges = f64x2.splat(NUDGE);
  let total: f64 = 0;
  let lost: f64 = 0;
  for (let at = first << 3; at < last << 3; at += RUN) {
    const end = min(last << 3, at + RUN);
    let part: f64;
    if (pattern === KNIGHT_PATTERN) part = knightRun(list << 2, at, end);
    else if (pattern === KING_PATTERN) part = kingRun(list << 2, at, end);
    else if (count === 4) part = fourRun(list << 2, at, end);
    else part = anyRun(list << 2, (list + count) << 2, at, end);
    // Kahan's sum: an error of 1e-14 here would spoil the vectors' orthogonality before an eigenvalue has settled.
    const sum = total + part;
    lost += part - (sum - total);
    total = sum;
  }
  return total + lost < LEAST_SUM ? 0 : total + lost;
}

export function dot(x: usize, y: usize, first: usize, last: usize): f64 {
  let total: f64 = 0;
  for (let run = first << 3; run < last << 3; run += RUN) {
    let part = f64x2.splat(0);
    for (let at = run, end = min(last << 3, run + RUN); at < end; at += 16)
      part = f64x2.add(part, f64x2.mul(v128.load((x << 3) + at), v128.load((y << 3) + at)));
    total += lanes(part);
  }
  return total;
}

export function largest(x: usize, first: usize, last: usize): f64 {
  let most = f64x2.splat(0);
  for (let at = (x + first) << 3; at < (x + last) << 3; at += 32)
    most = f64x2.pmax(most, f64x2.pmax(f64x2.abs(v128.load(at)), f64x2.abs(v128.load(at, 16))));
  return max(f64x2.extract_lane(most, 0), f64x2.extract_lane(most, 1));
}
