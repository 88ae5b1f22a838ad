import { type Box, height, width } from "../../model/box.js";
import type { Field } from "../../model/field.js";
import { createWorkspace } from "../../numeric/kernels/workspace.js";
import { listLength, slideRoom, slideSums } from "./offsets.js";

/** A move on the SIMD kernel. The caller sets the cells that are in use; the others stay 0. */
export interface FieldOperator {
  readonly layers: readonly [Float64Array, Float64Array];
  /** Makes a cell's new value (Σ f[cell + offset] + stay · f[cell]) / divisor. */
  set(cell: number, stay: number, divisor: number): void;
  /** Reads layers[from] and writes a box of the other layer. */
  apply(from: number, box: Box): void;
}

/**
 * A rounded 1/24 is a little too small at every move, and a walk that loses nothing shows that after a
 * million. So `dividing` divides. Without it the stay weights are never read, and a faster product serves.
 */
export function fieldOperator(field: Field, dividing: boolean): FieldOperator {
  const { size, stride } = field;
  const count = listLength(field);
  const at = (array: number): number => count + 1 + array * size;
  const space = createWorkspace(at(4) + slideRoom(field));
  const { doubles, integers, kernels } = space;
  const addSlides = slideSums(field, space, at(4));
  const view = (array: number): Float64Array => doubles.subarray(at(array), at(array + 1));
  // Opposite leaps side by side, so that mirror images are rounded alike.
  integers.set([...field.offsets].flatMap((offset) => (offset > 0 ? [-offset, offset] : [])));
  if (dividing) view(2).fill(Infinity);
  return {
    layers: [view(0), view(1)],
    set(cell: number, stay: number, divisor: number): void {
      doubles[at(2) + cell] = dividing ? divisor : 1 / divisor;
      if (stay !== 0) doubles[at(3) + cell] = stay;
    },
    apply(from: number, box: Box): void {
      const first = field.cell(box.top, box.left);
      const stay = dividing ? at(3) : 0;
      addSlides(at(from));
      kernels.stepField(at(from), at(1 - from), at(2), stay, count, first, height(box), width(box), stride);
    },
  };
}
