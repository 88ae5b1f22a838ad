// The batch command: reads cases, answers each, and judges every value that is given for it.

import type { Answer, Residue } from "../../index.js";
import { formatAnswer } from "../../text/format.js";
import { looseTolerance, parseTolerance } from "../../text/parse.js";
import { answerColumns, csvLine, fieldsOf, type OutputRow } from "../../text/records.js";
import { phase } from "../../text/terms.js";
import { decimalLines, parseDigits } from "../decimals.js";
import { readText } from "../files.js";
import type { Flags } from "../options.js";
import { LEETCODE_RANGE, parseOrder } from "../order.js";
import { UNDERFLOW_WARNING, workingOptions } from "../question.js";
import { flush, isOutputClosed, note, printSoon, progressMeter } from "../terminal.js";
import { describeProblem, type Problem, readProblem, rulesOf } from "./case.js";
import type { Claim, Entry, Sink, Written } from "./entry.js";
import { type Comparison, judge, toleranceFor } from "./judge.js";
import { RULES } from "./names.js";
import { PassedOver } from "./notices.js";
import { readEntries } from "./read.js";
import { isClassic, passOf, solverFor } from "./solve.js";
import { answersIn } from "./statement.js";

/** A million cases take 10 to 120 MB, by their format. */
const MOST_BYTES = 150e6;
const END_OF_INPUT = process.platform === "win32" ? "Ctrl-Z and Enter" : "Ctrl-D";

const readInput = (file: string | undefined): Promise<string> => readText(file === "-" ? undefined : file, MOST_BYTES);

/** Whether any case has rules of its own. CSV must know before its header. */
function hasRules(text: string, order: Sink["order"]): boolean {
  let found = false;
  const take = (entry: Entry): void => {
    found ||= "fields" in entry && (RULES.some((rule) => rule in entry.fields) || /[x×[]/i.test(entry.fields.n ?? ""));
  };
  readEntries(text, { order, take, relyOnOrder: () => {}, passOver: () => {} });
  return found;
}

export async function runBatch(file: string | undefined, flags: Flags): Promise<void> {
  const order = parseOrder(flags.order);
  const digits = parseDigits(flags);
  const tolerance = flags.tolerance === undefined ? undefined : parseTolerance(flags.tolerance);
  const loose = looseTolerance(tolerance ?? 0);
  if (loose) note(`warning: ${loose}`);
  const working = workingOptions(flags);
  const [solve, solveExactly, solveInDoubles] = [working, { exact: true }, {}].map(solverFor);
  if (flags.answers === "-" && (file ?? "-") === "-")
    throw new RangeError("the cases and the answers cannot both come from standard input");
  if (file === undefined && process.stdin.isTTY) note(`Reading cases from the keyboard; ${END_OF_INPUT} ends them.`);
  const input = await readInput(file);
  const answers = flags.answers === undefined ? undefined : answersIn(await readInput(flags.answers));

  const textbook = (working.method ?? "auto") !== "auto";
  const modular = working.mod !== undefined;
  const columns = ["line", "n", "k", "row", "column", ...answerColumns({ exact: working.exact, modular, textbook })];
  columns.push("expected", "matches", "error", ...(flags.csv && hasRules(input, order) ? RULES : []));
  const meter = progressMeter();
  const lastLine = meter ? input.replace(/[^\n]+/g, "").length + 1 : 1;
  const tally = { entries: 0, checked: 0, differing: 0, unchecked: 0, bad: 0, unanswered: 0 };

  /** The answers of a shared pass are written out once. */
  const texts = Array.from(
    { length: passOf({ n: LEETCODE_RANGE.n, k: 0, row: LEETCODE_RANGE.n >> 1, column: LEETCODE_RANGE.n >> 1 }) + 1 },
    (): string[] => new Array(LEETCODE_RANGE.k + 1),
  );

  /** The first value that differs, or else the last that matches. */
  function judgeClaims(
    line: number,
    problem: Problem,
    answer: Answer | Residue,
    claims: Claim[],
  ): (Comparison & Claim) | undefined {
    const comparisons = claims.map((claim) => {
      try {
        return { ...claim, ...judge(answer, claim.text, tolerance, () => solveInDoubles(problem) as Answer) };
      } catch (error) {
        // In a program's output, what is no number is a wrong answer.
        if (!claim.label.endsWith("of the answers")) throw error;
        return { ...claim, expected: claim.text, matches: false };
      }
    });
    const wrong = comparisons.filter(({ matches }) => !matches);
    tally.checked += comparisons.length;
    tally.differing += wrong.length;
    for (const comparison of wrong) {
      const close = toleranceFor(answer, comparison);
      note(
        `line ${line}: mismatch at ${describeProblem(problem)}: theirs (${comparison.label}) is ${comparison.text}, ` +
          `and the right value is ${formatAnswer(answer)}${close ? `; --tolerance ${close} would accept it` : ""}`,
      );
    }
    return wrong[0] ?? comparisons.at(-1);
  }

  /** The entry's fields for programs, or else its line for people. */
  function answerEntry({ line, fields, claims }: Written): OutputRow | string {
    const problem = readProblem(fields, flags.oneBased ?? false);
    const { n, k, row, column } = problem;
    // What is done must not wait behind a long case, where Ctrl-C would lose it.
    if (!isClassic(problem)) flush();
    const onProgress = meter && phase(meter, (line - 1) / lastLine, line / lastLine);
    onProgress?.(0);
    const written = isClassic(problem) && !textbook ? texts[passOf(problem)] : [];
    const known = claims.length === 0 && written[Number(k)];
    if (known) {
      tally.unchecked++;
      return lineOf(problem, known);
    }
    const answer = solve(problem, onProgress);
    const exactly = textbook ? undefined : () => solveExactly(problem, onProgress);
    if ("underflow" in answer) note(`line ${line}: ${UNDERFLOW_WARNING}`);
    tally.unchecked += Number(claims.length === 0);
    const comparison = claims.length > 0 ? judgeClaims(line, problem, answer, claims) : undefined;

    if (flags.json || flags.csv) {
      const place = { line, n, k: k > 2n ** 53n ? `${k}` : Number(k), row, column };
      return Object.assign(place, rulesOf(problem), fieldsOf(answer), {
        expected: comparison?.expected,
        matches: comparison?.matches,
      });
    }
    const text =
      written[Number(k)] ?? (digits === undefined ? formatAnswer(answer) : decimalLines(answer, digits, exactly)[0]);
    if (isClassic(problem)) written[Number(k)] = text;
    return lineOf(
      problem,
      text,
      comparison && `  ${comparison.matches ? "matches" : "DIFFERS from"} ${comparison.text}`,
    );
  }

  const lineOf = (problem: Problem, text: string, remark = ""): string =>
    digits !== undefined || working.exact || modular ? text : `${describeProblem(problem)}: ${text}${remark}`;

  function take(entry: Entry): void {
    if (isOutputClosed()) {
      // With values to judge, a status of 0 would pass what was never checked.
      if (tally.checked > 0) note(`The output was closed, so the cases from line ${entry.line} on were not judged.`);
      process.exit(tally.differing > 0 ? 1 : tally.checked + tally.bad > 0 ? 2 : 0);
    }
    if (tally.entries++ === 0 && flags.csv) printSoon(columns.join(","));
    const given = answers?.next();
    tally.unanswered += Number(given?.done ?? false);
    let result: OutputRow | string;
    try {
      if ("error" in entry) throw new RangeError(entry.error);
      if (given?.value) entry.claims.push(given.value);
      result = answerEntry(entry);
    } catch (error) {
      result = { line: entry.line, error: (error as Error).message };
      tally.bad++;
      note(`line ${entry.line}: ${result.error}`);
    }
    if (typeof result === "string") printSoon(result);
    else if (flags.json) printSoon(JSON.stringify(result));
    else if (flags.csv) printSoon(csvLine(columns, result));
  }

  const passedOver = new PassedOver();
  let orderSaid = false;
  const relyOnOrder = (): void => {
    const from = Number(flags.oneBased ?? false);
    if (!orderSaid)
      note(
        `Reading bare numbers as ${order.join(", ")}, with squares counted from ${from}; --order and --one-based change that.`,
      );
    orderSaid = true;
  };
  readEntries(input, { order, take, relyOnOrder, passOver: (kind, name) => passedOver.add(kind, name) });
  flush();
  for (const line of passedOver.lines()) note(line);
  const { entries, checked, differing, unchecked, bad, unanswered } = tally;
  if (entries === 0) {
    throw new RangeError(
      "no case found: give CSV with a header, JSON, lines like n = 3, k = 2, row = 0, column = 0, or four numbers a line",
    );
  }

  let surplus = 0;
  for (const _ of answers ?? []) surplus++;
  if (unanswered + surplus > 0)
    note(`Too ${surplus ? "many" : "few"} answers: ${entries - unanswered + surplus} for ${entries} cases.`);
  if (checked > 0) note(`${checked - differing} of ${checked} expected values match.`);
  if (unchecked > 0) note(`${unchecked} of ${entries} cases had no expected value to check.`);
  if (bad > 0) note(`${bad} of ${entries} entries could not be answered.`);
  process.exitCode = bad > 0 ? 2 : differing + unanswered + surplus > 0 ? 1 : 0;
}
