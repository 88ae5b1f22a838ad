// All that the page asks of the library. It runs in a worker.
import type { Answer, Grid, Progress, Square } from "../../engine/index.js";
import { expect, LimitError, longestMoveOf, MOST_MOVES, phase, reach, survive, where } from "../../engine/index.js";
import { canFall, type Walk } from "../state/state.js";
import { trace } from "./trace.js";

export interface CurvePoint {
  readonly moves: bigint;
  readonly answer: Answer;
}

/** A fraction for more moves than this is too long to read, unless it is 0 or 1. */
const MOST_EXACT_MOVES = 32n;
/** Longer leaps than a giraffe's reach so many squares that the fraction would hold the answer up. */
const LONGEST_EXACT_LEAP = 4;
/** Up to here every move is stepped; beyond, the curve is sampled. */
const LONGEST_SERIES = 2000n;
const SAMPLES = 32n;

type Timed = Walk & { readonly onProgress?: Progress };

/** Of being on the board or, where that is certain, of having been back on the start. */
const chance = (query: Timed, exact = false): Answer =>
  canFall(query) ? survive({ ...query, exact }) : reach({ ...query, to: query.from, exact });

function series(query: Timed): readonly Answer[] {
  try {
    const each = { ...query, each: true } as const;
    return (canFall(query) ? survive(each) : reach({ ...each, to: query.from })).series;
  } catch (error) {
    // The library would advise asking for the last move alone, which is no choice on the page.
    if (error instanceof LimitError) throw new LimitError("it is too much work; try fewer moves or a smaller board");
    throw error;
  }
}

function answer(query: Walk, onProgress: Progress): Answer & { isStuck: boolean } {
  const float = chance({ ...query, onProgress });
  const isStuck = !canFall(query) && float.value === 1 && chance({ ...query, moves: 1n }).value === 1;
  const short = query.moves <= MOST_EXACT_MOVES && longestMoveOf(query) <= LONGEST_EXACT_LEAP;
  return short ? { ...float, isStuck, exact: chance(query, true).exact } : { ...float, isStuck };
}

/** With `from`, where the piece is; without, survival from each square. */
function map({ from, ...rest }: Omit<Walk, "from"> & { from?: Square }, onProgress: Progress): Grid<Answer> {
  return from ? where({ ...rest, from, onProgress }) : survive({ ...rest, onProgress });
}

/** The chance up to twice the current number of moves. */
function curve(query: Walk, onProgress: Progress): CurvePoint[] {
  const doubled = query.moves < 5n ? 10n : 2n * query.moves;
  const last = doubled > MOST_MOVES ? MOST_MOVES : doubled;
  if (last <= LONGEST_SERIES)
    return series({ ...query, moves: last, onProgress }).map((answer, k) => ({ moves: BigInt(k), answer }));
  // The samples are spaced as squares, since the curve falls fastest at first. The largest comes first, so that a refusal does.
  const samples = new Set<bigint>();
  for (let i = SAMPLES; i >= 0n; i--) samples.add((last * i ** 2n) / SAMPLES ** 2n);
  const points = [...samples.add(query.moves)].map((moves, i) => {
    const progress = phase(onProgress, i / samples.size, (i + 1) / samples.size);
    progress(0);
    return { moves, answer: chance({ ...query, moves, onProgress: progress }) };
  });
  return points.sort((a, b) => Number(a.moves - b.moves));
}

function mean(query: Omit<Walk, "moves">, onProgress: Progress): Answer {
  return canFall(query) ? expect({ ...query, onProgress }) : expect({ ...query, to: query.from, onProgress });
}

export const JOBS = { answer, map, curve, mean, trace };
export type Jobs = typeof JOBS;
