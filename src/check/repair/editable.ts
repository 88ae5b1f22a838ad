// A program as the rules see it: with the error that it met, and with ways to write into it.
import type { Subject } from "../judging/host.js";
import { Program } from "../source/program.js";
import type { RunError } from "../syntax/errors.js";
import { grouped } from "../syntax/language.js";
import { indentAt, insert, lineAt, lineStart, replace, type Span } from "../syntax/patches.js";
import { type Node, operation } from "../syntax/tree.js";

export class Editable extends Program {
  readonly error: RunError | undefined;

  constructor(subject: Omit<Subject, "isWide">, error?: RunError) {
    super(subject);
    this.error = error;
  }

  isOnErrorLine(span: Span): boolean {
    return lineAt(this.source.text, span.from) === this.error?.line;
  }

  /** The lines of a node that shares them with no other, with the line end before them. */
  linesOf(node: Node): Span | undefined {
    const { text, code } = this.source;
    const from = lineStart(text, node.from);
    const to = `${text}\n`.indexOf("\n", node.to);
    if (from === 0 || /\S/.test(text.slice(from, node.from)) || /[^\s;]/.test(code.slice(node.to, to)))
      return undefined;
    return { from: from - 1, to, text: text.slice(from - 1, to) };
  }

  /** Writes a statement above another. */
  before(node: Node, statement: string): Span {
    const { text } = this.source;
    const indent = indentAt(text, node.from);
    if (lineStart(text, node.from) + indent.length === node.from)
      return insert(node.from - indent.length, `${indent}${statement}\n`);
    return insert(node.from, `${statement}${/[;}]$/.test(statement) ? "" : ";"} `);
  }

  after(node: Node, statement: string): Span {
    const lines = this.linesOf(node);
    if (lines) return insert(lines.to, `\n${indentAt(this.source.text, node.from)}${statement}`);
    return insert(node.to, `${/[;}]$/.test(node.text) ? "" : ";"} ${statement}`);
  }

  /** Takes a statement out, with its line if it has one to itself. */
  removal(node: Node): Span {
    const ending = /^;?[ \t]*/.exec(this.source.text.slice(node.to))?.[0] ?? "";
    return replace(this.linesOf(node) ?? { from: node.from, to: node.to + ending.length }, "");
  }

  /** Moves a statement that has its lines to itself. */
  moved(node: Node, side: "before" | "after", next: Node): Span[] {
    const { text } = this.source;
    const lines = (this.linesOf(node) ?? node).text.trimStart();
    return [
      this.removal(node),
      this[side](next, lines.replaceAll(`\n${indentAt(text, node.from)}`, `\n${indentAt(text, next.from)}`)),
    ];
  }

  /** `if test: return value`, as this language writes it. */
  returnIf(test: string, value: number | string): string {
    const { guarded, real, end } = this.write;
    const isReal = typeof value === "number" && this.exercise.isChance && this.source.language.isCompiled;
    return guarded(test, `return ${isReal ? real(value) : value}${end}`);
  }

  /** The values that are returned, stored or added, and are worked out from others. */
  values(): Node[] {
    const lastValues = this.all("function")
      .filter((owner) => this.source.language.returnsImplicitly?.(owner))
      .flatMap(
        (owner) =>
          this.bodyOf(owner)
            .at(-1)
            ?.children.filter((one) => one.parent?.text === one.text) ?? [],
      );
    const all = [
      ...this.all("return").flatMap(({ value }) => value ?? []),
      ...lastValues,
      ...this.all("assign").flatMap(({ value }) => value ?? []),
      ...this.calls("put", "set", "merge", "insert").flatMap(({ items }) => items[1] ?? []),
    ];
    const plainKinds = ["number", "list", "function", "string", "comprehension", "other"];
    return all.filter(
      (value) =>
        !plainKinds.includes(value.kind) && this.shapeOf(value) !== "container" && !value.text.startsWith("new "),
    );
  }
}

/** Writes an expression in place of another, in brackets only where it needs them. */
export function substitute(node: Node, text: string): Span {
  const outerKind = node.parent?.parent?.kind;
  const hasSpareBrackets =
    node.parent?.kind === "group" &&
    grouped(text) === text &&
    (outerKind === "binary" || outerKind === "assign" || outerKind === "return");
  const outer = hasSpareBrackets ? (node.parent as Node) : node;
  const { parent } = outer;
  const isTight =
    parent?.kind === "unary" ||
    parent?.kind === "member" ||
    operation(parent, "*", "/", "//", "%", "**") ||
    operation(parent, "-")?.right === outer;
  return replace(outer, isTight && !/^[\w.]+ \*\* [\w.]+$/.test(text) ? grouped(text) : text);
}
