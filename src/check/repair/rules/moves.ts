// The table of moves: a list of pairs, two lists side by side, a call for each move, or a list for each key.
import { type Leap, sameSquare } from "../../../engine/index.js";
import { landingsFrom } from "../../exercises/walk.js";
import { probesOf } from "../../judging/draw.js";
import { sum } from "../../lists.js";
import { compact, insert, patchedText, replace, type Span } from "../../syntax/patches.js";
import { around, inside, type Node, type Of, only, operation } from "../../syntax/tree.js";
import type { Editable } from "../editable.js";
import { type Fix, fix, type Rule } from "../rule.js";

/** One number of a move, and how another is written in its place. */
interface Step {
  readonly value: number;
  write(value: number): Span;
}

/** However the code lists its moves. */
interface Table {
  readonly entries: readonly (readonly Step[])[];
  append(missing: readonly Leap[]): Span[];
  remove?(index: number): Span;
}

/** A table that differs in more numbers than this is no slip of the pen. */
const MOST_CHANGES = 6;

const stepOf = (node: Of<"number">): Step => ({ value: node.value, write: (value) => replace(node, `${value}`) });
const written = (leap: readonly number[]): string => `(${leap.join(", ")})`;
const leapOf = ([down, right]: readonly Step[]): Leap => [down.value, right.value];
/** A wrong sign is a smaller slip than a wrong number. */
const distance = (a: Leap, b: Leap): number =>
  sum(a.map((value, axis) => Number(value !== b[axis]) + Number(Math.abs(value) !== Math.abs(b[axis])) / 4));

/** The entries that are right stay. Each other takes the nearest move that is missing. */
function mendTable(leaps: readonly Leap[], { entries, append, remove }: Table): Fix[] {
  const listed = entries.map(leapOf);
  const lacking = leaps.filter((leap) => !listed.some((one) => sameSquare(one, leap)));
  const isRepeat = (index: number): boolean => listed.slice(0, index).some((one) => sameSquare(one, listed[index]));
  const isLeap = (index: number): boolean => leaps.some((leap) => sameSquare(leap, listed[index]));
  const odd = [...listed.keys()].filter((index) => isRepeat(index) || !isLeap(index));
  const missing = [...lacking];
  const patches = odd.flatMap((index) => {
    const leap = missing.sort((a, b) => distance(listed[index], a) - distance(listed[index], b)).shift();
    if (!leap) return remove?.(index) ?? [];
    return entries[index].flatMap((step, axis) => (step.value === leap[axis] ? [] : step.write(leap[axis])));
  });
  if (patches.length > MOST_CHANGES || missing.length > leaps.length / 2 || odd.length + lacking.length === 0)
    return [];
  const facts = [
    ...odd.map((index) => `holds ${written(listed[index])}${isLeap(index) ? " twice" : ", which is no move"}`),
    ...(lacking.length > 0 ? [`lacks ${lacking.map(written).join(" and ")}`] : []),
  ];
  const why = `The list of moves ${facts.join(", and ")}. It should hold each of the ${leaps.length} once.`;
  return [
    fix([...patches, ...(missing.length > 0 ? append(missing) : [])], why, {
      isCertain: lacking.length <= 2 && odd.length <= 2 && listed.length > 3,
    }),
  ];
}

function tableOfPairs({ items }: { items: Node[] }): Table[] {
  const pairs = items.map((item) => inside("number", item));
  if (
    items.length < 3 ||
    pairs.some((pair) => pair.length !== 2) ||
    items.some((item) => inside("binary", item).length > 0)
  )
    return [];
  const last = items.length - 1;
  const copy = (leap: Leap): string =>
    patchedText(
      items[last],
      pairs[last].map((step, axis) => replace(step, `${leap[axis]}`)),
    );
  return [
    {
      entries: pairs.map((pair) => pair.map(stepOf)),
      append: (missing) => [insert(items[last].to, missing.map((leap) => `, ${copy(leap)}`).join(""))],
      remove: (i) =>
        replace(i > 0 ? { from: items[i - 1].to, to: items[i].to } : { from: items[0].from, to: items[1].from }, ""),
    },
  ];
}

function tablesSideBySide(program: Editable): Table[] {
  const isFlat = ({ items }: Of<"list">): boolean =>
    items.length >= 3 && items.every((item) => item.kind === "number" && Math.abs(item.value) < 10);
  const lists = program
    .all("list")
    .filter(isFlat)
    .map(({ items }) => only("number", items));
  return lists.flatMap((rows, i) => {
    const columns = lists[i + 1];
    if (columns?.length !== rows.length || !rows.some(({ value }) => value < 0)) return [];
    return {
      entries: rows.map((step, j) => [stepOf(step), stepOf(columns[j])]),
      append: (missing) =>
        [rows, columns].map((list, axis) =>
          insert(list[list.length - 1].to, missing.map((leap) => `, ${leap[axis]}`).join("")),
        ),
    };
  });
}

/** As in go(i + 1, j) + go(i - 1, j). */
function tableOfCalls(program: Editable, calls: readonly Of<"call">[]): Table[] {
  function stepIn(node: Node): Step {
    const offset = operation(node, "+", "-");
    const isOffset = offset?.right.kind === "number";
    const base = isOffset ? offset.left.text : node.text;
    const value = isOffset ? Number(`${offset.operator.text}${offset.right.text}`) : 0;
    return { value, write: (to) => replace(node, to === 0 ? base : `${base} ${to < 0 ? "-" : "+"} ${Math.abs(to)}`) };
  }
  const last = calls[calls.length - 1];
  if (calls.length < 3 || calls.some(({ items }) => items.length !== last.items.length)) return [];
  // The row and the column are the two arguments that differ from call to call.
  const varying = [...last.items.keys()].filter((i) =>
    calls.some(({ items }) => compact(items[i]) !== compact(last.items[i])),
  );
  if (varying.length !== 2) return [];
  const stepsOf = ({ items }: Of<"call">): Step[] => varying.map((i) => stepIn(items[i]));
  const isSum = operation(last.parent, "+") !== undefined;
  const model = isSum ? last : program.statementOf(last);
  const copy = (leap: Leap): string =>
    patchedText(
      model,
      stepsOf(last).map((step, axis) => step.write(leap[axis])),
    );
  return [
    {
      entries: calls.map(stepsOf),
      append: (missing) =>
        missing.map((leap) => (isSum ? insert(last.to, ` + ${copy(leap)}`) : program.after(model, copy(leap)))),
    },
  ];
}

const firstWalk = ({ exercise }: Editable) => exercise.walkOf(probesOf(exercise)[0]);

export const MOVES: Rule[] = [
  {
    id: "move-table",
    rank: "trap",
    cures: ["leaps"],
    exercise: "576",
    mends: {
      any: "const moves = [[0, 1], [1, 0], [0, -1], [«1 → -1», 0]];",
      js: "const down = [1, -1, 0« → , 0»], right = [0, 0, 1« → , -1»];",
      py: "def go(i, j): return go(i + 1, j) + go(i - 1, j) + go(i, j + 1) + go(i, j «+ → -» 1)",
    },
    leaves: { any: "const moves = [[0, 1], [1, 0], [0, -1], [-1, 0]];" },
    find(program) {
      const { leaps, slides } = program.exercise.piece;
      if (slides.length > 0 || leaps.every(([rows]) => rows === 0)) return [];
      const ownCalls = program.all("function").flatMap((owner) => {
        const calls = inside("call", owner).filter(
          (call) => around("function", call) === owner && program.calleeOf(call),
        );
        return Array.from(new Set(calls.map(({ name }) => name)), (name) => calls.filter((call) => call.name === name));
      });
      return [
        ...[...program.all("list"), ...program.all("call")].flatMap(tableOfPairs),
        ...tablesSideBySide(program),
        ...ownCalls.flatMap((calls) => tableOfCalls(program, calls)),
      ].flatMap((table) => mendTable(leaps, table));
    },
  },
  {
    id: "key-table",
    rank: "trap",
    cures: ["leaps"],
    exercise: "935",
    mends: {
      any: "const next = [[4, 6], [6, 8], [7, 9], [4, 8], [«3, 9 → 0, 3, 9»], [], [0, 1, 7], [2, 6], [1, 3], [2, 4]];",
    },
    leaves: { any: "const next = [[4, 6], [6, 8], [7, 9], [4, 8], [3, 9, 0], [], [1, 7, 0], [2, 6], [1, 3], [2, 4]];" },
    *find(program) {
      const walk = firstWalk(program);
      const keys = walk.starts.map((start) =>
        landingsFrom(walk, start)
          .map((to) => walk.starts.findIndex((key) => sameSquare(key, to)))
          .sort(),
      );
      if (keys.length === 1) return;
      for (const holder of program.nodes) {
        const rows = holder.children.flatMap((child) =>
          inside("list", child)
            .filter((list) => inside("list", list).length === 1)
            .slice(0, 1),
        );
        if (rows.length < keys.length - 1 || rows.length > keys.length) continue;
        const odd = rows.flatMap((row, i) => {
          // A dictionary has each row's key before it. An array in C fills its short rows with -1.
          const key = only("number", row.parent?.children ?? []).findLast(({ to }) => to < row.from)?.value ?? i;
          const values = only("number", row.items).map(({ value }) => value);
          const reached = values.filter((value) => value >= 0).sort();
          return keys[key] && `${reached}` !== `${keys[key]}` ? { row, key, values, reached } : [];
        });
        const patches = odd.map(({ row, key, values, reached }) => {
          const padding = values.length > reached.length ? values.map(() => -1).slice(keys[key].length) : [];
          return replace(
            { from: row.from + row.text.search(/[[({]/) + 1, to: row.to - 1 },
            [...keys[key], ...padding].join(", "),
          );
        });
        const listed = (values: readonly number[]): string => values.join(", ") || "nothing";
        const facts = odd.map(
          ({ key, reached }) =>
            `From ${key} a leap reaches ${listed(keys[key])}, but the table has ${listed(reached)}.`,
        );
        if (odd.length <= 3) yield fix(patches, facts.join(" "), { isCertain: true });
      }
    },
  },
];
