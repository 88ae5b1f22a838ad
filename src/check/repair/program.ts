// A solution as the rules see it: the nodes that may be edited, its variables, and what each stands for.
import type { Exercise } from "../exercises/exercise.js";
import type { Subject } from "../judging/host.js";
import type { Source, Writer } from "../languages/language.js";
import { holds, indentAt, insert, lineStart, type Span } from "../languages/patches.js";
import type { Scopes, Shape, Variable } from "../languages/scopes.js";
import {
  ancestors,
  around,
  as,
  bare,
  descendants,
  inside,
  type Kind,
  type Node,
  type Of,
  only,
  operation,
} from "../languages/tree.js";
import { type Entry, neededBy, usualOrder } from "../source/entry.js";

/** The calls by which programs read their numbers. */
const READS = /\b(cin|scanf|input|nextInt|F?[sS]can\w*|split\w*|parse\w*)\b/;

export class Program {
  readonly source: Source;
  readonly scopes: Scopes;
  readonly write: Writer;
  readonly exercise: Exercise;
  readonly entry: Entry | undefined;
  /** What the runtime said, if the solution failed with an error. */
  readonly error: string;
  /** All that may be edited. */
  readonly nodes: Node[];
  /** Those that stand directly in a block. */
  readonly statements: Node[];
  /** The exercise's parameter that a variable holds. */
  private readonly roles = new Map<Variable, string>();

  constructor({ source, entry }: Omit<Subject, "isWide">, exercise: Exercise, error = "") {
    [this.source, this.scopes, this.write] = [source, source.scopes, source.language.write];
    [this.exercise, this.entry, this.error] = [exercise, entry, error];
    const isAside = ({ kind }: Node): boolean => kind === "import";
    this.nodes = (entry ? neededBy(source, entry) : source.root.children)
      .filter((unit) => !isAside(unit))
      .flatMap((unit) => descendants(unit, isAside));
    this.statements = this.nodes.filter(({ parent, kind }) => parent?.kind === "block" && kind !== "error");
    this.findRoles();
  }

  /** From the entry's parameters, or the variables that a program reads, on to their copies and to the parameters that they are passed to. */
  private findRoles(): void {
    const { entry, scopes, roles } = this;
    const order = entry?.order ?? usualOrder(this.exercise);
    const reading = this.statements.filter(
      ({ text, kind }) => !/^(function|loop|owner|if)$/.test(kind) && READS.test(text),
    );
    const given = entry
      ? entry.node.parameters.flatMap(({ name }) => (name && entry.names.includes(name.id) ? name : []))
      : reading.flatMap((one) => inside("name", one));
    const variables = [...new Set(given.flatMap((name) => scopes.of(name) ?? []))].filter(
      (one) => entry || scopes.shapeOf(one) === "number",
    );
    for (const [i, variable] of variables.slice(-order.length).entries()) roles.set(variable, order[i]);
    const pass = (from: Node | undefined, to: Node | undefined): void => {
      const [role, variable] = [this.roleOf(as("unary", from)?.operand ?? from), scopes.of(to)];
      if (role && variable && !roles.has(variable)) roles.set(variable, role);
    };
    for (let size = 0; size < roles.size; ) {
      size = roles.size;
      for (const { target, value, operator } of this.all("assign"))
        if (/^:?=$/.test(operator?.text ?? "")) pass(value, target);
      for (const call of this.all("call"))
        for (const [i, name] of this.parametersOf(this.calleeOf(call)).entries()) pass(call.items[i], name);
    }
  }

  all<K extends Kind>(kind: K): Of<K>[] {
    return only(kind, this.nodes);
  }

  /** The binary expressions with one of these operators. */
  operations(...operators: string[]): Of<"binary">[] {
    return this.all("binary").filter(({ operator }) => operators.includes(operator.text));
  }

  roleOf(node: Node | undefined): string | undefined {
    const variable = this.scopes.of(node);
    return variable && this.roles.get(variable);
  }

  shapeOf(node: Node | undefined): Shape | undefined {
    const variable = this.scopes.of(node);
    return variable && this.scopes.shapeOf(variable);
  }

  /** The file's own function that a call calls. */
  calleeOf({ name }: Of<"call">): Of<"function"> | undefined {
    return this.all("function").findLast((one) => (one.name ?? as("assign", one.parent)?.target)?.text === name);
  }

  /** Without a method's object. */
  parametersOf(owner: Of<"function"> | undefined): Of<"name">[] {
    return (owner?.parameters ?? []).flatMap(({ name }) => (name && name.id !== "self" ? name : []));
  }

  /** The calls of a function inside itself. */
  recursionsOf(owner: Of<"function">): Of<"call">[] {
    return inside("call", owner).filter((call) => this.calleeOf(call) === owner);
  }

  /** The variables of a shape that can be named at a node, or at a place in it; the nearest first. */
  variablesAt(node: Node, shape: Shape, place: Span = node): Variable[] {
    const { scopes } = this;
    const isSet = ({ definitions: [first], scope }: Variable): boolean =>
      first.from < place.from || scope !== around("function", node);
    const visible = scopes.visibleAt(node, undefined, place).filter((one) => isSet(one) && !/^(self|_)$/.test(one.id));
    return visible.filter(
      (one) => scopes.shapeOf(one) === shape && !ancestors(one.definitions[0]).some(({ kind }) => kind === "import"),
    );
  }

  namesAt(node: Node, shape: Shape, place?: Span): string[] {
    return [...new Set(this.variablesAt(node, shape, place).map((one) => this.scopes.nameOf(one)))];
  }

  /** What one of the exercise's parameters is called at a node. */
  named(role: string, node: Node): string | undefined {
    const variable = this.variablesAt(node, "number").find((one) => this.roles.get(one) === role);
    return variable && this.scopes.nameOf(variable);
  }

  movesAt(node: Node): string | undefined {
    return this.named(this.exercise.parameters[0].name, node);
  }

  /** The board's rows and its columns at a node, or the one size of a row of squares. */
  sizesAt(node: Node): string[] {
    const [, ...others] = this.exercise.parameters;
    const sizes = others.some(({ below }) => below)
      ? others.flatMap(({ below }) => below ?? [])
      : others.slice(0, 1).map(({ name }) => name);
    return sizes.flatMap((size) => (typeof size === "number" ? `${size}` : (this.named(size, node) ?? [])));
  }

  /** The start's row and column at a node, as indexes. */
  startAt(node: Node): string | undefined {
    const lines = this.exercise.parameters.filter(({ below }) => below).map(({ name }) => this.named(name, node));
    return lines.length > 0 && lines.every(Boolean)
      ? lines.map((line) => `[${this.write.index?.(line as string) ?? line}]`).join("")
      : undefined;
  }

  /** Whether a node stands for a number, as far as can be told. */
  isNumber(node: Node): boolean {
    const inner = bare(node);
    if (inner.kind === "name") return this.shapeOf(inner) === "number";
    if (inner.kind === "binary")
      return (
        operation(inner, "+", "-", "*", "/", "//", "%") !== undefined &&
        !inner.children.some(({ kind }) => /^(list|string)$/.test(kind))
      );
    return (
      inner.kind === "number" ||
      /^(len|size|length)$/.test(as("call", inner)?.name ?? as("member", inner)?.property.text ?? "")
    );
  }

  statementOf(node: Node): Node {
    return [node, ...ancestors(node)].find(({ parent }) => parent?.kind === "block") ?? node;
  }

  /** The statements of a function's, a loop's or a branch's body. */
  bodyOf(owner: { readonly body: Node } | undefined): Node[] {
    return owner?.body.kind === "block"
      ? owner.body.children.filter(({ children: [first] }) => first?.kind !== "string")
      : [];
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
    const ownLine = lineStart(text, node.from) + indent.length === node.from;
    return ownLine
      ? insert(node.from - indent.length, `${indent}${statement}\n`)
      : insert(node.from, `${statement}${/[;}]$/.test(statement) ? "" : ";"} `);
  }

  after(node: Node, statement: string): Span {
    const lines = this.linesOf(node);
    return lines
      ? insert(lines.to, `\n${indentAt(this.source.text, node.from)}${statement}`)
      : insert(node.to, `${/[;}]$/.test(node.text) ? "" : ";"} ${statement}`);
  }

  /** Takes a statement out, with its line if it has one to itself. */
  removal(node: Node): Span {
    const { from, to } = this.linesOf(node) ?? {
      from: node.from,
      to: node.to + (/^;?[ \t]*/.exec(this.source.text.slice(node.to))?.[0].length ?? 0),
    };
    return { from, to, text: "" };
  }

  /** What a value is used for, in words that follow it. */
  useOf(node: Node): string {
    for (const outer of ancestors(node)) {
      if (outer.kind === "index" && !holds(outer.table, node))
        return `as an index of \`${descendants(outer).find(({ kind }) => kind !== "index")?.text}\``;
      if (outer.kind === "call" && !holds(outer.callee, node)) {
        const parameter = this.parametersOf(this.calleeOf(outer))[outer.items.findIndex((item) => holds(item, node))];
        if (parameter) return `in what \`${outer.name}\` is given for \`${parameter.text}\``;
      }
      if (outer.kind === "assign" && outer.parent?.kind !== "if" && !holds(outer.target, node))
        return `in the value of \`${outer.target.text}\``;
      if (outer.kind === "return") return "in what is returned";
      if (outer.kind === "block" || as("if", outer)?.body.to === node.to) break;
      if (outer.kind === "if" || outer.kind === "loop")
        return holds(outer.body, node)
          ? "here"
          : outer.kind === "if"
            ? `in the test \`${outer.test.text.replace(/\s+/g, " ")}\``
            : "in this loop's heading";
    }
    return "here";
  }
}

/** The assignment or the call that is all of a statement. */
export function coreOf(statement: Node): Node {
  const parts = statement.children.filter(
    ({ kind, children, text }) => kind !== "type" && (kind !== "other" || (children.length > 0 && !/^\w+$/.test(text))),
  );
  return statement.kind === "other" && parts.length === 1 ? coreOf(parts[0]) : statement;
}
