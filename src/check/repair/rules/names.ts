// A name that means nothing: misspelt, or without its object or its import.
import { distance } from "fastest-levenshtein";
import { insert, replace } from "../../languages/patches.js";
import { as, type Node, type Of } from "../../languages/tree.js";
import type { Program } from "../program.js";
import { type Fix, fix, type Rule } from "./rule.js";

/** What the same thing is called in another language. */
const SYNONYMS = [
  "append push add",
  "length size len",
  "has includes contains containsKey",
  "set put",
  "popleft shift poll",
  "True true",
  "False false",
  "None null undefined",
  "Math math",
].map((words) => words.split(" "));
const PYTHON_2 = new Map(
  Object.entries({
    xrange: "range",
    raw_input: "input",
    iteritems: "items",
    itervalues: "values",
    iterkeys: "keys",
    has_key: "__contains__",
    maxint: "maxsize",
  }),
);

const isNamedIn = ({ error }: Program, word: string): boolean =>
  error.split("\n").some((line) => /Error\b/.test(line) && line.split(/[^\w$]+/).includes(word));
/** The names that nothing defines, and that the runtime's error speaks of. */
const unknownNames = (program: Program): Of<"name">[] =>
  program.all("name").filter((name) => !program.scopes.of(name) && isNamedIn(program, name.id));
const isNear = (a: string, b: string): boolean =>
  a !== b &&
  (distance(a.toLowerCase(), b.toLowerCase()) <= (Math.min(a.length, b.length) > 3 ? 2 : 1) ||
    SYNONYMS.some((words) => words.includes(a) && words.includes(b)));

/** Every use of one word is mended at once. */
function* respelt(uses: readonly Node[], choices: (use: Node) => string[]): Generator<Fix> {
  for (const use of uses.filter((one, i) => uses.findIndex(({ text }) => text === one.text) === i)) {
    const all = uses.filter(({ text }) => text === use.text);
    for (const other of choices(use).sort((a, b) => distance(use.text, a) - distance(use.text, b)))
      yield fix(
        all.map((one) => replace(one, other)),
        use,
        other,
      );
  }
}

export const NAMES: Rule[] = [
  {
    id: "python-2",
    rank: "trap",
    only: ["python"],
    why: "`{0}` belongs to Python 2. Python 3 calls it `{1}`.",
    examples: { py: "for step in «xrange → range»(k): pass" },
    find: (program) =>
      respelt(
        [...unknownNames(program), ...program.all("member").map(({ property }) => property)].filter(({ text }) =>
          PYTHON_2.has(text),
        ),
        ({ text }) => [PYTHON_2.get(text) as string],
      ),
  },
  {
    id: "missing-object",
    rank: "trap",
    why: "`{0}` belongs to the object, and is not found under its bare name: it must be written `{1}`.",
    examples: {
      py: "class Solution:\n  def go(self, left): return left\n  def knightProbability(self, n, k, row, column): return «go → self.go»(k)",
      js: "class Solution { go(left) { return left; } knightProbability(n, k, row, column) { return «go → this.go»(k); } }",
    },
    find: (program) =>
      respelt(
        unknownNames(program).filter(({ isMember }) => !isMember),
        (use) => program.scopes.visibleAt(use, use.text).map((member) => program.scopes.nameOf(member)),
      ),
  },
  {
    id: "missing-self",
    rank: "trap",
    only: ["python"],
    why: "A method is given its object as its first argument, and `{0}` had no parameter for that: `self` takes it.",
    examples: { py: "class Solution:\n  def knightProbability(« → self, »n, k, row, column): return 1" },
    *find(program) {
      for (const {
        name,
        parameters: [first],
        parent,
      } of program.all("function"))
        if (name && first && parent?.parent?.kind === "owner" && first.name?.id !== "self")
          yield fix(insert(first.node.from, "self, "), name);
    },
  },
  {
    id: "missing-import",
    rank: "trap",
    why: "`{0}` is used, but was never imported.",
    examples: { py: "« → import math\n»def knightProbability(n, k, row, column): return math.pow(8, k)" },
    *find(program) {
      // An edit that writes a word brings its import with it.
      for (const name of unknownNames(program))
        if (program.write.importOf?.(name.id, program.source)) yield fix(replace(name, name.text), name);
    },
  },
  {
    id: "misspelt-name",
    rank: "trap",
    why: "Nothing is called `{0}` here. The name that was meant is `{1}`.",
    examples: { py: "return «col → column» + row", js: "return «col → column» + row;" },
    find: (program) =>
      respelt(unknownNames(program), (use) => [
        ...(["number", "container", "function"] as const).flatMap((shape) => program.namesAt(use, shape)),
        ...program.write.members.split(" ").filter((word) => isNear(word, use.text)),
      ]),
  },
  {
    id: "keys-for-values",
    rank: "trap",
    only: ["python"],
    why: "Going through the dictionary `{0}` gives only its keys. `{0}.{1}()` gives {2}.",
    examples: { py: "table = {}\nfor (i, j), share in table« → .items()»: table[i, j] = share" },
    *find(program) {
      const isTable = (node: Node | undefined): node is Node =>
        node?.kind === "name" &&
        /^(\{|defaultdict|dict|Counter|collections)/.test(
          as("assign", program.scopes.of(node)?.definitions[0].parent)?.value?.text ?? "",
        );
      for (const { over } of program.all("loop"))
        if (isTable(over)) yield fix(insert(over.to, ".items()"), over, "items", "each key with its value");
      for (const {
        name,
        items: [first],
      } of program.all("call"))
        if (name === "sum" && isTable(first))
          yield fix(insert(first.to, ".values()"), first, "values", "what they hold");
    },
  },
  {
    id: "misspelt-member",
    rank: "trap",
    why: "This object has no `{0}`. The name that was meant is `{1}`.",
    examples: {
      js: "const memo = new Map(); return memo.«hass → has»(k);",
      py: "queue = []\nqueue.«push → append»(k)",
    },
    find(program) {
      const known = [
        ...program.write.members.split(" "),
        ...program.scopes.variables.filter((one) => program.scopes.isMember(one)).map(({ id }) => id),
      ];
      // In JavaScript a property that is not there is only undefined, with no error.
      const isOdd = ({ text, parent }: Node): boolean =>
        isNamedIn(program, text) ||
        (as("call", parent?.parent)?.callee !== parent && (!known.includes(text) || /^(length|size)$/.test(text)));
      if (program.source.language.isCompiled) return [];
      return respelt(
        program
          .all("member")
          .map(({ property }) => property)
          .filter(isOdd),
        ({ text }) => known.filter((word) => isNear(word, text)),
      );
    },
  },
];
