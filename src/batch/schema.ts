// The fields that a case of the exercise has, and how written values become a case. Every reader is given the schema,
// and with it the sink for what it finds.
import { checkLine, checkSide, type Edge, parseSquares, shown } from "../engine/index.js";
import { badCase, type Case, type Entry, type Pair, type Sink, type Whole } from "./entry.js";
import { fieldNamed, isSureAnswer, type Role, RULES, roleOfOther, simplified } from "./names.js";
import type { BatchOptions } from "./options.js";
import { isNonNumber, isNumeric, isVerdict, readWhole } from "./values.js";

type Fields = Partial<Record<string, string>>;

/** A million cases use the same few names, so their meanings are remembered. */
const MOST_REMEMBERED = 1000;
/** A board in one value: "3x9" or "[3, 9]". */
const RECTANGLE = /^\[?\s*(\d+)\s*(?:[x×]|,(?=.*\]))\s*(\d+)\s*\]?$/i;

const isRowOrColumn = (parameter: string): boolean => /(row|column)$/i.test(parameter);

export class Schema {
  /** The parameters that a case must give, in the order of bare numbers. */
  readonly order: readonly string[];
  readonly firstSquare: number;
  private hasSaidOrder = false;
  private readonly meanings = new Map<string, { role: Role; field?: string }>();

  constructor(
    readonly options: BatchOptions,
    readonly sink: Sink,
  ) {
    this.order = options.order;
    this.firstSquare = options.oneBased ? 1 : 0;
  }

  roleOf(name: string): Role {
    return this.meaningOf(name).role;
  }

  /** The parameter or rule that a name stands for. */
  fieldOf(name: string): string | undefined {
    return this.meaningOf(name).field;
  }

  withRole(role: Role, pairs: readonly Pair[]): Pair[] {
    return pairs.filter(([name]) => this.roleOf(name) === role);
  }

  /** Whether so many numbers without names are a case, perhaps with its expected value. */
  fitsOrder(length: number): boolean {
    return length === this.order.length || length === this.order.length + 1;
  }

  inOrder(words: readonly string[]): Pair[] {
    if (!this.hasSaidOrder) {
      const squares = `, with squares counted from ${this.firstSquare}; --order and --one-based change that`;
      this.sink.note(
        `Reading bare numbers as ${this.order.join(", ")}${this.order.some(isRowOrColumn) ? squares : ""}.`,
      );
    }
    this.hasSaidOrder = true;
    return words.map((word, i) => [this.order[i] ?? "expected", word]);
  }

  /** The case that numbers without names make. */
  bareEntry(line: number, words: readonly string[]): Entry {
    if (this.fitsOrder(words.length)) return this.entryOf(line, this.inOrder(words), "label");
    const got = `${words.length} value${words.length === 1 ? "" : "s"}`;
    return badCase(line, `a case is ${this.order.join(", ")}, and perhaps its expected value; got ${got}`);
  }

  /** The case that named values make. An empty value counts as left out, and one that is not used is reported. */
  entryOf(line: number, pairs: readonly Pair[], kind: "column" | "key" | "label"): Entry {
    const used: Pair[] = [];
    for (const pair of pairs.filter(([, text]) => text !== "")) {
      if (this.fitsName(pair)) used.push(pair);
      else this.sink.passOver(kind, pair[0]);
    }
    const claims = this.withRole("answer", used).map(([label, text]) => ({ label, text }));
    try {
      const fields = this.fieldsOf(used);
      const numbers = this.options.exercise?.parameters.map((name) => this.numberOf(fields, name));
      return numbers ? { line, numbers, claims } : this.knightCase(line, fields, claims);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      return badCase(line, error.message);
    }
  }

  /** The value of each field. It refuses names that leave the question in doubt. */
  fieldsOf(pairs: readonly Pair[]): Fields {
    const fields: Fields = {};
    // Beside a "width", x runs along it. Beside n and m, x is the first of the two as well.
    const isXAcross = this.withRole("rule", pairs).some(([name]) => /^w(idth)?$/i.test(name));
    for (const [name, text] of pairs) {
      if (this.roleOf(name) === "unsupported")
        throw new RangeError(`${shown(name)} would change the question, and only the command's options can do that`);
      let field = this.fieldOf(name);
      if (!field) continue;
      if (isXAcross && isRowOrColumn(field) && /[xy]$/i.test(name)) field = field === "row" ? "column" : "row";
      if (field in fields) {
        const [earlier] = pairs.find(([other]) => this.fieldOf(other) === field) ?? [];
        throw new RangeError(`${shown(earlier)} and ${shown(name)} both mean ${field}: rename or remove one`);
      }
      fields[field] = text;
    }
    return fields;
  }

  /** Whether a value bears its name out: a column "solution" may name a method, and "edge" may mark edge cases. */
  fitsName([name, text]: Pair): boolean {
    const { role, field } = this.meaningOf(name);
    if (role === "answer" && isSureAnswer(name)) return !isVerdict(text) || /output|expect/i.test(name);
    if (role === "answer") return /^<?[-+−]?[.,]?\d[\d.,/^()e%+ -]*$/i.test(text) || isNonNumber(text);
    if (role === "unsupported" || field === "width") return /\d/.test(text);
    if (field === "edge" && isNumeric(text)) return false;
    if (role === "rule") return !/^(true|false|yes|no|y|n|none|-|n\/a)$/i.test(text);
    return role === "parameter";
  }

  private meaningOf(name: string): { role: Role; field?: string } {
    let meaning = this.meanings.get(name);
    if (meaning) return meaning;
    const { exercise } = this.options;
    const field = exercise ? exercise.parameters.find((one) => simplified(one) === simplified(name)) : fieldNamed(name);
    meaning = field ? { role: RULES.includes(field) ? "rule" : "parameter", field } : { role: roleOfOther(name) };
    if (this.meanings.size < MOST_REMEMBERED) this.meanings.set(name, meaning);
    return meaning;
  }

  /** A parameter's value. A row or a column is then counted from 0. */
  private numberOf(fields: Fields, name: string): Whole {
    const text = fields[name];
    if (text === undefined) throw new RangeError(`${name} is missing: a case needs ${this.order.join(", ")}`);
    const value = readWhole(name, text);
    const least = this.firstSquare > 0 && isRowOrColumn(name) ? 1 : 0;
    if (value < least) throw new RangeError(`${name} must be at least ${least}; got ${value}`);
    return typeof value === "number" ? value - least : value;
  }

  private knightCase(line: number, fields: Fields, claims: Case["claims"]): Case {
    const [n, width] = this.boardOf(fields);
    const position = (name: string, size: number): number => {
      const value = Number(this.numberOf(fields, name));
      if (this.firstSquare === 0 || value < size) return checkLine(name, value, size);
      throw new RangeError(`${name} ${value + 1} is off the board: with --one-based it must be from 1 to ${size}`);
    };
    const numbers = [n, this.numberOf(fields, "k"), position("row", n), position("column", width ?? n)];
    const piece = fields.piece?.replace(/^\[(.*)\]$/, "$1") ?? this.options.piece;
    const edge = fields.edge?.toLowerCase() as Edge | undefined;
    const holes = fields.holes ? parseSquares("hole", fields.holes, this.firstSquare) : this.options.holes;
    const hasRules = width || piece !== undefined || edge || holes;
    return hasRules ? { line, numbers, claims, rules: { width, piece, edge, holes } } : { line, numbers, claims };
  }

  /** The rows, and the columns if they are given apart. */
  private boardOf(fields: Fields): readonly [n: number, width?: number] {
    const { board } = this.options;
    if (board && !fields.n && !fields.width) return board[0] === board[1] ? [board[0]] : board;
    const rectangle = RECTANGLE.exec(fields.n ?? "");
    if (rectangle && fields.width) throw new RangeError("the board's width is given twice");
    const sides = rectangle ? { n: rectangle[1], width: rectangle[2] } : fields;
    const side = (name: string): number => checkSide(Number(this.numberOf(sides, name)));
    return [side("n"), sides.width ? side("width") : undefined];
  }
}
