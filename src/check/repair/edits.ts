// Every edit worth trying, each with how unlikely it is.
import type { Cause } from "../diagnosis/diagnosis.js";
import { uniqueBy } from "../lists.js";
import { applyPatches, insert, lineStart, type Span } from "../syntax/patches.js";
import { inside } from "../syntax/tree.js";
import type { Editable } from "./editable.js";
import { type Fix, RANKS, type Rule } from "./rule.js";

/** A repair changes no more lines than this. */
export const MOST_LINES = 3;
/** Of each rule. Far more than can be tried. */
const MOST_FIXES = 3000;
/** What moves an edit up or down the queue, in ranks. The benchmark's corpus has tuned these. */
const CURES_CAUSE = -1;
const ON_ERROR_LINE = -0.5;
/** A rule that fits twice as many places says that much less about any of them. */
const PER_DOUBLING = 0.12;

export interface Edit extends Fix {
  readonly rule: Rule;
  /** The lines that it needs at the top of the file. */
  readonly imports: readonly Span[];
  readonly cost: number;
}

const overlap = (a: Span, b: Span): boolean => a.from < b.to && b.from < a.to;

/** Each group's fixes on one line, and on each two or three of its lines in a row. */
function* together(fixes: readonly Fix[], text: string): Generator<Fix> {
  const lineOf = ({ patches }: Fix): number => lineStart(text, patches[0].from);
  for (const group of new Set(fixes.flatMap((one) => one.group ?? []))) {
    const all = fixes.filter((one) => one.group === group);
    const lines = [...new Set(all.map(lineOf))].sort((a, b) => a - b);
    for (let count = 1; count <= MOST_LINES; count++) {
      for (let first = 0; first + count <= lines.length; first++) {
        const members = all.filter((one) => lineOf(one) >= lines[first] && lineOf(one) <= lines[first + count - 1]);
        const patches = members.flatMap((one) => one.patches);
        if (members.length < 2 || patches.some((a, i) => patches.some((b, j) => j < i && overlap(a, b)))) continue;
        const others = members.length === 2 ? "one more place" : `${members.length - 1} more places`;
        const why = `${members[0].why} A change of the same kind is made in ${others}.`;
        yield { ...members[0], patches, why, isRemote: members.some(({ isRemote }) => isRemote) };
      }
    }
  }
}

/** After the last import at the top, or else above the first code. */
function importsFor({ source, write }: Editable, patches: readonly Span[]): Span[] {
  const words = new Set(patches.flatMap(({ text }) => text.match(/(?<![.\w])\w+/g) ?? []));
  const lines = [...words].flatMap((word) => write.importOf?.(word, source) ?? []);
  if (lines.length === 0) return [];
  const { children } = source.root;
  const firstCode = children.find((node) => node.kind !== "import" && inside("string", node)[0]?.from !== node.from);
  const lastImport = children.findLast(({ kind, to }) => kind === "import" && to <= (firstCode?.from ?? 0));
  if (lastImport) return lines.map((line) => insert(source.text.indexOf("\n", lastImport.to), `\n${line}`));
  return lines.map((line) => insert(lineStart(source.text, firstCode?.from ?? 0), `${line}\n`));
}

function fixesOf(rule: Rule, program: Editable): Fix[] {
  const found: Fix[] = [];
  for (const one of rule.find(program)) {
    if (one.patches.length > 0) found.push(one);
    if (found.length >= MOST_FIXES) break;
  }
  return found;
}

/** The likeliest first. An edit that only points at a mistake changes nothing. */
export function editsOf(program: Editable, rules: readonly Rule[], cause?: Cause): Edit[] {
  const { text } = program.source;
  const edits = rules.flatMap((rule) => {
    const found = fixesOf(rule, program);
    const ruleCost =
      RANKS.indexOf(rule.rank) +
      PER_DOUBLING * Math.log2(new Set(found.map(({ patches: [first] }) => `${first.from} ${first.text}`)).size) +
      (cause && rule.cures?.includes(cause) ? CURES_CAUSE : 0);
    return [...found, ...together(found, text)].map((one): Edit => {
      const isPointedTo = one.patches.some((patch) => program.isOnErrorLine(patch));
      const cost = ruleCost + (one.isRemote ? 1 : 0) + (isPointedTo ? ON_ERROR_LINE : 0);
      return { ...one, rule, imports: importsFor(program, one.patches), cost };
    });
  });
  // Of two rules that make the same edit, a trap has more to say about it.
  const byWords = edits.sort(
    (a, b) => Number(b.rule.rank === "trap") - Number(a.rule.rank === "trap") || a.cost - b.cost,
  );
  const resultOf = ({ imports, patches }: Edit): string => applyPatches(text, [...imports, ...patches]);
  return uniqueBy(byWords, (edit) => (resultOf(edit) === text ? edit : resultOf(edit))).sort((a, b) => a.cost - b.cost);
}

export const changesNothing = ({ source: { text } }: Editable, { patches, imports }: Edit): boolean =>
  imports.length === 0 && patches.every((patch) => patch.text === text.slice(patch.from, patch.to));
