// The batch command: reads cases, answers each, and judges those that have an expected value.
import { phase } from "../../numeric/progress.js";
import type { Answer } from "../../questions/types.js";
import { formatAnswer } from "../../text/format.js";
import { parseTolerance } from "../../text/parse.js";
import { answerColumns, csvLine, type Fields, fieldsOf } from "../../text/records.js";
import { decimalLines, parseDigits } from "../decimals.js";
import type { Flags } from "../options.js";
import { UNDERFLOW_WARNING, workingOptions } from "../question.js";
import { note, print, progressMeter } from "../terminal.js";
import { parseOrder, readCase } from "./case.js";
import type { Entry } from "./entry.js";
import { judge } from "./judge.js";
import { readEntries } from "./read.js";
import { solverFor } from "./solve.js";
import { decodeLines, readSource } from "./source.js";

export async function runBatch(file: string | undefined, flags: Flags): Promise<void> {
  const order = parseOrder(flags.order);
  const digits = parseDigits(flags);
  const tolerance = flags.tolerance === undefined ? undefined : parseTolerance(flags.tolerance);
  const working = workingOptions(flags);
  const [solve, solveExactly, solveInDoubles] = [working, { exact: true }, {}].map(solverFor);
  if (file === undefined && process.stdin.isTTY) note("Reading cases from the keyboard; Ctrl-D ends them.");

  const { entries, ordered } = readEntries(decodeLines(await readSource(file === "-" ? undefined : file)), order);
  if (entries.length === 0) {
    throw new RangeError(
      "no case found: give CSV with a header, JSON, lines like n = 3, k = 2, row = 0, column = 0, or four numbers a line",
    );
  }
  if (ordered) {
    note(
      `Reading bare numbers as ${order.join(", ")}, with squares counted from ${flags.oneBased ? 1 : 0}; --order and --one-based change that.`,
    );
  }

  const textbook = (working.method ?? "auto") !== "auto";
  const modular = working.mod !== undefined;
  const columns = [
    "line",
    "n",
    "k",
    "row",
    "column",
    ...answerColumns({ exact: working.exact, modular, textbook }),
    "expected",
    "matches",
    "error",
  ];
  const meter = progressMeter();
  const tally = { checked: 0, differing: 0, bad: 0 };

  /** The entry's fields for programs, or else its line for people. */
  function answerEntry(entry: Exclude<Entry, { remark: true }>, index: number): Fields | string {
    if ("error" in entry) throw new RangeError(entry.error);
    const { line } = entry;
    const problem = readCase(entry.fields, flags.oneBased ?? false);
    const { n, k, row, column } = problem;
    meter?.(index / entries.length);
    const onProgress = meter && phase(meter, index / entries.length, (index + 1) / entries.length);
    const answer = solve(problem, onProgress);
    const exactly = textbook ? undefined : () => solveExactly(problem, onProgress);
    const decimals = digits === undefined ? undefined : decimalLines(answer, digits, exactly)[0];
    // On demand: a long fraction is slow to write out, and the fields for programs do that themselves.
    const text = (): string => decimals ?? formatAnswer(answer);
    if ("underflow" in answer) note(`line ${line}: ${UNDERFLOW_WARNING}`);

    const written = entry.fields.expected;
    const verdict =
      written === undefined ? undefined : judge(answer, written, tolerance, () => solveInDoubles(problem) as Answer);
    if (verdict) tally.checked++;
    if (verdict && !verdict.matches) {
      tally.differing++;
      note(`line ${line}: mismatch: expected ${written}, but the answer is ${text()}`);
    }
    if (flags.json || flags.csv)
      return { line, n, k: k > 2n ** 53n ? `${k}` : Number(k), row, column, ...fieldsOf(answer), ...verdict };
    if (digits !== undefined || working.exact || modular) return text();
    const remark = verdict ? `  ${verdict.matches ? "matches" : "DIFFERS from"} ${written}` : "";
    return `n = ${n}, k = ${k}, row = ${row}, column = ${column}: ${text()}${remark}`;
  }

  function* lines(): Generator<string> {
    if (flags.csv) yield columns.join(",");
    for (const [index, entry] of entries.entries()) {
      if ("remark" in entry) {
        note(`line ${entry.line}: skipped, as n, k, row and column are all empty`);
        continue;
      }
      let result: Fields | string;
      try {
        result = answerEntry(entry, index);
      } catch (error) {
        result = { line: entry.line, error: (error as Error).message };
        tally.bad++;
        note(`line ${entry.line}: ${result.error}`);
      }
      if (typeof result === "string") yield result;
      else if (flags.json) yield JSON.stringify(result);
      else if (flags.csv) yield csvLine(columns, result);
    }
  }

  print(lines());
  if (tally.checked > 0) note(`${tally.checked - tally.differing} of ${tally.checked} expected values match.`);
  if (tally.bad > 0) note(`${tally.bad} of ${entries.length} entries could not be answered.`);
  process.exitCode = tally.bad > 0 ? 2 : tally.differing > 0 ? 1 : 0;
}
