import { destinations, type Field } from "../../../model/field.js";

/**
 * x·(I − P²)·x, where y = P·x lies on the cells `ys`. Written as a sum of squares it keeps its
 * relative accuracy, which 1 − λ² loses when it is as small as 1e-7.
 */
export function lossInTwoMoves(
  field: Field,
  free: Uint8Array,
  xs: Int32Array,
  x: (cell: number) => number,
  ys: Int32Array,
  y: (cell: number) => number,
): number {
  const inside = (cell: number): number[] => destinations(field, cell).filter((next) => free[next]);
  let loss = 0;
  for (const cell of xs) loss += (field.choices[cell] - inside(cell).length) * x(cell) ** 2;
  for (const cell of ys) {
    const [nexts, value] = [inside(cell), y(cell)];
    loss += nexts.reduce(
      (sum, next) => sum + (x(next) - value) ** 2,
      (field.choices[cell] - nexts.length) * value ** 2,
    );
  }
  return loss;
}
