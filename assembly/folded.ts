// The knight's stencil on an eighth of a square board. A cell is one f64x2 that holds the same
// square of two separate walks, so every load is aligned and no lane is shuffled.
// Positions count cells; `stepFolded` in src/engine/numeric/kernels/kernels.ts gives the contract.

const BOTH_COLOURS = 2;

// V8 would build a constant vector again in each turn of a loop, but leaves a load where it is.
let quarters = f64x2.splat(0);

function fillGhosts(layer: usize, colour: i32): void {
  const list = (<usize>colour) << 3;
  const last = list + ((<usize>load<i32>(list)) << 4);
  for (let pair = list + 16; pair <= last; pair += 16) {
    v128.store(layer + ((<usize>load<i32>(pair)) << 4), v128.load(layer + ((<usize>load<i32>(pair, 4)) << 4)));
  }
}

/** `series` is a constant wherever this is inlined, so the test is compiled away. */
function put(out: usize, sum: v128, series: bool, quarter: v128): void {
  v128.store(out, series ? f64x2.sub(f64x2.mul(quarter, sum), v128.load(out)) : sum);
}

/** Every second square. `up2` is two rows up and two columns left of the square being written. */
function stepColour(from: usize, to: usize, pitch: usize, half: usize, colour: usize, series: bool): void {
  const quarter = quarters;
  for (let row: usize = 0; row < half; row++) {
    const first = row * pitch + (((row + colour) & 1) << 4);
    let up2 = from + first - 2 * pitch - 32;
    let up1 = up2 + pitch;
    let down1 = up1 + 2 * pitch;
    let down2 = down1 + pitch;
    // Neighbours in a row share their vertical pair sums: 4 loads and 5 additions, not 8 and 7.
    let nearLeft = f64x2.add(v128.load(up1), v128.load(down1));
    let nearMiddle = f64x2.add(v128.load(up1, 32), v128.load(down1, 32));
    let farLeft = f64x2.add(v128.load(up2, 16), v128.load(down2, 16));
    const last = to + row * (pitch + 16);
    for (let out = to + first; out <= last; out += 32) {
      const nearRight = f64x2.add(v128.load(up1, 64), v128.load(down1, 64));
      const farRight = f64x2.add(v128.load(up2, 48), v128.load(down2, 48));
      inline.always(put(out, f64x2.add(f64x2.add(nearLeft, nearRight), f64x2.add(farLeft, farRight)), series, quarter));
      nearLeft = nearMiddle;
      nearMiddle = nearRight;
      farLeft = farRight;
      up2 += 32;
      up1 += 32;
      down1 += 32;
      down2 += 32;
    }
  }
}

/** Two squares at a time. The spare square of an odd row is a ghost, which is filled again before use. */
function stepBoth(from: usize, to: usize, pitch: usize, half: usize, series: bool): void {
  const quarter = quarters;
  for (let row: usize = 0; row < half; row++) {
    let up2 = from + row * pitch - 2 * pitch - 32;
    let up1 = up2 + pitch;
    let down1 = up1 + 2 * pitch;
    let down2 = down1 + pitch;
    let near0 = f64x2.add(v128.load(up1), v128.load(down1));
    let near1 = f64x2.add(v128.load(up1, 16), v128.load(down1, 16));
    let near2 = f64x2.add(v128.load(up1, 32), v128.load(down1, 32));
    let near3 = f64x2.add(v128.load(up1, 48), v128.load(down1, 48));
    let far1 = f64x2.add(v128.load(up2, 16), v128.load(down2, 16));
    let far2 = f64x2.add(v128.load(up2, 32), v128.load(down2, 32));
    const last = to + row * (pitch + 16);
    for (let out = to + row * pitch; out <= last; out += 32) {
      const near4 = f64x2.add(v128.load(up1, 64), v128.load(down1, 64));
      const near5 = f64x2.add(v128.load(up1, 80), v128.load(down1, 80));
      const far3 = f64x2.add(v128.load(up2, 48), v128.load(down2, 48));
      const far4 = f64x2.add(v128.load(up2, 64), v128.load(down2, 64));
      inline.always(put(out, f64x2.add(f64x2.add(near0, near4), f64x2.add(far1, far3)), series, quarter));
      inline.always(put(out + 16, f64x2.add(f64x2.add(near1, near5), f64x2.add(far2, far4)), series, quarter));
      near0 = near2;
      near1 = near3;
      near2 = near4;
      near3 = near5;
      far1 = far3;
      far2 = far4;
      up2 += 32;
      up1 += 32;
      down1 += 32;
      down2 += 32;
    }
  }
}

function step(from: usize, to: usize, half: usize, colour: i32, series: bool): void {
  const pitch = (half + 4) << 4;
  if (colour !== 0) fillGhosts(from, 1);
  if (colour !== 1) fillGhosts(from, 0);
  if (colour === BOTH_COLOURS) inline.always(stepBoth(from, to, pitch, half, series));
  else inline.always(stepColour(from, to, pitch, half, colour ^ 1, series));
}

export function stepFolded(from: usize, to: usize, half: usize, colour: i32, moves: i32): void {
  for (let move = 0; move < moves; move++) {
    inline.always(step(from << 4, to << 4, half, colour, false));
    if (colour !== BOTH_COLOURS) colour ^= 1;
    const spare = from;
    from = to;
    to = spare;
  }
}

export function stepSeries(from: usize, to: usize, half: usize, colour: i32): void {
  quarters = f64x2.splat(0.25);
  inline.always(step(from << 4, to << 4, half, colour, true));
}
