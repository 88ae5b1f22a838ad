/** One number for each square: layer[row][column]. */
export type Layer = number[][];

export function filledLayer(n: number, value: number): Layer {
  return Array.from({ length: n }, () => new Array<number>(n).fill(value));
}

export function isOnBoard(n: number, row: number, column: number): boolean {
  return row >= 0 && row < n && column >= 0 && column < n;
}
