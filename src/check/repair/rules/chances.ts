// Slips in the arithmetic of chances: the power, the division by the number of moves, and rounding.

import type { Diagnosis } from "../../diagnosis/diagnosis.js";
import { grouped } from "../../syntax/language.js";
import { replace } from "../../syntax/patches.js";
import { around, as, bare, type Node, operation } from "../../syntax/tree.js";
import { type Editable, substitute } from "../editable.js";
import { change, code, fix, type Rule } from "../rule.js";

export const ROUNDS_DOWN: Diagnosis = {
  cause: "divisor",
  advice: "it divides in whole numbers, which rounds each chance down. Keep chances in floating point.",
};

/** What each move divides by, or undefined where the answer is no chance. */
const choicesOf = ({ exercise }: Editable): number | undefined =>
  exercise.isChance ? exercise.piece.leaps.length : undefined;

function divisorsIn(program: Editable): Node[] {
  const divisors = [
    ...program.operations("/").map(({ right }) => right),
    ...program.all("assign").flatMap(({ operator, value }) => (operator?.text === "/=" && value) || []),
  ];
  return divisors.map((divisor) => program.scopes.valueOf(divisor) ?? divisor);
}

export const CHANCES: Rule[] = [
  {
    id: "xor-for-power",
    rank: "trap",
    cures: ["divisor"],
    mendsCompileErrors: true,
    mends: { any: "return row / «(8 ^ k) → (8 ** k)»;" },
    leaves: { any: "k = k ^ 1;" },
    *find(program) {
      for (const node of program.operations("^")) {
        // In a / 8 ^ k the division comes first.
        const base = operation(node.left, "/", "*")?.right ?? node.left;
        const power = program.write.power(base.text, bare(node.right).text);
        const patch = base === node.left ? substitute(node, power) : replace({ from: base.from, to: node.to }, power);
        const value = program.scopes.constant(base) ?? 0;
        const why = `\`^\` is an exclusive or, not a power. The power is written ${code(power)}.`;
        if (value > 1 && !operation(node.right, "+"))
          yield fix(patch, why, { isCertain: value === choicesOf(program) });
      }
    },
  },
  {
    id: "rounded",
    rank: "trap",
    confirms: { cause: "divisor", advice: "it rounds a chance, and so loses digits that the answer needs." },
    mends: { any: "return «round(row / 8) → row / 8»;", js: "return «Number((row / 8).toFixed(2)) → row / 8»;" },
    leaves: { any: "return row / 8;" },
    *find(program) {
      if (!program.exercise.isChance) return;
      const why = (name: string): string => `${code(name)} throws digits away. It is taken out.`;
      for (const call of program.calls("toFixed")) {
        const outer = as("call", call.parent?.parent);
        const whole = outer?.name === "Number" || outer?.name === "parseFloat" ? outer : call;
        if (call.owner) yield fix(substitute(whole, bare(call.owner).text), why(call.name));
      }
      for (const call of program
        .calls("int", "round", "floor", "trunc", "ceil", "parseInt", "Floor", "Round")
        .filter(({ items }) => items.length > 0)) {
        // As in round(x * 1000) / 1000.
        const [scaled, over] = [operation(call.items[0], "*"), operation(call.parent, "/")];
        yield fix(
          scaled && over ? substitute(over, scaled.left.text) : substitute(call, call.items[0].text),
          why(call.callee.text),
        );
      }
    },
  },
  {
    id: "few-decimals",
    rank: "trap",
    mends: {
      cpp: 'int main() { int n; cin >> n; printf("%.«3 → 9»f", 0.5); }',
      js: "const input = process.stdin; console.log(input.toFixed(«3 → 9»));",
    },
    leaves: { cpp: 'int main() { int n; cin >> n; printf("%.6f", 0.5); }' },
    *find(program) {
      if (program.entry || !program.exercise.isChance) return;
      const formats = program.all("string").flatMap(({ from, text }) =>
        Array.from(text.matchAll(/(?<=[%:]\d*\.)[0-4](?=l?[f}])/g), ({ 0: digit, index }) => ({
          from: from + index,
          to: from + index + 1,
          text: digit,
        })),
      );
      const counts = program
        .calls("setprecision", "precision", "toFixed")
        .flatMap(({ items: [first] }) => (first?.kind === "number" && first.value < 5 ? first : []));
      for (const digits of [...formats, ...counts])
        yield fix(
          replace(digits, "9"),
          `This prints only ${digits.text} digits, and five decimals must be right. Nine are enough.`,
          { isCertain: true },
        );
    },
  },
  {
    id: "divisor",
    rank: "likely",
    cures: ["divisor", "overflow", "finished-walks", "over-squares", "last-move"],
    mends: {
      any: "return row / «4 → 8»;",
      py: "return row / «(8 * k) → 8 ** k»",
      js: "row += table[column]« →  / 8»;",
    },
    leaves: { any: "return 1;" },
    *find(program) {
      const choices = choicesOf(program);
      if (!choices) return;
      const { real, power } = program.write;
      const allWalks = (node: Node): string[] =>
        [program.movesAt(node) ?? []].flat().map((moves) => power(`${choices}`, moves));
      for (const divisor of divisorsIn(program))
        for (const text of [real(choices), ...allWalks(divisor)])
          yield fix(replace(divisor, text), `It now divides by ${code(text)}, in place of ${code(bare(divisor))}.`, {
            group: divisor.text + text,
          });
      for (const factor of program.all("number").filter(({ value }) => value > 0 && value < 1))
        yield change(factor, replace(factor, `${1 / choices}`), { group: factor.text });
      for (const value of program.values().filter(({ kind }) => kind !== "assign"))
        for (const text of [real(choices), ...(value.parent?.kind === "assign" ? [] : allWalks(value))])
          yield fix(
            replace(value, `${grouped(value.text)} / ${text}`),
            `${code(value)} is now divided by ${code(text)}.`,
            { group: value.text + text },
          );
      for (const node of program.operations("/")) yield change(node, substitute(node, bare(node.left).text));
    },
  },
  {
    id: "other-result",
    rank: "possible",
    mends: { py: "table = [[1]]\nreturn «table[row][column] → sum(map(sum, table))»", any: "return « → 1 - »row;" },
    leaves: { any: "row = column;" },
    *find(program) {
      const results = program
        .values()
        .filter((one) => one.parent?.kind !== "assign" && around("function", one) === program.entry?.node);
      for (const value of results) {
        const [start, moves] = [program.startAt(value), program.movesAt(value)];
        const boards = program.namesAt(value, "container").flatMap((name) => [name, `${name}[${moves}]`]);
        const others = boards.flatMap((board) => [...(start ? [board + start] : []), ...program.write.total(board)]);
        const opposites = program.exercise.isChance ? [`1 - ${grouped(value.text)}`] : [];
        for (const text of [...opposites, ...others])
          yield fix(replace(value, text), `It now returns ${code(text)}, in place of ${code(value)}.`);
      }
    },
  },
];
