// What a compiler or a runtime complains of: a name that means nothing, or a sign that is missing.
import { distance } from "fastest-levenshtein";
import { uniqueBy } from "../../lists.js";
import { insert, lineAt, matches, replace } from "../../syntax/patches.js";
import { as, type Node, type Of } from "../../syntax/tree.js";
import type { Editable } from "../editable.js";
import { code, type Fix, fix, type Rule } from "../rule.js";

/** What the same thing is called in another language. */
const SYNONYMS = [
  "append push add push_back",
  "length size len",
  "has includes contains containsKey",
  "set put",
  "popleft shift poll",
  "True true",
  "False false",
  "None null undefined",
  "Math math",
].map((words) => words.split(" "));

const isNear = (a: string, b: string): boolean =>
  a !== b &&
  (distance(a.toLowerCase(), b.toLowerCase()) <= (Math.min(a.length, b.length) > 3 ? 2 : 1) ||
    SYNONYMS.some((words) => words.includes(a) && words.includes(b)));

/** The names that nothing defines, and that the error speaks of. */
export const unknownNames = (program: Editable): Of<"name">[] =>
  program.all("name").filter((name) => !program.scopes.of(name) && program.error?.unknownNames.includes(name.id));

/** Every use of one word is changed at once, to the nearest of its choices first. */
export function* respelt(
  uses: readonly Node[],
  choices: (use: Node) => string[],
  why: (old: string, mended: string) => string,
): Generator<Fix> {
  for (const use of uniqueBy(uses, ({ text }) => text)) {
    const all = uses.filter(({ text }) => text === use.text);
    for (const other of choices(use).sort((a, b) => distance(use.text, a) - distance(use.text, b)))
      yield fix(
        all.map((one) => replace(one, other)),
        why(code(use), code(other)),
      );
  }
}

export const NAMES: Rule[] = [
  {
    id: "missing-object",
    rank: "trap",
    mends: {
      py: "class Solution:\n  def go(self, left): return left\n  def knightProbability(self, n, k, row, column): return «go → self.go»(k)",
      js: "class Solution { go(left) { return left; } knightProbability(n, k, row, column) { return «go → this.go»(k); } }",
    },
    leaves: { any: "return row;" },
    find: (program) =>
      respelt(
        unknownNames(program).filter(({ isMember }) => !isMember),
        (use) =>
          program.scopes
            .visibleAt(use, use.text)
            .filter((one) => program.scopes.isMember(one))
            .map((member) => program.scopes.nameOf(member)),
        (old, mended) => `${old} belongs to the object, so it must be written ${mended}.`,
      ),
  },
  {
    id: "misspelt-name",
    rank: "trap",
    mendsCompileErrors: true,
    mends: { any: "return «col → column» + row;" },
    leaves: { any: "return column + row;" },
    find: (program) =>
      respelt(
        unknownNames(program),
        (use) => [
          ...(["number", "container", "function"] as const).flatMap((shape) => program.namesAt(use, shape)),
          ...program.write.members.split(" ").filter((word) => word !== "" && isNear(word, use.text)),
        ],
        (old, mended) => `Nothing is called ${old} here. It becomes ${mended}.`,
      ),
  },
  {
    id: "misspelt-member",
    rank: "likely",
    mendsCompileErrors: true,
    mends: {
      js: "const memo = new Map(); return memo.«hass → has»(k);",
      py: "queue = []\nqueue.«push → append»(k)",
      java: "return table.«lenght → length»;",
    },
    leaves: { any: "return table.get(k);" },
    find(program) {
      const { scopes, error, write } = program;
      const known = [
        ...write.members.split(" "),
        ...scopes.variables.filter((one) => scopes.isMember(one)).map(({ id }) => id),
      ].filter(Boolean);
      // In JavaScript a property that is not there is only undefined, with no error.
      const isOdd = ({ text, parent }: Node): boolean =>
        error?.unknownNames.includes(text) ||
        (as("call", parent?.parent)?.callee !== parent &&
          (!known.includes(text) || text === "length" || text === "size"));
      const properties = program.all("member").map(({ property }) => property);
      return respelt(
        properties.filter(isOdd),
        ({ text }) => known.filter((word) => isNear(word, text)),
        (old, mended) => `${old} becomes ${mended}.`,
      );
    },
  },
  {
    id: "missing-sign",
    rank: "trap",
    mendsCompileErrors: true,
    mends: {
      "js java cpp c": "row = (row + 1« → )»;",
      py: "if k == 0« → :»\n  return 1",
      "java c rs": "row = 1« → ;»\nreturn row;",
    },
    leaves: { any: "return (row + 1);" },
    *find({ source, error, write }) {
      if (error?.line === undefined || error.unknownNames.length > 0) return;
      // A compiler may notice only on the next line that something is missing.
      const lines = matches(source.code, /\S(?:.*\S)?/g).filter(
        ({ from }) => lineAt(source.code, from) <= (error.line as number),
      );
      for (const { to, text } of lines.slice(-2).reverse()) {
        const count = (sign: string): number => text.split(sign).length - 1;
        const ending = /\s*[;:{]$/.exec(text)?.[0] ?? "";
        const add = (sign: string, at: number) =>
          fix(insert(at, sign), `This line lacks a ${code(sign)}.`, { isCertain: true });
        for (const [open, close] of ["()", "[]"])
          if (count(open) === count(close) + 1) yield add(close, to - ending.length);
        const isHeading = /^(if|elif|else|for|while|def|class)\b/.test(text);
        if (write.end === ";" && !isHeading && /[\w)\]+-]$/.test(text) && !text.startsWith("#")) yield add(";", to);
        if (!source.language.scoping.blocks && isHeading && !text.includes(":")) yield add(":", to);
      }
    },
  },
];
