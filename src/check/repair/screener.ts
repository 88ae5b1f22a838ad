// Runs edited versions on the tests, and counts the work that this takes.
import type { Case } from "../exercises/exercise.js";
import type { Host } from "../judging/host.js";
import { fails, type Terms } from "../judging/solution.js";
import { type CountedTrial, Versions } from "../judging/versions.js";
import type { Draft } from "./draft.js";
import { passes, type Results, smallSample, type Test, testOf, testsFor } from "./tests.js";

/** One of the versions that were built together. */
export interface Version {
  readonly versions: Versions;
  readonly index: number;
}

/** In seconds: one question to a running process, and a new process. */
const COST = { asking: 1.5e-4, starting: 0.02 };
/** A value of a table takes about this many steps. */
const STEPS_PER_VALUE = 10;
/** The original may take this many times a test's usual steps: on a tiny test, as a power of a matrix does; and on another. */
const ORIGINAL_SLACK = { tiny: 200, other: 5 };
/** An edited version may take this many times the original's steps. */
const EDITED_SLACK = 3;
/** A version is given up once its crashes have cost this much. One that has used up its steps or its process costs 2. */
const MOST_CRASHES = 2;

export class Screener {
  readonly failing: Test;
  /** From the smallest up, and then those that the search has added. */
  readonly tests: Test[];
  /** In seconds of a usual processor. */
  spent = 0;
  private readonly host: Host;
  private readonly original: Draft;
  private readonly terms: Terms;
  /** What a table of a fixed size costs, whatever the case. */
  private spareSteps = 0;

  constructor(host: Host, original: Draft, terms: Terms, failing: Case, earlier: readonly Case[]) {
    this.host = host;
    this.original = original;
    this.terms = terms;
    this.failing = testOf(terms.exercise, failing, earlier);
    this.tests = testsFor(terms.exercise, this.failing);
  }

  /** Sums of multiples of 2^-20 are exact, so the total does not depend on which process answers first. */
  spend(seconds: number): void {
    this.spent += Math.round(seconds * 2 ** 20) / 2 ** 20;
  }

  build(texts: readonly string[]): Promise<Versions | undefined> {
    return Versions.open(this.host, this.original.subject, this.terms, texts);
  }

  firstFailed(results: Results): Test {
    return this.tests.find((test) => !passes(results, test)) ?? this.failing;
  }

  async ask(
    { versions, index }: Version,
    test: Test,
    mostSteps = test.mostSteps + this.spareSteps,
  ): Promise<CountedTrial> {
    const { speed, isCompiled } = this.original.subject.source.language;
    const isProgram = this.terms.format !== undefined;
    if (!isProgram) for (const problem of test.earlier) await versions.ask(index, problem, mostSteps);
    const trial = await versions.ask(index, test.problem, mostSteps, isProgram ? test.earlier : []);
    const startsAnew = trial.counts === undefined || (isProgram && isCompiled);
    this.spend(startsAnew ? COST.starting : COST.asking);
    this.spend(trial.verdict === "slow" ? trial.seconds / 3 : trial.steps / (STEPS_PER_VALUE * speed));
    return trial;
  }

  /** Runs the original, and sets each test's limit on steps by it, unless to be slow is its fault. Undefined if it cannot be built. */
  async calibrate(isSlow: boolean): Promise<Results | undefined> {
    const { speed } = this.original.subject.source.language;
    const versions = await this.build([this.original.version([])]);
    if (!versions) return undefined;
    const limitFor = ({ isTiny, mostSteps }: Test): number => {
      if (isTiny) return Math.min(STEPS_PER_VALUE * speed, Math.max(speed, ORIGINAL_SLACK.tiny * mostSteps));
      return (isSlow ? 1 : ORIGINAL_SLACK.other) * mostSteps + this.spareSteps;
    };
    const results = new Map<Test, CountedTrial>();
    try {
      for (const test of this.tests) {
        const trial = await this.ask({ versions, index: 0 }, test, limitFor(test));
        results.set(test, trial);
        if (trial.isOutOfSteps && !test.isTiny) break;
        if (trial.isOutOfSteps) continue;
        const allowed = EDITED_SLACK * trial.steps;
        if (this.spareSteps === 0 || (test.isTiny && !isSlow))
          this.spareSteps = Math.max(this.spareSteps, allowed + 1000);
        if (!isSlow) test.mostSteps = Math.max(test.mostSteps, allowed);
      }
    } finally {
      versions.close();
    }
    return results;
  }

  /**
   * Asks `first`, the test that a version should mend, and then the others until one fails. After that the tiny ones are
   * still asked, to see how near it has come: if it has mended `first`, or in any case with `isScored`.
   */
  async screen(version: Version, first: Test, isScored: boolean): Promise<Results> {
    const results = new Map<Test, CountedTrial>();
    let crashes = 0;
    for (const test of new Set([first, ...this.tests])) {
      const isWorthScoring = test.isTiny && crashes <= MOST_CRASHES && (isScored || passes(results, first));
      if ([...results.values()].some(fails) && !isWorthScoring) break;
      const trial = await this.ask(version, test);
      results.set(test, trial);
      if (Number.isNaN(trial.value)) crashes += trial.isOutOfSteps || !trial.counts ? 2 : 1;
    }
    return results;
  }

  /** A small case that a version fails, though it has passed every test. */
  async failureInSample(version: Version): Promise<CountedTrial | undefined> {
    for (const problem of smallSample(this.terms.exercise)) {
      const trial = await this.ask(version, testOf(this.terms.exercise, problem));
      if (fails(trial)) return trial;
    }
    return undefined;
  }
}
