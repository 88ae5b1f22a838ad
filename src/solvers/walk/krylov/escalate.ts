// Lanczos's method subtracts, so its error is relative to the norms of v and w, and not to the answer.
// Each try therefore estimates its error. If that is too large, the two ends first make some of the
// moves by stepping, which only adds: that shrinks their norms toward the part that matters.
import { LEAST_POWER } from "../../../numeric/contour.js";
import { plus, type Scaled, scaled, times, ZERO } from "../../../numeric/scaled.js";
import { dot } from "../../../numeric/vectors.js";
import { attempt } from "./attempt.js";
import { converge, lengthOf, type Run } from "./runs.js";
import {
  allowedAt,
  courseLeft,
  DRIFT,
  type Effort,
  exp,
  NOISE,
  PASS_SHARE,
  type Side,
  STOP_SHARE,
  step,
} from "./side.js";

/** A try that only stopped too early is repeated at most this often. */
const MOST_RETRIES = 6;
/** A stretch of stepping that leaves more than this share of the norms has not helped. */
const LEAST_SHRINK = 0.95;
/** A survey that is not itself the answer need only be this close. */
const ROUGH = 0.01;

/** Undefined where the promised digits cannot be earned in time. */
export function solveSide(side: Side): Scaled[] | undefined {
  const { stencil, cells, component, course, start, broad, reader } = side;
  const { falls, exits, depth, volume, mostOptions } = component;
  return stencil.borrow(1, (ones) => {
    stencil.addCells(ones, cells, () => 1);
    const closed = falls + exits === 0 && !course.summed;
    const effort: Effort = {
      ...side,
      ones,
      closed,
      top: closed ? 1 : 0,
      cover: stencil.norm(ones),
      stepped: { start: 0, end: 0, sum: ZERO },
    };
    const all = (value: Scaled): Scaled[] => new Array<Scaled>(reader ? 1 : cells.length).fill(value);
    const arrives = falls === 0 && exits > 0;
    const limit =
      (closed ? stencil.inner(start, ones) / effort.cover ** 2 : 1) * (reader ? stencil.inner(reader, ones) : 1);
    // A walk's spectral gap is at least 1/(diameter · volume), so by now every fading mode is below e^-100.
    if ((closed || arrives) && course.pairs > 100 * (2 * depth + 1) * volume) return all(scaled(limit));
    if (closed) {
      // In a long walk the steady state is the answer's size.
      if (course.pairs > depth ** 2 / 4) prepare(effort, limit, 0);
      return escalate(effort);
    }

    // The top eigenvector has no negative entry, so a start that is positive everywhere cannot miss it.
    const wanted = (log: number): number => Math.max(STOP_SHARE * allowedAt(effort, log), broad ? 0 : ROUGH);
    const survey = converge(effort, broad ? start : ones, !reader ? [] : broad ? [reader] : [reader, start], wanted);
    if (!survey) return undefined;
    const { top, weights, logScale, peak, sensitivity } = survey.last;
    effort.top = top;
    effort.cover *= lengthOf(weights) / Math.min(peak, course.summed ? sensitivity : 1);
    // Going to the best square and back costs at most this factor. Where the promise allows it, the rate is the answer.
    const detour = (4 * depth + 2) * Math.log(mostOptions) + 2 * Math.log(volume * mostOptions);
    if (!course.summed && detour + DRIFT * sensitivity < PASS_SHARE * allowedAt(effort, logScale))
      return all(exp(logScale));
    // With no fall, all but what the slowest mode holds has arrived at a fixed cell.
    if (arrives && course.pairs * Math.log(top) + Math.log(volume) < Math.log(NOISE)) return all(scaled(limit));
    if (broad) return escalate(effort, survey);

    // Once the slowest mode leads, the answer is about the product of what the two ends see of it.
    if (reader && course.pairs * (1 - top) > 1 / 2) {
      const [w, v] = survey.readings.map((readings) => dot(weights, readings));
      prepare(effort, (w * v) / weights[0] / peak, logScale);
    }
    return escalate(effort);
  });
}

/** Spares a try that an answer of this size, relative to the function's peak, would surely fail. */
function prepare(effort: Effort, size: number, logScale: number): void {
  const { stencil, start, reader } = effort;
  if (!reader || !(size > 0)) return;
  const allowed = STOP_SHARE * allowedAt(effort, logScale) * size * (effort.closed ? Math.max(1, -Math.log(size)) : 1);
  const excess = (NOISE * stencil.norm(start) * stencil.norm(reader)) / allowed;
  if (excess > 1) stepFurther(effort, excess);
}

function escalate(effort: Effort, first?: Run): Scaled[] | undefined {
  for (let [share, retries, run] = [STOP_SHARE, 0, first]; retries <= MOST_RETRIES; run = undefined) {
    const outcome = attempt(effort, share, run);
    if (!outcome || Array.isArray(outcome)) return outcome;
    if (outcome.noise > 1 / 3) {
      if (!stepFurther(effort, 6 * outcome.noise)) return undefined;
    } else if (outcome.drift > 1 / 3) return undefined;
    else {
      share /= Math.min(1e4, 10 * outcome.truncation);
      retries++;
    }
  }
  return undefined;
}

/** Steps the ends until their norms have shrunk by `factor`, or four times as far if that is unknown. False if that is no use. */
function stepFurther(effort: Effort, factor: number): boolean {
  const { stencil, component, start, broad, reader, course, top, stepped } = effort;
  const size = (): number => stencil.norm(start) * (reader ? stencil.norm(reader) : 1);
  const first = size();
  const known = reader && factor < Infinity;
  const [wanted, least, before] = [
    first / factor,
    known ? component.depth / 16 : Math.max(component.depth / 4, 3 * stepped.end),
    stepped.end,
  ];
  const addTerm = (end: "start" | "end") => (): void => {
    const scale = exp((stepped.start + stepped.end) * Math.log(course.growth * top));
    if (course.summed && reader) stepped.sum = plus(stepped.sum, times(scaled(stencil.inner(reader, start)), scale));
    stepped[end]++;
  };
  // The terms that a sum has gathered count toward its answer, so after a while it is judged again in any case.
  for (let stretch = 0; stretch < (known ? 10 : 1) && (stretch === 0 || size() > wanted); stretch++) {
    const pairs = Math.ceil(Math.max(8, stepped.end / 2, least));
    if (courseLeft(effort).pairs - 2 * pairs < LEAST_POWER) break;
    if (!broad && !step(effort, start, pairs, addTerm("start"))) return false;
    // The whole vector is stepped after Lanczos instead.
    if (!reader) stepped.end += pairs;
    else if (!step(effort, reader, pairs, addTerm("end"))) return false;
  }
  // Ends that have spread over their rooms and shrink no more lie in rooms that tie. No stepping tells those apart.
  const futile = reader && !course.summed && stepped.end > component.depth ** 2 / 4 && size() > LEAST_SHRINK * first;
  return stepped.end > before && !futile;
}
