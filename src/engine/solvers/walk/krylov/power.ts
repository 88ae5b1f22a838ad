// f(S)·start on one side: by the top eigenvalue alone where the promise allows that, and else by Lanczos's method.
//
// The method subtracts, so a square that holds little, such as one behind a corridor, can lose its digits. It then
// tries again with more stepping, which only adds: at the reading end, and between Lanczos's own steps.
import { isClosed } from "../../../model/components.js";
import { LEAST_POWER } from "../../../numeric/contour.js";
import { fromLog, type Scaled, times, toLog, ZERO } from "../../../numeric/scaled.js";
import { attempt, type Outcome } from "./attempt.js";
import { allowedFor, driftOf, enclose, type Power, type Side, widthFor } from "./bounds.js";
import type { Losses } from "./error-scale.js";
import { boardForecast, type Forecast, pairForecast, pairsNeeded } from "./forecast.js";
import { Lanczos, type Start, type Stride, startFrom } from "./lanczos.js";
import type { Vector } from "./operator.js";
import { type End, everyReading, oneReading, type Reader, type SteppedEnd } from "./readers.js";

export const SINGLE: Stride = { moves: 1, exponent: 0 };
/** Pairs that are stepped at the first try. They make a corner's terms about 30 times smaller, at little cost. */
const FIRST_STEPPED = 16;
/** From this many pairs on, stepping is most of a try, and a bold increase would overshoot. */
const CAUTIOUS_FROM = 1000;
/** The pairs stepped at the reading end, for each move of a stride. */
const STEPPED_PER_STRIDE = 8;

/** The readings, or undefined where they cannot be bounded closely enough in time. */
type Result = Scaled[] | undefined;

/** Where Lanczos's method starts, and the end at which it is read. */
interface Way {
  readonly start: Vector;
  readonly end: End;
}

/** ⟨end, f(S)·source⟩. S is symmetric, so the run may start from either. */
export function readPower(side: Side, power: Power, source: Vector, end: Vector): Result {
  const forward = oneReading(side, power, source, end);
  const backward = oneReading(side, power, end, source);
  const ways = [
    { start: source, end: forward },
    { start: end, end: backward },
  ];
  // A sum that does not grow is rescued by its own first terms.
  const isRescued = power.summed && power.logGrowth === 0;
  return escalate(side, power, ways, {
    forecastAt: (stepped) => (isRescued ? undefined : pairForecast(stepped, forward.logs(), backward.logs())),
    lastTry(stepped) {
      if (isRescued || isClosed(side.component) || power.pairs - 2 * stepped < LEAST_POWER) return { excess: Infinity };
      const outcome = tryBetween(side, power, stepped, backward, forward);
      if (!power.summed || !Array.isArray(outcome)) return outcome;
      // A sum has lost its first terms, none of which is above its growth times the two norms.
      const logNorms = Math.log(side.operator.square(source) * side.operator.square(end)) / 2;
      const logLost = Math.log(2 * stepped) + 2 * stepped * Math.max(0, power.logGrowth) + logNorms;
      return logLost < toLog(outcome[0]) + Math.log(Number.EPSILON) ? outcome : { excess: Infinity };
    },
  });
}

/** Where both ends lie deep in passages that the walk hardly survives, the run joins the two stepped ends. */
function tryBetween(side: Side, power: Power, stepped: number, from: SteppedEnd, to: End): Outcome {
  return side.operator.borrow(1, (start) => {
    const unit = from.addTo(start);
    return to.lend(stepped, (reader) => {
      const growth = times(reader.growth, times(reader.growth, unit));
      return tryEnclosed(side, power, 2 * stepped, start, { ...reader, growth, head: ZERO }, {});
    });
  });
}

/** f(S)·source after `odd` more moves, on each of some cells. */
export function wholePower(side: Side, power: Power, source: Vector, odd: number, cells: Int32Array): Result {
  const ways = [{ start: source, end: everyReading(side, odd, cells) }];
  return escalate(side, power, ways, { forecastAt: (stepped, losses) => losses && boardForecast(stepped, losses) });
}

/** ln of S's top eigenvalue, once a try has found it. */
interface KnownRate {
  logRate?: number;
}

/** What is left to do once each way has failed with many pairs stepped. */
interface AfterFailure {
  forecastAt(stepped: number, losses?: Losses): Forecast | undefined;
  lastTry?(stepped: number): Outcome;
}

/** Tries each way, with more and more stepping, until one succeeds. */
function escalate(side: Side, power: Power, ways: readonly Way[], { forecastAt, lastTry }: AfterFailure): Result {
  const { component, operator } = side;
  const { pairs, logGrowth, summed, gap = 0 } = power;
  // S·1 ≤ 1 bounds these two kinds, with no need of the top eigenvalue.
  const isBoundedByOne = isClosed(component) || (summed && logGrowth === 0);
  // Taking out the steady state speeds a long walk, but cancels in a short one.
  let deflated = isClosed(component) && !summed && pairs > component.depth ** 2 / 4;
  const known: KnownRate = {};
  let before: Forecast | undefined;
  // A whole board is read by running again, several times over, which makes a stride dearer than it is worth.
  const mayStride = !summed && ways.length > 1;
  for (let least = Math.min(FIRST_STEPPED, pairs - LEAST_POWER); least <= pairs - LEAST_POWER; ) {
    const stride = !mayStride || known.logRate === undefined ? SINGLE : strideFor(least, pairs, known.logRate);
    // A double holds 1e18 pairs only to 1e-16 of their number, which is far inside the promise.
    const stepped = least + ((pairs - least) % stride.moves);
    let excess = Infinity;
    let losses: Losses | undefined;
    const rest = { ...power, pairs: pairs - stepped, gap: deflated ? 0 : gap - 2 * stepped };
    for (const { start, end } of ways) {
      const outcome = end.lend(stepped, (reader) =>
        isBoundedByOne
          ? tryBoundedByOne(side, rest, start, reader, deflated)
          : tryEnclosed({ ...side, stride }, power, stepped, start, reader, known),
      );
      if (!outcome || Array.isArray(outcome)) return outcome;
      excess = Math.min(excess, outcome.excess);
      losses = outcome.losses;
    }
    if (deflated) {
      deflated = false;
      continue;
    }
    if (lastTry && stepped >= CAUTIOUS_FROM) {
      const outcome = lastTry(stepped);
      if (!outcome || Array.isArray(outcome)) return outcome;
    }
    const forecast = stepped >= CAUTIOUS_FROM ? forecastAt(stepped, losses) : undefined;
    const needed = before && forecast ? Math.min(pairs - stepped, pairsNeeded(before, forecast)) : 0;
    if (!side.affords(2 * needed * operator.fullMove)) return undefined;
    before = forecast;
    least = Math.ceil((least + 1) * (mayStride || least < CAUTIOUS_FROM ? Math.max(4, Math.min(8, 2 * excess)) : 2.5));
  }
  return undefined;
}

function strideFor(stepped: number, pairs: number, logRate: number): Stride {
  const moves = 2 * Math.floor(Math.min(stepped / STEPPED_PER_STRIDE, (pairs - stepped) / LEAST_POWER / 4) / 2) + 1;
  // M's top eigenvalue is then between 1/4 and 1/2.
  return moves === 1 ? SINGLE : { moves, exponent: Math.floor((-moves * logRate * Math.LOG2E) / 2) - 1 };
}

/** From one square, values fall off like a Gaussian. */
function smallestReading({ component, ones, stride }: Side, { pairs }: Power, start: Vector): number {
  return start === ones ? 0.1 : 1e-6 * Math.exp(-Math.min(500, component.depth ** 2 / (2 * pairs * stride.moves)));
}

function tryBoundedByOne(side: Side, power: Power, start: Vector, reader: Reader, deflated: boolean): Outcome {
  const { operator, cells, ones } = side;
  const steady = deflated ? operator.mean(cells, (cell) => start.values[operator.index(cell)]) : 0;
  const lessSteady: Start = (to, factor) => {
    operator.add(to, factor, start);
    if (deflated) operator.add(to, -factor * steady, ones);
  };
  const smallest = deflated ? 0.1 : smallestReading(side, power, start);
  return attempt({ side, power, reader, start: lessSteady, steady, smallest });
}

function tryEnclosed(
  side: Side,
  whole: Power,
  stepped: number,
  start: Vector,
  reader: Reader,
  known: KnownRate,
): Outcome {
  const { component, ones, stride } = side;
  const lifted = 2 * stride.exponent * Math.LN2;
  const pairs = (whole.pairs - stepped) / stride.moves;
  const power = { ...whole, gap: 0, pairs, logGrowth: stride.moves * whole.logGrowth - lifted };

  // Going to the best square and back changes the answer by a bounded factor. In a very long walk the promise
  // allows that much, and the answer is λ^m from every square, if λ is known this closely. A walk that may end
  // anywhere need not come back.
  const { depth, volume, mostOptions } = component;
  const detour =
    ((start === ones ? 2 : 4) * depth + 6) * Math.log(mostOptions) +
    2 * Math.log(volume * mostOptions) +
    (whole.summed ? Math.log(whole.pairs) : 0);
  const logAnswer = (logRitz: number): number => whole.pairs * (whole.logGrowth + logRitz);
  const enough = (logRitz: number): number =>
    stride === SINGLE
      ? (allowedFor(side, logAnswer(logRitz)) - detour) / whole.pairs - driftOf(side, logRitz, whole.pairs)
      : 0;
  const widthAt = (logRitz: number): number =>
    enough(logRitz) > widthFor(power) / 4 ? 0.9 * enough(logRitz) : widthFor(power);

  return Lanczos.run(side, startFrom(side, ones), reader.probe, (fromOnes) => {
    const enclosure = enclose(fromOnes, widthAt);
    if (!enclosure) return undefined;
    const { logRitz, logSigma } = enclosure;
    if (logSigma - logRitz <= enough(logRitz)) return new Array<Scaled>(reader.count).fill(fromLog(logAnswer(logRitz)));
    known.logRate = (logRitz - lifted) / stride.moves;
    const top = { run: fromOnes, enclosure, logRate: known.logRate };
    const smallest = smallestReading(side, power, start);
    const problem = { side, power, reader, start: startFrom(side, start), steady: 0, top, smallest };
    return attempt(problem, start === ones ? fromOnes : undefined);
  });
}
