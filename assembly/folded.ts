// The knight's stencil on an eighth of a square board. A cell is one f64x2 that holds the same
// square of two separate walks, so every load is aligned and no lane is shuffled.
// Positions count cells; `stepFolded` in src/engine/numeric/kernels/kernels.ts gives the contract.

function fillGhosts(layer: usize, list: usize): void {
  const end = list + 8 + ((<usize>load<i32>(list)) << 3);
  for (let pair = list + 8; pair < end; pair += 8) {
    v128.store(layer + ((<usize>load<i32>(pair)) << 4), v128.load(layer + ((<usize>load<i32>(pair, 4)) << 4)));
  }
}

/** A plain move stores the sum. Each caller passes a constant for `series`, so the test is compiled away. */
function put(out: usize, sum: v128, series: bool, scale: v128, term: v128): void {
  v128.store(out, series ? f64x2.add(f64x2.mul(scale, sum), f64x2.sub(term, v128.load(out))) : sum);
}

/** Writes every second square from `out` to `last`. `up2` is two rows up and two columns left of the first. */
function stepAlternate(up2: usize, pitch: usize, out: usize, last: usize, series: bool, scale: v128, term: v128): void {
  let up1 = up2 + pitch;
  let down1 = up1 + 2 * pitch;
  let down2 = down1 + pitch;
  // Neighbours in a row share their vertical pair sums: 4 loads and 5 additions, not 8 and 7.
  let nearLeft = f64x2.add(v128.load(up1), v128.load(down1));
  let nearMiddle = f64x2.add(v128.load(up1, 32), v128.load(down1, 32));
  let farLeft = f64x2.add(v128.load(up2, 16), v128.load(down2, 16));
  while (out <= last) {
    const nearRight = f64x2.add(v128.load(up1, 64), v128.load(down1, 64));
    const farRight = f64x2.add(v128.load(up2, 48), v128.load(down2, 48));
    inline.always(
      put(out, f64x2.add(f64x2.add(nearLeft, nearRight), f64x2.add(farLeft, farRight)), series, scale, term),
    );
    nearLeft = nearMiddle;
    nearMiddle = nearRight;
    farLeft = farRight;
    up2 += 32;
    up1 += 32;
    down1 += 32;
    down2 += 32;
    out += 32;
  }
}

function stepColour(
  from: usize,
  to: usize,
  pitch: usize,
  half: usize,
  colour: usize,
  series: bool,
  scale: v128,
  term: v128,
): void {
  for (let row: usize = 0; row < half; row++) {
    const first = row * pitch + (((row + colour) & 1) << 4);
    inline.always(
      stepAlternate(from + first - 2 * pitch - 32, pitch, to + first, to + row * (pitch + 16), series, scale, term),
    );
  }
}

/** Two squares at a time. The spare square of an odd row is a ghost, which is filled again before use. */
function stepBoth(from: usize, to: usize, pitch: usize, half: usize, series: bool, scale: v128, term: v128): void {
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
      inline.always(put(out, f64x2.add(f64x2.add(near0, near4), f64x2.add(far1, far3)), series, scale, term));
      inline.always(put(out + 16, f64x2.add(f64x2.add(near1, near5), f64x2.add(far2, far4)), series, scale, term));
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

function step(
  from: usize,
  to: usize,
  pitch: usize,
  half: i32,
  colour: i32,
  bothColours: bool,
  evenGhosts: usize,
  oddGhosts: usize,
  series: bool,
  scale: v128,
  term: v128,
): void {
  if (bothColours || colour === 1) fillGhosts(from << 4, oddGhosts << 2);
  if (bothColours || colour === 0) fillGhosts(from << 4, evenGhosts << 2);
  if (bothColours) inline.always(stepBoth(from << 4, to << 4, pitch, half, series, scale, term));
  else inline.always(stepColour(from << 4, to << 4, pitch, half, colour ^ 1, series, scale, term));
}

export function stepFolded(
  from: usize,
  to: usize,
  stride: usize,
  half: i32,
  colour: i32,
  bothColours: bool,
  evenGhosts: usize,
  oddGhosts: usize,
  moves: i32,
): void {
  const none = f64x2.splat(0);
  for (let move = 0; move < moves; move++) {
    inline.always(step(from, to, stride << 4, half, colour, bothColours, evenGhosts, oddGhosts, false, none, none));
    colour ^= 1;
    const spare = from;
    from = to;
    to = spare;
  }
}

export function stepSeries(
  from: usize,
  to: usize,
  stride: usize,
  half: i32,
  colour: i32,
  bothColours: bool,
  evenGhosts: usize,
  oddGhosts: usize,
  scale: f64,
  term: f64,
): void {
  inline.always(
    step(
      from,
      to,
      stride << 4,
      half,
      colour,
      bothColours,
      evenGhosts,
      oddGhosts,
      true,
      f64x2.splat(scale),
      f64x2(term, 0),
    ),
  );
}
