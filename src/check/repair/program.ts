// A solution as the edits see it: its nodes, its variables, and ways to write a line into it.
import type { Idioms } from "../languages/language.js";
import { type EntryPoint, orderOf, otherAttempts } from "../source/entry.js";
import type { Source } from "../source/source.js";
import {
  ancestors,
  BLOCK,
  descendants,
  holds,
  indentAt,
  insert,
  isFunction,
  LOOP,
  lineStart,
  type Node,
  type Patch,
  sibling,
} from "../source/syntax.js";

export interface Edit {
  /** How unlikely the slip is that it undoes: below 1 for a known trap, about 3 for a blind guess. */
  readonly cost: number;
  readonly patches: readonly Patch[];
  readonly why?: string;
  /** Edits of one group are also tried together, as one slip is often made twice. */
  readonly group?: string;
  /** It turns a division of integers into one of floating-point numbers. */
  readonly division?: true;
}

export const edit = (cost: number, patches: Patch | Patch[], why?: string): Edit => ({
  cost,
  patches: [patches].flat(),
  why,
});

export type Shape = "number" | "container" | "function";

const NAME = /^(VariableName|VariableDefinition|Identifier|FieldIdentifier|Definition)$/;
export const NUMBER: RegExp = /^(Number|IntegerLiteral|FloatingPointLiteral)$/;
export const CALL: RegExp = /^(CallExpression|MethodInvocation)$/;
export const ARGUMENTS: RegExp = /^(ArgList|ArgumentList)$/;
export const ASSIGNMENT: RegExp = /^(AssignmentExpression|AssignStatement|UpdateStatement)$/;
export const LIST: RegExp = /^(ArrayExpression|TupleExpression|SetExpression|ArrayInitializer|InitializerList)$/;
const SCOPE = /Comprehension|^(Script|Program|ClassBody|FieldDeclarationList|ClassDefinition)$/;
/** What no answer depends on. */
const ASIDE =
  /^(print\s*\(|console\.|System\.out|(std::)?cout\b|printf|assert\b|if __name__|import\b|from\b|#|using\b|package\b)/;

export const itemsOf = (list: Node | undefined): Node[] =>
  list?.children.filter(({ text }) => !/^[,()[\]{}]$/.test(text)) ?? [];
export const argumentsOf = (call: Node): Node[] => itemsOf(call.children.find(({ type }) => ARGUMENTS.test(type)));

/** What stands between the two sides of a binary expression or an assignment. */
export function operatorOf({ children, from, text }: Node): Patch | undefined {
  if (children.length < 2) return undefined;
  const start = children[0].to;
  const found = /^(\s*)([-+*/%^<>=!&|]+|and\b|or\b)/.exec(text.slice(start - from));
  return found ? { from: start + found[1].length, to: start + found[0].length, text: found[2] } : undefined;
}

/** The table and the index of `table[index]`. */
export function indexOf(node: Node): { table: Node; index: Node[] } | undefined {
  if (!/^(MemberExpression|ArrayAccess|SubscriptExpression)$/.test(node.type) || !node.text.endsWith("]"))
    return undefined;
  const [table, ...rest] = node.children;
  return { table, index: itemsOf(rest[0].type === "Subscript" ? rest[0] : { ...node, children: rest }) };
}

export const grouped = (text: string): string =>
  /^[\w.]+(\([^()]*\)|\[[^[\]]*\])*$|^\([^()]*\)$/.test(text) ? text : `(${text})`;

/** The index of `memo[a, b]` as one value. */
export const asKey = (index: string): string => (/^[^(].*,/.test(index) ? `(${index})` : index);

export class Program {
  readonly source: Source;
  readonly idioms: Idioms;
  readonly entry: EntryPoint | undefined;
  readonly isPython: boolean;
  /** All that may be edited. */
  readonly nodes: Node[];
  /** Those that stand directly in a block. */
  readonly statements: Node[];
  /** Each place where a variable is declared or, in Python, assigned. */
  readonly definitions: Node[];
  private readonly shapes = new Map<string, Shape>();

  constructor(source: Source, idioms: Idioms, entry: EntryPoint | undefined) {
    [this.source, this.idioms, this.entry] = [source, idioms, entry];
    this.isPython = source.language.id === "python";
    const others = entry ? otherAttempts(source, entry) : [];
    const isAside = (node: Node): boolean =>
      others.includes(node) ||
      /^(TypeDef|TypeAnnotation)$/.test(node.type) ||
      (entry !== undefined &&
        node.parent !== undefined &&
        !holds(node, entry.node) &&
        ((/Statement$|Directive$|^(Import|Using|Package)Declaration$/.test(node.type) && ASIDE.test(node.text)) ||
          (isFunction(node) && /^[^(]*\b(main|test\w*)\s*\(/.test(node.text))));
    this.nodes = descendants(source.root, isAside);
    this.statements = this.nodes.filter(
      ({ parent, text }) => parent && (BLOCK.test(parent.type) || (!entry && !parent.parent)) && !/^[:;{}]$/.test(text),
    );
    this.definitions = this.nodes.filter((node) => NAME.test(node.type) && this.defines(node));
  }

  private defines(node: Node): boolean {
    if (!this.isPython) {
      const { type, children } = node.parent as Node;
      if (/Definition$/.test(node.type)) return true;
      if (type === "ForRangeLoop")
        return children.find((child) => NAME.test(child.type) || /Declarator$/.test(child.type)) === node;
      return (
        /^(Field|Parameter)?Declaration$|^(Reference|Pointer|StructuredBinding)Declarator$/.test(type) ||
        (/^(Init|Array|Function)Declarator$/.test(type) && children[0] === node)
      );
    }
    const target = [node, ...ancestors(node)].find(
      ({ parent }) => !/^(Tuple|Parenthesized)Expression$/.test(parent?.type ?? ""),
    ) as Node;
    const { type, children } = target.parent as Node;
    if (type === "ParamList") return /^[(,]?$/.test(sibling(target, -1)?.text ?? "");
    if (type === "AssignStatement")
      return children.some((other) => other.type === "AssignOp" && other.from > target.from);
    return children.findLast((other) => other.to <= target.from && /^(for|in|if)$/.test(other.type))?.type === "for";
  }

  /** Whether a node is a use of a variable. */
  isUse(node: Node): boolean {
    return (
      NAME.test(node.type) &&
      node.type !== "FieldIdentifier" &&
      !this.definitions.includes(node) &&
      sibling(node, -1)?.text !== "." &&
      this.definitions.some(({ text }) => text === node.text)
    );
  }

  scopeOf(definition: Node): Node {
    const opens = (node: Node): boolean =>
      isFunction(node) || SCOPE.test(node.type) || (!this.isPython && (BLOCK.test(node.type) || LOOP.test(node.type)));
    return ancestors(definition).find(opens) ?? this.source.root;
  }

  /** Told by how the name is used anywhere in the file. */
  shapeOf(name: string): Shape {
    let shape = this.shapes.get(name);
    if (!shape) {
      const word = `(?<![\\w$])${name.replace(/\W/g, "\\$&")}`;
      const has = (pattern: string): boolean => new RegExp(pattern, "m").test(this.source.code);
      const holdsMany = has(
        `${word}(\\s*\\[|\\.\\w|\\s*=\\s*([[{]|new\\b|Array\\b))|(\\b(in|of)\\s|\\(.*\\s:|[>\\]])\\s*${word}\\s*[:)({]`,
      );
      shape = holdsMany ? "container" : has(`${word}\\(`) ? "function" : "number";
      this.shapes.set(name, shape);
    }
    return shape;
  }

  /** The variables of a shape that can be named at a place, the nearest first. */
  variablesAt(place: Patch, shape: Shape): string[] {
    const visible = this.definitions.filter((definition) => {
      const scope = this.scopeOf(definition);
      return (
        holds(scope, place) &&
        (definition.to <= place.from || SCOPE.test(scope.type)) &&
        !/^(self|cls|_)$/.test(definition.text)
      );
    });
    const members = Array.from(this.source.code.matchAll(/\b((?:self|this)\.\w+)\s*=[^=]/g), (match) => match[1]);
    const names = [...visible.reverse().map(({ text }) => text), ...(this.idioms.compiled ? [] : members)];
    return [...new Set(names)].filter((name) => this.shapeOf(name) === shape);
  }

  /** What the entry point calls one of the four numbers. */
  parameter(argument: "n" | "k" | "row" | "column"): string {
    return this.entry?.parameters[orderOf(this.entry).indexOf(argument)] ?? argument;
  }

  /** The name of the board's side at a place. */
  sideAt(place: Patch): string {
    const [n, names] = [this.parameter("n"), this.variablesAt(place, "number")];
    return (
      names.find((name) => name === n) ?? names.find((name) => /(^|\.)(n|size|side|board_?size)$/i.test(name)) ?? n
    );
  }

  /** A simple statement, as the language ends it. */
  statement(text: string): string {
    return this.isPython ? text : `${text};`;
  }

  guarded(condition: string, statement: string): string {
    return this.isPython ? `if ${condition}: ${statement}` : `if (${condition}) ${statement}`;
  }

  /** The lines of a node that shares them with no other, with the line end before them. */
  linesOf(node: Node): Patch | undefined {
    const { text, code } = this.source;
    const from = lineStart(text, node.from);
    const to = `${text}\n`.indexOf("\n", node.to);
    if (from === 0 || /\S/.test(text.slice(from, node.from)) || /[^\s;]/.test(code.slice(node.to, to)))
      return undefined;
    return { from: from - 1, to, text: text.slice(from - 1, to) };
  }
}

/** Writes a statement above another. */
export function before({ source: { text }, isPython }: Program, node: Node, statement: string): Patch {
  const indent = indentAt(text, node.from);
  const ownLine = lineStart(text, node.from) + indent.length === node.from;
  return ownLine
    ? insert(node.from - indent.length, `${indent}${statement}\n`)
    : insert(node.from, `${statement}${isPython ? ";" : ""} `);
}

export function after(program: Program, node: Node, statement: string): Patch {
  const lines = program.linesOf(node);
  return lines
    ? insert(lines.to, `\n${indentAt(program.source.text, node.from)}${statement}`)
    : insert(node.to, `${program.isPython ? ";" : ""} ${statement}`);
}
