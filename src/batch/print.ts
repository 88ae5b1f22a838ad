// Prints one line for each case: for people, as JSON or as CSV.
import {
  type Answer,
  answerColumns,
  csvLine,
  fieldsOf,
  formatRegion,
  type OutputRow,
  type Residue,
} from "../engine/index.js";
import type { Case, Claim, Fault, Whole } from "./entry.js";
import type { Comparison } from "./judge.js";
import { KNIGHT_PARAMETERS, RULES } from "./names.js";
import { type BatchOptions, isTextbook } from "./options.js";
import type { Output } from "./output.js";
import { LARGEST_N, MOST_MOVES, SHARED_KEYS } from "./solve.js";

export class Printer {
  private readonly parameters: readonly string[];
  private readonly columns: string[];
  private readonly isAnswerAlone: boolean;
  readonly printsRows: boolean;
  private hasHeader = false;
  /** The kept phrases for cases that share answers: "n = 3, k = 2, ", "row = 0, column = 0: " and "0.0625". */
  private readonly sizes = new Int32Array((LARGEST_N + 1) * (MOST_MOVES + 1));
  private readonly starts = new Int32Array(LARGEST_N * LARGEST_N);
  private readonly answers = new Int32Array(SHARED_KEYS);

  constructor(
    private readonly options: BatchOptions,
    private readonly output: Output,
  ) {
    const { exercise, exact, mod, decimals, isCount } = options;
    this.parameters = exercise?.parameters ?? KNIGHT_PARAMETERS;
    this.isAnswerAlone = Boolean(decimals || exact) || mod !== undefined;
    this.printsRows = Boolean(options.json || options.csv);
    const modular = mod !== undefined || exercise !== undefined;
    const values = answerColumns({ exact: exact || isCount, modular, textbook: isTextbook(options) });
    this.columns = ["line", ...this.parameters, ...values, "expected", "matches", "error"];
  }

  /** Gives CSV a column for each rule. It must come before the first row. */
  addRuleColumns(): void {
    this.columns.push(...RULES);
  }

  /** "n = 3, k = 2, row = 0, column = 0", and any rules, in a form that a batch reads back. */
  describe(entry: Case): string {
    const rules = Object.entries(rulesOf(entry)).filter(([, value]) => value !== undefined);
    return this.named(entry.numbers, 0) + rules.map(([name, value]) => `, ${name} = ${value}`).join("");
  }

  /** `judged` is the first claim that differs, or else the last. */
  printLine(entry: Case, text: string, judged: (Comparison & Claim) | undefined): void {
    const remark = judged ? `  ${judged.matches ? "matches" : "DIFFERS from"} ${judged.text}` : "";
    this.output.write(this.isAnswerAlone ? `${text}\n` : `${this.describe(entry)}: ${text}${remark}\n`);
  }

  /** Prints the same line from kept phrases, for a case with a shared key and no claim. */
  printShared(entry: Case, key: number, textOf: (entry: Case) => string): void {
    const { output, sizes, starts, answers } = this;
    const numbers = entry.numbers as readonly number[];
    if (answers[key] === 0) this.keepPass(entry, key - numbers[1], textOf);
    if (!this.isAnswerAlone) {
      const size = numbers[0] * (MOST_MOVES + 1) + numbers[1];
      const start = numbers[2] * LARGEST_N + numbers[3];
      sizes[size] ||= output.keep(`${this.named(numbers.slice(0, 2), 0)}, `);
      starts[start] ||= output.keep(`${this.named(numbers.slice(2), 2)}: `);
      output.copy(sizes[size]);
      output.copy(starts[start]);
    }
    output.copy(answers[key]);
  }

  printFields(entry: Case, answer: Answer | Residue, judged: Comparison | undefined): void {
    const row: OutputRow = { line: entry.line };
    for (const [i, value] of entry.numbers.entries())
      row[this.parameters[i]] = typeof value === "bigint" ? `${value}` : value;
    const verdict = { expected: judged?.expected, matches: judged?.matches };
    this.printRow(Object.assign(row, rulesOf(entry), fieldsOf(answer), verdict));
  }

  printFault({ line, error, isCase }: Fault): void {
    if (this.printsRows) this.printRow({ line, error });
    // A refused case keeps its line, so that the other answers keep their places.
    else if (this.isAnswerAlone && isCase) this.output.write("error\n");
  }

  private keepPass(entry: Case, firstKey: number, textOf: (entry: Case) => string): void {
    for (let k = 0; k <= MOST_MOVES; k++)
      this.answers[firstKey + k] = this.output.keep(`${textOf({ ...entry, numbers: entry.numbers.with(1, k) })}\n`);
  }

  /** Names the values, of which the first is that of the parameter at `first`. */
  private named(values: readonly Whole[], first: number): string {
    return values.map((value, i) => `${this.parameters[first + i]} = ${value}`).join(", ");
  }

  private printRow(row: OutputRow): void {
    const { output, columns } = this;
    if (this.options.json) {
      output.write(`${JSON.stringify(row)}\n`);
      return;
    }
    if (!this.hasHeader) output.write(`${columns.join(",")}\n`);
    this.hasHeader = true;
    // Without its rules, the row would answer another question.
    const lacksColumns = !columns.includes(RULES[0]) && RULES.some((rule) => row[rule] !== undefined);
    if (lacksColumns)
      output.note(`line ${row.line}: the header has no ${RULES.join(", ")}, so this row has four more cells`);
    output.write(`${csvLine(lacksColumns ? [...columns, ...RULES] : columns, row)}\n`);
  }
}

function rulesOf({ rules }: Case): OutputRow {
  if (!rules) return {};
  const { width, piece, edge, holes = [] } = rules;
  return { width, piece, edge, holes: holes.map(formatRegion).join(" ") || undefined };
}
