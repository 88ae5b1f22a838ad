// Any task in floating point, move by move.
//
// One layer can span more than a double's range: after 1,000 moves a far square holds 1e-903 and
// a near one 1e-4. A move is linear, so the squares are sorted into levels by size, each level is
// stepped alone in plain doubles for as long as none can leave the range, and the results are
// added up. Nothing underflows and nothing is subtracted, so small values keep their digits.
import { area, around, type Box, forEachSquare, include, overlap } from "../../model/box.js";
import type { Layout } from "../../model/layout.js";
import type { Progress } from "../../numeric/progress.js";
import { plus, type Scaled, scaled, times } from "../../numeric/scaled.js";
import { largestMagnitude } from "../../numeric/vectors.js";
import { type FieldOperator, fieldOperator } from "./field-operator.js";
import { HALF_LEVEL, HEADROOM, Levels } from "./levels.js";

/** How far to go, and which squares can be left out on the way. */
export interface Schedule {
  readonly moves: number;
  /** Give the reading after every number of moves. */
  readonly each: boolean;
  /** No piece falls, so no decay hides a bias in the rounding. */
  readonly lossless: boolean;
  /** Where some moves can lead from a box. */
  spread(box: Box, moves: number): Box;
  /** The squares that can still affect the reading. */
  relevant(movesLeft: number): Box;
}

export function stepInDoubles(layout: Layout, schedule: Schedule, progress: Progress): Scaled[] {
  const { moves: k, each, lossless, spread, relevant } = schedule;
  const { field, watched, cumulative } = layout;
  const operator = moveOperator(layout, lossless);
  // A move multiplies or divides a positive value by at most the number of choices or of leaps.
  const mostChoices = largestMagnitude(field.choices);
  const mostEnds = field.offsets.length + 1 + field.slides.length * Math.max(field.stride, field.size / field.stride);
  const movesPerRound = Math.floor(HEADROOM / Math.log2(Math.max(2, mostChoices, mostEnds)));
  const needed = (move: number): Box => overlap(field.window, relevant(k - move));

  // Counts rise and chances fall, so each starts at the far end of a level.
  const unit = mostChoices === 1 ? 1 - HALF_LEVEL : HALF_LEVEL - 1;
  let values = new Levels(field.size);
  let spare = new Levels(field.size);
  for (let cell = 0; cell < field.size; cell++) {
    if (layout.first[cell]) values.add(cell, 2 ** unit, 0);
  }

  const recording = each || cumulative;
  const totals = new Levels(each ? k + 1 : 1);
  const record = (move: number, layer: Float64Array, level: number): void => {
    let total = 0;
    for (let i = 0; i < watched.length; i++) total += layer[watched[i]];
    if (total > 0) totals.add(each ? move : 0, total, level);
  };
  if (recording) record(0, values.mantissas, 0);

  for (let done = 0; done < k; done += movesPerRound) {
    const moves = Math.min(movesPerRound, k - done);
    spare.mantissas.fill(0);
    for (const [level, occupied] of extents(layout, values, needed(done))) {
      for (const layer of operator.layers) layer.fill(0);
      const first = operator.layers[0];
      const last = operator.layers[moves % 2];
      forEachSquare(occupied, (row, column) => {
        const cell = field.cell(row, column);
        if (values.levels[cell] === level) first[cell] = values.mantissas[cell];
      });
      // Only squares that the level has spread to, and that can still affect the result.
      const active = (move: number): Box => overlap(spread(occupied, move), needed(done + move));
      for (let move = 1; move <= moves; move++) {
        const box = active(move);
        if (area(box) > 0) operator.apply((move - 1) % 2, box);
        if (recording) record(done + move, operator.layers[move % 2], level);
        progress((done + move) / k);
      }
      forEachSquare(active(moves), (row, column) => {
        const cell = field.cell(row, column);
        if (last[cell] > 0) spare.add(cell, last[cell], level);
      });
    }
    [values, spare] = [spare, values];
  }

  const restore = (value: Scaled): Scaled => times(value, scaled(1, -unit));
  if (layout.separate) return Array.from(watched, (cell) => restore(values.at(cell)));
  if (!recording) {
    for (const cell of watched)
      if (values.mantissas[cell] > 0) totals.add(0, values.mantissas[cell], values.levels[cell]);
  }
  const results = Array.from(totals.mantissas, (_, move) => restore(totals.at(move)));
  if (cumulative)
    for (let move = 1; move < results.length; move++) results[move] = plus(results[move - 1], results[move]);
  return results;
}

function moveOperator({ field, fixed }: Layout, lossless: boolean): FieldOperator {
  const operator = fieldOperator(field, lossless || field.stays.some(Boolean));
  for (let cell = 0; cell < field.size; cell++)
    if (field.choices[cell] > 0) operator.set(cell, field.stays[cell], field.choices[cell]);
  const apply = (from: number, box: Box): void => {
    operator.apply(from, box);
    for (let i = 0; i < fixed.length; i++) operator.layers[1 - from][fixed[i]] = operator.layers[from][fixed[i]];
  };
  return { ...operator, apply };
}

/** The box around each level's squares. */
function extents({ field }: Layout, values: Levels, within: Box): Map<number, Box> {
  const boxes = new Map<number, Box>();
  let level = Number.NaN;
  let box = around([]);
  forEachSquare(within, (row, column) => {
    const cell = field.cell(row, column);
    if (values.mantissas[cell] === 0) return;
    if (values.levels[cell] !== level) {
      level = values.levels[cell];
      box = boxes.get(level) ?? around([]);
      boxes.set(level, box);
    }
    include(box, row, column);
  });
  return boxes;
}
