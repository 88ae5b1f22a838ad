// Every edit worth trying, the likeliest first.
import { applyPatches, insert, lineAt, lineStart, type Span } from "../languages/patches.js";
import { inside } from "../languages/tree.js";
import type { Program } from "./program.js";
import { RULES } from "./rules/index.js";
import { type Fix, RANKS, type Rule } from "./rules/rule.js";

export const MOST_LINES = 3;
/** Of each rule. Far more than can be tried in the time. */
const MOST_FIXES = 5000;
/** A rule that fits more places than this says little about any of them. */
const MANY_FIXES = 30;
const LONGEST_QUOTE = 70;

export interface Edit {
  readonly rule: Rule;
  readonly patches: readonly Span[];
  /** The lines that it needs at the top of the file. */
  readonly imports: readonly Span[];
  readonly why: string;
  /** Its rank as a number, from 0, moved by what is known of the failure. */
  readonly rank: number;
}

/** What points to some edits before others. */
export interface Leads {
  readonly cause?: string;
  /** Only the rules that cure the cause may be tried, and traps, which can make code act like a wrong idea. */
  readonly isIdea?: boolean;
  /** The line that the runtime's error names. */
  readonly line?: number;
}

const overlap = (a: Span, b: Span): boolean => a.from < b.to && b.from < a.to;

/** Each group's fixes on one line, on each two or three lines in a row, and each two that share a line. */
function* together(fixes: readonly Fix[], text: string): Generator<Fix> {
  const groups = new Map<string, Map<number, Fix[]>>();
  for (const one of fixes.filter(({ group }) => group)) {
    const lines = groups.get(one.group as string) ?? new Map<number, Fix[]>();
    const line = lineStart(text, one.patches[0].from);
    groups.set(one.group as string, lines.set(line, [...(lines.get(line) ?? []), one]));
  }
  for (const lines of Array.from(groups.values(), (byLine) =>
    [...byLine].sort(([a], [b]) => a - b).map(([, some]) => some),
  )) {
    for (let count = 1; count <= MOST_LINES; count++) {
      for (let first = 0; first + count <= lines.length; first++) {
        const members = lines.slice(first, first + count).flat();
        const patches = members.flatMap((one) => one.patches);
        if (members.length > 1 && !patches.some((a, i) => patches.some((b, j) => j < i && overlap(a, b))))
          yield { ...members[0], patches, isRemote: members.some(({ isRemote }) => isRemote) };
      }
    }
  }
}

function quote(word: string): string {
  const line = word.replace(/\s+/g, " ");
  return line.length > LONGEST_QUOTE && !line.includes("`") && !/^[a-z]+ [a-z(]|^, /i.test(line)
    ? `${line.slice(0, LONGEST_QUOTE)}…`
    : line;
}

/** After the last import at the top, or else above the first code. */
function importsFor({ source, write }: Program, patches: readonly Span[]): Span[] {
  const words = new Set(patches.flatMap(({ text }) => text.match(/(?<![.\w])\w+/g) ?? []));
  const lines = [...words].flatMap((word) => write.importOf?.(word, source) ?? []);
  if (lines.length === 0) return [];
  const code = source.root.children.find(
    (node) => node.kind !== "import" && inside("string", node)[0]?.from !== node.from,
  );
  const last = source.root.children.findLast(({ kind, to }) => kind === "import" && to <= (code?.from ?? 0));
  const end = last && source.text.indexOf("\n", last.to);
  return lines.map((line) =>
    end ? insert(end, `\n${line}`) : insert(lineStart(source.text, code?.from ?? 0), `${line}\n`),
  );
}

export function editsOf(program: Program, { cause = "", isIdea, line }: Leads, rules: readonly Rule[] = RULES): Edit[] {
  const { text, language } = program.source;
  const edits = rules
    .filter(({ only }) => only?.includes(language.id) ?? true)
    .filter(({ rank, cures }) => !isIdea || rank === "trap" || cures?.includes(cause))
    .flatMap((rule) => {
      const found: Fix[] = [];
      for (const one of rule.find(program)) if (one.patches.length > 0 && found.push(one) >= MOST_FIXES) break;
      return [...found, ...together(found, text)].map((one): Edit => {
        const isPointedTo = line !== undefined && one.patches.some(({ from }) => lineAt(text, from) === line);
        const isBlind = rule.rank === "lapse" && found.length > MANY_FIXES;
        const sooner = (rule.cures?.includes(cause) ? 0.5 : 0) + (isPointedTo ? 0.25 : 0) - (isBlind ? 0.2 : 0);
        return {
          rule,
          patches: one.patches,
          imports: importsFor(program, one.patches),
          why: rule.why.replace(/\{(\d)\}/g, (_, place) => quote(one.words[place])),
          rank: RANKS.indexOf(rule.rank) + Number(one.isRemote ?? false) - sooner,
        };
      });
    });
  const seen = new Set([text]);
  return edits
    .sort((a, b) => a.rank - b.rank)
    .filter(({ patches, imports }) => seen.size < seen.add(applyPatches(text, [...imports, ...patches])).size);
}
