// The batch command: reads cases, answers each, and judges every value that is given for it.
import type { Answer, Residue } from "../../index.js";
import { formatAnswer } from "../../text/format.js";
import { parseTolerance } from "../../text/parse.js";
import { answerColumns, csvLine, type Fields, fieldsOf } from "../../text/records.js";
import { phase } from "../../text/terms.js";
import { parseOrder } from "../cases/order.js";
import { decimalLines, parseDigits } from "../decimals.js";
import { readText } from "../files.js";
import type { Flags } from "../options.js";
import { UNDERFLOW_WARNING, workingOptions } from "../question.js";
import { flush, note, printSoon, progressMeter } from "../terminal.js";
import { describeProblem, type Problem, readProblem, rulesOf } from "./case.js";
import type { Claim, Entry, Sink, Written } from "./entry.js";
import { judge, toleranceFor, type Verdict } from "./judge.js";
import { RULES } from "./names.js";
import { PassedOver } from "./notices.js";
import { readEntries } from "./read.js";
import { isClassic, solverFor } from "./solve.js";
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
  const working = workingOptions(flags);
  const [solve, solveExactly, solveInDoubles] = [working, { exact: true }, {}].map(solverFor);
  if (flags.answers === "-" && (file ?? "-") === "-")
    throw new RangeError("the cases and the answers cannot both come from standard input");
  if (file === undefined && process.stdin.isTTY) note(`Reading cases from the keyboard; ${END_OF_INPUT} ends them.`);
  const text = await readInput(file);
  const answers = flags.answers === undefined ? undefined : answersIn(await readInput(flags.answers));

  const textbook = (working.method ?? "auto") !== "auto";
  const modular = working.mod !== undefined;
  const columns = ["line", "n", "k", "row", "column", ...answerColumns({ exact: working.exact, modular, textbook })];
  columns.push("expected", "matches", "error", ...(flags.csv && hasRules(text, order) ? RULES : []));
  const meter = progressMeter();
  const lastLine = meter ? text.replace(/[^\n]+/g, "").length + 1 : 1;
  const tally = { entries: 0, checked: 0, differing: 0, unchecked: 0, bad: 0, unanswered: 0 };

  /** The first value that differs, or else the last that matches. */
  function judgeClaims(
    line: number,
    problem: Problem,
    answer: Answer | Residue,
    claims: Claim[],
  ): (Verdict & Claim) | undefined {
    const verdicts = claims.map((claim) => {
      try {
        return { ...claim, ...judge(answer, claim.text, tolerance, () => solveInDoubles(problem) as Answer) };
      } catch (error) {
        // In a program's output, what is no number is a wrong answer.
        if (!claim.label.endsWith("of the answers")) throw error;
        return { ...claim, expected: claim.text, matches: false };
      }
    });
    const wrong = verdicts.filter(({ matches }) => !matches);
    tally.checked += verdicts.length;
    tally.differing += wrong.length;
    tally.unchecked += Number(verdicts.length === 0);
    for (const verdict of wrong) {
      const close = toleranceFor(answer, verdict);
      note(
        `line ${line}: mismatch at ${describeProblem(problem)}: theirs (${verdict.label}) is ${verdict.text}, ` +
          `and the right value is ${formatAnswer(answer)}${close ? `; --tolerance ${close} would accept it` : ""}`,
      );
    }
    return wrong[0] ?? verdicts.at(-1);
  }

  /** The entry's fields for programs, or else its line for people. */
  function answerEntry({ line, fields, claims }: Written): Fields | string {
    const problem = readProblem(fields, flags.oneBased ?? false);
    const { n, k, row, column } = problem;
    // What is done must not wait behind a long case, where Ctrl-C would lose it.
    if (!isClassic(problem)) flush();
    const onProgress = meter && phase(meter, (line - 1) / lastLine, line / lastLine);
    onProgress?.(0);
    const answer = solve(problem, onProgress);
    const exactly = textbook ? undefined : () => solveExactly(problem, onProgress);
    const decimals = digits === undefined ? undefined : decimalLines(answer, digits, exactly)[0];
    if ("underflow" in answer) note(`line ${line}: ${UNDERFLOW_WARNING}`);
    const verdict = judgeClaims(line, problem, answer, claims);

    if (flags.json || flags.csv) {
      const place = { line, n, k: k > 2n ** 53n ? `${k}` : Number(k), row, column };
      return Object.assign(place, rulesOf(problem), fieldsOf(answer), {
        expected: verdict?.expected,
        matches: verdict?.matches,
      });
    }
    if (digits !== undefined || working.exact || modular) return decimals ?? formatAnswer(answer);
    const remark = verdict ? `  ${verdict.matches ? "matches" : "DIFFERS from"} ${verdict.text}` : "";
    return `${describeProblem(problem)}: ${formatAnswer(answer)}${remark}`;
  }

  function take(entry: Entry): void {
    if (tally.entries++ === 0 && flags.csv) printSoon(columns.join(","));
    const given = answers?.next();
    tally.unanswered += Number(given?.done ?? false);
    let result: Fields | string;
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
  readEntries(text, { order, take, relyOnOrder, passOver: (kind, name) => passedOver.add(kind, name) });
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
