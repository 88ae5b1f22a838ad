// Versions of a solution that count their steps, built together. Counts are the same on every machine, as times are not.
import type { Case } from "../exercises/exercise.js";
import { sum } from "../lists.js";
import type { Channel, Host, Subject } from "./host.js";
import { inputOf, judgeReply, type Terms, type Trial } from "./solution.js";

export interface CountedTrial extends Trial {
  /** How often each of the source's counted blocks ran. Undefined if the process died before it could say. */
  readonly counts?: readonly number[];
  readonly steps: number;
  readonly isOutOfSteps: boolean;
}

/** Work inside a library, such as a power of huge numbers, counts no steps. It may take this share of the time limit. */
const TIME_SHARE = 1 / 3;
const COUNTS = /\s*@([\d,]*)\s*$/;

export class Versions {
  private readonly terms: Terms;
  private readonly channel: Channel;

  private constructor(terms: Terms, channel: Channel) {
    this.terms = terms;
    this.channel = channel;
  }

  /** Undefined where they cannot be built together. */
  static async open(
    host: Host,
    subject: Subject,
    terms: Terms,
    texts: readonly string[],
  ): Promise<Versions | undefined> {
    const runner = await host.buildVersions(subject, texts);
    return runner && new Versions(terms, runner.open(terms.timeLimit * TIME_SHARE));
  }

  /** A program is given the earlier cases in the same run. */
  async ask(version: number, problem: Case, mostSteps: number, earlier: readonly Case[] = []): Promise<CountedTrial> {
    const { terms } = this;
    const limit = Math.min(2 ** 31 - 1, Math.ceil(mostSteps));
    const reply = await this.channel.send(`${version} ${limit} ${inputOf(terms, [...earlier, problem])}`);
    const expected = terms.exercise.answer(problem);
    if (reply.kind !== "text") return { ...judgeReply(terms, problem, expected, reply), steps: 0, isOutOfSteps: false };
    const counts = COUNTS.exec(reply.text)?.[1].split(",").map(Number);
    const text = reply.text.replace(COUNTS, "");
    const steps = sum(counts ?? []);
    const hasFailed = /(^|\n)failed\b.*$/.test(text);
    const trial = judgeReply(
      terms,
      problem,
      expected,
      hasFailed ? { kind: "error", message: text } : { ...reply, text },
    );
    return { ...trial, counts, steps, isOutOfSteps: steps > limit };
  }

  close(): void {
    this.channel.restart();
  }
}
