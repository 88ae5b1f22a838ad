import { type Box, height, width } from "../../model/box.js";
import type { Field } from "../../model/field.js";
import { createWorkspace } from "../../numeric/kernels/workspace.js";

/** f ↦ leap[c] · Σ f[c + offset] + stay[c] · f[c], on the SIMD kernel. The caller fills the weights. */
export interface FieldOperator {
  readonly layers: readonly [Float64Array, Float64Array];
  readonly leap: Float64Array;
  readonly stay: Float64Array;
  /** Reads layers[from] and writes a box of the other layer. */
  apply(from: number, box: Box): void;
}

/** Without `staying` the stay weights are never read, and their memory is never touched. */
export function fieldOperator(field: Field, staying: boolean): FieldOperator {
  const { size, stride } = field;
  // Leaps come in opposite pairs, and the kernel takes a pair at a time.
  const offsets = field.offsets.filter((offset) => offset > 0);
  const at = (array: number): number => offsets.length + 1 + array * size;
  const { doubles, integers, kernels } = createWorkspace(at(4));
  const view = (array: number): Float64Array => doubles.subarray(at(array), at(array + 1));
  integers.set(offsets);
  return {
    layers: [view(0), view(1)],
    leap: view(2),
    stay: view(3),
    apply(from: number, box: Box): void {
      const first = field.cell(box.top, box.left);
      const stay = staying ? at(3) : 0;
      kernels.stepField(at(from), at(1 - from), at(2), stay, offsets.length, first, height(box), width(box), stride);
    },
  };
}
