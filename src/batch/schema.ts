// The fields that a case of the exercise has, and how written values become a case.
import { checkLine, checkSide, type Edge, parseSquares, shown } from "../engine/index.js";
import { badCase, type Case, type Entry, type Pair, type Rules, type Sink } from "./entry.js";
import {
  fieldNamed,
  isSpareName,
  isSureAnswer,
  KNIGHT_PARAMETERS,
  type Role,
  RULES,
  roleOfOther,
  simplified,
} from "./names.js";
import { asksForCount, type BatchOptions } from "./options.js";
import { isNonNumber, isNumeric, isVerdict, readWhole } from "./values.js";

type Fields = Partial<Record<string, string>>;

/** A million cases use the same few names, so their meanings are remembered. */
const MOST_REMEMBERED = 1000;
/** A board in one value: "3x9" or "[3, 9]". */
const RECTANGLE = /^\[?\s*(\d+)\s*(?:[x×]|,(?=.*\]))\s*(\d+)\s*\]?$/i;

export class Schema {
  /** The parameters that a case must give. */
  readonly required: readonly string[];
  /** How many of them show that a line or an object is meant as a case, though it may lack one. */
  readonly enough: number;
  readonly order: readonly string[];
  readonly hasWholeAnswers: boolean;
  /** Whether n, k, row and column alone make a case with no rules. */
  readonly isPlain: boolean;
  readonly firstSquare: number;
  private readonly orderNote: string;
  private readonly meanings = new Map<string, { role: Role; field?: string }>();

  constructor(
    private readonly options: BatchOptions,
    private readonly sink: Sink,
  ) {
    const { exercise, piece, board, holes, order, oneBased, mod } = options;
    this.required = exercise?.parameters ?? KNIGHT_PARAMETERS.filter((name) => name !== "n" || !board);
    this.enough = Math.min(3, this.required.length);
    this.order = order;
    this.hasWholeAnswers = asksForCount(options) || mod !== undefined;
    this.isPlain = !(exercise || piece || board || holes);
    this.firstSquare = oneBased ? 1 : 0;
    this.orderNote = order.some(isRowOrColumn)
      ? `Reading bare numbers as ${order.join(", ")}, with squares counted from ${this.firstSquare}; --order and --one-based change that.`
      : `Reading bare numbers as ${order.join(", ")}.`;
  }

  roleOf(name: string): Role {
    return this.meaningOf(name).role;
  }

  /** The parameter or rule that a name stands for. */
  fieldOf(name: string): string | undefined {
    return this.meaningOf(name).field;
  }

  parametersIn(pairs: readonly Pair[]): number {
    return pairs.filter(([name]) => this.roleOf(name) === "parameter").length;
  }

  /** Names the numbers of a case by their order. One more than the order has is the expected value. */
  inOrder(words: readonly string[]): Pair[] {
    this.sink.assume(this.orderNote);
    return words.map((word, i) => [this.order[i] ?? "expected", word]);
  }

  /** The case that numbers without names make. */
  bareEntry(line: number, words: readonly string[]): Entry {
    if (this.fitsOrder(words.length)) return this.entryOf(line, this.inOrder(words), "label");
    return this.wrongLength(line, words.length);
  }

  fitsOrder(length: number): boolean {
    return length === this.order.length || length === this.order.length + 1;
  }

  wrongLength(line: number, length: number): Entry {
    return badCase(
      line,
      `a case is ${this.order.join(", ")}, and perhaps its expected value; got ${length} value${length === 1 ? "" : "s"}`,
    );
  }

  /** The case that named values make. An empty value counts as left out, and one that is not used is reported. */
  entryOf(line: number, pairs: readonly Pair[], kind: "column" | "key" | "label"): Entry {
    const used: Pair[] = [];
    for (const pair of pairs) {
      if (pair[1] === "") continue;
      if (this.fitsName(pair, pairs)) used.push(pair);
      else this.sink.passOver(kind, pair[0]);
    }
    const claims = used.filter(([name]) => this.roleOf(name) === "answer").map(([label, text]) => ({ label, text }));
    try {
      const fields = this.fieldsOf(used);
      return this.options.exercise ? this.otherCase(line, fields, claims) : this.knightCase(line, fields, claims);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      return badCase(line, error.message);
    }
  }

  /** The value of each field. It refuses names that leave the question in doubt. */
  fieldsOf(pairs: readonly Pair[]): Fields {
    const fields: Fields = {};
    // Beside a "width", x runs along it. Beside n and m, x is the first of the two as well.
    const isXAcross = pairs.some(([name]) => this.roleOf(name) === "rule" && /^w(idth)?$/i.test(name));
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

  private meaningOf(name: string): { role: Role; field?: string } {
    let meaning = this.meanings.get(name);
    if (meaning) return meaning;
    const { exercise } = this.options;
    const field = exercise ? exercise.parameters.find((one) => simplified(one) === simplified(name)) : fieldNamed(name);
    if (field) meaning = { role: RULES.includes(field) ? "rule" : "parameter", field };
    else meaning = { role: roleOfOther(name) };
    if (this.meanings.size < MOST_REMEMBERED) this.meanings.set(name, meaning);
    return meaning;
  }

  /** Whether a value bears its name out: a column "solution" may name a method, and "edge" may mark edge cases. */
  fitsName([name, text]: Pair, pairs: readonly Pair[]): boolean {
    const { role, field } = this.meaningOf(name);
    if (role === "answer" && isSureAnswer(name)) return !isVerdict(text) || /output|expect/i.test(name);
    if (role === "answer") return /^<?[-+−]?[.,]?\d[\d.,/^()e%+ -]*$/i.test(text) || isNonNumber(text);
    if (role === "unsupported" || field === "width") return /\d/.test(text);
    if (field === "edge" && isNumeric(text)) return false;
    if (role === "rule") return !/^(true|false|yes|no|y|n|none|-|n\/a)$/i.test(text);
    if (field === "n" && name !== "n" && isSpareName(name))
      return !pairs.some(([other]) => this.fieldOf(other) === "n" && !isSpareName(other));
    return role === "parameter";
  }

  private given(fields: Fields, name: string): string {
    const text = fields[name];
    if (text === undefined) throw new RangeError(`${name} is missing: a case needs ${this.required.join(", ")}`);
    return text;
  }

  /** A row or a column, counted from 0, on a board with so many of them. */
  private position(fields: Fields, name: string, size: number): number {
    const value = Number(readWhole(name, this.given(fields, name)));
    if (this.firstSquare === 0) return checkLine(name, value, size);
    if (value >= 1 && value <= size) return value - 1;
    throw new RangeError(`${name} ${value} is off the board: with --one-based it must be from 1 to ${size}`);
  }

  private otherCase(line: number, fields: Fields, claims: Case["claims"]): Case {
    const numbers = this.required.map((name) => {
      const least = isRowOrColumn(name) ? this.firstSquare : 0;
      const value = readWhole(name, this.given(fields, name));
      if (value < least) throw new RangeError(`${name} must be at least ${least}; got ${value}`);
      return typeof value === "number" ? value - least : value;
    });
    return { line, numbers, rules: undefined, claims };
  }

  private knightCase(line: number, fields: Fields, claims: Case["claims"]): Case {
    const { piece, holes } = this.options;
    const [n, width] = this.boardOf(fields);
    const k = readWhole("moves k", this.given(fields, "k"));
    const numbers = [n, k, this.position(fields, "row", n), this.position(fields, "column", width ?? n)];
    const rules: Rules = {
      width,
      piece: fields.piece?.replace(/^\[(.*)\]$/, "$1") ?? piece,
      edge: fields.edge?.toLowerCase() as Edge | undefined,
      holes: fields.holes === undefined ? holes : parseSquares("hole", fields.holes, this.firstSquare),
    };
    const hasRules = Boolean(rules.width || rules.piece !== undefined || rules.edge || rules.holes);
    return { line, numbers, rules: hasRules ? rules : undefined, claims };
  }

  /** The rows, and the columns if they are given apart. */
  private boardOf(fields: Fields): readonly [n: number, width?: number] {
    const { board } = this.options;
    if (board && fields.n === undefined && fields.width === undefined)
      return board[0] === board[1] ? [board[0]] : board;
    const side = (text: string): number => checkSide(Number(readWhole("board size n", text)));
    const rectangle = RECTANGLE.exec(this.given(fields, "n"));
    if (rectangle && fields.width !== undefined) throw new RangeError("the board's width is given twice");
    if (rectangle) return [side(rectangle[1]), side(rectangle[2])];
    return [side(this.given(fields, "n")), fields.width === undefined ? undefined : side(fields.width)];
  }
}

function isRowOrColumn(parameter: string): boolean {
  return /(row|column)$/i.test(parameter);
}
