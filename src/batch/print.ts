// Prints one line for each case: for people, as JSON or as CSV.
import { answerColumns, csvLine, fieldsOf, formatRegion, type OutputRow } from "../engine/index.js";
import type { Case, Fault } from "./entry.js";
import type { Verdict } from "./judge.js";
import { KNIGHT_PARAMETERS, RULES } from "./names.js";
import { type BatchOptions, isTextbook } from "./options.js";
import type { Output } from "./output.js";
import { LARGEST_N, MOST_MOVES, type Result, SHARED_KEYS } from "./solve.js";

export class Printer {
  readonly printsRows: boolean;
  private readonly isAnswerAlone: boolean;
  private readonly parameters: readonly string[];
  private readonly columns: string[];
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
    this.printsRows = Boolean(options.json || options.csv);
    this.isAnswerAlone = Boolean(decimals || exact) || mod !== undefined;
    this.parameters = exercise?.parameters ?? KNIGHT_PARAMETERS;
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
    const fields = Object.entries(this.fieldsOfCase(entry)).filter(([, value]) => value !== undefined);
    return fields.map(([name, value]) => `${name} = ${value}`).join(", ");
  }

  printLine(entry: Case, text: string, verdict: Verdict | undefined): void {
    const remark = verdict ? `  ${verdict.matches ? "matches" : "DIFFERS from"} ${verdict.text}` : "";
    this.write(this.isAnswerAlone ? text : `${this.describe(entry)}: ${text}${remark}`);
  }

  /** Prints the same line from kept phrases, for a case with a shared key and no claim. */
  printShared(entry: Case, key: number, textsOfPass: (entry: Case) => string[]): void {
    const { output, sizes, starts, answers } = this;
    const numbers = entry.numbers as readonly number[];
    if (answers[key] === 0)
      for (const [k, text] of textsOfPass(entry).entries()) answers[key - numbers[1] + k] = output.keep(`${text}\n`);
    if (!this.isAnswerAlone) {
      const size = numbers[0] * (MOST_MOVES + 1) + numbers[1];
      const start = numbers[2] * LARGEST_N + numbers[3];
      sizes[size] ||= output.keep(`n = ${numbers[0]}, k = ${numbers[1]}, `);
      starts[start] ||= output.keep(`row = ${numbers[2]}, column = ${numbers[3]}: `);
      output.copy(sizes[size]);
      output.copy(starts[start]);
    }
    output.copy(answers[key]);
  }

  printFields(entry: Case, answer: Result, verdict: Verdict | undefined): void {
    const { expected, matches } = verdict ?? {};
    this.printRow({ line: entry.line, ...this.fieldsOfCase(entry), ...fieldsOf(answer), expected, matches });
  }

  printFault({ line, error, isCase }: Fault): void {
    this.output.note(`line ${line}: ${error}`);
    if (this.printsRows) this.printRow({ line, error });
    // A refused case keeps its line, so that the other answers keep their places.
    else if (this.isAnswerAlone && isCase) this.write("error");
  }

  private write(line: string): void {
    this.output.write(`${line}\n`);
  }

  private fieldsOfCase({ numbers, rules }: Case): OutputRow {
    const row: OutputRow = {};
    for (const [i, value] of numbers.entries())
      row[this.parameters[i]] = typeof value === "bigint" ? `${value}` : value;
    return rules ? { ...row, ...rules, holes: rules.holes?.map(formatRegion).join(" ") || undefined } : row;
  }

  private printRow(row: OutputRow): void {
    const { columns, options } = this;
    if (options.csv && !this.hasHeader) this.write(columns.join(","));
    this.hasHeader = true;
    // Without its rules, the row would answer another question.
    const lacksColumns = options.csv && !columns.includes("piece") && RULES.some((rule) => row[rule] !== undefined);
    if (lacksColumns)
      this.output.note(`line ${row.line}: the header has no ${RULES.join(", ")}, so this row has more cells`);
    this.write(options.csv ? csvLine(lacksColumns ? [...columns, ...RULES] : columns, row) : JSON.stringify(row));
  }
}
