// One side of one component, and how far the work on it has come.
import type { Component } from "../../../model/components.js";
import type { Field } from "../../../model/field.js";
import { fromLog2, type Scaled } from "../../../numeric/scaled.js";
import type { Course } from "./lanczos.js";
import type { Stencil, Vector } from "./stencil.js";

/** The problem: ⟨w, f(P²)·v⟩, or the whole vector f(P²)·v. */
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

export interface Effort extends Side {
  readonly ones: Vector;
  /** Nothing leaves the component, so its top eigenvalue is exactly 1 and its steady state is known. */
  readonly closed: boolean;
  /** The top eigenvalue of P², once it is known. */
  top: number;
  /** The norm of f·1 over f's peak: how much of the side the slowest modes cover. */
  cover: number;
  /** Pairs of moves made by stepping, at the start and at the reading end; and their terms of a sum. */
  readonly stepped: { start: number; end: number; sum: Scaled };
}

/** Rounding, relative to the norms. The contour leaves 1e-14; the sweep finds no more than that. */
export const NOISE = 2e-14;
/** The error in an eigenvalue of P² from rounding 1/choices and T. */
export const DRIFT = 3e-16;
/** Lanczos stops at this share of the error allowed, and a try passes at this share. */
export const [STOP_SHARE, PASS_SHARE] = [1 / 6, 1 / 2];

export const exp = (log: number): Scaled => fromLog2(log * Math.LOG2E);

/** What is left for Lanczos. */
export const courseLeft = ({ course, stepped }: Effort): Course => ({
  ...course,
  pairs: course.pairs - stepped.start - stepped.end,
});

/** The error allowed in ln p, as far as the rate of decay tells. */
export const allowedAt = ({ tolerance, closed }: Effort, logScale: number): number =>
  tolerance * Math.max(1, closed ? 0 : Math.abs(logScale));

/** Makes pairs of moves in place, divided by the top eigenvalue so that the slowest mode keeps its size. */
export function step(
  { stencil, component, top, hasTime }: Effort,
  vector: Vector,
  pairs: number,
  before: () => void = () => {},
): boolean {
  return stencil.borrow(1, (between) => {
    for (let pair = 0; pair < pairs; pair++) {
      if (!hasTime()) return false;
      before();
      stencil.move(vector, between, component.range);
      stencil.move(between, vector, component.range, 1 / top);
    }
    return true;
  });
}
