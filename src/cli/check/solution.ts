// A solution in any language, reduced to one thing: it can be asked a case.
import { knightProbability } from "../../index.js";
import { type Argument, type Case, numbersOf } from "../cases/order.js";
import { type Channel, driverChannel, processChannel } from "./channel.js";
import type { Build } from "./languages/language.js";

export type Verdict = "right" | "wrong" | "slow" | "error";

/** One case, and what came of it. */
export interface Trial {
  readonly problem: Case;
  readonly expected: number;
  readonly verdict: Verdict;
  /** NaN where no number came. */
  readonly value: number;
  /** What came in place of a number, or the error's message. */
  readonly text: string;
  readonly seconds: number;
  /** It failed before it was given the case. */
  readonly loading?: boolean;
}

/** How a program wants its input: the numbers on each line, and whether the number of cases comes first. */
export interface Layout {
  readonly perLine: 1 | 2 | 4;
  readonly counted: boolean;
}

export interface Manner {
  readonly order: readonly Argument[];
  readonly oneBased: boolean;
  readonly tolerance: number;
  readonly timeLimit: number;
  /** Left out for a function. */
  readonly layout?: Layout;
}

const NUMBER = String.raw`[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?`;
const WHOLE_REPLY = new RegExp(`^${NUMBER}$`, "i");
const PRINTED = new RegExp(`${NUMBER}|\\b(?:nan|inf|infinity)\\b`, "gi");

export class Solution {
  /** Every trial so far, in order. */
  readonly trials: Trial[] = [];
  readonly build: Build;
  readonly manner: Manner;
  onTrial: () => void = () => {};
  private readonly channel: Channel;

  constructor(build: Build, manner: Manner) {
    const { command, driven } = build;
    this.build = build;
    this.manner = manner;
    this.channel =
      driven === undefined
        ? processChannel(command, manner.timeLimit)
        : driverChannel(command, manner.timeLimit, driven);
  }

  get parallel(): boolean {
    return this.channel.parallel;
  }

  /** Whether one call can leave something behind for the next. */
  get stateful(): boolean {
    return !this.manner.layout;
  }

  restart(): void {
    this.channel.restart();
  }

  async ask(problem: Case): Promise<Trial> {
    const { layout, tolerance, timeLimit } = this.manner;
    const reply = await this.channel.send(this.inputOf(problem));
    const expected = knightProbability(problem.n, problem.k, problem.row, problem.column);
    let trial: Trial;
    if (reply.kind === "text") {
      // A program may print prompts and labels: its answer is the last number.
      const text = (layout && reply.text.match(PRINTED)?.at(-1)) || reply.text.trim().slice(-200);
      const value = WHOLE_REPLY.test(text) ? Number(text) : Number.NaN;
      const verdict = Math.abs(value - expected) <= tolerance ? "right" : "wrong";
      trial = { problem, expected, verdict, value, text, seconds: reply.seconds };
    } else {
      const { kind: verdict, loading } = reply;
      const [text, seconds] = reply.kind === "error" ? [reply.message, 0] : ["", timeLimit];
      trial = { problem, expected, verdict, value: Number.NaN, text, seconds, loading };
    }
    this.trials.push(trial);
    this.onTrial();
    return trial;
  }

  /** The last of some cases, in a new process that is given them in turn. */
  async askAfresh(...problems: Case[]): Promise<Trial> {
    this.restart();
    for (const problem of problems.slice(0, -1)) await this.ask(problem);
    return this.ask(problems[problems.length - 1]);
  }

  private inputOf(problem: Case): string {
    const { order, oneBased, layout: { perLine, counted } = { perLine: 4, counted: false } } = this.manner;
    const words = numbersOf(problem, order, oneBased).map((number, i) => `${number}${(i + 1) % perLine ? " " : "\n"}`);
    return (counted ? "1\n" : "") + words.join("");
  }
}
