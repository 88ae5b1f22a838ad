// Generate and validate: many edits are screened on tiny cases, and one that passes them gets the full check.
import type { Progress } from "../../engine/index.js";
import { type Case, distinct, movesOf, within, withMoves } from "../exercises/exercise.js";
import type { Host } from "../judging/host.js";
import type { Terms, Trial } from "../judging/solution.js";
import { tickIn } from "../languages/language.js";
import { holds } from "../languages/patches.js";
import { ancestors, as, descendants } from "../languages/tree.js";
import { type Draft, diffOf } from "./draft.js";
import { type Edit, editsOf, type Leads, MOST_LINES } from "./edits.js";
import { coreOf } from "./program.js";
import { RANKS } from "./rules/rule.js";
import { nearnessOf, openVersions, type Versions } from "./screen.js";
import { wasteIn } from "./waste.js";

export interface Search {
  readonly host: Host;
  readonly original: Draft;
  readonly terms: Terms;
  /** The failing case, after those that must come before it. */
  readonly failing: readonly Case[];
  /** How near the original comes on the probes. */
  readonly nearness: number;
  readonly leads: Leads;
  readonly seconds: number;
  readonly progress: Progress;
  /** The full check of the mended file: true, or else the case that fails, if there is one. */
  validate(mended: Draft): Promise<true | Case | undefined>;
}

export interface Result {
  readonly ending: "found" | "exhausted" | "timed-out";
  readonly mended?: Draft;
  /** How many edits were run. */
  readonly tried: number;
}

interface Candidate {
  readonly draft: Draft;
  readonly edit: Edit;
  /** The edit that made the draft. */
  readonly first?: Edit;
}

/** A first edit of two, with how near it comes and the error that is left. */
interface Seed extends Candidate {
  readonly nearness: number;
  /** That, less a charge for its rank. */
  readonly merit: number;
  readonly error: string;
}

/** The likelier single edits may take this share of the time. */
const LIKELY_SHARE = 0.6;
/** For two slips: how many first edits are kept. */
const BEAM = 10;
/** From these ranks on, edits are many and blind, and then mere guesses. */
const BLIND = RANKS.indexOf("lapse") + 0.1;
const GUESS = RANKS.indexOf("guess") - 0.5;
/** The first round is small, as most repairs are among its edits. */
const FIRST_ROUND = 60;
/** A branch that costs this many stops any version that runs it. */
const ALL_STEPS = 2 ** 31 - 1;
const fails = ({ verdict }: Trial): boolean => verdict !== "right";

class Searcher {
  private readonly search: Search;
  private readonly started: number;
  /** Each is one case, or a program's run of several. */
  private readonly cases: (readonly Case[])[];
  private readonly tiny: number;
  private readonly seeds = new Map<string, Seed>();
  private tried = 0;
  private isCut = false;

  constructor(search: Search) {
    const {
      terms: { exercise },
      failing,
      host,
    } = search;
    [this.search, this.started] = [search, host.now()];
    const failure = failing[failing.length - 1];
    // Too many paths to follow one by one, on a small board.
    const long = [exercise.probes[0], exercise.probes[exercise.probes.length - 1]].flatMap((probe, i) =>
      within(exercise, withMoves(exercise, probe, i ? 24 : 100)),
    );
    const isTiny = movesOf(exercise, failure) <= exercise.parameters[0].small;
    const probes = distinct(
      exercise,
      exercise.probes.flatMap((probe) => within(exercise, probe)),
    ).map((probe) => [probe]);
    this.cases = [...(isTiny ? [failing, ...probes] : [...probes, failing]), ...long.map((problem) => [problem])];
    this.tiny = probes.length + Number(isTiny);
  }

  async run(): Promise<Result> {
    const { original, leads } = this.search;
    const singles = editsOf(original.program, leads).map((edit) => ({ draft: original, edit }));
    const ranked = (least: number, below: number): Candidate[] =>
      singles.filter(({ edit }) => edit.rank >= least && edit.rank < below);
    const likely = ranked(-Infinity, BLIND);
    let mended = await this.tryAll(likely.slice(0, FIRST_ROUND), LIKELY_SHARE);
    // A known trap that brings the answers nearer is very likely one of two slips.
    const sure = this.bestSeeds()
      .filter(({ edit, nearness }) => edit.rule.rank === "trap" && nearness > this.search.nearness + 0.5)
      .slice(0, 1);
    mended ??= await this.tryAll(await this.pairs(sure, BLIND), LIKELY_SHARE / 2, 2 * FIRST_ROUND);
    mended ??= await this.tryAll(likely.slice(FIRST_ROUND), LIKELY_SHARE, 3 * FIRST_ROUND);
    mended ??= await this.tryAll(ranked(BLIND, GUESS), LIKELY_SHARE);
    if (!mended) {
      // Two likely slips are about as common as one that only a guess would find, so the two kinds take turns.
      const best = this.bestSeeds();
      const beam = new Set([...best.slice(0, BEAM), ...best.filter(({ edit }) => edit.rank <= 0).slice(0, BEAM)]);
      const lists = [ranked(GUESS, Infinity), await this.pairs([...beam], GUESS)];
      const turns = lists
        .flatMap((list) => list.map((candidate, turn) => ({ candidate, turn })))
        .sort((a, b) => a.turn - b.turn);
      mended = await this.tryAll(
        turns.map(({ candidate }) => candidate),
        1,
      );
    }
    return { ending: mended ? "found" : this.isCut ? "timed-out" : "exhausted", mended, tried: this.tried };
  }

  private spent(): number {
    return (this.search.host.now() - this.started) / this.search.seconds;
  }

  /** A wrong idea is not mended by two edits. */
  private bestSeeds(): Seed[] {
    return this.search.leads.isIdea ? [] : [...this.seeds.values()].sort((a, b) => b.merit - a.merit);
  }

  /** The edits below some rank of each file that a first edit leaves. */
  private async pairs(beam: readonly Seed[], below: number): Promise<Candidate[]> {
    const pairs: (Candidate & { order: number })[] = [];
    for (const [place, { draft, edit, error, merit }] of beam.entries()) {
      const next = await draft.with(edit, error);
      if (!next || this.hasWaste(next)) continue;
      for (const second of editsOf(next.program, {}))
        if (second.rank < below)
          pairs.push({
            draft: next,
            edit: second,
            first: edit,
            order: second.rank + Math.max(0, edit.rank) / 2 + Math.min(1.5, (beam[0].merit - merit) / 2) + place / 10,
          });
    }
    return pairs.sort((a, b) => a.order - b.order);
  }

  private async tryAll(
    candidates: readonly Candidate[],
    until: number,
    size = FIRST_ROUND,
  ): Promise<Draft | undefined> {
    const { host } = this.search;
    for (let first = 0; first < candidates.length; ) {
      this.isCut ||= this.spent() >= until;
      if (this.spent() >= until) return undefined;
      const [round, before] = [candidates.slice(first, first + size), this.spent()];
      const shares = Array.from({ length: host.width }, (_, lane) => round.filter((_, i) => i % host.width === lane));
      const screened = await Promise.all(shares.map((share) => this.screen(share)));
      const rate = round.length / (this.spent() - before);
      try {
        for (const candidate of round) {
          const stillPasses = screened.find(({ passing }) => passing.has(candidate))?.passing.get(candidate);
          const mended = stillPasses && this.spent() < 1.1 && (await stillPasses()) && (await this.confirm(candidate));
          if (mended) return mended;
        }
      } finally {
        for (const { versions } of screened) versions?.close();
      }
      first += size;
      // A build cannot be cut short, so none is begun that would end long after the time is up.
      size = Math.max(FIRST_ROUND, Math.min(3 * size, Math.floor(rate * (until - this.spent()))));
    }
    return undefined;
  }

  private async open(texts: readonly string[]): Promise<Versions | undefined> {
    const { host, original, terms, failing } = this.search;
    return texts.length > 0
      ? openVersions(host, original.subject, terms, texts, failing[failing.length - 1])
      : undefined;
  }

  private async passes(versions: Versions, index: number, cases = this.cases): Promise<boolean> {
    for (const run of cases) if (fails(await versions.ask(index, ...run))) return false;
    return true;
  }

  /** The candidates that pass the tiny cases, each with a way to ask it the rest. The others are noted as first edits of two. */
  private async screen(
    candidates: readonly Candidate[],
  ): Promise<{ passing: Map<Candidate, () => Promise<boolean>>; versions?: Versions }> {
    const texts: string[] = [];
    // The pauses keep a page responsive.
    for (const { draft, edit } of candidates)
      if (texts.push(draft.version([...edit.imports, ...edit.patches])) % 100 === 0)
        await new Promise((resume) => setTimeout(resume));
    const versions = await this.open(texts);
    const passing = new Map<Candidate, () => Promise<boolean>>();
    for (const [index, candidate] of versions ? candidates.entries() : []) {
      this.isCut ||= this.spent() > 1;
      if (!versions || this.spent() > 1) break;
      this.search.progress(this.spent());
      this.tried++;
      const isScored = candidate.draft === this.search.original && candidate.edit.rank < GUESS;
      const trials: Trial[] = [];
      for (const run of this.cases.slice(0, this.tiny)) {
        trials.push(await versions.ask(index, ...run));
        const isHopeless =
          trials.some(({ verdict }) => verdict === "slow") ||
          trials.filter(({ value }) => Number.isNaN(value)).length > 2;
        if (trials.some(fails) && (!isScored || isHopeless)) break;
      }
      if (!trials.some(fails))
        passing.set(candidate, () => this.passes(versions, index, this.cases.slice(this.tiny).reverse()));
      if (isScored) this.note(candidate, trials);
    }
    return { passing, versions };
  }

  private note(candidate: Candidate, trials: readonly Trial[]): void {
    const { rank, rule, patches } = candidate.edit;
    const isTrap = rule.rank === "trap";
    if (trials.length < this.tiny && !isTrap) return;
    // Of edits that behave alike the likeliest is kept; a known trap is kept in any case.
    const behaviour = isTrap
      ? `${patches.map(({ from, text }) => from + text)}`
      : `${trials.map(({ value }) => value)}`;
    const nearness = nearnessOf(trials);
    const merit = nearness - 1.2 * rank;
    const error = trials.find(({ value }) => Number.isNaN(value))?.text ?? "";
    if (!((this.seeds.get(behaviour)?.merit ?? -Infinity) >= merit))
      this.seeds.set(behaviour, { ...candidate, nearness, merit, error });
  }

  private hasWaste(mended: Draft): boolean {
    const errors = ({ subject }: Draft): number =>
      descendants(subject.source.root).filter(({ kind }) => kind === "error").length;
    return (
      wasteIn(mended.program) > wasteIn(this.search.original.program) ||
      errors(mended) > errors(this.search.original) + 1
    );
  }

  /** Whether the edit only switches its statement off: the code would pass without that, and no branch of it still runs. */
  private async switchesOff({ draft, edit }: Candidate): Promise<boolean> {
    const { program } = draft;
    const [patch] = edit.patches;
    // A line that is moved is taken out with the line end before it.
    const start = patch.from + (/^\s*/.exec(program.source.text.slice(patch.from, patch.to))?.[0].length ?? 0);
    const node = program.nodes.findLast(({ from, to }) => from <= start && start < to);
    if (!node || edit.rule.rank === "trap" || edit.patches.every(({ text }) => text === "") || node.kind === "block")
      return false;
    const statement = program.statementOf(node);
    const branch = [node, ...ancestors(node)]
      .map((outer) => as("if", outer))
      .find((one) => one && holds(one.test, patch));
    // A guess, a move or another constant can make a statement do nothing.
    const isBlunt =
      edit.rank >= GUESS || patch.text === "" || (node.kind === "number" && coreOf(statement).kind === "assign");
    if (!branch && !isBlunt) return false;
    const versions = await this.open([
      draft.version([program.removal(branch ?? statement)]),
      ...(branch ? [draft.version([...edit.patches, ...tickIn(program.source, branch.body, ALL_STEPS)])] : []),
    ]);
    const isOff =
      versions !== undefined && (await this.passes(versions, 0)) && (!branch || (await this.passes(versions, 1)));
    versions?.close();
    return isOff;
  }

  /** Whether the test that a first edit changed guards a branch which no case runs any more. */
  private async isDead(draft: Draft, second: Edit, first: Edit): Promise<boolean> {
    const { program } = draft;
    const at = first.patches[0].from + first.imports.reduce((all, { text }) => all + text.length, 0);
    const branch = program.all("if").find(({ test }) => test.from <= at && at <= test.to);
    const versions =
      branch &&
      (await this.open([
        draft.version([...second.imports, ...second.patches, ...tickIn(program.source, branch.body, ALL_STEPS)]),
      ]));
    const isDead = versions !== undefined && (await this.passes(versions, 0));
    versions?.close();
    return isDead;
  }

  private async confirm(candidate: Candidate): Promise<Draft | undefined> {
    const mended = await candidate.draft.with(candidate.edit);
    if (!mended || this.hasWaste(mended)) return undefined;
    const diff = diffOf(this.search.original.subject.source.text, mended.subject.source.text);
    if (["+", "-"].some((sign) => diff.filter((one) => one.sign === sign).length > MOST_LINES)) return undefined;
    // The first of two edits must still matter once the second is made.
    const { draft, edit, first } = candidate;
    const hiding = async (): Promise<boolean> =>
      (await this.switchesOff(candidate)) || (first !== undefined && (await this.isDead(draft, edit, first)));
    const [isOff, outcome] = await Promise.all([hiding(), this.search.validate(mended)]);
    if (outcome && outcome !== true) this.cases.push([outcome]);
    return outcome === true && !isOff ? mended : undefined;
  }
}

export const searchRepair = (search: Search): Promise<Result> => new Searcher(search).run();
