// Generate and validate. One queue holds every edit, the likeliest first. An edit that brings the answers nearer is a
// step, and the edits of the file that it leaves join the queue. The search is limited by counted work, not by the clock.
import type { Progress } from "../../engine/index.js";
import { type Cause, isIdea } from "../diagnosis/diagnosis.js";
import type { Case } from "../exercises/exercise.js";
import type { Host } from "../judging/host.js";
import { fails, type Terms, type Trial } from "../judging/solution.js";
import { type CountedTrial, Versions } from "../judging/versions.js";
import { span } from "../lists.js";
import type { Draft } from "./draft.js";
import { changesNothing, type Edit, editsOf } from "./edits.js";
import type { Rule } from "./rule.js";
import {
  passes,
  type Results,
  scoreOf,
  smallSample,
  suspicionIn,
  switchesOff,
  type Test,
  testOf,
  testsFor,
} from "./screen.js";
import { addsWaste } from "./waste.js";

export interface SearchRequest {
  readonly host: Host;
  readonly original: Draft;
  readonly terms: Terms;
  readonly rules: readonly Rule[];
  readonly failing: Case;
  readonly earlier: readonly Case[];
  readonly cause?: Cause;
  /** In seconds of a usual processor, as counted from the work that is done. */
  readonly budget: number;
  /** The last stop, for a machine that is far slower than that. */
  isOutOfTime(): boolean;
  readonly progress: Progress;
  /** The full check. Gives the case that fails, or "broken" if the file does not build. */
  validate(mended: Draft): Promise<Trial | "broken" | undefined>;
}

export interface SearchResult {
  /** It has passed the full check. */
  readonly right?: Draft;
  /** Drafts that mend the failing case, break no test, and can be trusted though another fails; the best first. */
  readonly steps: readonly Draft[];
  readonly tried: number;
  readonly isOutOfTime: boolean;
}

/** A draft, with its results, and what it adds to the cost of each edit of it. */
interface Step {
  readonly draft: Draft;
  readonly results: Results;
  readonly cost: number;
}

interface Candidate {
  readonly step: Step;
  readonly edit: Edit;
  readonly cost: number;
}

/** The first round is small, as most repairs are among its edits. A round costs a build, so later ones are larger. */
const FIRST_ROUND = 30;
const ROUND_GROWTH = 2;
/** A round's versions may cost this many times as much as its builds. */
const ROUND_SHARE = 1.5;
const BUILDS_PER_ROUND = 2;
const STEPS_PER_ROUND = 4;
const MOST_EDITS = 4;
/** In seconds: one question to a running process, a new process, and reading a draft to list its edits. */
const COST = { asking: 1.5e-4, starting: 0.02, listing: 0.1 };
/** An edit that costs more than this is asked nothing more, once it has failed the case that it should mend. */
const SCORED_COST = 3;
/** The original may take this many times a test's usual steps, as a power of a matrix does. */
const ORIGINAL_SLACK = 200;

export class Search {
  private readonly request: SearchRequest;
  private readonly failing: Test;
  private readonly tests: Test[];
  private readonly sample: readonly Case[];
  private queue: Candidate[] = [];
  private readonly behaviours = new Set<string>();
  private readonly partial: Step[] = [];
  private baseline: Results = new Map();
  private spareSteps = 0;
  private spent = 0;
  private tried = 0;

  constructor(request: SearchRequest) {
    const { exercise } = request.terms;
    this.request = request;
    this.failing = testOf(exercise, request.failing, request.earlier);
    this.tests = testsFor(exercise, this.failing);
    this.sample = smallSample(exercise);
  }

  async run(): Promise<SearchResult> {
    const { original, budget, isOutOfTime } = this.request;
    const { build, version } = original.subject.source.language.buildCost;
    const largestRound = Math.max(4 * FIRST_ROUND, (ROUND_SHARE * BUILDS_PER_ROUND * build) / version);
    if (await this.measureOriginal()) this.enqueue({ draft: original, results: this.baseline, cost: 0 });
    let right: Draft | undefined;
    for (
      let size = FIRST_ROUND;
      !right && this.queue.length > 0 && !isOutOfTime();
      size = Math.min(largestRound, ROUND_GROWTH * size)
    ) {
      const affordable = Math.floor((budget - this.spent - BUILDS_PER_ROUND * build) / version);
      if (affordable < FIRST_ROUND) break;
      right = await this.tryRound(this.queue.splice(0, Math.min(size, affordable)));
    }
    const steps = this.partial
      .sort((a, b) => a.draft.edits().length - b.draft.edits().length || a.cost - b.cost)
      .map(({ draft }) => draft);
    return { right, steps, tried: this.tried, isOutOfTime: !right && isOutOfTime() };
  }

  /** Sums of multiples of 2^-20 are exact, so the total does not depend on which lane adds first. */
  private spend(seconds: number): void {
    this.spent += Math.round(seconds * 2 ** 20) / 2 ** 20;
  }

  private open(texts: readonly string[]): Promise<Versions | undefined> {
    const { host, original, terms } = this.request;
    return Versions.open(host, original.subject, terms, texts);
  }

  private async ask(
    versions: Versions,
    index: number,
    test: Test,
    mostSteps = test.mostSteps + this.spareSteps,
  ): Promise<CountedTrial> {
    const { terms, original } = this.request;
    const { speed } = original.subject.source.language;
    if (!terms.format) for (const problem of test.earlier) await versions.ask(index, problem, mostSteps);
    const trial = await versions.ask(index, test.problem, mostSteps, terms.format ? test.earlier : []);
    const startsAnew =
      trial.counts === undefined || (terms.format !== undefined && original.subject.source.language.isCompiled);
    // A value of a table takes about ten steps.
    this.spend(
      (startsAnew ? COST.starting : COST.asking) +
        trial.steps / (10 * speed) +
        (trial.verdict === "slow" ? trial.seconds / 3 : 0),
    );
    return trial;
  }

  /** Runs the original on every test. An edited version may take a few times its steps, or the usual ones. */
  private async measureOriginal(): Promise<boolean> {
    const { original } = this.request;
    const { speed } = original.subject.source.language;
    const versions = await this.open([original.version([])]);
    if (!versions) return false;
    const results = new Map<Test, CountedTrial>();
    const isSlow =
      this.request.cause === "exponential" ||
      this.request.cause === "endless-loop" ||
      this.request.cause === "out-of-reach";
    for (const test of this.tests) {
      const generous = Math.min(10 * speed, Math.max(speed, ORIGINAL_SLACK * test.mostSteps));
      const trial = await this.ask(
        versions,
        0,
        test,
        test.isTiny ? generous : isSlow ? undefined : 5 * test.mostSteps + this.spareSteps,
      );
      results.set(test, trial);
      if (trial.isOutOfSteps && !test.isTiny) break;
      // What the smallest test takes is the cost of a table of a fixed size.
      if (!trial.isOutOfSteps && (this.spareSteps === 0 || (test.isTiny && !isSlow)))
        this.spareSteps = Math.max(this.spareSteps, 3 * trial.steps + 1000);
      if (!trial.isOutOfSteps && !isSlow) test.mostSteps = Math.max(test.mostSteps, 3 * trial.steps);
    }
    versions.close();
    this.baseline = results;
    return true;
  }

  private enqueue(step: Step): void {
    const { rules, cause } = this.request;
    const { program, origin } = step.draft;
    const suspicionAt = suspicionIn(program.source, step.results);
    // Where the counts show no fault, or the idea is wrong, a blind edit could only pass by luck or make up for it.
    const isUnseen = this.tests.every((test) => passes(step.results, test));
    const mayTry = ({ rank, cures }: Rule): boolean =>
      rank === "trap" || (cause && cures?.includes(cause)) || !(isUnseen || (origin && isIdea(cause)));
    this.spend(COST.listing);
    for (const edit of editsOf(program, rules.filter(mayTry), cause)) {
      const suspicions = edit.patches.flatMap((patch) => suspicionAt(patch) ?? []);
      if (changesNothing(program, edit) || (suspicions.length === 0 && edit.rule.rank !== "trap")) continue;
      this.queue.push({ step, edit, cost: step.cost + edit.cost + 1 - Math.max(0, ...suspicions) });
    }
    this.queue.sort((a, b) => a.cost - b.cost);
  }

  /** First the test that it should mend, then the others, for as long as their answers can matter. */
  private async screen(versions: Versions, index: number, { step, edit }: Candidate): Promise<Results> {
    const results = new Map<Test, CountedTrial>();
    const first = this.tests.find((test) => !passes(step.results, test)) ?? this.failing;
    const isScored = edit.cost < SCORED_COST && first.isTiny;
    let crashes = 0;
    for (const test of new Set([first, ...this.tests])) {
      const hasFailed = [...results.values()].some(fails);
      if (hasFailed && (!test.isTiny || crashes > 2 || !(isScored || passes(results, first)))) break;
      const trial = await this.ask(versions, index, test);
      results.set(test, trial);
      if (Number.isNaN(trial.value)) crashes += trial.isOutOfSteps || !trial.counts ? 2 : 1;
    }
    return results;
  }

  /** A small case that a version fails, though it has passed every test. */
  private async failureInSample(versions: Versions, index: number): Promise<CountedTrial | undefined> {
    for (const problem of this.sample) {
      const trial = await this.ask(versions, index, testOf(this.request.terms.exercise, problem));
      if (fails(trial)) return trial;
    }
    return undefined;
  }

  private async tryRound(round: readonly Candidate[]): Promise<Draft | undefined> {
    const { host, original, budget, progress, isOutOfTime } = this.request;
    const { build, version } = original.subject.source.language.buildCost;
    this.spend(BUILDS_PER_ROUND * build + version * round.length);
    const texts: string[] = [];
    for (const { step, edit } of round) {
      texts.push(step.draft.version([...edit.imports, ...edit.patches]));
      // The pauses keep a page responsive.
      if (texts.length % 50 === 0) await new Promise((resume) => setTimeout(resume));
    }
    const laneCount = Math.min(host.lanes, round.length);
    const lanes = await Promise.all(
      span(0, laneCount - 1).map((lane) => this.open(texts.filter((_, i) => i % laneCount === lane))),
    );
    const screened: Results[] = [];
    try {
      // The budget is looked at between groups, where it does not depend on which lane was quicker.
      for (
        let first = 0;
        first < round.length && (first === 0 || this.spent < budget) && !isOutOfTime();
        first += FIRST_ROUND
      ) {
        progress(Math.min(0.99, this.spent / budget));
        const group = span(first, Math.min(round.length, first + FIRST_ROUND) - 1);
        await Promise.all(
          lanes.map(async (versions, lane) => {
            for (const i of group.filter((one) => one % laneCount === lane))
              screened[i] = versions ? await this.screen(versions, Math.floor(i / laneCount), round[i]) : new Map();
          }),
        );
        for (const i of group) {
          const versions = lanes[i % laneCount];
          this.tried += Number(versions !== undefined);
          const outcome = versions && (await this.confirm(versions, Math.floor(i / laneCount), round[i], screened[i]));
          if (outcome && "edits" in outcome) return outcome;
          screened[i] = outcome ?? screened[i];
        }
      }
    } finally {
      for (const versions of lanes) versions?.close();
    }
    await this.takeSteps(screened.map((results, i) => ({ ...round[i], results })));
    return undefined;
  }

  /** Gives the draft if it is right. Otherwise gives its results, with any further test that it has failed. */
  private async confirm(
    versions: Versions,
    index: number,
    { step, edit }: Candidate,
    screened: Results,
  ): Promise<Draft | Results> {
    const { terms, original, validate, budget } = this.request;
    const results = new Map(screened);
    for (const test of this.tests) {
      // A test may have been added since it was screened.
      if (!results.has(test) && [...results.values()].every((trial) => !fails(trial)))
        results.set(test, await this.ask(versions, index, test));
      if (!passes(results, test)) return results;
    }
    const isBlunt =
      edit.rule.rank !== "trap" && edit.rule.rank !== "likely" && edit.patches.some(({ text }) => text !== "");
    const draft = isBlunt && switchesOff(step.results, results) ? undefined : await step.draft.with(edit);
    if (!draft || addsWaste(original.program, draft.program)) return new Map();
    let failure: Trial | "broken" | undefined = await this.failureInSample(versions, index);
    if (!failure && this.spent < budget + 1) {
      this.spend(2 * original.subject.source.language.buildCost.build + 1);
      failure = await validate(draft);
      if (!failure) return draft;
      if (failure !== "broken" && failure.verdict === "slow") this.spend(failure.seconds);
    }
    if (!failure || failure === "broken") return new Map();
    const test = testOf(terms.exercise, failure.problem);
    this.tests.push(test);
    return results.set(test, { steps: 0, isOutOfSteps: false, ...failure });
  }

  /** What a step adds to the cost of its edits, or undefined if the edit has brought nothing. */
  private costAsStep({ step, edit }: Candidate, results: Results): number | undefined {
    if (results.size === 0) return undefined;
    if (edit.isCertain) return step.cost - 0.5;
    const asked = this.tests.filter((test) => results.has(test) || test.isTiny);
    const gain = scoreOf(asked, results) - scoreOf(asked, step.results);
    const first = this.tests.find((test) => !passes(step.results, test)) ?? this.failing;
    const isProgress =
      passes(results, first) && asked.every((test) => passes(results, test) || !passes(step.results, test));
    if (!isProgress && gain < 0.2) return undefined;
    const tiny = this.tests.filter(({ isTiny }) => isTiny);
    const share = tiny.filter((test) => passes(results, test)).length / tiny.length;
    return Math.max(0, step.cost) + 0.4 * edit.cost + (isProgress ? 0.8 : 1.4) - share - Math.min(0.6, gain / 8);
  }

  private async takeSteps(screened: readonly (Candidate & { results: Results })[]): Promise<void> {
    const { original } = this.request;
    const ranked = screened
      .map((one) => ({ ...one, cost: this.costAsStep(one, one.results) ?? Infinity }))
      .filter(({ cost, step }) => cost < Infinity && step.draft.edits().length < MOST_EDITS - 1)
      .sort((a, b) => a.cost - b.cost);
    let taken = 0;
    for (const { step, edit, results, cost } of ranked) {
      // Of edits that behave alike the likeliest is taken. A certain mistake is mended in any case.
      const answers = this.tests.map((test) => results.get(test)?.text);
      const certain = [...step.draft.edits(), edit].filter(({ isCertain }) => isCertain).map(({ why }) => why);
      const behaviour = `${answers} ${certain.sort()}`;
      if (taken >= STEPS_PER_ROUND || this.behaviours.has(behaviour)) continue;
      const draft = await step.draft.with(edit, [...results.values()].find(({ error }) => error)?.error);
      if (!draft || addsWaste(original.program, draft.program)) continue;
      this.behaviours.add(behaviour);
      taken++;
      this.enqueue({ draft, results, cost });

      if (this.canBeShown(draft, step.results, results)) this.partial.push({ draft, results, cost });
    }
  }

  /** Whether a draft that is not yet right can be offered as a first step. A blind edit often mends one case by luck. */
  private canBeShown(draft: Draft, before: Results, results: Results): boolean {
    const { cause } = this.request;
    const breaks = (test: Test): boolean => results.has(test) && !passes(results, test) && passes(this.baseline, test);
    if (!passes(results, this.failing) || this.tests.some(breaks)) return false;
    const blind = draft.edits().filter(({ rule }) => rule.rank !== "trap");
    const curesCause = blind.every(({ rule }) => rule.rank === "likely" && cause && rule.cures?.includes(cause));
    const tiny = this.tests.filter(({ isTiny }) => isTiny);
    const endsOverrun =
      cause === "overrun" && tiny.every((test) => (results.get(test)?.verdict ?? "error") !== "error");
    if (blind.length === 0 || (curesCause && (!this.failing.isTiny || endsOverrun))) return true;
    const passesAllTiny = this.failing.isTiny && tiny.every((test) => passes(results, test));
    return passesAllTiny && !isIdea(cause) && !switchesOff(before, results);
  }
}
