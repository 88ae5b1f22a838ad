// From a Lezer tree to the common one.
import type { LRParser } from "@lezer/lr";
import { applyPatches, blank, type Span } from "./patches.js";
import { rebuildChain } from "./precedence.js";
import { as, type Kind, type Node, type Parameter, type Parts } from "./tree.js";

export interface Grammar {
  readonly parser: LRParser;
  /** What the parser is given in place of the text, place for place. */
  mask?(text: string): string;
  /** Where the rest of the text must be read as if it stood in a class, and how that class opens. */
  enclose?(text: string): { at: number; opening: string } | undefined;
  /** For each kind, the grammar's names for it, with spaces between. Types and tokens are known by their names. */
  readonly kinds: Partial<Record<Kind | "definition" | "parameters" | "arguments", string>>;
  /** The binary operators, the loosest first; those that bind alike share an entry. */
  readonly precedence: readonly string[];
  /** Reads a node that the common rules would misread. `all` is its children and tokens, in order. */
  read?(node: Node, all: Node[], reader: Reader): Node | undefined;
}

const STRING = /^(String|StringLiteral|TextBlock|RawString|CharLiteral|CharacterLiteral|Char|Rune|RegExp)$/;
const TOKEN = /Op$|^(Equals|Arrow|Spread|Optional|At|Access|Vis|Interpolation(Start|End))$/;
const TYPE = /Type(Name|Identifier|Specifier|Descriptor|Annotation|Def|Parameters|ParamList)?$|^(void|auto)$/;
const SPELT: Record<string, string> = { and: "&&", or: "||", not: "!", "===": "==", "!==": "!=" };

/** Splits a list of children and tokens at each token of some text. */
export function splitAt(all: readonly Node[], separator: RegExp): Node[][] {
  const runs: Node[][] = [[]];
  for (const node of all)
    if (node.kind === "token" && separator.test(node.text)) runs.push([]);
    else runs[runs.length - 1].push(node);
  return runs;
}

export const partsOf = (all: readonly Node[] = []): Node[] => all.filter(({ kind }) => kind !== "token");

export class Reader {
  readonly root: Node;
  /** The text without its comments and strings, place for place. */
  readonly code: string;
  readonly precedence: readonly string[];
  private readonly grammar: Grammar;
  private readonly text: string;
  private readonly kinds: Map<string, string>;
  /** The children and tokens of each list of parameters, in order. */
  private readonly listed = new Map<Node, Node[]>();

  constructor(grammar: Grammar, text: string) {
    this.grammar = grammar;
    this.precedence = grammar.precedence;
    this.text = text;
    this.kinds = new Map(
      Object.entries(grammar.kinds).flatMap(([kind, types]) => types.split(" ").map((type) => [type, kind] as const)),
    );
    const masked = grammar.mask?.(text) ?? text;
    const { at = 0, opening = "" } = grammar.enclose?.(text) ?? {};
    const tree = grammar.parser.parse(opening ? `${masked.slice(0, at)}${opening}${masked.slice(at)}\n}` : masked);
    const placed = (index: number): number =>
      index <= at ? index : Math.min(text.length, Math.max(at, index - opening.length));
    const blanks: Span[] = [];
    tree.iterate({
      enter({ name, from: start, to: end }) {
        const [from, to] = [placed(start), placed(end)];
        if (name.endsWith("Comment") || STRING.test(name)) blanks.push(blank({ from, to, text: text.slice(from, to) }));
      },
    });
    this.code = applyPatches(text, blanks);
    const open: Node[][] = [[]];
    tree.iterate({
      enter: ({ name }) => !name.endsWith("Comment") && open.push([]) > 0,
      leave: ({ name, from, to }) => {
        const node = this.finish(name, placed(from), placed(to), open.pop() as Node[]);
        open[open.length - 1].push(node);
      },
    });
    this.root = open[0][0];
  }

  /** A node that stretches over these, and takes them as its children and tokens. */
  make<K extends Kind>(
    kind: K,
    all: readonly Node[],
    parts?: K extends keyof Parts ? Parts[K] : never,
    span?: Omit<Span, "text">,
  ): Node {
    const { from, to } = span ?? { from: all[0].from, to: all[all.length - 1].to };
    // Python's blocks take in the line ends after them.
    const text = this.text.slice(from, to).trimEnd();
    const tokens = all.filter((one) => one.kind === "token");
    const node = {
      type: "",
      kind,
      from,
      to: from + text.length,
      text,
      children: partsOf(all),
      tokens,
      ...parts,
    } as Node;
    for (const child of all) Object.assign(child, { parent: node });
    return node;
  }

  /** Gives a node its kind, and what that kind holds. */
  set<K extends Kind>(node: Node, kind: K, parts?: K extends keyof Parts ? Parts[K] : never): Node {
    return Object.assign(node, { kind }, parts);
  }

  /** The same node, with other children. */
  regroup(node: Node, all: readonly Node[]): Node {
    return Object.assign(this.make("other", all, undefined, node), { type: node.type, kind: node.kind });
  }

  /** One node, or a list for `a, b` without brackets. */
  bundle(all: readonly Node[]): Node {
    const items = partsOf(all);
    return items.length === 1 ? items[0] : this.make("list", all, { items });
  }

  /** What stands between two places. Some grammars give an operator no node. */
  operator(from: number, to: number): Span {
    const { 0: written = "", index = 0 } = /[^\s\\].*?(?=[\s\\]*$)/s.exec(this.code.slice(from, to)) ?? {};
    return { from: from + index, to: from + index + written.length, text: SPELT[written] ?? written };
  }

  /** `targets: type = values`, of which the last two may be missing. */
  assignment(all: readonly Node[], declares: boolean, declared?: Node, span?: Node): Node {
    const at = all.findLastIndex(({ kind, text }) => kind === "token" && text.endsWith("="));
    const left = partsOf(at < 0 ? all : all.slice(0, at));
    const right = at < 0 ? [] : partsOf(all.slice(at + 1));
    const targets = left.filter(({ kind }) => kind !== "type");
    if (targets.length === 0) return this.make("other", all, undefined, span);
    const [target, value] = [this.bundle(targets), right.length > 0 ? this.bundle(right) : undefined];
    const type = left.find(({ kind }) => kind === "type");
    const inner = [target, type ?? [], value ?? [], all.filter(({ kind }) => kind === "token")].flat();
    const parts = { target, value, operator: all[at], declares, declared: type ?? declared };
    return this.make("assign", inner, parts, span ?? { from: all[0].from, to: all[all.length - 1].to });
  }

  /** `all` is the parameter's own children and tokens. */
  parameter(node: Node, all: readonly Node[]): Parameter {
    const [head, tail] = splitAt(all, /^=$/);
    const initial = partsOf(tail)[0];
    return {
      node,
      name: as(
        "name",
        partsOf(head).find(({ kind }) => kind === "name"),
      ),
      type: head.find(({ kind }) => kind === "type"),
      initial,
      isOptional: initial !== undefined || head.some(({ text }) => /^(\?|\*\*)$/.test(text)),
      isRest: head.some(({ text }) => /^(\.\.\.|\*)$/.test(text)),
    };
  }

  /** Each parameter is a node of its own, or else a run between two commas. */
  parameters(list: Node): Parameter[] {
    return splitAt(this.listed.get(list) ?? [list], /^[(),|]$/)
      .filter((run) => partsOf(run).length > 0)
      .map((run) => {
        const [first] = partsOf(run);
        const isWhole = run.length === 1 && first.kind === "other" && /Parameter|Declaration/.test(first.type);
        return this.parameter(
          first,
          isWhole ? [...first.children, ...first.tokens].sort((a, b) => a.from - b.from) : run,
        );
      });
  }

  is(role: "parameters" | "arguments", node: Node): boolean {
    return this.kinds.get(node.type) === role;
  }

  private finish(type: string, from: number, to: number, all: Node[]): Node {
    const plain = Object.assign(this.make("other", all, undefined, { from, to }), { type });
    if (this.is("parameters", plain)) this.listed.set(plain, all);
    const node = this.grammar.read?.(plain, all, this) ?? this.read(plain, all);
    return Object.assign(node, { type: node.type || type });
  }

  /** The common rules. A node that lacks a part, as after a syntax error, stays of no kind. */
  read(node: Node, all: Node[]): Node {
    const { type, text, children } = node;
    const [first, last] = [children[0], children[children.length - 1]];
    const kind = this.kinds.get(type);
    if (type === "⚠") return this.set(node, "error");
    switch (kind) {
      case undefined:
        if (TYPE.test(type)) return this.set(node, "type");
        if (STRING.test(type)) return this.set(node, "string");
        return TOKEN.test(type) || (all.length === 0 && /^[^A-Z]/.test(type) && !/^(this|self|null)$/.test(type))
          ? this.set(node, "token")
          : node;
      case "name":
      case "definition":
        return this.set(node, "name", { id: text, defines: kind === "definition" });
      case "number": {
        const digits = text
          .replace(/[_']/g, "")
          .replace(/^0x[\da-f]+|^([\d.]+(e[-+]?\d+)?).*/i, (hex, plain) => plain ?? hex);
        return this.set(node, "number", {
          value: Number.parseFloat(digits) || Number(digits),
          isWhole: !/[.e]|f\d*$/i.test(text.replace(/size$/, "")),
        });
      }
      case "binary":
      case "unary":
      case "choice":
      case "assign":
        return rebuildChain(node, kind, this);
      case "call": {
        const list = children.find((child) => this.is("arguments", child));
        if (!list || list === first) return node;
        const name = /([\w$]+)\W*$/.exec(first.text.replace(/<.*>\s*$/s, ""))?.[1] ?? "";
        return this.set(node, "call", { callee: first, name, owner: as("member", first)?.owner, items: list.children });
      }
      case "index":
      case "member":
        if (children.length < 2) return node;
        if (text.endsWith("]")) return this.set(node, "index", { table: first, items: children.slice(1) });
        if (/^(self|this)$/.test(first.text)) return this.make("name", [], { id: last.text, isMember: true }, node);
        return this.set(node, "member", { owner: first, property: this.set(last, "other") });
      case "list":
        return this.set(node, "list", { items: children });
      case "group":
        return first ? this.set(node, "group", { inner: last }) : node;
      case "if": {
        const parts = partsOf(splitAt(all, /^(else|elif)$/)[0]);
        const [test, body] = parts.slice(-2);
        return body ? this.set(node, "if", { test: as("group", test)?.inner ?? test, body }) : node;
      }
      case "loop":
        return this.loop(node, all);
      case "return":
        return this.set(node, "return", { value: children.length === 1 ? first : undefined });
      case "function": {
        const list = children.findLast((child, i) => this.is("parameters", child) && i < children.length - 1);
        const head = children.slice(0, list ? children.indexOf(list) : -1);
        if (!last || last.kind === "type" || (!list && last.kind !== "block" && head.length === 0)) return node;
        const name =
          list &&
          head.findLast(
            (child) => child.kind === "name" || (/Definition$|Name$/.test(child.type) && child.kind !== "type"),
          );
        const parameters = list ? this.parameters(list) : head.flatMap((one) => this.parameters(one));
        return this.set(node, "function", {
          name,
          parameters,
          body: last,
          result: children.findLast((child) => child.kind === "type"),
        });
      }
      case "owner": {
        if (last?.kind !== "block") return node;
        const names = children.filter((child) => /^(name|type)$/.test(child.kind));
        const isClass = !/^(Namespace|Mod)/.test(type);
        const name = isClass ? (names[0]?.text ?? "") : names.map((one) => one.text).join("::");
        return this.set(node, "owner", { name, isClass });
      }
      case "parameters":
      case "arguments":
        return node;
      default:
        return this.set(node, kind as Kind);
    }
  }

  /** `for (a; test; step)`, `for counter in over`, `while (test)` or `do … while (test)`. */
  private loop(node: Node, all: Node[]): Node {
    const body =
      all[0]?.text === "do" ? node.children[0] : (node.children.find(({ kind }) => kind === "block") ?? all.at(-1));
    if (!body) return node;
    const head = node.children
      .filter((child) => child !== body && child.kind !== "block")
      .flatMap((child) => (/Spec$|^(For|Range)Clause$/.test(child.type) ? child.children : child))
      .filter(({ kind }) => kind !== "type");
    const marks = [...this.code.slice(node.from, body.from).matchAll(/;/g)].map(({ index }) => node.from + index);
    const last = head.at(-1);
    if (marks.length === 2) {
      const [test, step] = [
        head.find(({ from }) => from > marks[0] && from < marks[1]),
        head.find(({ from }) => from > marks[1]),
      ];
      return this.set(node, "loop", { body, test, step, counter: head.find(({ from }) => from < marks[0]) });
    }
    if (head.length > 1 || /range\b/.test(this.code.slice(node.from, last?.from)))
      return this.set(node, "loop", { body, counter: head.length > 1 ? head[0] : undefined, over: last });
    return this.set(node, "loop", { body, test: as("group", last)?.inner ?? last });
  }
}
