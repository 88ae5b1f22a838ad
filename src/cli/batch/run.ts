// The batch command: reads cases, answers each, and judges those that have an expected value.
import { survive } from "../../index.js";
import { phase } from "../../numeric/progress.js";
import type { Answer, Residue, SurviveQuery } from "../../questions/types.js";
import { formatAnswer } from "../../text/format.js";
import { answerColumns, csvLine, type Fields, fieldsOf } from "../../text/records.js";
import { decimalLines, parseDigits } from "../decimals.js";
import type { Flags } from "../options.js";
import { UNDERFLOW_WARNING, workingOptions } from "../question.js";
import { note, print, progressMeter } from "../terminal.js";
import { parseOrder, readCase } from "./case.js";
import type { Entry } from "./entry.js";
import { expectedValue, matches, parseExpected, parseTolerance } from "./judge.js";
import { readEntries } from "./read.js";
import { decodeLines, readSource } from "./source.js";

type Working = ReturnType<typeof workingOptions>;

export async function runBatch(file: string | undefined, flags: Flags): Promise<void> {
  const order = parseOrder(flags.order);
  const digits = parseDigits(flags);
  const tolerance = flags.tolerance === undefined ? undefined : parseTolerance(flags.tolerance);
  const working = workingOptions(flags);
  // Options that are wrong for every case are refused once, before any input is read.
  survive({ ...working, moves: 0, from: [0, 0] });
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

  /** The entry's fields for programs, and its line for people. */
  function answerEntry(entry: Exclude<Entry, { remark: true }>, index: number): [Fields, string] {
    if ("error" in entry) throw new RangeError(entry.error);
    const { line } = entry;
    const { n, k, row, column } = readCase(entry.fields, flags.oneBased ?? false);
    meter?.(index / entries.length);
    const onProgress = meter && phase(meter, index / entries.length, (index + 1) / entries.length);
    const query: SurviveQuery = { board: n, moves: k, from: [row, column], onProgress };
    const ask = (options: Working): Answer | Residue => survive({ ...query, ...options }) as Answer | Residue;
    const answer = ask(working);
    const exactly = textbook ? undefined : () => ask({ exact: true });
    const text = digits === undefined ? formatAnswer(answer) : decimalLines(answer, digits, exactly)[0];
    if ("underflow" in answer) note(`line ${line}: ${UNDERFLOW_WARNING}`);

    const written = entry.fields.expected;
    const verdict = written === undefined ? undefined : judge(answer, written, tolerance, () => ask({}) as Answer);
    if (verdict) tally.checked++;
    if (verdict && !verdict.matches) {
      tally.differing++;
      note(`line ${line}: mismatch: expected ${written}, but the answer is ${text}`);
    }
    const fields = { line, n, k: k > 2n ** 53n ? `${k}` : Number(k), row, column, ...fieldsOf(answer), ...verdict };
    if (digits !== undefined || working.exact || modular) return [fields, text];
    const remark = verdict ? `  ${verdict.matches ? "matches" : "DIFFERS from"} ${written}` : "";
    return [fields, `n = ${n}, k = ${k}, row = ${row}, column = ${column}: ${text}${remark}`];
  }

  function* lines(): Generator<string> {
    if (flags.csv) yield columns.join(",");
    for (const [index, entry] of entries.entries()) {
      if ("remark" in entry) {
        note(`line ${entry.line}: skipped, as n, k, row and column are all empty`);
        continue;
      }
      let fields: Fields;
      let text: string | undefined;
      try {
        [fields, text] = answerEntry(entry, index);
      } catch (error) {
        fields = { line: entry.line, error: (error as Error).message };
        tally.bad++;
        note(`line ${entry.line}: ${fields.error}`);
      }
      if (flags.json) yield JSON.stringify(fields);
      else if (flags.csv) yield csvLine(columns, fields);
      else if (text !== undefined) yield text;
    }
  }

  print(lines());
  if (tally.checked > 0) note(`${tally.checked - tally.differing} of ${tally.checked} expected values match.`);
  if (tally.bad > 0) note(`${tally.bad} of ${entries.length} entries could not be answered.`);
  process.exitCode = tally.bad > 0 ? 2 : tally.differing > 0 ? 1 : 0;
}

/** Beside a residue, a whole number is taken for a residue, and anything else for the probability. */
function judge(
  answer: Answer | Residue,
  written: string,
  tolerance: number | undefined,
  probability: () => Answer,
): { expected: number | string; matches: boolean } {
  if ("residue" in answer && /^\d+$/.test(written))
    return { expected: written, matches: BigInt(written) === answer.residue };
  const expected = parseExpected(written);
  const value = expectedValue(expected);
  const fitsDouble = Number.isFinite(value) && (value !== 0 || expected.digits === 0);
  return {
    expected: fitsDouble ? value : written,
    matches: matches("residue" in answer ? probability() : answer, expected, tolerance),
  };
}
