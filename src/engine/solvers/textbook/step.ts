import type { Layer } from "./layer.js";

/** `table` or `rolling` has filled a square, or `forward` has shared out the chance on one. */
export interface LayerStep {
  /** The number of moves of the layer being written. */
  readonly moves: number;
  readonly row: number;
  readonly column: number;
  /** The layer being read, and the one being written. Both are live: copy them to keep them. */
  readonly previous: Layer;
  readonly current: Layer;
}

/** `memo` has missed the cache and begun a call, has found a value there, or has ended a call. */
export interface SearchStep {
  readonly kind: "miss" | "hit" | "return";
  /** The number of moves left. */
  readonly moves: number;
  readonly row: number;
  readonly column: number;
  /** NaN for a miss. */
  readonly value: number;
}

export type Observer<Step> = (step: Step) => void;
