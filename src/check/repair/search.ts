// Generate and validate. One queue holds every edit, the likeliest first. An edit that brings the answers nearer gives a
// new base, whose own edits join the queue. The search is limited by counted work, not by the clock.
import type { Progress } from "../../engine/index.js";
import { type Cause, isIdea } from "../diagnosis/diagnosis.js";
import { fails, type Trial } from "../judging/solution.js";
import { span } from "../lists.js";
import type { Language } from "../syntax/language.js";
import type { Draft } from "./draft.js";
import { changesNothing, type Edit, editsOf } from "./edits.js";
import type { Rule } from "./rule.js";
import type { Screener, Version } from "./screener.js";
import { passes, type Results, scoreOf, suspicionIn, switchesOff, type Test, testOf } from "./tests.js";
import { addsWaste } from "./waste.js";

export interface SearchRequest {
  readonly screener: Screener;
  readonly original: Draft;
  /** How many processes run versions side by side. */
  readonly lanes: number;
  readonly rules: readonly Rule[];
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
  /** Drafts that can be offered although another case fails; the best first. */
  readonly firstSteps: readonly Draft[];
  /** How many edits were seen not to mend it. */
  readonly tried: number;
}

/** A draft whose edits are in the queue, with its results, and what it adds to the cost of each edit. */
interface Base {
  readonly draft: Draft;
  readonly results: Results;
  readonly cost: number;
}

interface Candidate {
  readonly base: Base;
  readonly edit: Edit;
  readonly cost: number;
}

type Screened = Candidate & { readonly results: Results };

/** The first round is small, as most repairs are among its edits. A round costs a build, so later ones are larger. */
const FIRST_ROUND = 30;
const ROUND_GROWTH = 2;
/** A round's versions may cost this many times as much as its builds. */
const ROUND_SHARE = 1.5;
const BUILDS_PER_ROUND = 2;
const BASES_PER_ROUND = 4;
const MOST_EDITS = 4;
/** In seconds: reading a draft to list its edits, and a full check without its build. */
const COST = { listing: 0.1, checking: 1 };
/** An edit that costs more than this is asked nothing more, once it has failed the case that it should mend. */
const SCORED_COST = 3;
/** What a base adds to the cost of its edits, in ranks. The benchmark's corpus has tuned these. */
const BASE = { certain: -0.5, progress: 0.8, onlyNearer: 1.4, perEditCost: 0.4, perGain: 1 / 8, mostGain: 0.6 };
/** Less than this, in the units of `scoreOf`, is no sign of being nearer. */
const LEAST_GAIN = 0.2;
const SLOW_CAUSES: readonly (Cause | undefined)[] = ["exponential", "endless-loop", "out-of-reach"];

export class Search {
  private readonly request: SearchRequest;
  private readonly screener: Screener;
  private readonly buildCost: Language["buildCost"];
  private readonly queue: Candidate[] = [];
  private readonly behaviours = new Set<string>();
  private readonly firstSteps: Base[] = [];
  private baseline: Results = new Map();
  private tried = 0;
  private isOverdrawn = false;

  constructor(request: SearchRequest) {
    this.request = request;
    this.screener = request.screener;
    this.buildCost = request.original.subject.source.language.buildCost;
  }

  async run(): Promise<SearchResult> {
    const { original, budget, cause, isOutOfTime } = this.request;
    const { build, version } = this.buildCost;
    const largestRound = Math.max(4 * FIRST_ROUND, (ROUND_SHARE * BUILDS_PER_ROUND * build) / version);
    const baseline = await this.screener.calibrate(SLOW_CAUSES.includes(cause));
    if (!baseline) return { firstSteps: [], tried: 0 };
    this.baseline = baseline;
    this.enqueue({ draft: original, results: baseline, cost: 0 });
    let right: Draft | undefined;
    let size = FIRST_ROUND;
    while (!right && this.queue.length > 0 && !isOutOfTime()) {
      const affordable = Math.floor((budget - this.screener.spent - BUILDS_PER_ROUND * build) / version);
      if (affordable < FIRST_ROUND) break;
      right = await this.tryRound(this.queue.splice(0, Math.min(size, affordable)));
      size = Math.min(largestRound, ROUND_GROWTH * size);
    }
    this.firstSteps.sort((a, b) => a.draft.edits().length - b.draft.edits().length || a.cost - b.cost);
    return { right, firstSteps: this.firstSteps.map(({ draft }) => draft), tried: this.tried };
  }

  private enqueue(base: Base): void {
    const { rules, cause } = this.request;
    const { program, origin } = base.draft;
    const suspicionAt = suspicionIn(program.source, base.results);
    // Where the tests show no fault, or the idea is wrong, a blind edit could only pass by luck or make up for it.
    const isUnseen = this.screener.tests.every((test) => passes(base.results, test));
    const mayTry = ({ rank, cures }: Rule): boolean =>
      rank === "trap" || (cause && cures?.includes(cause)) || !(isUnseen || (origin && isIdea(cause)));
    this.screener.spend(COST.listing);
    for (const edit of editsOf(program, rules.filter(mayTry), cause)) {
      const suspicions = edit.patches.flatMap((patch) => suspicionAt(patch) ?? []);
      if (changesNothing(program, edit) || (suspicions.length === 0 && edit.rule.rank !== "trap")) continue;
      this.queue.push({ base, edit, cost: base.cost + edit.cost + 1 - Math.max(0, ...suspicions) });
    }
    this.queue.sort((a, b) => a.cost - b.cost);
  }

  /** Deals the candidates out to the lanes in turn, and builds each lane's together. Undefined where that fails. */
  private async buildRound(round: readonly Candidate[]): Promise<(Version | undefined)[]> {
    this.screener.spend(BUILDS_PER_ROUND * this.buildCost.build + this.buildCost.version * round.length);
    const texts: string[] = [];
    for (const { base, edit } of round) {
      texts.push(base.draft.version([...edit.imports, ...edit.patches]));
      // The pauses keep a page responsive.
      if (texts.length % 50 === 0) await new Promise((resume) => setTimeout(resume));
    }
    const lanes = Math.min(this.request.lanes, round.length);
    const built = await Promise.all(
      span(0, lanes - 1).map((lane) => this.screener.build(texts.filter((_, i) => i % lanes === lane))),
    );
    return round.map((_, i) => {
      const versions = built[i % lanes];
      return versions && { versions, index: Math.floor(i / lanes) };
    });
  }

  private async tryRound(round: readonly Candidate[]): Promise<Draft | undefined> {
    const { screener, budget, progress, isOutOfTime } = this.request;
    const versions = await this.buildRound(round);
    const built = round.flatMap((candidate, i) => (versions[i] ? { ...candidate, version: versions[i] } : []));
    const lanes = [...new Set(built.map(({ version }) => version.versions))];
    const failed: Screened[] = [];
    try {
      // The budget is looked at between groups, where it does not depend on which lane was quicker.
      for (let start = 0; start < built.length && !isOutOfTime(); start += FIRST_ROUND) {
        if (start > 0 && screener.spent >= budget) break;
        progress(Math.min(0.99, screener.spent / budget));
        const group = built.slice(start, start + FIRST_ROUND).map((one) => ({ ...one, results: new Map() as Results }));
        await Promise.all(
          lanes.map(async (lane) => {
            for (const one of group.filter(({ version }) => version.versions === lane)) {
              const first = screener.firstFailed(one.base.results);
              one.results = await screener.screen(one.version, first, one.edit.cost < SCORED_COST && first.isTiny);
            }
          }),
        );
        for (const one of group) {
          const { right, results } = await this.confirm(one, one.version);
          if (right) return right;
          if (results) failed.push({ ...one, results });
        }
      }
    } finally {
      for (const lane of lanes) lane.close();
    }
    this.tried += failed.length;
    await this.addBases(failed);
    return undefined;
  }

  /** Gives the draft if it is right, or its results if it fails a test. It gives neither for an edit that is rejected. */
  private async confirm(screened: Screened, version: Version): Promise<{ right?: Draft; results?: Results }> {
    const { screener, original, validate, budget } = this.request;
    const { base, edit } = screened;
    const results = new Map(screened.results);
    for (const test of screener.tests) {
      // A test may have been added since it was screened.
      if (!results.has(test) && ![...results.values()].some(fails))
        results.set(test, await screener.ask(version, test));
      if (!passes(results, test)) return { results };
    }
    const isUnlikely = edit.rule.rank === "possible" || edit.rule.rank === "guess";
    const isDeletion = edit.patches.every(({ text }) => text === "");
    if (isUnlikely && !isDeletion && switchesOff(base.results, results)) return {};
    const draft = await base.draft.with(edit);
    if (!draft || addsWaste(original.program, draft.program)) return {};

    let failure: Trial | "broken" | undefined = await screener.failureInSample(version);
    if (!failure) {
      // One that has come this far is likely to be right, so the first past the budget is still checked.
      if (screener.spent >= budget && this.isOverdrawn) return {};
      this.isOverdrawn = screener.spent >= budget;
      screener.spend(BUILDS_PER_ROUND * this.buildCost.build + COST.checking);
      failure = await validate(draft);
      if (!failure) return { right: draft };
      if (failure === "broken") return {};
      if (failure.verdict === "slow") screener.spend(failure.seconds);
    }
    // The case that it has failed will screen the others.
    const test = testOf(original.program.exercise, failure.problem);
    screener.tests.push(test);
    return { results: results.set(test, { steps: 0, isOutOfSteps: false, ...failure }) };
  }

  /** What an edit would add, as a base, to the cost of its own edits. Infinity if it has brought nothing. */
  private costAsBase({ base, edit, results }: Screened): number {
    if (edit.isCertain) return base.cost + BASE.certain;
    const { tests } = this.screener;
    const asked = tests.filter((test) => results.has(test) || test.isTiny);
    const gain = scoreOf(asked, results) - scoreOf(asked, base.results);
    const isProgress =
      passes(results, this.screener.firstFailed(base.results)) &&
      asked.every((test) => passes(results, test) || !passes(base.results, test));
    if (!isProgress && gain < LEAST_GAIN) return Infinity;
    const tiny = tests.filter(({ isTiny }) => isTiny);
    const sharePassed = tiny.filter((test) => passes(results, test)).length / tiny.length;
    const cost = Math.max(0, base.cost) + BASE.perEditCost * edit.cost + (isProgress ? BASE.progress : BASE.onlyNearer);
    return cost - sharePassed - Math.min(BASE.mostGain, BASE.perGain * gain);
  }

  private async addBases(failed: readonly Screened[]): Promise<void> {
    const ranked = failed
      .map((one) => ({ ...one, cost: this.costAsBase(one) }))
      .filter(({ cost, base }) => cost < Infinity && base.draft.edits().length < MOST_EDITS - 1)
      .sort((a, b) => a.cost - b.cost);
    let added = 0;
    for (const { base, edit, results, cost } of ranked) {
      if (added === BASES_PER_ROUND) break;
      // Of edits that behave alike the likeliest is taken. A certain mistake is mended in any case.
      const answers = this.screener.tests.map((test) => results.get(test)?.text);
      const certain = [...base.draft.edits(), edit].filter(({ isCertain }) => isCertain).map(({ why }) => why);
      const behaviour = `${answers} ${certain.sort()}`;
      if (this.behaviours.has(behaviour)) continue;
      const draft = await base.draft.with(edit, [...results.values()].find(({ error }) => error)?.error);
      if (!draft || addsWaste(this.request.original.program, draft.program)) continue;
      this.behaviours.add(behaviour);
      added++;
      this.enqueue({ draft, results, cost });
      if (this.isFirstStep(draft, base.results, results)) this.firstSteps.push({ draft, results, cost });
    }
  }

  /** A first step mends the failing case and breaks no test. A blind edit often does that by luck, so it must show more. */
  private isFirstStep(draft: Draft, before: Results, results: Results): boolean {
    const { cause } = this.request;
    const { failing, tests } = this.screener;
    const breaks = (test: Test): boolean => results.has(test) && !passes(results, test) && passes(this.baseline, test);
    if (!passes(results, failing) || tests.some(breaks)) return false;
    const blind = draft.edits().filter(({ rule }) => rule.rank !== "trap");
    if (blind.length === 0) return true;
    const tiny = tests.filter(({ isTiny }) => isTiny);
    // No luck makes a large case right.
    const curesCause = blind.every(({ rule }) => rule.rank === "likely" && cause && rule.cures?.includes(cause));
    if (curesCause && !failing.isTiny) return true;
    // Nor does it make all the tiny cases right, unless it only switches the faulty code off.
    const mendsAllTiny = failing.isTiny && tiny.every((test) => passes(results, test));
    return mendsAllTiny && !isIdea(cause) && !switchesOff(before, results);
  }
}
