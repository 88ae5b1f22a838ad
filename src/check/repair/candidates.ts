// Every edit worth trying, the likeliest first, and the step counter that stops an edit's endless loop.
import { applyPatches, BLOCK, indentAt, insert, isFunction, LOOP, lineAt, type Patch } from "../source/syntax.js";
import { boundsEdits } from "./edits/bounds.js";
import { expressionEdits } from "./edits/expressions.js";
import { leapEdits } from "./edits/leaps.js";
import { memoEdits } from "./edits/memo.js";
import { statementEdits } from "./edits/statements.js";
import type { Edit, Program } from "./program.js";

export const MOST_LINES = 3;
/** Far more than can be tried in the time. */
const MOST_EDITS = 30_000;
/** What it adds to an edit's cost to make it in several places. */
const REPEATED = 0.15;

const overlap = (a: Patch, b: Patch): boolean => a.from < b.to && b.from < a.to;

/** Undefined where two of them change the same text. */
export function combine(edits: readonly Edit[], cost: number): Edit | undefined {
  const patches = edits.flatMap((one) => one.patches);
  if (patches.some((a, i) => patches.some((b, j) => j < i && overlap(a, b)))) return undefined;
  const why = [...new Set(edits.flatMap((one) => one.why ?? []))].join(" ");
  return { cost, patches, why: why || undefined, division: edits.find((one) => one.division)?.division };
}

/** Each group's edits on one line, on each two neighbouring lines, and in all. */
function* repeated(edits: readonly Edit[], text: string): Generator<Edit> {
  const groups = new Map<string, Map<number, Edit[]>>();
  for (const one of edits.filter(({ group }) => group)) {
    const lines = groups.get(one.group as string) ?? new Map<number, Edit[]>();
    const line = lineAt(text, one.patches[0].from);
    groups.set(one.group as string, lines.set(line, [...(lines.get(line) ?? []), one]));
  }
  for (const lines of Array.from(groups.values(), (byLine) => [...byLine.values()])) {
    for (let count = 1; count <= MOST_LINES; count++) {
      for (let first = 0; first + count <= lines.length; first++) {
        const members = lines.slice(first, first + count).flat();
        const cost = Math.max(...members.map((one) => one.cost));
        // A blind guess is not worth making on several lines.
        const joined =
          members.length > 1 && (count === 1 || cost < 2) && combine(members, cost + REPEATED * count ** 2);
        if (joined) yield joined;
      }
    }
  }
}

export function candidatesOf(program: Program): Edit[] {
  const { text } = program.source;
  const edits: Edit[] = [];
  for (const source of [leapEdits, program.idioms.traps, memoEdits, boundsEdits, expressionEdits, statementEdits])
    for (const one of source(program)) if (edits.push(one) > MOST_EDITS) break;
  const seen = new Set([text]);
  return [...edits, ...repeated(edits, text)]
    .sort((a, b) => a.cost - b.cost)
    .filter(({ patches }) => seen.size < seen.add(applyPatches(text, patches)).size);
}

/** Counts a step at the start of each function and each round of a loop. */
export function stepCounters({ nodes, idioms: { tick }, isPython, source }: Program): Patch[] {
  return nodes.flatMap((node): Patch[] => {
    const isLoop = LOOP.test(node.type);
    if (!isLoop && (!isFunction(node) || /^[^({]*\b(constexpr|constructor)\b/.test(node.text))) return [];
    const block = node.children.find(({ type }) => BLOCK.test(type));
    if (isPython) {
      const first = block?.children[1];
      if (!block || !first) return [];
      const ownLine = source.text.slice(block.from, first.from).includes("\n");
      return [insert(block.from + 1, ownLine ? `\n${indentAt(source.text, first.from)}${tick}` : `${tick};`)];
    }
    if (block) return [insert(block.from + 1, tick)];
    const body = node.children.at(-1);
    if (!isLoop || !body || node.type === "DoStatement" || !/Statement$|Loop$/.test(body.type)) return [];
    return [insert(body.from, `{${tick}`), insert(body.to, "}")];
  });
}
