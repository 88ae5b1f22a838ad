// Records a textbook solver at work, so that the page can play it back in either direction.
import type { LayerStep, SearchStep, Square, TextbookMethod } from "../../engine/index.js";
import { count, forward, memo, rolling, table } from "../../engine/index.js";

export interface LayerFrame extends LayerStep {
  /** Which of the solver's own arrays is being written, numbered by first appearance. */
  readonly buffer: number;
}

interface Recording<Method, Frame> {
  readonly method: Method;
  readonly n: number;
  readonly k: number;
  readonly start: Square;
  /** Step i shows frames[i − 1]; step 0 is before the first. */
  readonly frames: readonly Frame[];
  /** The steps that finish a layer. */
  readonly layerEnds: readonly number[];
  readonly value: number;
}

export type LayerTrace = Recording<Exclude<TextbookMethod, "memo">, LayerFrame>;
export type SearchTrace = Recording<"memo", SearchStep> & { readonly callsWithoutCache: bigint };
export type Trace = LayerTrace | SearchTrace;

export function trace({ method, ...problem }: Pick<Trace, "method" | "n" | "k" | "start">): Trace {
  const { n, k, start } = problem;
  if (method === "memo") {
    const frames: SearchStep[] = [];
    const value = memo(n, k, ...start, (step) => frames.push(step));
    // A layer is done when its last value is cached.
    const lastReturns = new Map(frames.flatMap(({ kind, moves }, i) => (kind === "return" ? [[moves, i + 1]] : [])));
    // Without a cache, the search makes one call for each walk of up to k moves.
    const callsWithoutCache = count({ board: n, from: start, moves: k, atMost: true }).exact.numerator;
    const layerEnds = [...lastReturns.values()].sort((a, b) => a - b);
    return { method, ...problem, frames, layerEnds, value, callsWithoutCache };
  }

  const frames: LayerFrame[] = [];
  const buffers: unknown[] = [];
  const value = { table, rolling, forward }[method](n, k, ...start, (step) => {
    for (const layer of [step.previous, step.current]) if (!buffers.includes(layer)) buffers.push(layer);
    const last = frames.at(-1);
    const previous = last?.moves === step.moves ? last.previous : step.previous.map((row) => [...row]);
    const current = step.current.map((row) => [...row]);
    frames.push({ ...step, previous, current, buffer: buffers.indexOf(step.current) });
  });
  const layerEnds = frames.flatMap(({ moves }, i) => (frames[i + 1]?.moves === moves ? [] : [i + 1]));
  return { method, ...problem, frames, layerEnds, value };
}
