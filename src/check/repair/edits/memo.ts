// A memo whose key confuses states, that is never written or read, or that outlives its case.
import { ancestors, descendants, insert, isFunction, type Node, PARAMETERS, replace } from "../../source/syntax.js";
import { after, argumentsOf, asKey, before, CALL, type Edit, edit, indexOf, type Program } from "../program.js";

/** A function's parameters that are numbers. */
export function parametersOf(program: Program, owner: Node): string[] {
  const list = descendants(owner).find(({ type }) => PARAMETERS.test(type));
  return program.definitions
    .filter(
      (one) =>
        list &&
        one.from >= list.from &&
        one.to <= list.to &&
        one.text !== "self" &&
        program.shapeOf(one.text) === "number",
    )
    .map(({ text }) => text);
}

/** An expression that joins two or more variables and nothing else. */
function partsOfKey(program: Program, node: Node): string[] {
  const isKind =
    /^(TupleExpression|ArrayExpression|TemplateString|FormatString|BinaryExpression|InitializerList|Subscript)$/.test(
      node.type,
    ) ||
    (CALL.test(node.type) && /^(make_tuple|make_pair|List\.of|Arrays\.asList)\(|\.join\(/.test(node.text));
  if (
    !isKind ||
    node.parent?.type === "BinaryExpression" ||
    (node.type === "BinaryExpression" && !/["'*]|<<|str/.test(node.text)) ||
    (node.type === "Subscript" && !node.text.includes(","))
  )
    return [];
  const used = descendants(node)
    .filter((one) => program.isUse(one))
    .map(({ text }) => text);
  return used.length >= 2 && used.every((name) => program.shapeOf(name) === "number") ? [...new Set(used)] : [];
}

function* keyEdits(program: Program, node: Node): Generator<Edit> {
  const parts = partsOfKey(program, node);
  const owner = ancestors(node).find(isFunction);
  if (parts.length === 0 || !owner) return;
  const n = program.sideAt(node);
  const absent = [...new Set([...parametersOf(program, owner), n])].filter((name) => !parts.includes(name));
  const listed =
    /^[([{].*[)\]}]$|^(make_|List|Arrays)/.test(node.text) &&
    node.type !== "BinaryExpression" &&
    !node.text.includes(".join");
  // The same key is often written out at each use.
  const alike = (change: string): string => `key ${parts} ${change}`;
  for (const name of absent) {
    const why = `States that differ in ${name} shared one entry of the memo.`;
    if (listed) yield { ...edit(0.7, insert(node.to - 1, `, ${name}`), why), group: alike(`and ${name}`) };
    for (const [i, key] of program.idioms.key([...parts, name]).entries())
      if (node.type !== "Subscript") yield { ...edit(1.3, replace(node, key), why), group: alike(`${name} ${i}`) };
  }
  for (const [i, key] of program.idioms.key(parts).entries())
    if (node.type !== "Subscript")
      yield {
        ...edit(0.8, replace(node, key), "Each state needs a key that is its own, and the same every time."),
        group: alike(`${i}`),
      };
}

/** A memo that is only read, or only written. */
function* halfMemoEdits(program: Program, owner: Node): Generator<Edit> {
  const body = program.statements.filter(({ parent }) => parent?.parent === owner);
  const last = body.at(-1);
  const value = /^return\s+([^;]+)/.exec(last?.text ?? "")?.[1];
  if (!last || !value) return;
  const inner = descendants(owner, (one) => one !== owner && isFunction(one));
  const WRITE = "The result is never stored, so every state is worked out again.";
  for (const found of inner.filter((one) => one.parent?.type === "ReturnStatement" && one.parent !== last)) {
    const [key] = argumentsOf(found);
    const put = program.idioms.compiled ? "put" : "set";
    if (indexOf(found)) yield edit(0.8, before(program, last, program.statement(`${found.text} = ${value}`)), WRITE);
    else if (key)
      yield edit(
        0.8,
        before(program, last, program.statement(`${found.text.split(".get")[0]}.${put}(${key.text}, ${value})`)),
        WRITE,
      );
  }
  for (const { text } of inner.filter(
    ({ type }) => /^(AssignStatement|AssignmentExpression)$/.test(type) || CALL.test(type),
  )) {
    const [, place, table, key] =
      /^(([\w.]+)\[(.*?)\])\s*=[^=]/.exec(text) ?? /^(([\w.]+))\.(?:set|put)\((\w+),/.exec(text) ?? [];
    if (!place) continue;
    const known =
      place === table
        ? [`${table}.has(${key})`, `${table}.containsKey(${key})`]
        : [`${asKey(key)} in ${table}`, `${table}.count(${key})`, `${place} != null`, `${place} > 0`];
    const give = program.statement(`return ${place === table ? `${table}.get(${key})` : place}`);
    for (const next of body.slice(1, 5))
      for (const test of known)
        yield edit(1.7, before(program, next, program.guarded(test, give)), "The memo is written, but never read.");
  }
}

export function* memoEdits(program: Program): Generator<Edit> {
  for (const node of program.nodes) {
    yield* keyEdits(program, node);
    if (isFunction(node)) yield* halfMemoEdits(program, node);
  }
  const body = program.statements.filter(({ parent }) => parent?.parent === program.entry?.node);
  const [first, last] = [body[0], body.at(-1) as Node];
  if (!first) return;
  const KEPT = "What an earlier case left behind was used again.";
  const members = Array.from(program.source.code.matchAll(/\b(?:self|this|Solution)\.\w+/g), ([name]) => name);
  const cached = Array.from(program.source.code.matchAll(/cache.*\n\s*def (\w+)/g), ([, name]) => name);
  for (const name of new Set([...program.variablesAt(first, "container"), ...members, ...cached]))
    for (const line of program.idioms.clear(name)) yield edit(0.9, before(program, first, line), KEPT);
  for (const definition of program.definitions.filter((one) => !ancestors(one).some(isFunction))) {
    const value = /=\s*([^;\n]+)/.exec(definition.parent?.text ?? "")?.[1];
    for (const name of value ? [definition.text, `self.${definition.text}`].slice(0, program.isPython ? 2 : 1) : [])
      yield edit(1, before(program, first, program.statement(`${name} = ${value}`)), KEPT);
  }
  // A default argument is made once, for all calls.
  for (const [, name] of program.source.code.matchAll(/def (\w+)\(.*=\s*\{\}\s*\)/g))
    if (body.length > 1)
      yield edit(1.1, after(program, body[body.indexOf(last) - 1], `${name}.__defaults__[-1].clear()`), KEPT);
}
