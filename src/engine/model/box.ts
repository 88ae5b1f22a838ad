/** A row and a column, counted from 0 with row 0 on top. */
export type Square = readonly [row: number, column: number];

/** The squares from (top, left) to (bottom, right), both included. Its sides may be infinite. */
export interface Box {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

export const height = (box: Box): number => Math.max(0, box.bottom - box.top + 1);
export const width = (box: Box): number => Math.max(0, box.right - box.left + 1);
export const area = (box: Box): number => height(box) * width(box);

export function contains(box: Box, row: number, column: number): boolean {
  return row >= box.top && row <= box.bottom && column >= box.left && column <= box.right;
}

export function sameSquare(a: Square, b: Square): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** The smallest box that holds the squares. */
export function around(squares: readonly Square[]): Box {
  const box = { top: Infinity, left: Infinity, bottom: -Infinity, right: -Infinity };
  for (const [row, column] of squares) include(box, row, column);
  return box;
}

/** The smallest box that holds the boxes. */
export function hull(boxes: readonly Box[]): Box {
  const whole = around([]);
  for (const { top, left, bottom, right } of boxes) {
    include(whole, top, left);
    include(whole, bottom, right);
  }
  return whole;
}

/** Stretches a box, in place, over one more square. */
export function include(box: { -readonly [Side in keyof Box]: number }, row: number, column: number): void {
  box.top = Math.min(box.top, row);
  box.left = Math.min(box.left, column);
  box.bottom = Math.max(box.bottom, row);
  box.right = Math.max(box.right, column);
}

export function grow(box: Box, margin: number): Box {
  return { top: box.top - margin, left: box.left - margin, bottom: box.bottom + margin, right: box.right + margin };
}

export function moved(box: Box, down: number, right: number): Box {
  return { top: box.top + down, left: box.left + right, bottom: box.bottom + down, right: box.right + right };
}

export function overlap(a: Box, b: Box): Box {
  return {
    top: Math.max(a.top, b.top),
    left: Math.max(a.left, b.left),
    bottom: Math.min(a.bottom, b.bottom),
    right: Math.min(a.right, b.right),
  };
}

/** Visits the squares of a finite box, row by row. */
export function forEachSquare(box: Box, visit: (row: number, column: number) => void): void {
  for (let row = box.top; row <= box.bottom; row++) {
    for (let column = box.left; column <= box.right; column++) visit(row, column);
  }
}

/** Writes 1 on the part of a box that is in a window, whose top left square is at `origin` of the array. */
export function fillBox(array: Uint8Array, window: Box, origin: number, stride: number, box: Box): void {
  const part = overlap(window, box);
  if (area(part) === 0) return;
  for (let row = part.top; row <= part.bottom; row++) {
    const start = origin + (row - window.top) * stride + part.left - window.left;
    array.fill(1, start, start + width(part));
  }
}
