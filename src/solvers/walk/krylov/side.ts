// A long walk on one side of one component: ⟨w, f(P²)·v⟩, or the whole vector f(P²)·v.
//
// Lanczos's method subtracts, so its error is relative to the norms of v and w, and not to the answer.
// Each try therefore estimates its error. If that is too large, the two ends first make some of the
// moves by stepping, which only adds: that shrinks their norms toward the part that matters.

import type { Component } from "../../../model/components.js";
import type { Field } from "../../../model/field.js";
import { gapAbove, LEAST_POWER, pivotsOf, powerColumn, type Tridiagonal, topOf } from "../../../numeric/contour.js";
import { fromLog2, plus, type Scaled, scaled, times, toLog10, ZERO } from "../../../numeric/scaled.js";
import { dot } from "../../../numeric/vectors.js";
import { type Course, type Evaluation, evaluate, firstRows, lanczos } from "./lanczos.js";
import { lossInTwoMoves } from "./loss.js";
import type { Stencil, Vector } from "./stencil.js";

export interface Side {
  readonly stencil: Stencil;
  readonly field: Field;
  readonly free: Uint8Array;
  readonly component: Component;
  readonly cells: Int32Array;
  readonly course: Course;
  /** v, and whether it is positive on every cell. */
  readonly start: Vector;
  readonly broad: boolean;
  /** w; left out, each cell is read. */
  readonly reader?: Vector;
  /** The promise: the error in ln p, over max(1, |ln p|). */
  readonly tolerance: number;
  /** Called at every move. False means that the time is up. */
  hasTime(): boolean;
}

/** Rounding, relative to the norms. The contour leaves 1e-14; the sweep finds no more than that. */
const NOISE = 2e-14;
/** The error in an eigenvalue of P²: from rounding 1/choices and T, and from rounding the vectors, which averages out. */
const [DRIFT, JITTER] = [3e-16, 2e-17];
/** What underflow can have taken from a stepped end, with room for its later growth. */
const UNDERFLOW = 1e-280;
/** Lanczos stops at this share of the error allowed, and a try passes at this share. */
const [STOP_SHARE, PASS_SHARE] = [1 / 6, 1 / 2];
/** Refining visits every move of every cell, and a slider on a large board has billions. */
const MOST_REFINED_MOVES = 1e8;
/** A try that only stopped too early is repeated at most this often. */
const MOST_RETRIES = 6;

const exp = (log: number): Scaled => fromLog2(log * Math.LOG2E);
const ln = (number: Scaled): number => toLog10(number) * Math.LN10;

interface Run {
  readonly matrix: Tridiagonal;
  readonly last: Evaluation;
  /** The rows at which it first looked converged. */
  readonly earlyRows: number;
  /** ⟨w, q⟩ for each Lanczos vector q. */
  readonly readings: Float64Array;
}

/** How many times too large each kind of error is, at the worst cell. */
interface Excess {
  noise: number;
  truncation: number;
  drift: number;
}

export class SideSolver {
  private readonly side: Side;
  /** Nothing leaves the component, so its top eigenvalue is exactly 1 and its steady state is known. */
  private readonly closed: boolean;
  private top = 0;
  /** The norm of f·1 over f's peak: how much of the side the slowest modes cover. */
  private cover = 0;
  /** Pairs of moves made by stepping, at the start and at the reading end; and their terms of a sum. */
  private readonly stepped = { start: 0, end: 0, sum: ZERO };

  constructor(side: Side) {
    this.side = side;
    this.closed = side.component.falls + side.component.exits === 0 && !side.course.summed;
  }

  /** Undefined where the promised digits cannot be earned in time. */
  solve(): Scaled[] | undefined {
    const { stencil, cells, component, course, start, broad, reader, tolerance } = this.side;
    return stencil.borrow(1, (ones) => {
      stencil.addCells(ones, cells, () => 1);
      const all = (value: Scaled): Scaled[] => (reader ? [value] : new Array<Scaled>(cells.length).fill(value));
      const arrives = component.falls === 0 && component.exits > 0;
      const certain = (share = 1): Scaled[] => all(scaled(share * (reader ? stencil.inner(reader, ones) : 1)));
      // A walk's spectral gap is at least 1/(diameter · volume), so by now every fading mode is below e^-100.
      if ((this.closed || arrives) && course.pairs > 100 * (2 * component.depth + 1) * component.volume) {
        return certain(this.closed ? stencil.inner(start, ones) / stencil.inner(ones, ones) : 1);
      }

      // The top eigenvector has no negative entry, so a start that is positive everywhere cannot miss it.
      let share = STOP_SHARE;
      let run: Run | undefined;
      if (this.closed) [this.top, this.cover] = [1, stencil.norm(ones)];
      else {
        const survey = this.run(broad ? start : ones, share, 0);
        if (!survey) return undefined;
        const { top, weights, logScale, peak, sensitivity } = survey.last;
        this.top = top;
        this.cover =
          (stencil.norm(ones) * Math.sqrt(dot(weights, weights))) / Math.min(peak, course.summed ? sensitivity : 1);
        // Going to the best square and back costs at most this factor. Where the promise allows it, the rate is the answer.
        const detour =
          (4 * component.depth + 2) * Math.log(component.mostOptions) +
          2 * Math.log(component.volume * component.mostOptions);
        const allowed = PASS_SHARE * tolerance * Math.abs(logScale);
        if (!course.summed && detour + DRIFT * sensitivity < allowed) return all(exp(logScale));
        // With no fall, all but what the slowest mode holds has arrived at a fixed cell.
        if (arrives && course.pairs * Math.log(top) + Math.log(component.volume) < Math.log(NOISE)) return certain();
        if (broad) run = survey;
      }

      for (let retries = 0; retries <= MOST_RETRIES; run = undefined) {
        const outcome = this.attempt(ones, share, run);
        if (!outcome || Array.isArray(outcome)) return outcome;
        if (outcome.noise > 1 / 3) {
          if (!this.stepFurther(3 * outcome.noise)) return undefined;
        } else if (outcome.drift > 1 / 3) return undefined;
        else {
          share /= Math.min(1e4, 10 * outcome.truncation);
          retries++;
        }
      }
      return undefined;
    });
  }

  private get course(): Course {
    const { course } = this.side;
    return { ...course, pairs: course.pairs - this.stepped.start - this.stepped.end };
  }

  /** Runs Lanczos until what it leaves out is `share` of the error allowed, and a little further to see the reading rest. */
  private run(start: Vector, share: number, steady: number): Run | undefined {
    const { stencil, component, reader, tolerance, hasTime } = this.side;
    const { course } = this;
    const readings: number[] = [];
    let [due, earlyRows, inTime] = [4, 0, true];
    const matrix = lanczos(
      stencil,
      component.range,
      start,
      (vector, factor) => readings.push(reader ? factor * stencil.inner(reader, vector) : 0),
      (rows) => {
        const size = rows.diagonal.length;
        inTime = hasTime();
        if (size < due || !inTime) return inTime;
        if (earlyRows > 0) return false;
        due = size + 2 + (size >> 5);
        const { weights, truncation, logScale, peak } = evaluate(rows, course, this.top);
        const allowed = share * tolerance * Math.max(1, this.closed ? 0 : Math.abs(logScale));
        if (truncation <= allowed * Math.max(steady, Math.sqrt(dot(weights, weights)), NOISE * peak)) earlyRows = size;
        return true;
      },
    );
    if (!inTime) return undefined;
    const exhausted = matrix.links.at(-1) === 0;
    return {
      matrix,
      last: evaluate(matrix, course, this.top),
      earlyRows: exhausted ? readings.length : earlyRows,
      readings: Float64Array.from(readings),
    };
  }

  /** Σ weights[j] · (Lanczos vector j), for several sets of weights, by running again. */
  private combine(
    start: Vector,
    rows: number,
    sums: readonly Vector[],
    weights: readonly Float64Array[],
    scale: number,
  ): void {
    const { stencil, component, hasTime } = this.side;
    const visit = (vector: Vector, factor: number, step: number): void => {
      for (const [i, sum] of sums.entries()) stencil.add(sum, scale * factor * (weights[i][step] ?? 0), vector);
      hasTime();
    };
    lanczos(stencil, component.range, start, visit, ({ diagonal }) => diagonal.length < rows);
  }

  /** Makes pairs of moves in place, divided by the top eigenvalue so that the slowest mode keeps its size. */
  private step(vector: Vector, pairs: number, before: () => void = () => {}): boolean {
    const { stencil, component, hasTime } = this.side;
    return stencil.borrow(1, (between) => {
      for (let pair = 0; pair < pairs; pair++) {
        if (!hasTime()) return false;
        before();
        stencil.move(vector, between, component.range);
        stencil.move(between, vector, component.range, 1 / this.top);
      }
      return true;
    });
  }

  /** Steps the ends until their norms have shrunk by `factor`, or four times as far if the factor is unknown. */
  private stepFurther(factor: number): boolean {
    const { stencil, component, start, broad, reader, course } = this.side;
    const { stepped } = this;
    const size = (): number => stencil.norm(start) * (reader ? stencil.norm(reader) : 1);
    const known = reader && factor < Infinity;
    const [wanted, least] = [size() / (2 * factor), known ? 0 : 3 * stepped.end];
    const addTerm = (end: "start" | "end") => (): void => {
      const scale = exp((stepped.start + stepped.end) * Math.log(course.growth * this.top));
      if (course.summed && reader) stepped.sum = plus(stepped.sum, times(scaled(stencil.inner(reader, start)), scale));
      stepped[end]++;
    };
    // The terms that a sum has gathered count toward its answer, so it is judged again after each stretch.
    for (let stretch = 0; stretch < (known ? 8 : 1) && (stretch === 0 || size() > wanted); stretch++) {
      const pairs = Math.ceil(Math.max(8, component.depth / 4, stepped.end / 2, least));
      if (this.course.pairs - 2 * pairs < LEAST_POWER) return false;
      if (!broad && !this.step(start, pairs, addTerm("start"))) return false;
      // The whole vector is stepped after Lanczos instead.
      if (!reader) stepped.end += pairs;
      else if (!this.step(reader, pairs, addTerm("end"))) return false;
    }
    return true;
  }

  /** The true top eigenvalue's distance from T's, and the gap to the next, where 1 − λ² is too small for T to hold. */
  private refine(start: Vector, matrix: Tridiagonal): { shift: number; gap: number } | undefined {
    const { stencil, field, free, component, cells } = this.side;
    const [base, pivots] = [topOf(matrix), pivotsOf(matrix, 1)];
    if (
      component.volume > MOST_REFINED_MOVES ||
      !pivots ||
      !(this.closed || (this.side.course.summed && this.side.course.growth === 1))
    )
      return undefined;
    const own = gapAbove(matrix, pivots, 0);
    // Copies of an eigenvalue lie within rounding of it.
    const gap = gapAbove(matrix, pivots, own + 100 * DRIFT) - own;
    const power = {
      base,
      pivots: pivotsOf(matrix, base) as Float64Array,
      shift: 0,
      exponent: Math.max(LEAST_POWER, 40 / gap),
      probe: 0,
    };
    return stencil.borrow(2, (x, y) => {
      this.combine(start, pivots.length, [x], [powerColumn(matrix, power).column], 1);
      stencil.move(x, y, component.range);
      const at =
        ({ values }: Vector) =>
        (cell: number) =>
          values[stencil.index(cell)];
      const others = component.sides.find((other) => other !== cells) ?? cells;
      const weight = cells.reduce((sum, cell) => sum + field.choices[cell] * at(x)(cell) ** 2, 0);
      const shift = lossInTwoMoves(field, free, cells, at(x), others, at(y)) / weight - own;
      return Math.abs(shift) < 10 * DRIFT ? { shift, gap } : undefined;
    });
  }

  /** One try: the answers, or else what stood in their way. */
  private attempt(ones: Vector, share: number, done: Run | undefined): Scaled[] | Excess | undefined {
    const { stencil, start, reader, tolerance } = this.side;
    return stencil.borrow(1, (rest) => {
      // The steady state is taken out, as the power would magnify any rounding in its eigenvalue.
      const steady = this.closed ? stencil.inner(start, ones) / this.cover ** 2 : 0;
      stencil.add(rest, 1, start);
      if (this.closed) stencil.add(rest, -steady, ones);
      const [norm, fullNorm] = [stencil.norm(rest), stencil.norm(start)];
      if (norm === 0) return this.closed ? this.judge(ones, steady) : undefined;
      const run = done ?? this.run(rest, share, (steady * this.cover) / norm);
      if (!run) return undefined;

      const { matrix, earlyRows, readings } = run;
      let { last } = run;
      let { sensitivity } = last;
      let shift = 0;
      const needsRefining =
        DRIFT * sensitivity > STOP_SHARE * tolerance * Math.max(1, this.closed ? 0 : Math.abs(last.logScale));
      const lasting = Math.sqrt(dot(last.weights, last.weights)) > NOISE * last.peak * 100;
      const refined = needsRefining && lasting ? this.refine(rest, matrix) : undefined;
      if (refined) {
        shift = refined.shift;
        // What is left is T's own rounding, a third of the drift, in the faster modes.
        sensitivity = Math.min(sensitivity, 1 / (3 * refined.gap));
        last = evaluate(matrix, this.course, this.top, shift);
      }
      const early = evaluate(firstRows(matrix, earlyRows), this.course, last.top, shift);
      const size = Math.sqrt(dot(last.weights, last.weights));
      const bounds = {
        last,
        noise: NOISE * last.peak * fullNorm,
        truncation: norm * (last.truncation + JITTER * sensitivity * size),
        relativeTruncation: last.truncation / size,
        drift: DRIFT * sensitivity,
      };
      if (reader) {
        const [value, before] = [last, early].map(({ weights }) => norm * dot(weights, readings));
        return this.judge(ones, steady, bounds, () => [
          value,
          before,
          stencil.norm(reader),
          stencil.inner(reader, ones),
        ]);
      }
      return stencil.borrow(2, (value, before) => {
        this.combine(rest, readings.length, [value, before], [last.weights, early.weights], norm);
        // An error of at most e on every cell grows to at most e times the stepped ones.
        stencil.clear(rest);
        stencil.add(rest, 1, ones);
        if (![value, before, rest].every((vector) => this.step(vector, this.stepped.end))) return undefined;
        return this.judge(ones, steady, bounds, (i) => [
          value.values[i],
          before.values[i],
          rest.values[i],
          rest.values[i],
        ]);
      });
    });
  }

  /** `read` gives a reading, the same from fewer rows, the norm of its reader, and the reader's sum. */
  private judge(ones: Vector, steady: number, bounds?: Bounds, read?: (index: number) => number[]): Scaled[] | Excess {
    const { stencil, cells, reader, broad, tolerance, course } = this.side;
    const resting = steady * (reader ? stencil.inner(reader, ones) : 1);
    if (!bounds || !read) return new Array<Scaled>(reader ? 1 : cells.length).fill(scaled(resting));
    const { start, end, sum } = this.stepped;
    const logScale = this.closed ? 0 : bounds.last.logScale + (start + end) * Math.log(course.growth * this.top);
    const scale = exp(logScale);
    const worst: Excess = { noise: 0, truncation: 0, drift: 0 };
    const answers = Array.from(reader ? [0] : cells, (cell) => {
      const [value, before, readerNorm, readerSum] = read(stencil.index(cell));
      const noise = bounds.noise * readerNorm + UNDERFLOW;
      const answer = plus(sum, times(scaled(Math.max(0, resting + value)), scale));
      const log = ln(answer);
      // The answer in the units of the reading.
      const total = sum === ZERO ? resting + value : Math.exp(log - logScale);
      if (!(total > 4 * noise)) worst.noise = Infinity;
      else {
        const allowed = PASS_SHARE * tolerance * Math.max(1, Math.abs(log)) * total;
        const slow = broad
          ? bounds.relativeTruncation * Math.abs(value)
          : bounds.truncation * Math.min(readerNorm, readerSum / this.cover);
        worst.noise = Math.max(worst.noise, noise / allowed);
        worst.truncation = Math.max(worst.truncation, (slow + Math.abs(value - before)) / allowed);
        worst.drift = Math.max(worst.drift, (bounds.drift * Math.abs(value)) / allowed);
      }
      return answer;
    });
    return worst.noise + worst.truncation + worst.drift <= 1 ? answers : worst;
  }
}

/** A try's errors, before they are weighed by what is read. */
interface Bounds {
  readonly last: Evaluation;
  readonly noise: number;
  readonly truncation: number;
  readonly relativeTruncation: number;
  readonly drift: number;
}
