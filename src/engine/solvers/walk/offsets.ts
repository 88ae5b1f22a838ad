// What the kernels add up for a cell: a list of offsets, in pairs, at the start of their workspace.
import { type Field, isSliding } from "../../model/field.js";
import type { Workspace } from "../../numeric/kernels/workspace.js";

/** The integers in a field's list, and the doubles of room that `slideSums` needs. */
export const listLength = (field: Field): number => field.offsets.length + (isSliding(field) ? 2 : 0);
export const slideRoom = (field: Field): number =>
  isSliding(field) ? 3 * (field.size + 16) + Math.max(...field.slides) : 0;

/**
 * Call the result before each move from a layer. It adds up a slider's squares for every cell, and points the
 * list's last pair at those sums and at zeros, so that the kernels take them for one more pair of leaps.
 */
export function slideSums(field: Field, space: Workspace, room: number): (from: number) => void {
  if (!isSliding(field)) return () => {};
  const { doubles, integers, kernels } = space;
  const { size, slides, jumps, offsets } = field;
  const [sums, zeros, open, runs] = [0, 1, 2, 3].map((array) => room + array * (size + 16));
  for (let cell = 0; cell < field.size; cell++) doubles[open + cell] = Math.min(1, field.choices[cell]);
  return (from) => {
    doubles.fill(0, sums, sums + size);
    for (const step of slides) if (step > 0) kernels.slide(from, sums, open, runs, size, step);
    for (const [cell, ends] of jumps) for (const end of ends) doubles[sums + cell] += doubles[from + end];
    integers.set([sums - from, zeros - from], offsets.length);
  };
}
