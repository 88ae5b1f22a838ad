// The knight's stencil on an eighth of a square board. A cell is one f64x2 that holds the same
// square of two separate walks, so every load is aligned and no lane is shuffled.
// Positions count cells; `stepFolded` in src/numeric/kernels/kernels.ts gives the contract.

/** Fills the ghosts of `from`, then writes the squares of one colour to `to`. */
function stepColour(from: usize, to: usize, pitch: usize, half: i32, colour: i32, ghosts: usize): void {
  const ghostsEnd = ghosts + 8 + ((<usize>load<i32>(ghosts)) << 3);
  for (let pair = ghosts + 8; pair < ghostsEnd; pair += 8) {
    v128.store(from + ((<usize>load<i32>(pair)) << 4), v128.load(from + ((<usize>load<i32>(pair, 4)) << 4)));
  }
  for (let row = 0; row < half; row++) {
    const first = <usize>((row + colour) & 1);
    const rowStart = <usize>row * pitch;
    // Each pointer lies two columns left of the square written, so all offsets are positive.
    let up2 = from + rowStart + (first << 4) - 2 * pitch - 32;
    let up1 = up2 + pitch;
    let down1 = up1 + 2 * pitch;
    let down2 = down1 + pitch;
    let out = to + rowStart + (first << 4);
    const last = to + rowStart + ((<usize>row) << 4);
    // Neighbours in a row share their vertical pair sums: 4 loads and 5 additions, not 8 and 7.
    let nearLeft = f64x2.add(v128.load(up1), v128.load(down1));
    let nearMiddle = f64x2.add(v128.load(up1, 32), v128.load(down1, 32));
    let farLeft = f64x2.add(v128.load(up2, 16), v128.load(down2, 16));
    while (out <= last) {
      const nearRight = f64x2.add(v128.load(up1, 64), v128.load(down1, 64));
      const farRight = f64x2.add(v128.load(up2, 48), v128.load(down2, 48));
      v128.store(out, f64x2.add(f64x2.add(nearLeft, nearRight), f64x2.add(farLeft, farRight)));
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
  const pitch = stride << 4;
  for (let move = 0; move < moves; move++) {
    colour ^= 1;
    if (bothColours || colour === 0) stepColour(from << 4, to << 4, pitch, half, 0, oddGhosts << 2);
    if (bothColours || colour === 1) stepColour(from << 4, to << 4, pitch, half, 1, evenGhosts << 2);
    const spare = from;
    from = to;
    to = spare;
  }
}
