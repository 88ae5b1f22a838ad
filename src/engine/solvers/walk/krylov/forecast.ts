// Whether more stepping can still rescue a power whose tries have failed. It helps where one part of the board fades
// beside another, and rooms that a piece survives in almost equally well hardly do. A forecast only ever ends the
// work early, and it errs on the hopeful side: what fades does so ever more slowly, but is taken to keep its pace.
import type { Losses } from "./error-scale.js";

/** How the readings stand after so many stepped pairs, in natural logarithms. */
export interface Forecast {
  readonly stepped: number;
  /** For each reading, something that stepping must bring down. */
  readonly levels: Float64Array;
  /** And by how much. */
  readonly missing: Float64Array;
}

/** ln 1e16 and ln 1e300: what a run resolves by itself, and with a long stride. */
const DIGITS = 37;
const RANGE = 690;

const top = (logs: Float64Array): number => logs.reduce((a, b) => Math.max(a, b));

/**
 * For a whole board, from each square's unit. A room whose values are lost is rescued when the best room feeds it. By then
 * its unit has sunk to the deepest point of the passage between them, and as far again.
 */
export function boardForecast(stepped: number, { logUnits, isLost }: Losses): Forecast {
  const lowest = logUnits.reduce((a, b) => Math.min(a, b));
  const highest = top(logUnits);
  return {
    stepped,
    levels: logUnits.map((log) => log - highest),
    missing: logUnits.map((log, i) => (isLost(i) ? 2 * (log - lowest) - DIGITS : 0)),
  };
}

/** For one reading, from the logarithms of its two stepped ends, which must overlap within a double's range. */
export function pairForecast(stepped: number, one: Float64Array, other: Float64Array): Forecast {
  const apart = top(one) + top(other) - top(one.map((log, i) => log + other[i]));
  // A trickle from room to room grows like a low power of the time, which is no pace to keep.
  return { stepped, levels: Float64Array.of(apart + 2 * Math.log(stepped)), missing: Float64Array.of(apart - RANGE) };
}

/** The pairs that are still to be stepped, at the pace between two tries. */
export function pairsNeeded(before: Forecast, now: Forecast): number {
  return now.missing.reduce((most, missing, i) => {
    const pace = (before.levels[i] - now.levels[i]) / (now.stepped - before.stepped);
    return missing > 0 && Number.isFinite(pace) ? Math.max(most, missing / Math.max(0, pace)) : most;
  }, 0);
}
