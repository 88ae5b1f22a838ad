// A statement that is in the wrong place, that should not be there, or that does not give its value back.
import { coreOf } from "../../source/program.js";
import { insert, replace } from "../../syntax/patches.js";
import { isWritten } from "../../syntax/scopes.js";
import { ancestors, around, as, inside, type Node, type Of, only, ownNodes } from "../../syntax/tree.js";
import type { Editable } from "../editable.js";
import { MOST_LINES } from "../edits.js";
import { change, code, fix, type Rule } from "../rule.js";

const isShort = (node: Node): boolean => node.text.split("\n").length <= MOST_LINES;
const isMember = (node: Node): boolean => node.kind === "function" || node.parent?.parent?.kind === "owner";
const siblingsOf = (node: Node): Node[] => node.parent?.children ?? [];

/** The statements that are short, and have their lines to themselves. */
const movable = (program: Editable): Node[] =>
  program.statements.filter((node) => !isMember(node) && program.linesOf(node) && isShort(node));

/** A statement, as a sentence names it. */
const named = (node: Node): string =>
  code(node.kind === "if" ? `if ${node.test.text}` : node.text.split("\n")[0].replace(/\s*[;:{]$/, ""));
const isGuard = (node: Node): boolean => node.kind === "if" && inside("return", node).length > 0;

/** The loops and branches around a statement, within its function. */
const holdersOf = (node: Node): Node[] =>
  ancestors(node).filter(
    (outer) =>
      (outer.kind === "loop" || outer.kind === "if") &&
      outer.parent?.kind === "block" &&
      around("function", outer) === around("function", node),
  );

/** Whether one statement changes something that the other names. */
function affects(a: Node, b: Node): boolean {
  const isChanged = (name: Node): boolean =>
    (isWritten(name) || name.parent?.kind === "member") && !as("assign", name.parent)?.declares;
  return inside("name", a).some((name) => isChanged(name) && inside("name", b).some(({ text }) => text === name.text));
}

/** A loop, and the loops inside it that are each all of the body before. */
function nestedIn(program: Editable, loop: Of<"loop">): Of<"loop">[] {
  const body = loop.body.kind === "block" ? program.bodyOf(loop) : [loop.body];
  return body.length === 1 && body[0].kind === "loop" ? [loop, ...nestedIn(program, body[0])] : [loop];
}

export const STATEMENTS: Rule[] = [
  {
    id: "missing-return",
    rank: "likely",
    cures: ["no-return"],
    mendsCompileErrors: true,
    mends: {
      py: "«print(row / 8) → return row / 8»",
      "js java cpp c": "total = 0;\ntotal += k;« → \nreturn total;»",
      go: "total := 0.0\ntotal += 1« → \nreturn total»",
    },
    leaves: { any: "return row;" },
    *find(program) {
      for (const owner of program.all("function").filter((one) => !program.source.language.returnsImplicitly?.(one))) {
        const last = program.bodyOf(owner).at(-1);
        if (!last || last.kind === "return" || owner.result?.text === "void") continue;
        const core = coreOf(last);
        const call = as("call", core);
        const printed = call && /^(print(ln)?|log)$/i.test(call.name) ? call.items.at(-1) : undefined;
        if (printed)
          yield fix(replace(core, `return ${printed.text}`), `${code(printed)} is now returned, and not printed.`);
        else if (["call", "binary", "index", "name"].includes(core.kind))
          yield fix(insert(last.from, "return "), `${code(core)} is now returned.`);
        const stored =
          as("assign", core)?.target ?? (call?.name === "put" || call?.name === "set" ? call.items[1] : undefined);
        for (const value of [
          ...(stored ? [stored.text] : []),
          ...program.namesAt(last, "number", insert(last.to, "")).slice(0, 6),
        ])
          yield fix(
            program.after(last, `return ${value}${program.write.end}`),
            `The function now ends by returning ${code(value)}.`,
            { isRemote: value !== stored?.text },
          );
      }
    },
  },
  {
    id: "reorder",
    rank: "likely",
    cures: ["moves", "overrun", "bounds"],
    mends: { any: "« → if (row < 0) return 0;\n»if (k == 0) return 1;«\nif (row < 0) return 0; → »" },
    leaves: { any: "row += 1;\ncolumn += 1;" },
    *find(program) {
      for (const node of movable(program)) {
        const siblings = siblingsOf(node);
        for (const other of siblings.filter((one) => one !== node && one.kind !== "function")) {
          const areGuards = isGuard(node) && isGuard(other);
          const areLinked =
            node.kind !== "return" && other.kind !== "return" && (affects(node, other) || affects(other, node));
          const side = other.from < node.from ? "before" : "after";
          const isRemote = !areGuards || Math.abs(siblings.indexOf(node) - siblings.indexOf(other)) > 1;
          if (areGuards || areLinked)
            yield fix(program.moved(node, side, other), `${named(node)} now comes ${side} ${named(other)}.`, {
              isRemote,
            });
        }
      }
    },
  },
  {
    id: "move-out-of-a-block",
    rank: "likely",
    mends: {
      py: "for step in leaps:\n  row += 1\n«   → »column = row",
      any: "while (k > 0) {\nrow += 1;\n«row /= 8;\n} → }\nrow /= 8;»",
    },
    leaves: { any: "while (k > 0) {\nk -= 1;\n}" },
    *find(program) {
      for (const node of movable(program).filter((one) => siblingsOf(one).length > 1)) {
        for (const [depth, holder] of holdersOf(node).slice(0, 4).entries()) {
          const why = (side: string): string =>
            `${named(node)} now runs once, ${side} the ${holder.kind === "if" ? "branch" : "loop"} that it stood in.`;
          yield fix(program.moved(node, "after", holder), why("after"), {
            isRemote: node !== siblingsOf(node).at(-1) || depth > 2,
          });
          if (coreOf(node).kind === "assign" && depth < 3)
            yield fix(program.moved(node, "before", holder), why("before"), {
              isRemote: node !== siblingsOf(node)[0] || depth > 1,
            });
        }
      }
    },
  },
  {
    id: "move-into-a-loop",
    rank: "likely",
    cures: ["not-cleared", "in-place", "every-move"],
    mends: {
      py: "for step in leaps:\n  row += step\n« →   »column = row",
      any: "«row = 0;\nwhile (k > 0) { → while (k > 0) {\nrow = 0;»\nrow += k;\n}",
    },
    leaves: { any: "column = 0;\nwhile (k > 0) {\nk -= 1;\n}" },
    *find(program) {
      for (const node of movable(program).filter((one) => ["assign", "unary", "call"].includes(coreOf(one).kind))) {
        const changed = inside("name", node)
          .filter((name) => isWritten(name) || coreOf(node).kind === "call")
          .map(({ text }) => text);
        for (const other of siblingsOf(node)) {
          const isAbove = node.from < other.from;
          for (const loop of only("loop", ownNodes(other)).slice(0, 4)) {
            const next = program.bodyOf(loop).at(isAbove ? 0 : -1);
            if (!next || (isAbove && !inside("name", loop).some(({ text }) => changed.includes(text)))) continue;
            const why = `${named(node)} now runs at the ${isAbove ? "start" : "end"} of each round of the loop.`;
            yield fix(program.moved(node, isAbove ? "before" : "after", next), why, {
              isRemote: loop !== other && !isAbove,
            });
          }
        }
      }
    },
  },
  {
    id: "reorder-loops",
    rank: "likely",
    cures: ["loop-order"],
    mends: {
      any: "for (let «i = 0; i < n; i → s = 0; s < k; s»++) {\nfor (let «s = 0; s < k; s → i = 0; i < n; i»++) {\nrow += i;\n}\n}",
    },
    leaves: { any: "for (let s = 0; s < k; s++) {\nfor (let i = 0; i < n; i++) {\nrow += i;\n}\n}" },
    *find(program) {
      const headingOf = ({ from, body }: Of<"loop">) => ({
        from,
        to: body.from,
        text: program.source.text.slice(from, body.from),
      });
      const countsMoves = (loop: Of<"loop">): boolean =>
        inside("name", loop).some(
          (name) => name.to <= loop.body.from && program.roleOf(name) === program.exercise.moves.name,
        );
      for (const loops of program.all("loop").map((loop) => nestedIn(program, loop))) {
        const headings = loops.slice(0, loops.findIndex(countsMoves) + 1).map(headingOf);
        const patches = headings.map((heading, i) => replace(heading, headings.at(i - 1)?.text ?? ""));
        if (headings.length > 1) yield fix(patches, `The loop ${code(patches[0])} is now the outermost.`);
      }
    },
  },
  {
    id: "go-on-with-the-loop",
    rank: "likely",
    mends: { any: "while (k > 0) { if (k < n) { «break → continue»; } }" },
    leaves: { any: "while (k > 0) { if (k < n) { continue; } }" },
    *find(program) {
      const isInLoop = (node: Node): boolean =>
        ancestors(node).find(({ kind }) => kind === "loop" || kind === "function")?.kind === "loop";
      for (const node of [...program.all("jump"), ...program.all("return")].filter(
        (one) => isInLoop(one) && !one.text.startsWith("continue"),
      ))
        yield change(node, replace(node, `continue${node.text.endsWith(";") ? ";" : ""}`));
    },
  },
  {
    id: "delete",
    rank: "possible",
    mends: { any: "row += 1;«\ncolumn += 1; → »" },
    leaves: { any: "return row;" },
    find: (program) =>
      program.statements
        .filter(
          (node) =>
            !isMember(node) &&
            node.kind !== "owner" &&
            node.kind !== "return" &&
            siblingsOf(node).length > 1 &&
            isShort(node) &&
            !as("assign", coreOf(node))?.declares,
        )
        .map((node) => {
          const changesInput = program.roleOf(as("assign", coreOf(node))?.target) !== undefined;
          return fix(program.removal(node), `${named(node)} is deleted.`, { isRemote: !changesInput });
        }),
  },
];
