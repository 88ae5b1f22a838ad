// A solution's code with its meaning: the nodes that matter, its functions, and what each variable stands for.
import { type Exercise, parametersOfKind, usualOrder } from "../exercises/exercise.js";
import type { Source, Writer } from "../syntax/language.js";
import type { Span } from "../syntax/patches.js";
import type { Scopes, Shape, Variable } from "../syntax/scopes.js";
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
} from "../syntax/tree.js";
import type { Entry } from "./entry.js";
import { neededBy } from "./needs.js";

/** The calls by which programs read their numbers. */
const READS = /\b(cin|scanf|input|nextInt|F?[sS]can\w*|split\w*|parse\w*)\b/;
const COMPOUND: readonly Kind[] = ["function", "loop", "owner", "if"];

export class Program {
  readonly source: Source;
  readonly scopes: Scopes;
  readonly write: Writer;
  readonly exercise: Exercise;
  readonly entry: Entry | undefined;
  /** All of the code that the solution needs, without its imports. */
  readonly nodes: Node[];
  /** Those that stand directly in a block. */
  readonly statements: Node[];
  /** The exercise's parameter that a variable holds. */
  private readonly roles = new Map<Variable, string>();

  constructor({ source, entry, exercise }: { source: Source; entry?: Entry; exercise: Exercise }) {
    this.source = source;
    this.scopes = source.scopes;
    this.write = source.language.write;
    this.exercise = exercise;
    this.entry = entry;
    const isImport = ({ kind }: Node): boolean => kind === "import";
    const units = entry ? neededBy(source, entry) : source.root.children;
    this.nodes = units.filter((unit) => !isImport(unit)).flatMap((unit) => descendants(unit, isImport));
    this.statements = this.nodes.filter(({ parent, kind }) => parent?.kind === "block" && kind !== "error");
    this.findRoles();
  }

  /** From the entry's parameters, or the variables that a program reads, on to their copies and to the parameters that they are passed to. */
  private findRoles(): void {
    const { entry, scopes, roles } = this;
    const order = entry?.order ?? usualOrder(this.exercise);
    const reading = this.statements.filter(({ text, kind }) => !COMPOUND.includes(kind) && READS.test(text));
    const given = entry
      ? entry.node.parameters.flatMap(({ name }) => (name && entry.names.includes(name.id) ? name : []))
      : reading.flatMap((one) => inside("name", one)).filter((name) => this.shapeOf(name) === "number");
    const variables = [...new Set(given.flatMap((name) => scopes.of(name) ?? []))];
    for (const [i, variable] of variables.slice(-order.length).entries()) roles.set(variable, order[i]);
    const pass = (from: Node | undefined, to: Node | undefined): void => {
      const role = this.roleOf(as("unary", from)?.operand ?? from);
      const variable = scopes.of(to);
      if (role && variable && !roles.has(variable)) roles.set(variable, role);
    };
    for (let size = 0; size < roles.size; ) {
      size = roles.size;
      for (const assign of this.all("assign").filter(isPlainAssignment)) pass(assign.value, assign.target);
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

  /** The calls of a function or a method with one of these names. */
  calls(...names: string[]): Of<"call">[] {
    return this.all("call").filter(({ name }) => names.includes(name));
  }

  roleOf(node: Node | undefined): string | undefined {
    const variable = this.scopes.of(node);
    return variable && this.roles.get(variable);
  }

  shapeOf(node: Node | undefined): Shape | undefined {
    const variable = this.scopes.of(node);
    return variable && this.scopes.shapeOf(variable);
  }

  /** The value that a variable is given where it is first declared or assigned. */
  firstValueOf(node: Node | undefined): Node | undefined {
    return as("assign", this.scopes.of(node)?.definitions[0].parent)?.value;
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

  recursiveFunctions(): Of<"function">[] {
    return this.all("function").filter((owner) => this.recursionsOf(owner).length > 0);
  }

  /** The variables of a shape that can be named at a node, or at a place in it; the nearest first. */
  variablesAt(node: Node, shape: Shape, place: Span = node): Variable[] {
    const isSet = ({ definitions: [first], scope }: Variable): boolean =>
      first.from < place.from || scope !== around("function", node);
    const isImported = ({ definitions: [first] }: Variable): boolean =>
      ancestors(first).some(({ kind }) => kind === "import");
    return this.scopes
      .visibleAt(node, undefined, place)
      .filter(
        (one) =>
          isSet(one) && one.id !== "self" && one.id !== "_" && this.scopes.shapeOf(one) === shape && !isImported(one),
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
    return this.named(this.exercise.moves.name, node);
  }

  /** The board's rows and its columns at a node, or the one size of a row of squares. */
  sizesAt(node: Node): string[] {
    const lines = parametersOfKind(this.exercise, "line");
    const sizes =
      lines.length > 0
        ? lines.map(({ below }) => below)
        : parametersOfKind(this.exercise, "size").map(({ name }) => name);
    return sizes.flatMap((size) => (typeof size === "number" ? `${size}` : (this.named(size, node) ?? [])));
  }

  /** The start's row and column at a node, as indexes. */
  startAt(node: Node): string | undefined {
    const lines = parametersOfKind(this.exercise, "line").flatMap(({ name }) => this.named(name, node) ?? []);
    return lines.length === 2 ? lines.map((line) => `[${this.write.index?.(line) ?? line}]`).join("") : undefined;
  }

  /** Whether a node stands for a number, as far as can be told. */
  isNumber(node: Node): boolean {
    const inner = bare(node);
    if (inner.kind === "name") return this.shapeOf(inner) === "number";
    if (operation(inner, "+", "-", "*", "/", "//", "%"))
      return !inner.children.some(({ kind }) => kind === "list" || kind === "string");
    return (
      inner.kind === "number" ||
      /^(len|size|length)$/.test(as("call", inner)?.name ?? as("member", inner)?.property.text ?? "")
    );
  }

  statementOf(node: Node): Node {
    return [node, ...ancestors(node)].find(({ parent }) => parent?.kind === "block") ?? node;
  }

  /** The statements of a function's, a loop's or a branch's body, without a string that documents it. */
  bodyOf(owner: { readonly body: Node } | undefined): Node[] {
    return owner?.body.kind === "block"
      ? owner.body.children.filter(({ children: [first] }) => first?.kind !== "string")
      : [];
  }
}

/** With = or :=, and not with += or the like. */
export const isPlainAssignment = ({ operator }: Of<"assign">): boolean =>
  operator?.text === "=" || operator?.text === ":=";

/** The assignment or the call that is all of a statement. */
export function coreOf(statement: Node): Node {
  const isKeyword = ({ kind, children, text }: Node): boolean =>
    kind === "other" && (children.length === 0 || /^\w+$/.test(text));
  const parts = statement.children.filter((child) => child.kind !== "type" && !isKeyword(child));
  return statement.kind === "other" && parts.length === 1 ? coreOf(parts[0]) : statement;
}
