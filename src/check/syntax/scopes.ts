// Which variable each name means, and what kind of thing it holds.
import { holds, type Span } from "./patches.js";
import { ancestors, as, bare, descendants, type Node, type Of, only } from "./tree.js";

export interface Variable {
  readonly id: string;
  readonly scope: Node;
  /** It cannot be named before this place. */
  readonly from: number;
  /** Where it is declared or, in a language without declarations, assigned. */
  readonly definitions: Of<"name">[];
  readonly uses: Of<"name">[];
}

export type Shape = "number" | "container" | "function";

export interface Scoping {
  /** Whether a block or a loop has variables of its own. If not, the whole function shares them. */
  readonly blocks: boolean;
  /** What must stand before a member of the class: "self." or "this.". */
  readonly owner?: string;
}

const FOLDS: Record<string, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "**": (a, b) => a ** b,
  "<<": (a, b) => a * 2 ** b,
};

/** Whether a node is changed by the assignment or the ++ that it stands in, or the table that it is indexes is. */
export function isWritten(node: Node): boolean {
  const { parent } = node;
  if (parent?.kind === "assign") return parent.target === node;
  if (parent?.kind === "unary") return /^(\+\+|--)$/.test(parent.operator.text);
  return parent !== undefined && (parent.kind === "list" || as("index", parent)?.table === node) && isWritten(parent);
}

export class Scopes {
  readonly variables: Variable[] = [];
  private readonly byScope = new Map<Node, Map<string, Variable>>();
  private readonly byNode = new Map<Node, Variable>();
  private readonly shapes = new Map<Variable, Shape>();
  private readonly scoping: Scoping;

  constructor(root: Node, scoping: Scoping) {
    this.scoping = scoping;
    const names = only("name", descendants(root));
    const defines = (name: Of<"name">): boolean =>
      name.defines ||
      (name.isMember === true && scoping.owner !== undefined && as("assign", name.parent)?.target === name);
    for (const name of names.filter(defines)) this.define(name, root);
    for (const name of names.filter((one) => !defines(one))) {
      const variable = this.visibleAt(name, name.id).find(
        (one) => this.isMember(one) === Boolean(name.isMember) || !(scoping.owner || name.isMember),
      );
      variable?.uses.push(name);
      if (variable) this.byNode.set(name, variable);
    }
  }

  private define(name: Of<"name">, root: Node): void {
    const outer = ancestors(name).filter(
      (node) => as("function", node)?.name !== name && (node !== name.parent || node.kind !== "owner"),
    );
    const opens = ({ kind, parent }: Node): boolean =>
      name.isMember
        ? kind === "owner"
        : /^(function|owner|comprehension)$/.test(kind) ||
          (this.scoping.blocks && (kind === "loop" || kind === "if" || (kind === "block" && parent?.kind !== "owner")));
    const scope = outer.find(opens) ?? root;
    const known = this.byScope.get(scope) ?? new Map<string, Variable>();
    this.byScope.set(scope, known);
    let variable = known.get(name.id);
    if (!variable) {
      // In `a := f(a)` the second is still the outer one.
      const declaration = as(
        "assign",
        outer.find(({ kind }) => /^(assign|block|function)$/.test(kind)),
      );
      const isOrdered =
        this.scoping.blocks && scope !== root && scope.kind !== "owner" && declaration?.value?.kind !== "function";
      variable = { id: name.id, scope, from: (isOrdered && declaration?.to) || 0, definitions: [], uses: [] };
      known.set(name.id, variable);
      this.variables.push(variable);
    }
    variable.definitions.push(name);
    this.byNode.set(name, variable);
  }

  of(node: Node | undefined): Variable | undefined {
    return node && this.byNode.get(node);
  }

  isMember({ scope, definitions }: Variable): boolean {
    return scope.kind === "owner" || definitions[0].isMember === true;
  }

  /** As it must be written. */
  nameOf(variable: Variable): string {
    return (this.isMember(variable) ? (this.scoping.owner ?? "") : "") + variable.id;
  }

  /** The variables that can be named at a node, or those of one name; the innermost first. */
  visibleAt(node: Node, id?: string, place: Span = node): Variable[] {
    return [node, ...ancestors(node)]
      .flatMap((scope) => {
        const known = this.byScope.get(scope);
        return (id === undefined ? [...(known?.values() ?? [])].reverse() : known?.get(id)) ?? [];
      })
      .filter(
        ({ from, scope }) =>
          from <= place.from ||
          (node.kind === "name" &&
            ancestors(node).some((one) => one.kind === "function" && one !== scope && holds(scope, one))),
      );
  }

  /** What a variable is given, where it is given just one value. */
  valueOf(node: Node): Node | undefined {
    const variable = this.of(node);
    const writes = variable
      ? [...variable.definitions, ...variable.uses.filter((use) => isWritten(use) && use.parent?.kind !== "index")]
      : [];
    const assign = as("assign", writes[0]?.parent);
    return writes.length === 1 && assign?.target === writes[0] ? assign.value : undefined;
  }

  /** The value of a number, of a constant, or of arithmetic on those. */
  constant(node: Node | undefined, depth = 0): number | undefined {
    const inner = node && bare(node);
    if (!inner || depth > 8) return undefined;
    if (inner.kind === "number") return inner.value;
    if (inner.kind === "name") return this.constant(this.valueOf(inner), depth + 1);
    if (inner.kind === "unary" && inner.operator.text === "as") return this.constant(inner.operand, depth + 1);
    if (inner.kind !== "binary") return undefined;
    const [a, b] = [inner.left, inner.right].map((side) => this.constant(side, depth + 1));
    return a === undefined || b === undefined ? undefined : FOLDS[inner.operator.text]?.(a, b);
  }

  /** Told by how it is made and used. */
  shapeOf(variable: Variable): Shape {
    let shape = this.shapes.get(variable);
    if (shape) return shape;
    this.shapes.set(variable, "number");
    const shapes = [...variable.definitions, ...variable.uses].map((name) => this.shapeAt(name));
    shape = shapes.includes("function") ? "function" : shapes.includes("container") ? "container" : "number";
    this.shapes.set(variable, shape);
    return shape;
  }

  private shapeAt(name: Node): Shape {
    const parent = name.parent as Node;
    const assign = as("assign", parent);
    const other = assign && (assign.target === name ? assign.value : assign.target);
    if (as("function", parent)?.name === name || as("call", parent)?.callee === name || other?.kind === "function")
      return "function";
    const alias = this.of(other);
    if (alias) return this.shapeOf(alias);
    const isMade =
      assign?.target === name &&
      (/^(list|comprehension)$/.test(other?.kind ?? "") || /[[<]/.test(assign.declared?.text ?? ""));
    const isOpened =
      as("index", parent)?.table === name ||
      (as("member", parent)?.owner === name && !/^(abs|min|max|pow[if]?|toFixed)$/.test(parent.children[1].text)) ||
      as("loop", parent)?.over === name ||
      (as("binary", parent)?.right === name && /\bin$/.test(as("binary", parent)?.operator.text ?? ""));
    // In C the brackets follow the name.
    const isArray = parent.kind === "other" && parent.from === name.from && parent.text.endsWith("]");
    return isMade || isOpened || isArray || parent.kind === "owner" ? "container" : "number";
  }
}
