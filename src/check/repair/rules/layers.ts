// A table whose layers are shared, never filled, never renewed or never passed on.
import { coreOf, isPlainAssignment } from "../../source/program.js";
import { holds, insert, replace } from "../../syntax/patches.js";
import { isWritten } from "../../syntax/scopes.js";
import { ancestors, around, inside, type Node, type Of, operation } from "../../syntax/tree.js";
import type { Editable } from "../editable.js";
import { change, code, fix, type Rule } from "../rule.js";

/** The loops that no other loop of their function is around: one of them makes the moves. A program may have one more, for its cases. */
const outerLoops = (program: Editable): Of<"loop">[] =>
  program
    .all("loop")
    .filter(
      (loop) =>
        program.bodyOf(loop).length > 0 &&
        ancestors(loop).filter(({ kind }) => kind === "loop").length < (program.entry ? 1 : 2),
    );

/** The containers that a loop writes into. */
function writtenIn(program: Editable, loop: Node): string[] {
  const isChanged = (name: Node): boolean =>
    name.parent?.kind === "member" || (name.parent?.kind === "index" && isWritten(name));
  return [
    ...new Set(
      inside("name", loop)
        .filter((name) => program.shapeOf(name) === "container" && isChanged(name))
        .map(({ text }) => text),
    ),
  ];
}

/** The assignments above a loop that give a first value to something which the loop changes. */
function initialisersBefore(program: Editable, loop: Node): { target: Node; value: Node }[] {
  return program.all("assign").flatMap(({ target, value }) => {
    const { definitions = [], uses = [] } = (target.kind === "name" && program.scopes.of(target)) || {};
    const changes = [...definitions, ...uses.filter((use) => isWritten(use) || use.parent?.kind === "member")];
    const isShort = value && !value.text.includes("\n") && inside("number", value).length <= 3;
    return isShort && value.to <= loop.from && changes.some((use) => holds(loop, use)) ? { target, value } : [];
  });
}

export const LAYERS: Rule[] = [
  {
    id: "two-names-for-one-table",
    rank: "likely",
    cures: ["in-place"],
    mends: {
      any: "let older = table(n);\nlet newer = table(n);\nolder[0] = newer[0];\n«older = newer → [older, newer] = [newer, older]»;",
    },
    leaves: { any: "let older = 0;\nlet newer = 1;\nolder = newer;" },
    *find(program) {
      for (const assign of program.all("assign").filter(isPlainAssignment)) {
        const { target, value, declares } = assign;
        if (!value || program.shapeOf(value) !== "container") continue;
        const statement = program.statementOf(assign);
        const made = program.firstValueOf(value);
        const why = (how: string): string =>
          `In place of ${code(assign)}, ${how}, so that the two names mean different tables.`;
        if (!declares && coreOf(statement) === assign)
          yield fix(replace(statement, program.write.swap(target.text, value.text)), why("the two are swapped"));
        for (const copy of program.write.copy(value.text)) yield fix(replace(value, copy), why("a copy is made"));
        if (made && !made.text.includes("\n")) yield fix(replace(value, made.text), why("a new table is made"));
      }
    },
  },
  {
    id: "add-or-replace",
    rank: "likely",
    cures: ["squares", "not-cleared", "every-move"],
    mends: { any: "while (k > 0) { table[row] «= → +=» 1; }", py: "table[row] «+= → = table.get(row, 0) +» 1" },
    leaves: { any: "let total = 1;" },
    *find(program) {
      const { orZero } = program.write;
      for (const assign of program.all("assign")) {
        const { target, operator, value, declares } = assign;
        if (!operator || !value || declares || target.kind === "list" || program.shapeOf(target) === "container")
          continue;
        const entry = target.kind === "index" ? orZero?.(target) : undefined;
        const isRepeated =
          around("loop", assign) ||
          !around("function", assign)?.name ||
          program.all("assign").some((other) => other !== assign && other.target.text === target.text);
        if (operator.text === "+=") yield change(assign, replace(operator, "="));
        if (operator.text === "=" && isRepeated) yield change(assign, replace(operator, "+="), { group: target.text });
        if (entry && (operator.text === "+=" || (operator.text === "=" && isRepeated)))
          yield change(assign, replace(operator, `= ${entry} +`));
        if (operator.text === "+=" && value.text === "1" && target.kind === "index")
          for (const name of program.namesAt(value, "number"))
            yield change(assign, replace(value, name), { isRemote: true });
      }
      const reads = [...program.all("index"), ...program.calls("get")].filter(({ parent }) =>
        operation(parent, "+", "/", "*"),
      );
      if (orZero) for (const read of reads) yield change(read, replace(read, orZero(read)), { isRemote: true });
    },
  },
  {
    id: "renew-each-round",
    rank: "likely",
    cures: ["not-cleared", "in-place", "every-move"],
    mends: {
      any: "let newer = table(n);\nfor (let step = 0; step < k; step++) {\n« → newer = table(n);\n»newer[row] += 1;\n}",
    },
    leaves: { any: "let total = 0;\ntotal += k;" },
    *find(program) {
      for (const loop of program.all("loop").filter((one) => program.bodyOf(one).length > 0)) {
        const body = program.bodyOf(loop);
        const last = body[body.length - 1];
        const isOuter = outerLoops(program).includes(loop);
        for (const { target, value } of initialisersBefore(program, loop)) {
          const again = `${target.text} = ${value.text}${program.write.end}`;
          const places = [program.before(body[0], again), program.after(last, again)];
          // Where the round ends by handing the layer over, the new one is missing right there.
          if (inside("assign", last).some((one) => one.value?.text === target.text)) places.reverse();
          for (const patch of places)
            yield fix(patch, `${code(target)} now starts afresh in each round of the loop.`, { isRemote: !isOuter });
        }
        if (!isOuter) continue;
        // A table with two layers that take turns is emptied one layer at a time.
        const layers = inside("assign", loop).flatMap(({ target }) =>
          inside("index", target).filter(({ table, parent }) => table.kind === "name" && parent?.kind === "index"),
        );
        const first = body.find(({ kind }) => kind === "loop") ?? body[0];
        for (const name of new Set([...writtenIn(program, loop), ...layers.map(({ text }) => text)]))
          for (const statement of program.write.clear(name))
            yield fix(program.before(first, statement), `${code(name)} is now emptied in each round of the loop.`);
      }
    },
  },
  {
    id: "pass-layer-on",
    rank: "likely",
    mends: {
      any: "let older = table(n);\nfor (let step = 0; step < k; step++) {\nlet newer = table(n);\nnewer[0] = older[0];« → \nolder = newer;»\n}",
    },
    leaves: { any: "let older = table(n);\nfor (let step = 0; step < k; step++) {\nolder[0] += 1;\n}" },
    *find(program) {
      for (const loop of outerLoops(program)) {
        const last = program.bodyOf(loop).at(-1) as Node;
        const names = program
          .namesAt(last, "container", insert(last.to, ""))
          .filter((name) => inside("name", loop).some(({ text }) => text === name));
        for (const newer of writtenIn(program, loop))
          for (const older of names.filter((name) => name !== newer))
            yield fix(
              program.after(last, `${older} = ${newer}${program.write.end}`),
              `${code(newer)} now takes the place of ${code(older)} after each round of the loop.`,
            );
      }
    },
  },
  {
    id: "read-the-other-layer",
    rank: "likely",
    cures: ["moves"],
    mends: {
      any: "let older = table(n);\nlet newer = table(n);\nwhile (k > 0) {\nnewer[0] = older[0];\nswap(older, newer);\n}\nreturn «newer → older»[0];",
    },
    leaves: { any: "let older = table(n);\nwhile (k > 0) {\nolder[0] += 1;\n}\nreturn older[0];" },
    *find(program) {
      for (const loop of outerLoops(program)) {
        for (const newer of writtenIn(program, loop)) {
          const later = program.all("name").filter(({ text, from }) => text === newer && from > loop.to);
          for (const older of later[0] ? program.namesAt(later[0], "container") : [])
            yield fix(
              older === newer ? [] : later.map((name) => replace(name, older)),
              `After the loop it now reads ${code(older)}, in place of ${code(newer)}.`,
            );
        }
      }
    },
  },
  {
    id: "set-the-start",
    rank: "possible",
    mends: { any: "let board = table(n);« → \nboard[row][column] = 1;»\nreturn board[0][0];" },
    leaves: { any: "let total = 0;" },
    *find(program) {
      const { real, end } = program.write;
      for (const assign of program
        .all("assign")
        .filter((one) => program.shapeOf(one.target) === "container" && !around("loop", one))) {
        const start = program.startAt(assign);
        const statement = program.statementOf(assign);
        const loop = statement.parent?.children.find((one) => one.from > assign.to && inside("loop", one).length > 1);
        if (!start) continue;
        for (const board of [assign.target.text, `${assign.target.text}[0]`]) {
          const added = `${board}${start} = ${program.exercise.isChance ? real(1) : 1}${end}`;
          yield fix(
            loop ? program.before(loop, added) : program.after(statement, added),
            `The start's square in ${code(board)} is now set to 1 before the first move.`,
          );
        }
      }
    },
  },
];
