// A statement that is in the wrong place, that should not be there, or that does not give its value back.
import { holds, indentAt, insert, replace, type Span } from "../../languages/patches.js";
import { isWritten } from "../../languages/scopes.js";
import { ancestors, around, as, inside, type Node, type Of, ownNodes } from "../../languages/tree.js";
import { coreOf, type Program } from "../program.js";
import { fix, type Rule } from "./rule.js";

const MOST_LINES = 3;

/** The statements that are short, and have their lines to themselves. */
const movable = (program: Program): Node[] =>
  program.statements.filter(
    (node) =>
      node.kind !== "function" &&
      node.parent?.parent?.kind !== "owner" &&
      program.linesOf(node) &&
      node.text.split("\n").length <= MOST_LINES,
  );

function moved(program: Program, node: Node, side: "before" | "after", next: Node): Span[] {
  const { text } = program.source;
  const lines = (program.linesOf(node) as Span).text
    .trimStart()
    .replaceAll(`\n${indentAt(text, node.from)}`, `\n${indentAt(text, next.from)}`);
  return [program.removal(node), program[side](next, lines)];
}

/** As a reason quotes it. */
const quoted = (node: Node): string =>
  node.kind === "if" ? `if ${node.test.text}` : node.text.split("\n")[0].replace(/\s*[;:{]$/, "");
const isGuard = (node: Node): boolean => node.kind === "if" && inside("return", node).length > 0;
/** The loops and branches around a statement, within its function. */
const holdersOf = (node: Node): Node[] =>
  ancestors(node).filter(
    (outer) =>
      /^(loop|if)$/.test(outer.kind) &&
      outer.parent?.kind === "block" &&
      around("function", outer) === around("function", node),
  );
const ran = (holder: Node, node: Node): string =>
  holder.kind === "if" && holds(holder.body, node)
    ? `only when \`${holder.test.text}\``
    : holder.kind === "if"
      ? "in one branch only"
      : "in every round of the loop";

function* reordered(program: Program, wanted: (a: Node, b: Node) => boolean) {
  for (const node of movable(program)) {
    const siblings = node.parent?.children ?? [];
    for (const other of siblings.filter((one) => one !== node && one.kind !== "function" && wanted(node, one))) {
      const [first, second] = other.from < node.from ? [node, other] : [other, node];
      const isRemote = Math.abs(siblings.indexOf(node) - siblings.indexOf(other)) > 1;
      yield {
        ...fix(moved(program, node, first === node ? "before" : "after", other), quoted(first), quoted(second)),
        isRemote,
      };
    }
  }
}

export const STATEMENTS: Rule[] = [
  {
    id: "printed-not-returned",
    rank: "trap",
    why: "`{0}` was printed, but a judge reads what is returned. Now it is returned.",
    cures: ["no-return"],
    examples: { py: "«print(row / 8) → return row / 8»", js: "«console.log(row) → return row»;" },
    *find(program) {
      const call = as("call", coreOf(program.bodyOf(program.entry?.node).at(-1) ?? program.source.root));
      const value = call?.items.at(-1);
      if (call && value && /^(print|log)$/.test(call.name)) yield fix(replace(call, `return ${value.text}`), value);
    },
  },
  {
    id: "missing-return",
    rank: "trap",
    why: "`{0}` was worked out, but never returned. Now it is.",
    cures: ["no-return"],
    examples: {
      py: "« → return »knightProbability(n, k - 1, row, column)",
      js: "let total = 0;\ntotal += k;« → \nreturn total;»",
    },
    *find(program) {
      for (const owner of program.source.language.returnsLast ? [] : program.all("function")) {
        const last = program.bodyOf(owner).at(-1);
        if (!last || last.kind === "return" || owner.result?.text === "void") continue;
        const core = coreOf(last);
        const stored =
          as("assign", core)?.target ??
          (/^(put|set)$/.test(as("call", core)?.name ?? "") ? as("call", core)?.items[1] : undefined);
        if (/^(call|binary|index|name)$/.test(core.kind)) yield fix(insert(last.from, "return "), core);
        for (const value of [
          ...(stored ? [stored.text] : []),
          ...program.namesAt(last, "number", insert(last.to, "")).slice(0, 6),
        ])
          yield {
            ...fix(program.after(last, `return ${value}${program.write.end}`), value),
            isRemote: value !== stored?.text,
          };
      }
    },
  },
  {
    id: "tests-in-the-wrong-order",
    rank: "slip",
    why: "`{1}` came before `{0}`, and so was reached in cases that the other must settle first. Now `{0}` is first.",
    cures: ["moves", "overrun", "bounds"],
    examples: { py: "« → if row < 0: return 0\n»if k == 0: return 1«\nif row < 0: return 0 → »" },
    find: (program) => reordered(program, (a, b) => isGuard(a) && isGuard(b)),
  },
  {
    id: "belongs-after-the-block",
    rank: "slip",
    why: "`{0}` stood inside a block, and so ran {1}. It must run once that block is done.",
    examples: {
      py: "for step in leaps:\n  row += 1\n«   → »column = row",
      js: "while (k--) {\n  row++;\n«  row /= 8;\n} → }\nrow /= 8;»",
    },
    *find(program) {
      for (const node of movable(program).filter(({ parent }) => (parent as Node).children.length > 1))
        for (const [depth, holder] of holdersOf(node).slice(0, 4).entries())
          yield {
            ...fix(moved(program, node, "after", holder), quoted(node), ran(holder, node)),
            isRemote: node !== node.parent?.children.at(-1) || depth > 2,
          };
    },
  },
  {
    id: "belongs-before-the-block",
    rank: "slip",
    why: "`{0}` stood inside a block, and so ran {1}. It must run once, before that block.",
    examples: { py: "« → total = 0\n»for step in leaps:«\n  total = 0 → »\n  total += step" },
    *find(program) {
      for (const node of movable(program).filter(
        (one) => coreOf(one).kind === "assign" && (one.parent as Node).children.length > 1,
      ))
        for (const [depth, holder] of holdersOf(node).slice(0, 3).entries())
          yield {
            ...fix(moved(program, node, "before", holder), quoted(node), ran(holder, node)),
            isRemote: node !== node.parent?.children[0] || depth > 1,
          };
    },
  },
  {
    id: "belongs-in-the-loop",
    rank: "slip",
    why: "`{0}` stood outside the loop, and so ran only once for all its rounds. It must run {1} of each.",
    cures: ["not-cleared", "in-place", "every-move"],
    examples: { py: "for step in leaps:\n  row += step\n« →   »column = row" },
    *find(program) {
      for (const node of movable(program).filter((one) => /^(assign|unary|call)$/.test(coreOf(one).kind))) {
        const names = inside("name", node)
          .filter((name) => isWritten(name) || coreOf(node).kind === "call")
          .map(({ text }) => text);
        for (const other of node.parent?.children ?? []) {
          for (const loop of ownNodes(other)
            .filter((one): one is Of<"loop"> => one.kind === "loop")
            .slice(0, 4)) {
            const body = program.bodyOf(loop);
            const isAbove = node.from < other.from;
            if (body.length === 0 || (isAbove && !inside("name", loop).some(({ text }) => names.includes(text))))
              continue;
            yield {
              ...fix(
                moved(program, node, isAbove ? "before" : "after", body.at(isAbove ? 0 : -1) as Node),
                quoted(node),
                isAbove ? "at the start" : "at the end",
              ),
              isRemote: loop !== other && !isAbove,
            };
          }
        }
      }
    },
  },
  {
    id: "steps-in-the-wrong-order",
    rank: "lapse",
    why: "`{1}` ran before `{0}`, but must come after it. Now it does.",
    examples: { py: "« → row /= 8\n»memo[k] = row«\nrow /= 8 → »" },
    find(program) {
      const words = (node: Node): string[] => inside("name", node).map(({ text }) => text);
      const changes = (a: Node, b: Node): boolean =>
        inside("name", a).some(
          (name) =>
            (isWritten(name) || name.parent?.kind === "member") &&
            !as("assign", name.parent)?.declares &&
            words(b).includes(name.text),
        );
      return reordered(
        program,
        (a, b) => a.kind !== "return" && b.kind !== "return" && (changes(a, b) || changes(b, a)),
      );
    },
  },
  {
    id: "needless-statement",
    rank: "guess",
    why: "`{0}` changes the answer where it should not, and the rest is right without it. It is deleted.",
    examples: { py: "row += 1«\nif n < 3: return 0 → »" },
    find: (program) =>
      program.statements
        .filter(
          (node) =>
            node.parent?.parent?.kind !== "owner" &&
            (node.parent as Node).children.length > 1 &&
            !/^(function|owner|return)$/.test(node.kind) &&
            !as("assign", coreOf(node))?.declares &&
            node.text.split("\n").length <= MOST_LINES,
        )
        .map((node) => fix(program.removal(node), quoted(node))),
  },
];
