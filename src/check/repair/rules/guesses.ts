// Blind changes of one operator, term or word, for the slips that no other rule knows.
import { replace } from "../../languages/patches.js";
import { ancestors, bare, inside } from "../../languages/tree.js";
import { substitute } from "./arithmetic.js";
import { fix, type Rule } from "./rule.js";

/** What each operator does, and those that it may have been meant for. The first of them is the likeliest. */
const OPERATORS: Record<string, [meaning: string, others: string]> = {
  "<": ["asks for less", "> >= == !="],
  "<=": ["asks for at most", ">= > =="],
  ">": ["asks for more", "< <= != =="],
  ">=": ["asks for at least", "<= < =="],
  "==": ["asks for equal values", "!= >= < > <="],
  "!=": ["asks for different values", "== > >= <"],
  "+": ["adds", "- *"],
  "-": ["subtracts", "+"],
  "*": ["multiplies", "/ +"],
  "/": ["divides", "* %"],
  "//": ["divides", "%"],
  "%": ["takes the remainder", "/ //"],
  "**": ["raises to a power", "*"],
  "&": ["joins bits", "%"],
  "+=": ["adds", "-= *="],
  "-=": ["subtracts", "+="],
  "*=": ["multiplies", "+= /="],
  "/=": ["divides", "*="],
  "++": ["counts up", "--"],
  "--": ["counts down", "++"],
};
const WORDS = [
  "min max",
  "max sum",
  "len sum",
  "any all",
  "pop popleft",
  "pop shift",
  "keys values",
  "true false",
  "True False",
].map((pair) => pair.split(" "));

export const GUESSES: Rule[] = [
  {
    id: "wrong-operator",
    rank: "lapse",
    why: "In `{0}`, the `{1}` {2}. What is needed here is `{3}`, which {4}.",
    examples: { "js java cpp": "return knightProbability(n, k «+ → -» 1, row, column);", py: "row «*= → +=» column" },
    *find(program) {
      for (const node of [
        ...program.all("binary"),
        ...program.all("assign"),
        ...program.all("unary").filter(({ operator }) => operator.text.length > 1),
      ]) {
        const { operator } = node;
        const [meaning, others = ""] = (operator && OPERATORS[operator.text]) ?? [];
        for (const [i, other] of operator && meaning ? others.split(" ").entries() : [])
          yield {
            ...fix(
              replace(operator as never, other),
              node,
              operator as never,
              meaning as string,
              other,
              OPERATORS[other][0],
            ),
            isRemote: i > 0,
            group: i > 0 ? undefined : `${operator?.text}`,
          };
      }
    },
  },
  {
    id: "needless-term",
    rank: "guess",
    why: "`{0}` does not belong {2}: `{1}` alone is right. It is taken out.",
    examples: { "js java cpp": "return «row * column → row»;" },
    *find(program) {
      for (const node of program.operations("+", "-", "*", "/", "%", "&&", "||"))
        for (const [kept, dropped] of [node.children, node.children.toReversed()])
          yield fix(substitute(node, kept.text), dropped, bare(kept), program.useOf(node));
    },
  },
  {
    id: "wrong-constant",
    rank: "guess",
    why: "`{0}` is the wrong value {2}. It must be `{1}`.",
    examples: { "js java cpp": "return row * «5 → 2»;" },
    *find(program) {
      for (const node of program.all("number")) {
        const isListed = ancestors(node).some((outer) => outer.kind === "list" && inside("number", outer).length > 8);
        const values = isListed
          ? []
          : [0, 1, 2, -node.value, program.exercise.leaps?.length ?? 3].filter((value) => value !== node.value);
        const names = isListed
          ? []
          : program
              .variablesAt(node, "number")
              .filter((one) => program.roleOf(one.definitions[0]))
              .map((one) => program.scopes.nameOf(one));
        for (const text of new Set([
          ...values.map((value) => (node.isWhole ? `${value}` : program.write.real(value))),
          ...names,
        ]))
          yield fix(replace(node, text), node, text, program.useOf(node));
      }
    },
  },
  {
    id: "wrong-word",
    rank: "lapse",
    why: "`{0}` stood where `{1}` is needed, {2}.",
    examples: { py: "return «max → sum»(table)" },
    *find(program) {
      for (const node of program.nodes.filter((one) => one.children.length === 0 && !program.scopes.of(one)))
        for (const pair of WORDS.filter((words) => words.includes(node.text))) {
          const other = pair[1 - pair.indexOf(node.text)];
          yield fix(replace(node, other), node, other, program.useOf(node));
        }
    },
  },
];
