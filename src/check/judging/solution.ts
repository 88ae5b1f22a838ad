// A solution in any language, reduced to one thing: it can be asked a case.
import { numbersOf } from "../exercises/case.js";
import type { Case, Exercise } from "../exercises/exercise.js";
import { type RunError, readError } from "../syntax/errors.js";
import type { Language } from "../syntax/language.js";
import type { Channel, Reply, Runner } from "./host.js";

export type Verdict = "right" | "wrong" | "slow" | "error";

/** One case, and what came of it. */
export interface Trial {
  readonly problem: Case;
  readonly verdict: Verdict;
  readonly expected: number | bigint;
  /** The answer as it came, and as a number: NaN if it is none. */
  readonly text: string;
  readonly value: number;
  /** The same with all its digits, where it is a whole number. */
  readonly whole?: bigint;
  readonly error?: RunError;
  readonly seconds: number;
  /** It failed before it was given the case. */
  readonly isLoading?: boolean;
  /** The case that its process was asked last. */
  readonly previous?: Trial;
}

/** How a program reads and writes. */
export interface Format {
  /** The numbers on each line of input. */
  readonly perLine: number;
  /** Whether the number of cases comes first. */
  readonly isCounted: boolean;
  /** How many numbers it prints after its answer. */
  readonly trailing: number;
  /** Whether it takes several cases in one run. */
  readonly takesSeveral?: boolean;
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
  /** Left out for a program that has no source. */
  readonly language?: Language;
}

const NUMBER = String.raw`[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?`;
const WHOLE_REPLY = new RegExp(`^${NUMBER}$`, "i");
const PRINTED = new RegExp(`${NUMBER}(?: ?%)?|\\b(?:nan|inf|infinity)\\b`, "gi");
const GROUPED_DIGITS = /(?<![\d.,])\d{1,3}(?:,\d{3})+(?!\d)/g;
const LONGEST_ANSWER = 4000;
/** Any stack holds a recursion over so many moves. If it overflows, the recursion is at fault. */
const SHALLOW_MOVES = 50;

export const numbersIn = (output: string): string[] =>
  (output.match(PRINTED) ?? []).map((word) => (word.endsWith("%") ? `${Number.parseFloat(word) / 100}` : word));

/** A program may print prompts and labels, and may leave its sentence out in a special case. */
function answerIn(output: string, { trailing }: Format, expected: number | bigint): string | undefined {
  const pick = (numbers: string[]): string | undefined => numbers.at(-1 - trailing) ?? numbers.at(-1);
  const plain = pick(numbersIn(output));
  // 5,240 is two numbers if the second is the answer, and otherwise one.
  if (typeof expected === "number" || plain === `${expected}`) return plain;
  return pick(numbersIn(output.replace(GROUPED_DIGITS, (digits) => digits.replaceAll(",", ""))));
}

function wholeIn(text: string, value: number): bigint | undefined {
  if (/^-?\d+$/.test(text)) return BigInt(text);
  return Number.isSafeInteger(value) ? BigInt(value) : undefined;
}

export const fails = ({ verdict, error }: Trial): boolean => verdict !== "right" && error?.kind !== "too deep";

/** The cases that a trial's process was asked before it. */
export function historyOf(trial: Trial): Case[] {
  const cases: Case[] = [];
  for (let earlier = trial.previous; earlier; earlier = earlier.previous) cases.push(earlier.problem);
  return cases.reverse();
}

export function judgeReply(terms: Terms, problem: Case, expected: number | bigint, reply: Reply): Trial {
  const { format, tolerance, timeLimit, language } = terms;
  if (reply.kind !== "text") {
    const unanswered = { problem, expected, text: "", value: Number.NaN, isLoading: reply.isLoading };
    if (reply.kind === "slow") return { ...unanswered, verdict: "slow", seconds: timeLimit };
    const error = readError(language?.errors, reply.message);
    const isTooDeep = reply.limit === "stack" && problem.moves > SHALLOW_MOVES;
    const kind = isTooDeep ? "too deep" : reply.limit === "memory" ? "memory" : error.kind;
    return { ...unanswered, verdict: "error", seconds: 0, error: { ...error, kind } };
  }
  let text = (format && answerIn(reply.text, format, expected)) ?? reply.text.trim().slice(-LONGEST_ANSWER);
  // JavaScript writes a BigInt as 12n.
  if (typeof expected === "bigint") text = text.replace(/^(-?\d+)n$/, "$1");
  const value = WHOLE_REPLY.test(text) ? Number(text) : Number.NaN;
  const whole = wholeIn(text, value);
  const isRight = typeof expected === "bigint" ? whole === expected : Math.abs(value - expected) <= tolerance;
  if (!isRight && reply.isDoubtful)
    return judgeReply(terms, problem, expected, { kind: "error", message: "", limit: "stack" });
  return { problem, expected, verdict: isRight ? "right" : "wrong", text, value, whole, seconds: reply.seconds };
}

export function inputOf({ exercise, order, oneBased, format }: Terms, problems: readonly Case[]): string {
  const perLine = format?.perLine ?? order.length;
  const lines = format?.isCounted ? [`${problems.length}`] : [];
  for (const problem of problems) {
    const numbers = numbersOf(exercise, problem, order, oneBased);
    for (let first = 0; first < numbers.length; first += perLine)
      lines.push(numbers.slice(first, first + perLine).join(" "));
  }
  return `${lines.join("\n")}\n`;
}

export class Solution {
  readonly runner: Runner;
  readonly terms: Terms;
  /** Every trial that `ask` has made, and those that its lanes have reported. */
  readonly trials: Trial[] = [];
  private readonly channel: Channel;
  private readonly otherLanes: Solution[] = [];
  private last: Trial | undefined;
  private tooDeep: Trial | undefined;

  constructor(runner: Runner, terms: Terms, channel: Channel = runner.open(terms.timeLimit)) {
    this.runner = runner;
    this.terms = terms;
    this.channel = channel;
  }

  /** Itself and further processes, which can work side by side. */
  lanes(count: number): Solution[] {
    while (this.otherLanes.length < count - 1) this.otherLanes.push(new Solution(this.runner, this.terms));
    return [this, ...this.otherLanes.slice(0, count - 1)];
  }

  /** The same process, asked or judged in another way. */
  under(terms: Partial<Terms>): Solution {
    return new Solution(this.runner, { ...this.terms, ...terms }, this.channel);
  }

  restart(): void {
    this.last = undefined;
    this.channel.restart();
    for (const lane of this.otherLanes) lane.restart();
  }

  peakMemory(): number | undefined {
    return Math.max(...[this, ...this.otherLanes].map(({ channel }) => channel.peakMemory?.() ?? 0)) || undefined;
  }

  /** Asks without noting the trial. A program is given the earlier cases in the same run. */
  async probe(problem: Case, earlier: readonly Case[] = []): Promise<Trial> {
    // Each overflow may cost a new interpreter.
    if (this.tooDeep && problem.moves >= this.tooDeep.problem.moves) return { ...this.tooDeep, problem };
    const replying = this.channel.send(inputOf(this.terms, [...earlier, problem]));
    // It is reported where it is awaited, even if the oracle throws first.
    replying.catch(() => {});
    // The oracle works while the solution does.
    const expected = this.terms.exercise.answer(problem);
    const reply = await replying;
    const trial = { ...judgeReply(this.terms, problem, expected, reply), previous: this.last };
    this.last = this.terms.format || reply.kind !== "text" ? undefined : trial;
    if (trial.error?.kind === "too deep") this.tooDeep = trial;
    return trial;
  }

  async ask(problem: Case, earlier: readonly Case[] = []): Promise<Trial> {
    const trial = await this.probe(problem, earlier);
    this.trials.push(trial);
    return trial;
  }

  /** A case in a new process, after some others. */
  async askAfresh(problem: Case, earlier: readonly Case[] = []): Promise<Trial> {
    this.restart();
    if (this.terms.format) return this.ask(problem, earlier);
    for (const other of earlier) await this.probe(other);
    return this.ask(problem);
  }
}
