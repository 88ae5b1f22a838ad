// What the planner and a route know of each other.

import { area, type Box } from "../model/box.js";
import { buildChain, type Chain } from "../model/chain.js";
import { paddingOf } from "../model/field.js";
import { type Layout, layOut } from "../model/layout.js";
import { type Task, windowOf } from "../model/task.js";
import { isInfinite, mostMoves } from "../model/walk.js";
import type { Progress } from "../numeric/progress.js";
import type { Answer, Exactness, Residue } from "./answers.js";
import { checkAmount, MOST_CELLS, MOST_CHAIN_MOVES, MOST_EXACT_CELLS } from "./limits.js";

export const TEXTBOOK_METHODS = ["table", "rolling", "memo", "forward"] as const;
export type TextbookMethod = (typeof TEXTBOOK_METHODS)[number];

/** How a task is to be worked out. */
export interface Arithmetic extends Exactness {
  readonly method?: TextbookMethod;
}

/** Whether a route may take so many nanoseconds, by estimate. */
export type MayGoOn = (nanoseconds: number) => boolean;

export interface Plan<Result> {
  /** Estimated nanoseconds. */
  readonly cost: number;
  /**
   * The answers, in the order of the series or of the open squares. Undefined passes the task to the next route:
   * this one cannot reach the promised accuracy, or has done as much work as `mayGoOn` allows.
   */
  run(progress: Progress, mayGoOn: MayGoOn): Result[] | undefined;
}

/** A plan that is itself slow to make. `cost` is the least that it can come to. */
export interface Deferred<Result> {
  readonly cost: number;
  plan(): Plan<Result> | undefined;
}

/** Offers a plan, declines, or throws the error that stands in its way. */
export type Route<Result = Answer | Residue> = (job: Job) => Plan<Result> | Deferred<Result> | undefined;

/** A task, with the forms of it that several routes need. Each is built once, and only if asked for. */
export class Job {
  private readonly built: { window?: Box; layout?: Layout; chain?: Chain } = {};

  constructor(
    readonly task: Task,
    readonly arithmetic: Arithmetic,
  ) {}

  get window(): Box {
    this.built.window ??= windowOf(this.task, this.arithmetic.exact);
    return this.built.window;
  }

  /** The size of the layout, which is refused here if it is too large to build. */
  get cells(): number {
    const { size } = paddingOf(this.task.walk, this.window);
    checkAmount(size, "squares", this.arithmetic.exact ? MOST_EXACT_CELLS : MOST_CELLS);
    return size;
  }

  get layout(): Layout {
    this.built.layout ??= layOut(this.task, this.window);
    return this.built.layout;
  }

  get chain(): Chain {
    if (!this.built.chain)
      checkAmount(area(this.window) * mostMoves(this.task.walk), "moves between squares", MOST_CHAIN_MOVES);
    this.built.chain ??= buildChain(this.layout);
    return this.built.chain;
  }
}

export function checkFinite({ task }: Job, what: string, advice = "give a finite board, or moves"): void {
  if (isInfinite(task.walk)) throw new RangeError(`the infinite board has too many squares for ${what}: ${advice}`);
}
