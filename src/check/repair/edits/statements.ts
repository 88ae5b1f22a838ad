// A statement that is in the wrong place, is missing, or should not be there.
import {
  ancestors,
  BLOCK,
  descendants,
  holds,
  indentAt,
  insert,
  isFunction,
  LOOP,
  type Node,
  replace,
} from "../../source/syntax.js";
import { after, before, type Edit, edit, type Program } from "../program.js";

const bodyOf = (program: Program, node: Node | undefined): Node[] =>
  program.statements.filter(
    ({ parent }) => parent !== undefined && parent === node?.children.find(({ type }) => BLOCK.test(type)),
  );

/** `name = value`, declared or not. */
function assigned({ text }: Node): { name: string; value: string; declared: boolean } | undefined {
  const [, type, name, value] = /^([\w<>[\], :]*[\s\]>])?([\w.]+)\s*(?::[^=]*)?=(?!=)\s*([^;]*);?$/.exec(text) ?? [];
  return name && !type?.trimEnd().endsWith(",") ? { name, value, declared: Boolean(type) } : undefined;
}

/** The order of a recursion's early returns is a usual slip. */
const isGuard = ({ type, text }: Node): boolean => type === "IfStatement" && /\breturn\b/.test(text);

function* moves(program: Program, node: Node): Generator<Edit> {
  const lines = program.linesOf(node);
  if (!lines || node.text.split("\n").length > 3) return;
  const siblings = program.statements.filter(({ parent }) => parent === node.parent);
  const place = siblings.indexOf(node);
  const { text } = program.source;
  const moved = (cost: number, write: typeof before, next: Node | undefined, why?: string): Edit[] => {
    if (!next) return [];
    const indented = lines.text
      .trimStart()
      .replaceAll(`\n${indentAt(text, node.from)}`, `\n${indentAt(text, next.from)}`);
    return [edit(cost, [replace(lines, ""), write(program, next, indented)], why)];
  };
  if (siblings.length > 1) yield edit(2.3, replace(lines, ""));
  for (const [i, other] of siblings.entries())
    if (i !== place)
      yield* moved(
        (isGuard(node) && isGuard(other) ? 0.7 : 1.3) + 0.2 * Math.abs(i - place),
        i < place ? before : after,
        other,
      );
  for (const [depth, outer] of ancestors(node)
    .filter((one) => program.statements.includes(one))
    .entries()) {
    if (isFunction(outer) || depth > 3) break;
    yield* moved(
      (place === siblings.length - 1 ? 0.9 : 1.8) + depth / 4,
      after,
      outer,
      "This line ran inside a block that it should follow.",
    );
    yield* moved(
      (place === 0 ? 1.1 : 1.8) + depth / 4,
      before,
      outer,
      "This line ran inside a block that it should come before.",
    );
  }
  for (const other of siblings.filter((one) => one !== node)) {
    const loops = descendants(other, (one) => one !== other && isFunction(one)).filter(
      (one) => LOOP.test(one.type) || isFunction(one),
    );
    for (const [depth, loop] of loops.slice(0, 4).entries()) {
      const [body, cost] = [bodyOf(program, loop), 1.1 + depth / 4 + Math.abs(siblings.indexOf(other) - place) / 10];
      if (other.from > node.from) yield* moved(cost, before, body[0], "This must be done afresh each time.");
      else yield* moved(cost, after, body.at(-1), "This must be done each time round the loop.");
    }
  }
}

/** A layer that is never renewed, passed on or emptied, and a counter that is never stepped. */
function* loopLines(program: Program, loop: Node): Generator<Edit> {
  const body = bodyOf(program, loop);
  const [first, last] = [body[0], body.at(-1) as Node];
  if (!first) return;
  const depth = ancestors(loop).filter(({ type }) => LOOP.test(type)).length;
  const STALE = "Values of an earlier round were still there.";
  for (const earlier of program.statements.filter((one) => one.to <= loop.from && holds(one.parent as Node, loop))) {
    const made = assigned(earlier);
    if (!made || made.value.includes("\n") || !loop.text.includes(made.name) || /-\s*[12]/.test(made.value)) continue;
    const again = program.statement(`${made.name} = ${made.value}`);
    yield edit(1.2 + depth / 4, before(program, first, again), STALE);
    yield edit(1.25 + depth / 4, after(program, last, again), STALE);
  }
  const end = { from: last.to, to: last.to, text: "" };
  const layers = program.variablesAt(end, "container").filter((name) => loop.text.includes(name));
  for (const name of depth === 0 ? layers : []) {
    for (const line of program.idioms.clear(name)) {
      yield edit(1.4, before(program, first, line), STALE);
      yield edit(1.45, after(program, last, line), STALE);
    }
    for (const other of layers.filter((one) => one !== name))
      yield edit(
        1.3,
        after(program, last, program.statement(`${name} = ${other}`)),
        "The new layer never took the old one's place.",
      );
    // A table with two rows that take turns.
    for (const row of new Set(loop.text.match(new RegExp(`\\b${name}\\[[^\\]]+\\](?=\\[.*\\+=)`, "g")))) {
      const n = program.sideAt(first);
      const fresh = program.isPython ? [`${row} = [[0] * ${n} for _ in range(${n})]`] : program.idioms.clear(row);
      for (const line of fresh)
        for (const next of body.slice(0, 3)) yield edit(1.5, before(program, next, line), STALE);
    }
  }
  if (loop.type === "WhileStatement")
    for (const name of program.variablesAt(loop, "number").filter((one) => loop.children[1].text.includes(one)))
      for (const sign of "-+")
        yield edit(1, after(program, last, program.statement(`${name} ${sign}= 1`)), "The loop never ends.");
}

/** Two names for one board, or a copy that shares its rows. */
function* copies(program: Program, node: Node): Generator<Edit> {
  const made = assigned(node);
  const SHALLOW =
    /^(?:copy\.copy\(|copy\(|list\(|\[\.\.\.|Array\.from\(|Arrays\.copyOf\()?([\w.]+?)(?:\[:\]|\.(?:copy|slice|clone)\(\)|(?:,.*)?\)|\])?$/;
  const from = made && SHALLOW.exec(made.value)?.[1];
  if (!made || !from || program.shapeOf(from) !== "container") return;
  const at = node.from + node.text.lastIndexOf(made.value);
  const value = { from: at, to: at + made.value.length, text: "" };
  for (const copy of program.idioms.copy(from))
    yield edit(from === made.value ? 1 : 0.5, replace(value, copy), "Both names shared the same rows.");
  if (made.declared || from !== made.value) return;
  const [a, b] = [made.name, from];
  const swap = program.isPython
    ? `${a}, ${b} = ${b}, ${a}`
    : program.idioms.compiled
      ? `{ var old = ${a}; ${a} = ${b}; ${b} = old; }`
      : `[${a}, ${b}] = [${b}, ${a}];`;
  yield edit(1.1, replace(node, swap), "Both names stood for one board.");
}

/** A variable that hides or overwrites another of its name. */
function* shadows(program: Program): Generator<Edit> {
  const { definitions, source } = program;
  for (const definition of definitions) {
    const { text: name } = definition;
    if (name === "_" || !definitions.some((other) => other !== definition && other.text === name)) continue;
    const loop = ancestors(definition).find(({ type }) => LOOP.test(type) || BLOCK.test(type));
    if (loop && LOOP.test(loop.type)) {
      const fresh = ["d", "t", "index"].find((word) => !new RegExp(`\\b${word}\\b`).test(source.code)) ?? `${name}2`;
      const head = (loop.children.at(-1) as Node).from;
      const uses = descendants(loop).filter(
        (one) =>
          one.text === name &&
          one.children.length === 0 &&
          !(program.isPython && one !== definition && one.from < head),
      );
      const isIndex = (one: Node): boolean =>
        one.from < head ||
        /^(dx|dy|dr|dc|dir\w*|mov\w*|\w)\[\w+\](?!\[[a-z])/i.test(
          source.code.slice(
            one.parent?.parent?.type === "MemberExpression" && program.isPython
              ? one.parent.parent.from
              : one.parent?.from,
          ),
        );
      const why = `The loop's variable takes the place of the other ${name}.`;
      for (const renamed of [uses, uses.filter(isIndex), [definition]])
        yield edit(
          1,
          renamed.map((one) => replace(one, fresh)),
          why,
        );
    }
    const statement = ancestors(definition).find((one) => program.statements.includes(one));
    if (statement && assigned(statement)?.declared && assigned(statement)?.name === name)
      yield edit(
        1.1,
        { from: statement.from, to: definition.from, text: "" },
        `This declares a second ${name}, and leaves the first as it was.`,
      );
  }
}

export function* statementEdits(program: Program): Generator<Edit> {
  yield* shadows(program);
  for (const node of program.nodes) {
    if (LOOP.test(node.type)) yield* loopLines(program, node);
    if (node.type === "ReturnStatement" && ancestors(node).some(({ type }) => LOOP.test(type)))
      yield edit(1.5, replace(node, program.statement("continue")));
    if (node.type === "PassStatement") yield edit(1.5, replace(node, "continue"));
  }
  for (const node of program.statements) {
    yield* moves(program, node);
    yield* copies(program, node);
    const made = assigned(node);
    if (made && program.shapeOf(made.name) === "container") {
      const start = `[${program.parameter("row")}][${program.parameter("column")}] = 1`;
      for (const board of [made.name, `${made.name}[0]`])
        yield edit(
          1.9,
          after(program, node, program.statement(board + start)),
          "The knight was never put on the board.",
        );
    }
    if (made && !made.declared && program.idioms.compiled && /^0(\.0)?$/.test(made.value))
      yield edit(1, insert(node.from, "double "), "All the calls share this variable.");
  }
  for (const owner of program.nodes.filter(isFunction)) {
    const block = owner.children.find(({ type }) => BLOCK.test(type));
    const last = block?.children.findLast(({ text }) => text !== "}");
    if (!last || /^(return\b|[{:])/.test(last.text)) continue;
    const MISSING = "The value is worked out, but not returned.";
    const printed = /^(?:print|console\.log)\((.*)\);?$/.exec(last.text)?.[1];
    if (printed)
      yield edit(
        0.3,
        replace(last, program.statement(`return ${printed}`)),
        "A judge reads what is returned, not what is printed.",
      );
    else if (last.type === "ExpressionStatement") yield edit(0.6, insert(last.from, "return "), MISSING);
    const stored = /^([^=\n]*[^-+*/=\s])\s*=[^=]/.exec(last.text)?.[1];
    for (const value of [
      ...(stored ? [stored] : []),
      ...program.variablesAt({ ...last, from: last.to }, "number").slice(0, 8),
    ])
      yield edit(1.4, after(program, last, program.statement(`return ${value}`)), MISSING);
  }
}
