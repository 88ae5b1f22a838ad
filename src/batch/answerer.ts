// Solves, judges and prints one entry after another, and sums up on standard error.
import { type Answer, formatAnswer, formatRegion, type Progress, shown } from "../engine/index.js";
import { badCase, type Case, type Claim, type Entry, type Fault, fileFault, type Sink } from "./entry.js";
import { claimsIn, judge, toleranceFor, type Verdict } from "./judge.js";
import { asksForCount, type BatchOptions, isTextbook, type Terminal } from "./options.js";
import type { Output } from "./output.js";
import type { Printer } from "./print.js";
import { type Result, Solver } from "./solve.js";

/** The most columns, keys, labels or lines that are named as passed over. */
const MOST_NAMED = 20;
/** More mismatches than anyone reads. Past this they are said as they come. */
const MOST_SAVED = 1e5;

export class Answerer implements Sink {
  private readonly solver: Solver;
  /** For decimals that a double does not hold, and for a chance that is claimed beside a residue. */
  private readonly exactSolver = new Solver({ order: [], exact: true });
  private readonly chanceSolver = new Solver({ order: [] });
  private readonly answers: Generator<Claim> | undefined;
  private readonly tally = { entries: 0, cases: 0, checked: 0, differing: 0, unchecked: 0, bad: 0, unanswered: 0 };
  private readonly passedOver = new Map<string, Set<string | number>>();
  private readonly mismatches: string[] = [];

  constructor(
    private readonly options: BatchOptions,
    private readonly terminal: Terminal,
    private readonly output: Output,
    private readonly printer: Printer,
  ) {
    this.solver = new Solver(options);
    this.answers = options.answers === undefined ? undefined : claimsIn(options.answers);
  }

  take(entry: Entry): void {
    const { tally } = this;
    if (this.terminal.isOutputClosed()) this.stop(entry.line);
    if (tally.entries++ === 0) this.note(describeQuestion(this.options));
    const isCase = "numbers" in entry || entry.isCase;
    if (isCase) tally.cases++;
    const given = isCase ? this.answers?.next() : undefined;
    if (given?.done) tally.unanswered++;
    try {
      if ("error" in entry) this.refuse(entry);
      else this.answer(entry, given?.value ? [...entry.claims, given.value] : entry.claims);
    } catch (error) {
      this.refuse(badCase(entry.line, (error as Error).message));
    }
  }

  /** The case is printed already, so only the notes and the status tell of this claim. */
  takeLate(entry: Case, claim: Claim): void {
    let answer: Result | undefined;
    try {
      answer = this.solver.solve(entry);
      if (entry.claims.length === 0 && !this.answers) this.tally.unchecked--;
      this.judgeAll(entry, answer, [claim]);
    } catch (error) {
      // A case that cannot be solved was refused the first time.
      if (answer) this.refuse(fileFault(entry.line, (error as Error).message));
    }
  }

  passOver(kind: string, name: string | number): void {
    const names = this.passedOver.get(kind) ?? new Set();
    this.passedOver.set(kind, names);
    if (names.size <= MOST_NAMED) names.add(name);
  }

  note(sentence: string): void {
    this.output.note(sentence);
  }

  /** Says what was passed over, and the mismatches that were saved. */
  sayNotices(): void {
    for (const [kind, names] of this.passedOver) {
      const list = [...names].slice(0, MOST_NAMED).map(shown).join(", ");
      const more = names.size > MOST_NAMED ? " and more" : "";
      this.note(`Passed over ${kind}${names.size > 1 ? "s" : ""} ${list}${more}.`);
    }
    this.sayMismatches();
  }

  /** Says the totals, and returns the exit status. */
  sumUp(): number {
    const { entries, cases, checked, differing, unchecked, bad, unanswered } = this.tally;
    const numbers = this.options.order.join(", ");
    if (entries === 0)
      throw new RangeError(`no case found: give ${numbers} in a table with a header, as JSON, by name, or bare`);
    let surplus = 0;
    for (const _ of this.answers ?? []) surplus++;
    if (unanswered + surplus > 0)
      this.note(`Too ${surplus ? "many" : "few"} answers: ${cases - unanswered + surplus} for ${cases} cases.`);
    if (checked > 0) this.note(`${checked - differing} of ${checked} expected values match.`);
    if (unchecked > 0) this.note(`${unchecked} of ${cases} cases had no expected value to check.`);
    if (bad > 0) this.note(`${bad} of ${entries} entries could not be answered.`);
    if (bad > 0) return 2;
    return differing + unanswered + surplus > 0 ? 1 : 0;
  }

  private answer(entry: Case, claims: readonly Claim[]): void {
    const { printer, solver } = this;
    const key = solver.sharedKey(entry);
    if (key >= 0 && claims.length === 0 && !printer.printsRows) printer.printShared(entry, key, this.textsOfPass);
    else {
      // What is done must not wait behind a long case, where Ctrl-C would lose it.
      if (key < 0) this.output.flush();
      const onProgress = key < 0 ? this.terminal.progressMeter(`line ${entry.line}`) : undefined;
      const answer = solver.solve(entry, onProgress);
      if ("underflow" in answer)
        this.note(`line ${entry.line}: warning: this underflowed; the method auto gives the true value`);
      const verdict = claims.length > 0 ? this.judgeAll(entry, answer, claims) : undefined;
      if (printer.printsRows) printer.printFields(entry, answer, verdict);
      else printer.printLine(entry, this.textOf(entry, answer, onProgress), verdict);
    }
    if (claims.length === 0) this.tally.unchecked++;
  }

  private readonly textsOfPass = (entry: Case): string[] =>
    this.solver.passOf(entry).map((answer, k) => this.textOf({ ...entry, numbers: entry.numbers.with(1, k) }, answer));

  private textOf(entry: Case, answer: Result, onProgress?: Progress): string {
    const { options } = this;
    if (!options.decimals || "residue" in answer || asksForCount(options)) return formatAnswer(answer);
    return options.decimals(answer, isTextbook(options) ? undefined : () => this.exactSolver.solve(entry, onProgress));
  }

  /** Judges every claim, and returns the first that differs, or else the last. */
  private judgeAll(entry: Case, answer: Result, claims: readonly Claim[]): Verdict {
    const chanceOf = (): Answer => this.chanceSolver.solve(entry) as Answer;
    const verdicts = claims.map((claim) => judge(answer, claim, this.options, chanceOf));
    const wrong = verdicts.filter(({ matches }) => !matches);
    this.tally.checked += verdicts.length;
    this.tally.differing += wrong.length;
    for (const one of wrong) {
      const close = toleranceFor(answer, one);
      this.mismatches.push(
        `line ${entry.line}: mismatch at ${this.printer.describe(entry)}: theirs (${one.label}) is ${one.text}, ` +
          `and the right value is ${formatAnswer(answer)}${close ? `; --tolerance ${close} would accept it` : ""}`,
      );
    }
    // Those from a file of answers are saved for the end, where they are not lost among the matches.
    if (!this.answers || this.mismatches.length > MOST_SAVED) this.sayMismatches();
    return wrong[0] ?? verdicts[verdicts.length - 1];
  }

  private sayMismatches(): void {
    for (const line of this.mismatches.splice(0)) this.note(line);
  }

  private refuse(fault: Fault): void {
    this.tally.bad++;
    this.printer.printFault(fault);
  }

  private stop(line: number): never {
    const { checked, differing, bad } = this.tally;
    this.sayMismatches();
    // With values to judge, a status of 0 would pass what was never checked.
    if (checked > 0) this.note(`The output was closed, so the cases from line ${line} on were not judged.`);
    if (differing > 0) this.terminal.exit(1);
    this.terminal.exit(checked + bad > 0 ? 2 : 0);
  }
}

/** Names the walk that is assumed, since the numbers of a case do not show what they were written for. */
function describeQuestion({ exercise, piece = "knight", board, holes, isCount, mod }: BatchOptions): string {
  if (exercise) return `Answering exercise ${exercise.id}.`;
  const mover = /\d$/.test(piece) ? `${piece} leaper` : piece;
  const place = board ? `the ${board.join(" × ")} board` : "each case's board";
  const gaps = holes ? ` with holes at ${holes.map(formatRegion).join(" and ")}` : "";
  const asked = isCount ? "the number of walks that never leave it" : "the chance of staying on it";
  const modulo = mod === undefined ? "" : `, modulo ${mod}`;
  return `Assuming a ${mover} on ${place}${gaps}, unless a case says otherwise. Asked: ${asked}${modulo}.`;
}
