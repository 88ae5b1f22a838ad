// The questions. Each says which options it takes, and compiles a query to a task.
import { around } from "../model/box.js";
import { type Task, taskOf } from "../model/task.js";
import { isInfinite, isPlain } from "../model/walk.js";
import { readGoal, readSquare, readTargets, readWalk, type SolveOptions } from "./input.js";
import type { AnyQuery } from "./types.js";

interface Question {
  readonly options: readonly (keyof AnyQuery)[];
  /** It is answered exactly unless `approx` is given. */
  readonly exactByDefault?: true;
  compile(query: AnyQuery, how: SolveOptions): Task;
}

const COMMON = ["board", "piece", "holes", "from", "exact", "mod", "onProgress"] as const;
const NO_START = "from is missing: the infinite board has too many squares to list";

export const QUESTIONS = {
  survive: {
    options: ["moves", "edge", "each", "method", "formula", "rate", "simulate", "seed", ...COMMON],
    compile(query, { method, exact }): Task {
      const walk = readWalk(query);
      const goal = readGoal(query);
      const from = query.from === undefined ? undefined : readSquare("from", query.from, walk);
      if (!from && goal.each) throw new RangeError("each does not go with a whole board: name the start, with from");
      if (!from && !query.rate && isInfinite(walk)) throw new RangeError(NO_START);
      if (method && (!isPlain(walk) || exact)) {
        throw new RangeError(
          `method ${method} serves only the plain problem in floating point: a knight that may fall off a square board without holes, and neither exact nor mod`,
        );
      }
      return taskOf({ walk, ...goal, read: from ?? (query.rate ? "total" : "squares") });
    },
  },

  where: {
    options: ["moves", "to", "edge", "each", "formula", "simulate", "seed", ...COMMON],
    compile(query): Task {
      const walk = readWalk(query);
      const goal = readGoal(query, "share");
      const from = readSquare("from", query.from, walk);
      if (query.to !== undefined) return taskOf({ walk, ...goal, targets: readTargets(query.to, walk), read: from });
      if (goal.each) throw new RangeError("each does not go with a whole board: name the square, with to");
      return taskOf({ walk, ...goal, targets: [around([from])], read: "squares", reversed: true });
    },
  },

  reach: {
    options: ["moves", "to", "edge", "each", "formula", "simulate", "seed", ...COMMON],
    compile(query): Task {
      const walk = readWalk(query);
      const goal = readGoal(query, "ever");
      // The move out of the start is made in reading the result, so the task has one fewer.
      const moves = query.moves === undefined ? 0n : goal.moves - 1n;
      const read = readSquare("from", query.from, walk);
      return taskOf({ walk, ...goal, moves, read, targets: readTargets(query.to, walk), absorbing: true });
    },
  },

  count: {
    options: ["moves", "to", "each", "atMost", "approx", "formula", "rate", ...COMMON],
    exactByDefault: true,
    compile(query, { exact }): Task {
      const walk = readWalk(query, true);
      const goal = readGoal(query);
      const from = query.rate ? (query.from ?? "all") : query.from;
      const read = from === "all" ? "total" : readSquare("from", from, walk);
      const targets = query.to === undefined ? undefined : readTargets(query.to, walk);
      if (query.approx && exact) throw new RangeError("approx does not go with exact or mod: choose one");
      if (query.rate && targets) {
        throw new RangeError(
          "rate does not go with to: a piece that changes colour gives 0 at every second k, which has no limit",
        );
      }
      if (read === "total" && !targets && !query.rate && isInfinite(walk)) {
        throw new RangeError("from all has no finite count on the infinite board: name the start, or the end with to");
      }
      return taskOf({ walk, ...goal, read, targets, counting: true, cumulative: query.atMost });
    },
  },

  expect: {
    options: ["to", "edge", "simulate", "seed", ...COMMON],
    compile(query): Task {
      const walk = readWalk(query);
      const read = query.from === undefined ? "squares" : readSquare("from", query.from, walk);
      if (read === "squares" && isInfinite(walk)) throw new RangeError(NO_START);
      const targets = query.to === undefined ? undefined : readTargets(query.to, walk);
      return taskOf({ walk, read, targets, absorbing: targets !== undefined, goal: "mean" });
    },
  },
} satisfies Record<string, Question>;

export type QuestionName = keyof typeof QUESTIONS;
export const questionNamed = (name: QuestionName): Question => QUESTIONS[name];
