// Answers, judges and prints one entry after another, and keeps the count.

import {
  type Answer,
  answerColumns,
  csvLine,
  fieldsOf,
  formatAnswer,
  type OutputRow,
  type Progress,
  type Residue,
} from "../../engine/index.js";
import { decimalLines, parseDigits } from "../decimals.js";
import type { Flags } from "../options.js";
import { UNDERFLOW_WARNING, workingOptions } from "../question.js";
import { flush, isOutputClosed, note, printSoon, progressMeter } from "../terminal.js";
import { describeProblem, type Problem, readProblem, rulesOf } from "./case.js";
import { ClassicLines } from "./classic-lines.js";
import type { Claim, Entry, Written } from "./entry.js";
import { type Comparison, judge, toleranceFor } from "./judge.js";
import { RULES } from "./names.js";
import { isClassic, type Solver, solverFor } from "./solve.js";

/** Stands for a refused case where a line holds only its answer. One word, as `--answers` reads them. */
const REFUSED = "error";
/** More than anyone reads; past it they are said as they come. */
const MOST_SAVED = 1e5;

export class Answerer {
  readonly columns: string[];
  /** The values of `--answers`. */
  answers: Generator<Claim> | undefined;
  private readonly flags: Flags;
  private readonly tolerance: number | undefined;
  private readonly digits: number | undefined;
  private readonly textbook: boolean;
  private readonly answerAlone: boolean;
  private readonly solvers: Record<"asked" | "exact" | "doubles", Solver>;
  private readonly tally = { entries: 0, cases: 0, checked: 0, differing: 0, unchecked: 0, bad: 0, unanswered: 0 };
  private readonly mismatches: string[] = [];
  private readonly classic: ClassicLines | undefined;

  constructor(flags: Flags, tolerance: number | undefined) {
    const working = workingOptions(flags);
    const modular = working.mod !== undefined;
    [this.flags, this.tolerance, this.digits] = [flags, tolerance, parseDigits(flags)];
    this.solvers = { asked: solverFor(working), exact: solverFor({ exact: true }), doubles: solverFor({}) };
    this.textbook = (working.method ?? "auto") !== "auto";
    this.answerAlone = this.digits !== undefined || working.exact || modular;
    const values = answerColumns({ exact: working.exact, modular, textbook: this.textbook });
    this.columns = ["line", "n", "k", "row", "column", ...values, "expected", "matches", "error"];
    const isPlain = !(flags.json || flags.csv || this.textbook || flags.answers !== undefined);
    // A pass is written out all at once, and keeping its answers too would take 30 MB more.
    const solve = solverFor(working, 1);
    const textOf = (problem: Problem): string => this.textOf(problem, solve(problem));
    this.classic = isPlain ? new ClassicLines(textOf, this.answerAlone) : undefined;
  }

  /** The short way for a case with nothing to judge. It takes only what is in LeetCode's range. */
  takeNumbers(n: number, k: number, row: number, column: number): boolean {
    const first = this.flags.oneBased ? 1 : 0;
    if (isOutputClosed() || !this.classic?.print(n, k, row - first, column - first)) return false;
    this.tally.entries++;
    this.tally.cases++;
    this.tally.unchecked++;
    return true;
  }

  flush(): void {
    this.classic?.passOn();
    flush();
  }

  take(entry: Entry): void {
    const { tally, flags } = this;
    this.classic?.passOn();
    if (entry.given && "claims" in entry) this.judgeLate(entry);
    if (entry.given) return;
    if (isOutputClosed()) this.stop(entry.line);
    if (tally.entries++ === 0 && flags.csv) printSoon(this.columns.join(","));
    const isCase = !("aside" in entry);
    const given = isCase ? this.answers?.next() : undefined;
    if (isCase) tally.cases++;
    if (given?.done) tally.unanswered++;
    let result: OutputRow | string;
    try {
      if ("error" in entry) throw new RangeError(entry.error);
      result = this.answer(entry, given?.value ? [...entry.claims, given.value] : entry.claims);
    } catch (error) {
      result = { line: entry.line, error: this.refuse(entry.line, error) };
    }
    if (typeof result === "string") printSoon(result);
    else if (flags.json) printSoon(JSON.stringify(result));
    else if (flags.csv) printSoon(csvLine(this.columnsFor(result), result));
    else if (this.answerAlone && isCase) printSoon(REFUSED);
  }

  sayMismatches(): void {
    for (const line of this.mismatches.splice(0)) note(line);
  }

  /** Says the totals, and gives the exit status. */
  sumUp(): number {
    const { entries, cases, checked, differing, unchecked, bad, unanswered } = this.tally;
    if (entries === 0) {
      throw new RangeError(
        "no case found: give CSV with a header, JSON, lines like n = 3, k = 2, row = 0, column = 0, or four numbers a line",
      );
    }
    let surplus = 0;
    for (const _ of this.answers ?? []) surplus++;
    if (unanswered + surplus > 0)
      note(`Too ${surplus ? "many" : "few"} answers: ${cases - unanswered + surplus} for ${cases} cases.`);
    if (checked > 0) note(`${checked - differing} of ${checked} expected values match.`);
    if (unchecked > 0) note(`${unchecked} of ${cases} cases had no expected value to check.`);
    if (bad > 0) note(`${bad} of ${entries} entries could not be answered.`);
    return bad > 0 ? 2 : differing + unanswered + surplus > 0 ? 1 : 0;
  }

  private stop(line: number): never {
    const { checked, differing, bad } = this.tally;
    this.sayMismatches();
    // With values to judge, a status of 0 would pass what was never checked.
    if (checked > 0) note(`The output was closed, so the cases from line ${line} on were not judged.`);
    process.exit(differing > 0 ? 1 : checked + bad > 0 ? 2 : 0);
  }

  private refuse(line: number, error: unknown): string {
    const { message } = error as Error;
    this.tally.bad++;
    note(`line ${line}: ${message}`);
    return message;
  }

  /** A row without its rules would answer another question. */
  private columnsFor(row: OutputRow): string[] {
    const { columns } = this;
    if (columns.includes(RULES[0]) || RULES.every((rule) => row[rule] === undefined)) return columns;
    note(`line ${row.line}: the header has gone out without ${RULES.join(", ")}, so this row has four more cells`);
    return [...columns, ...RULES];
  }

  /** The entry's fields for programs, or else its line for people. */
  private answer({ line, fields }: Written, claims: Claim[]): OutputRow | string {
    const { flags } = this;
    const problem = readProblem(fields, flags.oneBased ?? false);
    const { n, k, row, column } = problem;
    const isQuick = isClassic(problem) && !this.textbook;
    // What is done must not wait behind a long case, where Ctrl-C would lose it.
    if (!isQuick) flush();
    const onProgress = isQuick ? undefined : progressMeter(`line ${line}`);
    const answer = this.solvers.asked(problem, onProgress);
    if ("underflow" in answer) note(`line ${line}: ${UNDERFLOW_WARNING}`);
    if (claims.length === 0) this.tally.unchecked++;
    const comparison = claims.length > 0 ? this.judge(line, problem, answer, claims) : undefined;

    if (flags.json || flags.csv) {
      const place = { line, n, k: k > 2n ** 53n ? `${k}` : Number(k), row, column };
      return Object.assign(place, rulesOf(problem), fieldsOf(answer), {
        expected: comparison?.expected,
        matches: comparison?.matches,
      });
    }
    const text = this.textOf(problem, answer, onProgress);
    const remark = comparison ? `  ${comparison.matches ? "matches" : "DIFFERS from"} ${comparison.text}` : "";
    return this.answerAlone ? text : `${describeProblem(problem)}: ${text}${remark}`;
  }

  private textOf(problem: Problem, answer: Answer | Residue, onProgress?: Progress): string {
    const exactly = this.textbook ? undefined : () => this.solvers.exact(problem, onProgress);
    return this.digits === undefined ? formatAnswer(answer) : decimalLines(answer, this.digits, exactly)[0];
  }

  /** The case has its line already, so only the notes and the status tell of these claims. */
  private judgeLate({ line, fields, claims, judged }: Written): void {
    let problem: Problem;
    let answer: Answer | Residue;
    try {
      problem = readProblem(fields, this.flags.oneBased ?? false);
      answer = this.solvers.asked(problem);
    } catch {
      // It was refused the first time.
      return;
    }
    if (!judged && !this.answers) this.tally.unchecked--;
    try {
      this.judge(line, problem, answer, claims);
    } catch (error) {
      this.refuse(line, error);
    }
  }

  /** The first value that differs, or else the last that matches. */
  private judge(line: number, problem: Problem, answer: Answer | Residue, claims: Claim[]): Comparison & Claim {
    const comparisons = claims.map((claim) => {
      try {
        const probability = (): Answer => this.solvers.doubles(problem) as Answer;
        return { ...claim, ...judge(answer, claim.text, this.tolerance, probability) };
      } catch (error) {
        // In a program's output, what is no number is a wrong answer.
        if (!claim.label.endsWith("of the answers")) throw error;
        return { ...claim, expected: claim.text, matches: false };
      }
    });
    const wrong = comparisons.filter(({ matches }) => !matches);
    this.tally.checked += comparisons.length;
    this.tally.differing += wrong.length;
    for (const comparison of wrong) {
      const close = toleranceFor(answer, comparison);
      this.mismatches.push(
        `line ${line}: mismatch at ${describeProblem(problem)}: theirs (${comparison.label}) is ${comparison.text}, ` +
          `and the right value is ${formatAnswer(answer)}${close ? `; --tolerance ${close} would accept it` : ""}`,
      );
    }
    // Those of a file of answers are saved for the end, where they are not lost among the matches.
    if (!this.answers || this.mismatches.length > MOST_SAVED) this.sayMismatches();
    return wrong[0] ?? comparisons[comparisons.length - 1];
  }
}
