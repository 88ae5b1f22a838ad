// A table whose rows or layers are shared, never filled, never renewed or never passed on.
import { holds, insert, patchedText, replace } from "../../languages/patches.js";
import { isWritten } from "../../languages/scopes.js";
import { ancestors, around, as, bare, inside, type Node, type Of, operation } from "../../languages/tree.js";
import { coreOf, type Program } from "../program.js";
import { fix, type Rule, SCRIPTS } from "./rule.js";

/** The item and the count of `[item] * count` or `Array(count).fill(item)`. */
function repetitionOf(node: Node): [item: Node, count: Node] | undefined {
  const product = operation(node, "*");
  if (product?.left.kind === "list" && product.left.items.length === 1)
    return [product.left.items[0], bare(product.right)];
  const [fill, made] = [as("call", node), as("call", as("call", node)?.owner)];
  return fill?.name === "fill" && made?.name === "Array" && fill.items[0] && made.items[0]
    ? [fill.items[0], made.items[0]]
    : undefined;
}

/** With a new item for each place, at every level. */
function unshared(program: Program, node: Node): string {
  const [item, count] = repetitionOf(node) ?? [];
  if (item && count && (/^([[{]|new )/.test(item.text) || item.kind === "call"))
    return program.write.repeated?.(unshared(program, item), count.text) ?? node.text;
  return patchedText(
    node,
    node.children.map((child) => replace(child, unshared(program, child))),
  );
}

/** The loops that no other loop of their function is around: one of them makes the moves. */
const outerLoops = (program: Program): Of<"loop">[] =>
  program
    .all("loop")
    .filter(
      (loop) =>
        program.bodyOf(loop).length > 0 &&
        ancestors(loop).filter(({ kind }) => kind === "loop").length < (program.entry ? 1 : 2),
    );

/** The containers that a loop writes into. */
const writtenIn = (program: Program, loop: Node): string[] => [
  ...new Set(
    inside("name", loop)
      .filter(
        (name) =>
          program.shapeOf(name) === "container" &&
          (name.parent?.kind === "member" || (name.parent?.kind === "index" && isWritten(name))),
      )
      .map(({ text }) => text),
  ),
];

/** Each `a = b` of two containers. */
const aliases = (program: Program): (Of<"assign"> & { value: Node })[] =>
  program
    .all("assign")
    .filter(
      ({ value, operator }) => program.shapeOf(value) === "container" && /^:?=$/.test(operator?.text ?? ""),
    ) as never;

export const LAYERS: Rule[] = [
  {
    id: "shared-rows",
    rank: "trap",
    why: "`{0}` puts one and the same row into every place, so a write to one row changed them all. Now each row is made anew.",
    examples: {
      py: "table = «[[0] * n] * n → [[0] * n for _ in range(n)]»",
      js: "const table = «new Array(n).fill(Array(n).fill(0)) → Array.from({ length: n }, () => Array(n).fill(0))»;",
      java: "Arrays.«fill(table, new double[n]) → setAll(table, index -> new double[n])»;",
    },
    *find(program) {
      for (const node of program.nodes.filter(repetitionOf))
        if (unshared(program, node) !== node.text)
          yield { ...fix(replace(node, unshared(program, node)), node), group: "rows" };
      for (const call of program.all("call"))
        if (call.name === "fill" && call.items[1]?.text.startsWith("new "))
          yield fix([replace(call.callee.children[1], "setAll"), insert(call.items[1].from, "index -> ")], call);
    },
  },
  {
    id: "shallow-copy",
    rank: "trap",
    why: "`{0}` copies only the outer list, so both tables shared their rows. `{1}` copies each row.",
    cures: ["in-place"],
    examples: {
      py: "table = [[0]]\nolder = «table.copy() → [line[:] for line in table]»",
      js: "const table = [[0]], older = «[...table] → table.map((line) => [...line])»;",
    },
    *find(program) {
      for (const { value } of program.all("assign")) {
        const isCopy =
          value &&
          (/^(copy|list|slice|clone|from|copyOf)$/.test(as("call", value)?.name ?? "") ||
            /^\[\s*\.\.\.|\[\s*:\s*\]$/.test(value.text));
        const original = isCopy && inside("name", value).findLast((name) => program.shapeOf(name) === "container");
        for (const copy of original ? program.write.copy(original.text) : [])
          yield fix(replace(value as Node, copy), value as Node, copy);
      }
    },
  },
  {
    id: "two-names-for-one-table",
    rank: "slip",
    why: "`{0}` copies nothing: both names then mean one table, and a move read what it had just written. {1}",
    cures: ["in-place"],
    examples: { py: "older, newer = [0], [0]\nolder[0] = newer[0]\n«older = newer → older, newer = newer, older»" },
    *find(program) {
      for (const assign of aliases(program)) {
        const { target, value, declares } = assign;
        const statement = program.statementOf(assign);
        if (!declares && coreOf(statement) === assign)
          yield fix(
            replace(statement, program.write.swap(target.text, value.text)),
            assign,
            "Swapping the two keeps them apart.",
          );
        for (const copy of program.write.copy(value.text))
          yield fix(replace(value, copy), assign, "A copy keeps them apart.");
        const made = as("assign", program.scopes.of(value)?.definitions[0].parent)?.value;
        if (made && !made.text.includes("\n"))
          yield fix(replace(value, made.text), assign, "A new table keeps them apart.");
      }
    },
  },
  {
    id: "array-without-values",
    rank: "trap",
    only: [...SCRIPTS, "cpp", "c"],
    why: "`{0}` starts without values, not with zeros. Now it is filled with 0.",
    examples: { js: "const line = new Array(n)« → .fill(0)»;", cpp: "double line[25]« →  = {0}»;" },
    *find(program) {
      for (const call of program.all("call"))
        if (
          call.name === "Array" &&
          call.items.length === 1 &&
          !/^\s*\.\s*fill/.test(program.source.code.slice(call.to))
        )
          yield { ...fix(insert(call.to, ".fill(0)"), call), group: "fill" };
      for (const assign of program.all("assign").filter(({ value, text }) => !value && text.endsWith("]"))) {
        const isFixed = inside("name", assign)
          .slice(1)
          .every((name) => program.scopes.constant(name) !== undefined);
        const clear = program.after(program.statementOf(assign), program.write.clear(assign.target.text)[0]);
        yield { ...fix(isFixed ? insert(assign.to, " = {0}") : clear, assign.target), group: "zero" };
      }
    },
  },
  {
    id: "missing-entry",
    rank: "slip",
    why: "`{0}` has no value until one is put there, so it cannot be added to. Now a missing entry counts as 0.",
    examples: { py: "table[row] «+= → = table.get(row, 0) +» 1", js: "table[row] «+= → = (table[row] ?? 0) +» 1;" },
    *find(program) {
      const { orZero } = program.write;
      for (const { target, operator } of program.all("assign"))
        if (orZero && operator?.text === "+=" && target.kind === "index")
          yield fix(replace(operator, `= ${orZero(target)} +`), target);
      for (const read of program.nodes.filter(
        (node) => (node.kind === "index" || as("call", node)?.name === "get") && operation(node.parent, "+", "/", "*"),
      ))
        if (orZero) yield { ...fix(replace(read, orZero(read)), read), isRemote: true };
    },
  },
  {
    id: "replaced-not-added",
    rank: "slip",
    why: "Several leaps give a share to `{0}`, and each replaced the one before. They must be added up.",
    cures: ["squares"],
    examples: {
      "js java cpp": "while (k > 0) table[row] «= → +=» 1;",
      py: "for i in leaps: table[row] = « → table.get(row, 0) + »1",
    },
    *find(program) {
      const { orZero } = program.write;
      for (const assign of program.all("assign")) {
        const { target, operator, value, declares } = assign;
        const repeats =
          around("loop", assign) ||
          around("function", assign)?.name === undefined ||
          program.all("assign").some((other) => other !== assign && other.target.text === target.text);
        if (
          operator?.text !== "=" ||
          !value ||
          declares ||
          !repeats ||
          program.shapeOf(target) === "container" ||
          target.kind === "list"
        )
          continue;
        yield { ...fix(replace(operator, "+="), target), group: target.text };
        if (orZero && target.kind === "index") yield fix(insert(value.from, `${orZero(target)} + `), target);
      }
      for (const {
        name,
        owner,
        items: [key, value],
      } of program.all("call"))
        if (owner && value && /^(put|set)$/.test(name))
          yield fix(
            insert(
              value.from,
              name === "put"
                ? `${owner.text}.getOrDefault(${key.text}, ${program.exercise.isChance ? "0.0" : "0"}) + `
                : `(${owner.text}.get(${key.text}) ?? 0) + `,
            ),
            "one entry",
          );
    },
  },
  {
    id: "counted-once",
    rank: "slip",
    why: "`{0}` got 1 for the square that a leap came from, however many walks had reached that. It must get them all, which is `{1}`.",
    cures: ["squares"],
    examples: { py: "for square, ways in older.items(): table[square] += «1 → ways»" },
    *find(program) {
      for (const { target, operator, value } of program.all("assign"))
        if (operator?.text === "+=" && value?.text === "1" && target.kind === "index")
          for (const name of program.namesAt(value, "number")) yield fix(replace(value, name), target, name);
    },
  },
  {
    id: "added-not-replaced",
    rank: "slip",
    why: "`{0}` still held an earlier value, and the new one was added to that. It must replace it.",
    cures: ["not-cleared", "every-move"],
    examples: { "js java cpp": "table[row] «+= → =» column;" },
    find: (program) =>
      program
        .all("assign")
        .flatMap(({ operator, target }) => (operator?.text === "+=" ? fix(replace(operator, "="), target) : [])),
  },
  {
    id: "not-renewed",
    rank: "slip",
    why: "`{0}` was set only once, before the loop, so each round built on what the last had left in it. Now each round starts afresh.",
    cures: ["not-cleared", "in-place", "every-move"],
    examples: { py: "newer = [0] * n\nfor step in range(k):\n« →   newer = [0] * n\n»  newer[row] += 1" },
    *find(program) {
      for (const loop of program.all("loop")) {
        const body = program.bodyOf(loop);
        const used = inside("name", loop).map((name) => program.scopes.of(name));
        for (const { target, value } of body.length > 0 ? program.all("assign") : []) {
          if (
            !value ||
            value.to > loop.from ||
            !used.includes(program.scopes.of(target)) ||
            target.kind !== "name" ||
            value.text.includes("\n") ||
            inside("number", value).length > 3
          )
            continue;
          if (
            !program.scopes
              .of(target)
              ?.uses.some((use) => holds(loop, use) && (isWritten(use) || use.parent?.kind === "member")) &&
            !program.scopes.of(target)?.definitions.some((one) => holds(loop, one))
          )
            continue;
          const again = `${target.text} = ${value.text}${program.write.end}`;
          const last = body[body.length - 1];
          const places = [program.before(body[0], again), program.after(last, again)];
          // Where the round ends by handing the layer over, the new one is missing right there.
          const isHandedOver = inside("assign", last).some((one) => one.value?.text === target.text);
          for (const patch of isHandedOver ? places.reverse() : places)
            yield { ...fix(patch, target), isRemote: !outerLoops(program).includes(loop) };
        }
      }
    },
  },
  {
    id: "not-cleared",
    rank: "slip",
    why: "`{0}` still held an earlier move's values, and the new ones were added to those. Now it is emptied first.",
    cures: ["not-cleared"],
    examples: {
      js: "const newer = [[0]];\nwhile (k--) {\n« →   for (const line of newer) line.fill(0);\n»  newer[row][column] += 1;\n}",
    },
    *find(program) {
      for (const loop of outerLoops(program)) {
        // A table with two layers that take turns is emptied one layer at a time.
        const layers = inside("assign", loop).flatMap(({ target }) =>
          inside("index", target).filter(({ table, parent }) => table.kind === "name" && parent?.kind === "index"),
        );
        for (const name of new Set([...writtenIn(program, loop), ...layers.map(({ text }) => text)])) {
          const first = program.bodyOf(loop).find(({ kind }) => kind === "loop") ?? program.bodyOf(loop)[0];
          for (const statement of program.write.clear(name)) yield fix(program.before(first, statement), name);
        }
      }
    },
  },
  {
    id: "never-passed-on",
    rank: "slip",
    why: "`{1}` never took the place of `{0}`, so every move started from the same layer. Now it does, after each move.",
    examples: { py: "older = [1]\nfor step in range(k):\n  newer = [0]\n  newer[0] = older[0]« → \n  older = newer»" },
    *find(program) {
      for (const loop of outerLoops(program)) {
        const last = program.bodyOf(loop).at(-1) as Node;
        const names = program
          .namesAt(last, "container", insert(last.to, ""))
          .filter((name) => inside("name", loop).some(({ text }) => text === name));
        for (const older of names)
          for (const newer of writtenIn(program, loop))
            if (older !== newer)
              yield fix(program.after(last, `${older} = ${newer}${program.write.end}`), older, newer);
      }
    },
  },
  {
    id: "start-not-set",
    rank: "lapse",
    why: "The piece was never put on the board, so `{0}` held nothing to spread. Before any move it is on its start for certain.",
    examples: { py: "table = [[0] * n for _ in range(n)]« → \ntable[row][column] = 1»" },
    *find(program) {
      for (const assign of program
        .all("assign")
        .filter((one) => program.shapeOf(one.target) === "container" && !around("loop", one))) {
        const start = program.startAt(assign);
        const loop = program.statements.find(
          (one) =>
            one.from > assign.to &&
            one.parent === program.statementOf(assign).parent &&
            one.kind === "loop" &&
            inside("loop", one).length > 1,
        );
        for (const board of start ? [assign.target.text, `${assign.target.text}[0]`] : []) {
          const statement = `${board}${start} = ${program.exercise.isChance ? program.write.real(1) : 1}${program.write.end}`;
          yield fix(
            loop ? program.before(loop, statement) : program.after(program.statementOf(assign), statement),
            assign.target,
          );
        }
      }
    },
  },
];
