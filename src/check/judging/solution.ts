// A solution in any language, reduced to one thing: it can be asked a case.
import { type Case, type Exercise, numbersOf, type Seen } from "../exercises/exercise.js";
import type { Channel, Reply, Runner } from "./host.js";

export type Verdict = "right" | "wrong" | "slow" | "error";

/** One case, and what came of it. */
export interface Trial extends Seen {
  readonly verdict: Verdict;
  /** The right answer, with all its digits. */
  readonly right: number | bigint;
  /** What came in place of a number, or the error's message. */
  readonly text: string;
  readonly seconds: number;
  /** It failed before it was given the case. */
  readonly loading?: boolean;
  /** The case that its process was asked last. */
  readonly previous?: Trial;
}

/** How a program reads and writes. */
export interface Format {
  /** The numbers on each line of input. */
  readonly perLine: number;
  /** Whether the number of cases comes first. */
  readonly counted: boolean;
  /** How many numbers it prints after its answer. */
  readonly trailing: number;
  /** Whether it takes several cases in one run. */
  readonly several?: boolean;
}

/** How a solution is asked, and judged. */
export interface Terms {
  readonly exercise: Exercise;
  readonly order: readonly string[];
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

/** The cases that a trial's process was asked before it. */
export function historyOf(trial: Trial): Case[] {
  const cases: Case[] = [];
  for (let earlier = trial.previous; earlier; earlier = earlier.previous) cases.push(earlier.problem);
  return cases.reverse();
}

export class Solution {
  readonly runner: Runner;
  readonly terms: Terms;
  readonly channel: Channel;
  /** Every trial so far, those of its twins too. */
  readonly trials: Trial[];
  private readonly twins: Solution[] = [];
  private last: Trial | undefined;

  constructor(runner: Runner, terms: Terms, trials: Trial[] = [], channel: Channel = runner.open(terms.timeLimit)) {
    [this.runner, this.terms, this.trials, this.channel] = [runner, terms, trials, channel];
  }

  /** Itself and so many processes more that they can work side by side. */
  lanes(count: number): Solution[] {
    while (this.twins.length < count - 1) this.twins.push(new Solution(this.runner, this.terms, this.trials));
    return [this, ...this.twins.slice(0, count - 1)];
  }

  /** The same process, asked or judged in another way. */
  under(terms: Partial<Terms>): Solution {
    return new Solution(this.runner, { ...this.terms, ...terms }, [], this.channel);
  }

  restart(): void {
    this.last = undefined;
    this.channel.restart();
    for (const twin of this.twins) twin.restart();
  }

  peakMemory(): number | undefined {
    return Math.max(...[this, ...this.twins].map(({ channel }) => channel.peakMemory?.() ?? 0)) || undefined;
  }

  async ask(problem: Case): Promise<Trial> {
    const replying = this.channel.send(this.inputOf([problem]));
    // It is reported where it is awaited, even if the oracle throws first.
    replying.catch(() => {});
    // The oracle works while the solution does.
    return this.judge(problem, this.terms.exercise.answer(problem), await replying);
  }

  /** The last of some cases, in a new process that is given them in turn. */
  async askAfresh(...problems: Case[]): Promise<Trial> {
    const last = problems[problems.length - 1];
    if (this.terms.format)
      return this.judge(last, this.terms.exercise.answer(last), await this.channel.send(this.inputOf(problems)));
    this.restart();
    for (const problem of problems.slice(0, -1)) await this.ask(problem);
    return this.ask(last);
  }

  inputOf(problems: readonly Case[]): string {
    const {
      exercise,
      order,
      oneBased,
      format: { perLine, counted } = { perLine: order.length, counted: false },
    } = this.terms;
    const written = (problem: Case): string =>
      numbersOf(exercise, problem, order, oneBased)
        .map((word, i) => `${word}${(i + 1) % perLine && i + 1 < order.length ? " " : "\n"}`)
        .join("");
    return (counted ? `${problems.length}\n` : "") + problems.map(written).join("");
  }

  private judge(problem: Case, right: number | bigint, reply: Reply): Trial {
    const { format, tolerance, timeLimit } = this.terms;
    const known = { problem, right, expected: Number(right), previous: this.last };
    let trial: Trial;
    if (reply.kind === "text") {
      // A program may print prompts and labels, and may leave its sentence out in a special case.
      const printed = format ? numbersIn(reply.text) : [];
      let text = printed.at(-1 - (format?.trailing ?? 0)) ?? printed.at(-1) ?? reply.text.trim().slice(-4000);
      if (typeof right === "bigint") text = text.replace(/^(-?\d+)n$/, "$1");
      const value = WHOLE_REPLY.test(text) ? Number(text) : Number.NaN;
      const whole = /^-?\d+$/.test(text) ? BigInt(text) : Number.isSafeInteger(value) ? BigInt(value) : undefined;
      const isWrong = typeof right === "bigint" ? whole !== right : !(Math.abs(value - right) <= tolerance);
      trial = { ...known, verdict: isWrong ? "wrong" : "right", isWrong, value, whole, text, seconds: reply.seconds };
    } else {
      const { kind: verdict, loading } = reply;
      const [text, seconds] = reply.kind === "error" ? [reply.message, 0] : ["", timeLimit];
      trial = { ...known, verdict, isWrong: false, value: Number.NaN, text, seconds, loading };
    }
    this.trials.push(trial);
    this.last = format || reply.kind !== "text" ? undefined : trial;
    return trial;
  }
}
