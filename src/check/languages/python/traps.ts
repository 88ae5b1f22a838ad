// The mistakes that are Python's own.
import { code, fix, type Rule } from "../../repair/rule.js";
import { ROUNDS_DOWN } from "../../repair/rules/chances.js";
import { respelt, unknownNames } from "../../repair/rules/names.js";
import { shallowCopies, sharedRows } from "../../repair/rules/shared-traps.js";
import { memoIn } from "../../source/memo.js";
import { holds, insert, matches, replace } from "../../syntax/patches.js";
import { as, bare, inside, type Node, operation } from "../../syntax/tree.js";

const PYTHON_3: Record<string, string> = {
  xrange: "range",
  raw_input: "input",
  iteritems: "items",
  itervalues: "values",
  iterkeys: "keys",
  has_key: "__contains__",
  maxint: "maxsize",
};

export const PYTHON_TRAPS: Rule[] = [
  {
    id: "python-shared-rows",
    rank: "trap",
    mends: { py: "table = «[[0] * n] * n → [[0] * n for _ in range(n)]»" },
    leaves: { py: "table = [[0] * n for _ in range(n)]" },
    find: (program) =>
      sharedRows(program, (node) => {
        const product = operation(node, "*");
        const list = as("list", product?.left);
        return product && list?.items.length === 1 ? { item: list.items[0], count: bare(product.right) } : undefined;
      }),
  },
  {
    id: "python-shallow-copy",
    rank: "likely",
    cures: ["in-place"],
    mends: { py: "table = [[0]]\nolder = «table.copy() → [line[:] for line in table]»" },
    leaves: { py: "table = [[0]]\nolder = deepcopy(table)" },
    find: (program) => shallowCopies(program, /\b(copy|list)\(.*\)$(?<!deepcopy\(.*)|\[\s*:\s*\]$/),
  },
  {
    id: "other-language",
    rank: "trap",
    mendsCompileErrors: true,
    mends: { py: "for step in «xrange → range»(k): pass\nif row > 0 and k > 0: return 1" },
    leaves: { py: "for step in range(k): pass" },
    *find(program) {
      const words = [...unknownNames(program), ...program.all("member").map(({ property }) => property)];
      yield* respelt(
        words.filter(({ text }) => Object.hasOwn(PYTHON_3, text)),
        ({ text }) => [PYTHON_3[text]],
        (old, mended) => `${old} belongs to Python 2. Python 3 calls it ${mended}.`,
      );
      const signs = matches(program.source.code, /&&|\|\|/g).map((sign) =>
        replace(sign, sign.text === "&&" ? "and" : "or"),
      );
      yield fix(signs, "Python writes `and` for `&&`, and `or` for `||`.", { isCertain: true });
    },
  },
  {
    id: "missing-self",
    rank: "trap",
    mends: { py: "class Solution:\n  def knightProbability(« → self, »n, k, row, column): return 1" },
    leaves: { py: "class Solution:\n  def knightProbability(self, n, k, row, column): return 1" },
    *find(program) {
      for (const {
        name,
        parameters: [first],
        parent,
      } of program.all("function"))
        if (name && first && parent?.parent?.kind === "owner" && first.name?.id !== "self")
          yield fix(
            insert(first.node.from, "self, "),
            `A method is given its object as its first argument, and ${code(name)} has no \`self\` to take it.`,
          );
    },
  },
  {
    id: "missing-import",
    rank: "trap",
    mends: { py: "« → import math\n»def knightProbability(n, k, row, column): return math.pow(8, k)" },
    leaves: { py: "import math\ndef knightProbability(n, k, row, column): return math.pow(8, k)" },
    // An edit that writes a word brings its import with it.
    find: (program) =>
      unknownNames(program)
        .filter(({ id }) => program.write.importOf?.(id, program.source))
        .map((name) => fix(replace(name, name.text), `${code(name)} is used, but is never imported.`)),
  },
  {
    id: "missing-nonlocal",
    rank: "trap",
    mends: { py: "total = 0\ndef go(left):\n« →   nonlocal total\n»  total += left" },
    leaves: { py: "total = 0\ndef go(left):\n  return total + left" },
    *find(program) {
      for (const { id, scope, definitions } of program.scopes.variables) {
        const [first] = program.bodyOf(as("function", scope));
        const outer =
          first && definitions[0].parent?.kind === "assign" ? program.scopes.visibleAt(scope, id)[1] : undefined;
        const word = outer?.scope.parent ? "nonlocal" : "global";
        if (outer)
          yield fix(
            program.before(first, `${word} ${id}`),
            `Assigning to ${code(id)} in this function makes a new variable of that name. ${code(word)} makes it the outer one.`,
          );
      }
    },
  },
  {
    id: "keys-for-values",
    rank: "trap",
    mends: { py: "table = {}\nfor (i, j), share in table« → .items()»: table[i, j] = share" },
    leaves: { py: "table = []\nreturn sum(table)" },
    *find(program) {
      const isDictionary = (node: Node | undefined): node is Node =>
        node?.kind === "name" &&
        /^(\{(\}|.*:)|defaultdict|dict|Counter|collections\.(defaultdict|Counter))/s.test(
          program.firstValueOf(node)?.text ?? "",
        );
      const mend = (table: Node, method: string) =>
        fix(
          insert(table.to, `.${method}()`),
          `Going through the dictionary ${code(table)} gives only its keys. ${code(`.${method}()`)} gives the values too.`,
        );
      for (const { over } of program.all("loop")) if (isDictionary(over)) yield mend(over, "items");
      for (const {
        items: [first],
      } of program.calls("sum"))
        if (isDictionary(first)) yield mend(first, "values");
    },
  },
  {
    id: "floor-division",
    rank: "trap",
    confirms: ROUNDS_DOWN,
    mends: { py: "return row «// → /» 8 + np.zeros(n, dtype=int)[0]" },
    leaves: { py: "return row / 8" },
    *find(program) {
      if (!program.exercise.isChance) return;
      for (const { operator } of [...program.all("binary"), ...program.all("assign")])
        if (operator?.text.startsWith("//"))
          yield fix(
            replace(operator, operator.text.slice(1)),
            "`//` rounds the quotient down, so a chance below 1 becomes 0. `/` keeps the fraction.",
            { group: "//" },
          );
      for (const type of program
        .calls("zeros", "ones", "full", "array")
        .flatMap(({ items }) => items.filter(({ text }) => /^(\w+\.)?int\d*$/.test(text))))
        yield fix(replace(type, "float"), `An array of ${code(type)} holds only whole numbers.`, { group: "dtype" });
    },
  },
  {
    id: "float-for-count",
    rank: "trap",
    cures: ["precision"],
    confirms: {
      cause: "precision",
      advice: "it works out a large count in floating point, which keeps only about 16 digits.",
    },
    exercise: "2400",
    mends: { py: "return factorial(k) «/ → //» factorial(endPos)" },
    leaves: { py: "return factorial(k) // factorial(endPos)" },
    *find(program) {
      if (program.exercise.isChance) return;
      for (const { operator } of [...program.all("binary"), ...program.all("assign")])
        if (operator?.text === "/" || operator?.text === "/=")
          yield fix(
            replace(operator, `/${operator.text}`),
            "`/` gives a floating-point number, which keeps only about 16 digits. `//` gives a whole one, with all of them.",
            { group: "/" },
          );
      for (const type of matches(program.source.code, /(?<=dtype\s*=\s*)(\w+\.)?int\d*\b/g))
        yield fix(
          replace(type, "object"),
          `An array of ${code(type)} overflows past 64 bits. One of \`object\` holds Python's own whole numbers.`,
          { group: "dtype" },
        );
    },
  },
  {
    id: "cache",
    rank: "trap",
    cures: ["exponential"],
    mends: {
      py: "« → from functools import lru_cache\n»def knightProbability(n, k, row, column):\n« →   @lru_cache(None)\n»  def go(left): return go(left - 1)",
    },
    leaves: { py: "@lru_cache(None)\ndef go(left): return go(left - 1)" },
    *find(program) {
      const { code: text } = program.source;
      for (const size of matches(text, /(?<=@[\w.]*lru_cache)\b(?!\s*\([^)]*None)(\s*\([^)]*\))?/g))
        yield fix(
          replace(size, "(None)"),
          "This cache keeps only so many results (128, unless it is told otherwise). With `None` it keeps all.",
          { isCertain: !/\d{5}/.test(size.text) },
        );
      for (const word of matches(text, /(?<=^[ \t]*)(functools\.)?(lru_cache\(.*\)|cache)(?=\s*\n\s*def )/gm))
        yield fix(insert(word.from, "@"), `Without \`@\`, ${code(word)} does nothing to the function below it.`, {
          isCertain: true,
        });
      // A cache on top would hide a slip in the memo that is there.
      if (memoIn(program)) return;
      for (const owner of program.recursiveFunctions())
        if (owner.name && owner.parent?.kind === "block")
          yield fix(
            program.before(owner, "@lru_cache(None)"),
            `Nothing keeps the results of ${code(owner.name)}. The cache keeps them, so that each state is worked out once.`,
          );
    },
  },
  {
    id: "default-memo",
    rank: "trap",
    cures: ["state", "exponential"],
    mends: { py: "def go(left, memo={}): return go(left - 1« → , memo=memo»)\nreturn go(k« → , memo={}»)" },
    leaves: { py: "def go(left, memo=None): return go(left - 1, memo)\nreturn go(k, {})" },
    *find(program) {
      for (const owner of program.all("function")) {
        for (const { name, initial } of owner.parameters) {
          if (!name || !initial || !/^[[{]/.test(initial.text)) continue;
          const calls = program
            .all("call")
            .filter(
              (call) => program.calleeOf(call) === owner && !inside("name", call).some(({ id }) => id === name.id),
            );
          const patches = calls.map((call) =>
            insert(call.to - 1, `, ${name.id}=${holds(owner, call) ? name.id : initial.text}`),
          );
          yield fix(
            patches,
            `A default value is made once, for all calls, so ${code(name)} outlives a case. Now each case passes a new one.`,
          );
        }
      }
      for (const node of program.operations("||").filter(({ right }) => right.text === "{}"))
        yield fix(
          replace(node, `{} if ${node.left.text} is None else ${node.left.text}`),
          `An empty dictionary is false, so ${code(node)} makes a new one in place of a memo that is still empty.`,
          { isCertain: true },
        );
    },
  },
];
