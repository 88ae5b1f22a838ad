// The knight's move on a board so small that a list of each cell's neighbours beats the stencil's ghost cells.
// `stepListed` in src/engine/numeric/kernels/kernels.ts gives the contract.

export function stepListed(from: usize, to: usize, list: usize, cells: usize, moves: i32): void {
  let source = from << 4;
  let target = to << 4;
  for (let move = 0; move < moves; move++) {
    let at = list << 2;
    for (let out = target; out < target + (cells << 4); out += 16) {
      const a = f64x2.add(v128.load(source + load<u32>(at)), v128.load(source + load<u32>(at, 4)));
      const b = f64x2.add(v128.load(source + load<u32>(at, 8)), v128.load(source + load<u32>(at, 12)));
      const c = f64x2.add(v128.load(source + load<u32>(at, 16)), v128.load(source + load<u32>(at, 20)));
      const d = f64x2.add(v128.load(source + load<u32>(at, 24)), v128.load(source + load<u32>(at, 28)));
      v128.store(out, f64x2.add(f64x2.add(a, b), f64x2.add(c, d)));
      at += 32;
    }
    const spare = source;
    source = target;
    target = spare;
  }
}
