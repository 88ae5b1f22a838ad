// A report as lines for people, and as fields for programs.
import { describeCase } from "../../check/cases/order.js";
import {
  casesOf,
  errorOf,
  harmless,
  headlineOf,
  merits,
  messageOf,
  outcomeOf,
  printedLines,
  type Report,
  remarksOf,
} from "../../check/report.js";
import type { Trial } from "../../check/solution.js";
import { DEFAULT_PORT } from "../options.js";

export function* verdictLines(report: Report, file: string | undefined): Generator<string> {
  const { verdict, failure, diagnosis, clues } = report;
  const [message, printed] = [messageOf(report, file), printedLines(report)];
  yield headlineOf(report);
  if (message) yield message.replace(/^/gm, "  ");
  yield* remarksOf(report);
  if (printed.length > 0) yield* ["On that case it printed:", ...printed.map((line) => `  ${line}`)];
  for (const { law, trials } of clues) {
    yield `Clue: ${law}`;
    yield* trials.map((trial) => `  ${describeCase(trial.problem)}: ${outcomeOf(trial)}`);
  }
  if (diagnosis) yield `Cause: ${diagnosis.advice}`;
  if (failure && verdict === "wrong") {
    const { n, k, row, column } = failure.problem;
    // The explorer's steps take n ≤ 10 and k ≤ 50.
    const view = n <= 10 && k <= 50 ? "&view=steps" : "";
    yield `See it worked out: knightwalk explore, then http://127.0.0.1:${DEFAULT_PORT}/?n=${n}&k=${k}&row=${row}&column=${column}${view}`;
  }
}

/** What the search for a repair has added to an earlier report. */
export function* repairLines({ repair, unrepaired, diagnosis }: Report, earlier: Report): Generator<string> {
  if (diagnosis && !earlier.diagnosis) yield `Cause: ${diagnosis.advice}`;
  if (unrepaired) yield unrepaired;
  if (!repair) return;
  yield `Repair at line ${repair.line}. With this change it passes every case; your file is as it was.`;
  for (const { sign, line, text } of repair.diff)
    yield `${(sign === "-" ? `${line}` : "").padStart(5)} ${sign} ${harmless(text)}`;
  if (repair.why) yield repair.why;
}

const gotOf = ({ value, verdict, text }: Trial): number | string | null =>
  Number.isFinite(value) ? value : verdict === "wrong" ? text : null;

export function reportFields(report: Report, file: string | undefined): Record<string, unknown> {
  const { verdict, failure, diagnosis, repair } = report;
  const { worst, seconds, warning } = verdict === "right" ? merits(report) : { worst: undefined };
  return {
    verdict,
    cases: casesOf(report),
    failure: failure ? { ...failure.problem, got: gotOf(failure), expected: failure.expected } : null,
    cause: diagnosis?.cause ?? null,
    leaps: diagnosis?.leaps,
    advice: diagnosis?.advice,
    message: messageOf(report, file),
    called: report.called,
    worstError: worst && errorOf(worst),
    seconds,
    warning: (verdict === "right" && [warning, report.caveat].filter(Boolean).join("; ")) || undefined,
    repair: repair ? { line: repair.line, mended: repair.mended } : null,
    clues: report.clues.map(({ law, trials }) => ({
      law,
      cases: trials.map((trial) => ({ ...trial.problem, got: gotOf(trial) })),
    })),
    unchecked: report.unchecked,
    memory: report.memory ?? null,
    printed: printedLines(report).join("\n") || undefined,
  };
}
