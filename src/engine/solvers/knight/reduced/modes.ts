// One axis of the reduced model: the sine modes sin(iθ) of n lines, θ = π·a/(n + 1), for the odd
// or the even a. The slowest are kept one by one. The rest act as a smooth function of θ, so each
// run of them is lumped into a few stand-ins, the nodes of Gauss's rule for its sum.
import { gaussRule, type Quadrature, sineWeights } from "../../../numeric/quadrature.js";

export interface Modes {
  readonly angles: Float64Array;
  /** A mode's height: √(2/(n + 1)), and √w times that for a stand-in of weight w. */
  readonly amplitudes: Float64Array;
  /** Each mode's share in the value on a line, which counts from 0. */
  valuesAt(line: number): Float64Array;
}

/** The digits that a run of modes must carry, by its largest angle. */
export type Resolution = (angle: number) => number;

interface Run extends Quadrature {
  readonly start: number;
  readonly count: number;
}

/** At most 25 modes of a clipped board outlast the walk; the others only shape the edges. */
const SINGLE_MODES = 28;
/** A run ends at this multiple of its first angle, which keeps it clear of the pole at θ = 0. */
const GROWTH = 3;
/** A run's greatest width in θ: the layer along an edge has poles about 0.6 from the real axis. */
const WIDEST_RUN = 0.7;
/** Interpolation over such a run gains a factor of 2 + √3 with each node. */
const DIGITS_PER_NODE = Math.log10(2 + Math.sqrt(3));

/** `first` is the smallest a: 1 for the modes symmetric about the middle, 2 for the others. */
export function axisModes(n: number, first: number, resolution: Resolution): Modes {
  const total = Math.floor((n - first) / 2) + 1;
  const unit = Math.PI / (n + 1);
  const angleOf = (index: number): number => unit * (first + 2 * index);

  const runs: Run[] = [];
  for (let start = 0; start < total; start += runs[runs.length - 1].count) {
    const longest = start === 0 ? SINGLE_MODES : Math.min((GROWTH - 1) * start, Math.ceil(WIDEST_RUN / (2 * unit)));
    const count = Math.min(longest, total - start);
    const order = start === 0 ? count : Math.ceil(resolution(angleOf(start + count)) / DIGITS_PER_NODE);
    runs.push({ start, count, ...gaussRule(count, order) });
  }
  const overRuns = (values: (run: Run) => Float64Array): Float64Array =>
    Float64Array.from(runs.flatMap((run) => [...values(run)]));
  const height = Math.sqrt(2 / (n + 1));

  return {
    angles: overRuns(({ start, nodes }) => nodes.map((node) => angleOf(start + node))),
    amplitudes: overRuns(({ weights }) => weights.map((weight) => height * Math.sqrt(weight))),
    valuesAt(line: number): Float64Array {
      // a · (line + 1) reaches 1e18, so whole turns are removed in integers.
      const phase = (a: number): number => unit * Number((BigInt(a) * BigInt(line + 1)) % BigInt(2 * (n + 1)));
      return overRuns(({ start, count, nodes, weights }) =>
        sineWeights(nodes, count, phase(first + 2 * start), (j) => phase(2 * j)).map(
          (share, i) => (height * share) / Math.sqrt(weights[i]),
        ),
      );
    },
  };
}
