// One try at a side's answers, with an estimate of each kind of error.
import { plus, type Scaled, scaled, times, toLog10, ZERO } from "../../../numeric/scaled.js";
import { dot } from "../../../numeric/vectors.js";
import { evaluate, firstRows } from "./lanczos.js";
import { converge, gather, lengthOf, type Run, refine } from "./runs.js";
import { allowedAt, courseLeft, DRIFT, type Effort, exp, NOISE, PASS_SHARE, STOP_SHARE, step } from "./side.js";

/** How many times too large each kind of error is, at the worst cell. */
export interface Excess {
  /** Rounding, which stepping the ends shrinks. */
  noise: number;
  /** Stopping too early. */
  truncation: number;
  /** Rounding in an eigenvalue, times k. Nothing helps. */
  drift: number;
}

/** A try's errors, before they are weighed by what is read. */
interface Bounds extends Excess {
  readonly logScale: number;
  readonly relativeTruncation: number;
  /** The steady state's part in each reading. */
  readonly resting: number;
}

/** A reading, the same from fewer rows, and the norm and the sum of its reader. */
type Reading = readonly [value: number, before: number, readerNorm: number, readerSum: number];

/** The error in an eigenvalue from rounding the vectors, which averages out. */
const JITTER = 2e-17;
/** What underflow can have taken from a stepped end, with room for its later growth. */
const UNDERFLOW = 1e-280;

/** The answers, or else what stood in their way; undefined if the time ran out. `done` is a run that was made already. */
export function attempt(effort: Effort, share: number, done?: Run): Scaled[] | Excess | undefined {
  const { stencil, cells, start, reader, ones, closed, cover, top } = effort;
  return stencil.borrow(1, (rest) => {
    // The steady state is taken out, as the power would magnify any rounding in its eigenvalue.
    const steady = closed ? stencil.inner(start, ones) / cover ** 2 : 0;
    const resting = steady * (reader ? stencil.inner(reader, ones) : 1);
    stencil.add(rest, 1, start);
    if (closed) stencil.add(rest, -steady, ones);
    const norm = stencil.norm(rest);
    if (norm === 0) return closed ? new Array<Scaled>(reader ? 1 : cells.length).fill(scaled(resting)) : undefined;
    const run =
      done ??
      converge(effort, rest, reader ? [reader] : [], (log) => share * allowedAt(effort, log), (steady * cover) / norm);
    if (!run) return undefined;

    const { matrix, earlyRows, readings } = run;
    const lasts = lengthOf(run.last.weights) > 100 * NOISE * run.last.peak;
    const drifts = DRIFT * run.last.sensitivity > STOP_SHARE * allowedAt(effort, run.last.logScale);
    const refined = lasts && drifts ? refine(effort, rest, matrix) : undefined;
    const last = refined ? evaluate(matrix, courseLeft(effort), top, refined.shift) : run.last;
    const early = evaluate(firstRows(matrix, earlyRows), courseLeft(effort), last.top, refined?.shift);
    // After refining, what is left is T's own rounding, a third of the drift, in the faster modes.
    const sensitivity = Math.min(last.sensitivity, refined ? 1 / (3 * refined.gap) : Infinity);
    const bounds = {
      logScale: last.logScale,
      resting,
      noise: NOISE * last.peak * stencil.norm(start),
      truncation: norm * (last.truncation + JITTER * sensitivity * lengthOf(last.weights)),
      relativeTruncation: last.truncation / lengthOf(last.weights),
      drift: DRIFT * sensitivity,
    };
    if (reader) {
      const [value, before] = [last, early].map(({ weights }) => norm * dot(weights, readings[0]));
      return judge(effort, bounds, () => [value, before, stencil.norm(reader), stencil.inner(reader, ones)]);
    }
    return stencil.borrow(2, (value, before) => {
      gather(effort, rest, [value, before], [last.weights, early.weights], norm);
      // An error of at most e on every cell grows to at most e times the stepped ones.
      stencil.clear(rest);
      stencil.add(rest, 1, ones);
      if (![value, before, rest].every((vector) => step(effort, vector, effort.stepped.end))) return undefined;
      return judge(effort, bounds, (i) => [value.values[i], before.values[i], rest.values[i], rest.values[i]]);
    });
  });
}

function judge(effort: Effort, bounds: Bounds, read: (index: number) => Reading): Scaled[] | Excess {
  const { stencil, cells, reader, broad, closed, tolerance, course, top, cover, stepped } = effort;
  const logScale = closed ? 0 : bounds.logScale + (stepped.start + stepped.end) * Math.log(course.growth * top);
  const scale = exp(logScale);
  const worst: Excess = { noise: 0, truncation: 0, drift: 0 };
  const answers = Array.from(reader ? [0] : cells, (cell) => {
    const [value, before, readerNorm, readerSum] = read(stencil.index(cell));
    const noise = bounds.noise * readerNorm + UNDERFLOW;
    const answer = plus(stepped.sum, times(scaled(Math.max(0, bounds.resting + value)), scale));
    const log = toLog10(answer) * Math.LN10;
    // The answer in the units of the reading.
    const total = stepped.sum === ZERO ? bounds.resting + value : Math.exp(log - logScale);
    if (!(total > 4 * noise)) worst.noise = Infinity;
    else {
      const allowed = PASS_SHARE * tolerance * Math.max(1, Math.abs(log)) * total;
      // What Lanczos leaves out lies in the slowest modes, of which the reader sees about its sum over their cover.
      const slow = broad
        ? bounds.relativeTruncation * Math.abs(value)
        : bounds.truncation * Math.min(readerNorm, readerSum / cover);
      worst.noise = Math.max(worst.noise, noise / allowed);
      worst.truncation = Math.max(worst.truncation, (slow + Math.abs(value - before)) / allowed);
      worst.drift = Math.max(worst.drift, (bounds.drift * Math.abs(value)) / allowed);
    }
    return answer;
  });
  return worst.noise + worst.truncation + worst.drift <= 1 ? answers : worst;
}
