// A solution in any language, reduced to one thing: it can be asked a case.
import { knightProbability } from "../index.js";
import { type Argument, type Case, numbersOf } from "./cases/order.js";
import type { Channel, Reply, Runner } from "./host.js";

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

/** How a program reads and writes. */
export interface Format {
  /** The numbers on each line of input. */
  readonly perLine: 1 | 2 | 4;
  /** Whether the number of cases comes first. */
  readonly counted: boolean;
  /** How many numbers it prints after its answer. */
  readonly trailing: number;
  /** Whether it takes several cases in one run. */
  readonly several?: boolean;
}

export interface Manner {
  readonly order: readonly Argument[];
  readonly oneBased: boolean;
  readonly tolerance: number;
  readonly timeLimit: number;
  /** Left out for a function. */
  readonly format?: Format;
}

const NUMBER = String.raw`[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?`;
const WHOLE_REPLY = new RegExp(`^${NUMBER}$`, "i");
const PRINTED = new RegExp(`${NUMBER}(?: ?%)?|\\b(?:nan|inf|infinity)\\b`, "gi");

export const numbersIn = (output: string): string[] =>
  (output.match(PRINTED) ?? []).map((word) => (word.endsWith("%") ? `${Number.parseFloat(word) / 100}` : word));

export class Solution {
  /** Every trial so far, in order. */
  readonly trials: Trial[] = [];
  readonly runner: Runner;
  readonly manner: Manner;
  readonly channel: Channel;
  onTrial: () => void = () => {};

  constructor(runner: Runner, manner: Manner) {
    this.runner = runner;
    this.manner = manner;
    this.channel = runner.open(manner.timeLimit);
  }

  restart(): void {
    this.channel.restart();
  }

  async ask(problem: Case): Promise<Trial> {
    return this.judge(problem, await this.channel.send(this.inputOf([problem])));
  }

  /** The last of some cases, in a new process that is given them in turn. */
  async askAfresh(...problems: Case[]): Promise<Trial> {
    const last = problems[problems.length - 1];
    if (this.manner.format) return this.judge(last, await this.channel.send(this.inputOf(problems)));
    this.restart();
    for (const problem of problems.slice(0, -1)) await this.ask(problem);
    return this.ask(last);
  }

  inputOf(problems: readonly Case[]): string {
    const { order, oneBased, format: { perLine, counted } = { perLine: 4, counted: false } } = this.manner;
    const words = problems.flatMap((problem) => numbersOf(problem, order, oneBased));
    return (
      (counted ? `${problems.length}\n` : "") +
      words.map((word, i) => `${word}${(i + 1) % perLine ? " " : "\n"}`).join("")
    );
  }

  private judge(problem: Case, reply: Reply): Trial {
    const { format, tolerance, timeLimit } = this.manner;
    const expected = knightProbability(problem.n, problem.k, problem.row, problem.column);
    let trial: Trial;
    if (reply.kind === "text") {
      // A program may print prompts and labels, and may leave its sentence out in a special case.
      const printed = format ? numbersIn(reply.text) : [];
      const text = printed.at(-1 - (format?.trailing ?? 0)) ?? printed.at(-1) ?? reply.text.trim().slice(-200);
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
}
