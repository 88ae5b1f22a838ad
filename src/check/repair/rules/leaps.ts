// The table of leaps: a list of pairs, two lists side by side, a ring, or a call for each leap.
import type { Leap } from "../../../engine/index.js";
import { grouped } from "../../languages/language.js";
import { insert, patchedText, replace, type Span } from "../../languages/patches.js";
import { ancestors, around, inside, type Node, type Of, only, operation } from "../../languages/tree.js";
import type { Program } from "../program.js";
import { type Fix, fix, type Rule } from "./rule.js";

/** One number of a leap, and how another is written in its place. */
interface Step {
  readonly value: number;
  write(value: number): Span;
}

const stepOf = (node: Of<"number">): Step => ({ value: node.value, write: (value) => replace(node, `${value}`) });
const listed = (leaps: readonly (readonly number[])[]): string =>
  leaps.map((leap) => `(${leap.join(", ")})`).join(" and ");
/** Two leaps that share no number are no slip of the pen. */
const MOST_CHANGES = 6;

/** The entries that are right stay; each other takes the nearest leap that is missing. */
function mended(
  leaps: readonly Leap[],
  entries: readonly Step[][],
  append?: (missing: Leap[]) => Span[],
  remove?: (index: number) => Span,
): Fix[] {
  const missing = [...leaps];
  const take = (index: number): Leap => missing.splice(index, 1)[0];
  const apart = (entry: Step[], leap: Leap): number =>
    entry.reduce(
      (all, { value }, axis) =>
        all + Number(value !== leap[axis]) + Number(Math.abs(value) !== Math.abs(leap[axis])) / 4,
      0,
    );
  const odd = entries.filter((entry) => {
    const index = missing.findIndex((leap) => apart(entry, leap) === 0);
    return index < 0 || !take(index);
  });
  const lacked = listed(missing);
  const patches = odd.flatMap((entry) => {
    if (missing.length === 0) return remove?.(entries.indexOf(entry)) ?? [];
    const leap = take(
      missing.reduce((best, one, i) => (apart(entry, one) < apart(entry, missing[best]) ? i : best), 0),
    );
    return entry.flatMap((step, axis) => (step.value === leap[axis] ? [] : step.write(leap[axis])));
  });
  if (patches.length > MOST_CHANGES || missing.length > leaps.length / 2 || (missing.length > 0 && !append)) return [];
  const wrong = odd
    .map((entry) => entry.map(({ value }) => value))
    .map((pair) => listed([pair]) + (leaps.some((leap) => `${leap}` === `${pair}`) ? " twice" : ""));
  const words = [wrong.length > 0 && `held ${wrong.join(" and ")}`, lacked && `lacked ${lacked}`]
    .filter(Boolean)
    .join(", and ");
  return words
    ? [fix([...patches, ...(missing.length > 0 && append ? append(missing) : [])], words, `${leaps.length}`)]
    : [];
}

const isFlat = ({ items }: { items: Node[] }): boolean =>
  items.length >= 3 && items.every((item) => item.kind === "number" && Math.abs(item.value) < 10);
const WHY = "The table of leaps {0}. Now it holds each of the {1} once.";

function* unrolled(program: Program, leaps: readonly Leap[]): Generator<Fix> {
  const stepIn = (node: Node): Step[] => {
    const sum = operation(node, "+", "-");
    const base = sum?.right.kind === "number" ? sum.left : node;
    const value = sum?.right.kind === "number" ? Number(`${sum.operator.text}1`) * sum.right.value : 0;
    return [
      {
        value,
        write: (to) => replace(node, to === 0 ? base.text : `${base.text} ${to < 0 ? "-" : "+"} ${Math.abs(to)}`),
      },
    ];
  };
  for (const owner of program.all("function")) {
    const calls = inside("call", owner).filter((call) => around("function", call) === owner && program.calleeOf(call));
    for (const name of new Set(calls.map((call) => call.name))) {
      const alike = calls.filter((call) => call.name === name);
      // The row and the column are the two arguments that differ from call to call.
      const varying = alike[0].items.flatMap((_, i) =>
        new Set(alike.map(({ items }) => items[i]?.text.replace(/\s/g, ""))).size > 1 ? i : [],
      );
      const last = alike[alike.length - 1];
      if (alike.length < 3 || varying.length !== 2 || alike.some(({ items }) => items.length !== last.items.length))
        continue;
      const stepsOf = ({ items }: Of<"call">): Step[] => varying.flatMap((i) => stepIn(items[i]));
      const isSum = operation(last.parent, "+") !== undefined;
      const model = isSum ? last : program.statementOf(last);
      const copy = (leap: Leap): string =>
        patchedText(
          model,
          stepsOf(last).map((step, axis) => step.write(leap[axis])),
        );
      yield* mended(leaps, alike.map(stepsOf), (missing) =>
        missing.map((leap) => (isSum ? insert(last.to, ` + ${copy(leap)}`) : program.after(model, copy(leap)))),
      );
    }
  }
}

export const LEAPS: Rule[] = [
  {
    id: "leap-pairs",
    rank: "trap",
    why: WHY,
    cures: ["leaps"],
    examples: {
      py: "leaps = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, «1 → -1»)]",
      java: "int[][] leaps = {{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}« → , {-2, -1}»};",
    },
    *find(program) {
      const { leaps } = program.exercise;
      for (const { items } of leaps ? [...program.all("list"), ...program.all("call")] : []) {
        const pairs = items.map((item) => inside("number", item));
        if (items.length < 3 || pairs.some((pair) => pair.length !== 2) || items.some(({ kind }) => kind === "binary"))
          continue;
        const last = items.length - 1;
        const copy = (leap: Leap): string =>
          `, ${patchedText(
            items[last],
            pairs[last].map((step, axis) => replace(step, `${leap[axis]}`)),
          )}`;
        const remove = (i: number): Span =>
          i > 0
            ? { from: items[i - 1].to, to: items[i].to, text: "" }
            : { from: items[0].from, to: items[1].from, text: "" };
        yield* mended(
          leaps as Leap[],
          pairs.map((pair) => pair.map(stepOf)),
          (missing) => [insert(items[last].to, missing.map(copy).join(""))],
          remove,
        );
      }
    },
  },
  {
    id: "leap-lists",
    rank: "trap",
    why: WHY.replace("The table of leaps", "Read side by side, the two lists").replace("it holds", "they hold"),
    cures: ["leaps"],
    examples: { js: "const down = [1, 1, 2, 2, -1, -1, -2, -2], right = [2, -2, 1, -1, 2, «2 → -2», 1, -1];" },
    *find(program) {
      const lists = program
        .all("list")
        .filter(isFlat)
        .map(({ items }) => only("number", items));
      for (const [i, rows] of lists.entries()) {
        const both = [rows, lists[i + 1]];
        if (!program.exercise.leaps || both[1]?.length !== rows.length) continue;
        const append = (missing: Leap[]): Span[] =>
          both.map((list, axis) => insert(list[list.length - 1].to, missing.map((leap) => `, ${leap[axis]}`).join("")));
        yield* mended(
          program.exercise.leaps,
          rows.map((step, j) => [step, both[1][j]].map(stepOf)),
          append,
        );
      }
    },
  },
  {
    id: "leap-ring",
    rank: "trap",
    why: "Each two neighbours in this list make a leap, and with `{0}` some leaps were wrong. With `{1}` each is there once.",
    cures: ["leaps"],
    examples: { py: "ring = [1, 2, -1, -2, 1, -2, -1, «-2 → 2», 1]" },
    *find(program) {
      const { leaps = [] } = program.exercise;
      for (const list of program.all("list").filter((one) => isFlat(one) && one.items.length === leaps.length + 1)) {
        const ring = only("number", list.items);
        for (const step of ring) {
          for (const value of new Set(leaps.flat())) {
            const values = ring.map((one) => (one === step ? value : one.value));
            if (
              value !== step.value &&
              leaps.every(([a, b]) => values.some((first, i) => first === a && values[i + 1] === b))
            )
              yield fix(replace(step, `${value}`), step, `${value}`);
          }
        }
      }
    },
  },
  {
    id: "leap-calls",
    rank: "trap",
    why: "The list of calls, one for each leap, {0}. Now it holds each of the {1} once.",
    cures: ["leaps"],
    exercise: "576",
    examples: { py: "def go(i, j): return go(i + 1, j) + go(i - 1, j) + go(i, j + 1) + go(i, j «+ → -» 1)" },
    find: (program) => (program.exercise.leaps ? unrolled(program, program.exercise.leaps) : []),
  },
  {
    id: "neighbour-table",
    rank: "trap",
    why: "From {0} a leap reaches {1}, but the table had {2}.",
    exercise: "935",
    examples: {
      py: "after = [[4, 6], [6, 8], [7, 9], [4, 8], [«3, 9 → 0, 3, 9»], [], [0, 1, 7], [2, 6], [1, 3], [2, 4]]",
    },
    *find(program) {
      const { neighbours = [] } = program.exercise;
      for (const holder of neighbours.length > 0 ? program.nodes : []) {
        const rows = holder.children.flatMap((child) =>
          inside("list", child)
            .filter((list) => inside("list", list).length === 1)
            .slice(0, 1),
        );
        if (rows.length < neighbours.length - 1 || rows.length > neighbours.length) continue;
        // A dictionary has each row's key before it.
        const keys = rows.map(
          (row, i) => only("number", row.parent?.children ?? []).findLast(({ to }) => to < row.from)?.value ?? i,
        );
        const odd = rows.flatMap((row, i) =>
          `${only("number", row.items)
            .map(({ value }) => value)
            .sort()}` === `${neighbours[keys[i]]}` || !neighbours[keys[i]]
            ? []
            : i,
        );
        const [row, right] = [rows[odd[0]], neighbours[keys[odd[0]]]];
        if (odd.length === 1)
          yield fix(
            { from: row.from + row.text.search(/[[({]/) + 1, to: row.to - 1, text: right.join(", ") },
            `${keys[odd[0]]}`,
            right.join(", ") || "nothing",
            row.items.map(({ text }) => text).join(", ") || "nothing",
          );
      }
    },
  },
  {
    id: "missing-holes",
    rank: "slip",
    why: "The test let the piece land on {0}, where it may not stand. Now it rules that out.",
    cures: ["bounds"],
    exercise: "935",
    examples: {
      java: "return i >= 0 && i < 4 && j >= 0 && j < 3« →  && !(i == 3 && j == 0) && !(i == 3 && j == 2)» ? 1 : 0;",
    },
    *find(program) {
      const { holes = [] } = program.exercise;
      const { and, or, not } = program.write;
      for (const test of holes.length > 0 && holes.length < 4 ? program.operations("&&", "||") : []) {
        if (ancestors(test).some((outer) => operation(outer, "&&", "||"))) continue;
        const sides = inside("binary", test)
          .filter(({ operator }) => /^[<>]/.test(operator.text))
          .flatMap(({ children }) => children);
        const [row, column] = new Set(
          sides
            .filter((side) => program.scopes.constant(side) === undefined && !operation(side, "<", "<="))
            .map(({ text }) => text),
        );
        const tests = holes.map(([i, j]) => grouped(`${row} == ${i} ${and} ${column} == ${j}`));
        if (column)
          yield fix(
            insert(
              test.to,
              tests.map((one) => (test.operator.text === "&&" ? ` ${and} ${not}${one}` : ` ${or} ${one}`)).join(""),
            ),
            listed(holes),
          );
      }
    },
  },
];
