import { shown } from "../engine/index.js";
import { OPTIONS } from "./options.js";
import { COMMAND_NAMES } from "./program.js";

const IMPLIED = /^--(board|moves|from)(=|$)/;

/**
 * Rewrites `N K ROW COLUMN [options]` as the `survive` command. It runs before commander, which
 * would take a negative number for an unknown option.
 */
export function expandShortForm(words: readonly string[]): readonly string[] {
  const options = Object.values(OPTIONS);
  const takesValue = (word: string): boolean => options.some((option) => option.long === word && option.required);
  const operands: string[] = [];
  const rest: string[] = [];
  for (const [i, word] of words.entries()) {
    const isOption = /^--|^-[a-zA-Z]$/.test(word) || takesValue(words[i - 1]);
    (isOption ? rest : operands).push(word);
  }
  const named = operands[0] === "help" || COMMAND_NAMES.includes(operands[0]);
  // A word that is no command is left to commander, which suggests the nearest one.
  if (named || operands.length === 0 || (operands.length !== 4 && /^[a-z]/i.test(operands[0]))) return words;
  if (rest.includes("--help") || rest.includes("-h")) return ["survive", "--help"];
  if (operands.length !== 4) {
    const unknown = rest.find(
      (word) => word.startsWith("--") && !options.some(({ long }) => long === word.split("=")[0]),
    );
    if (unknown) throw new RangeError(`unknown option ${shown(unknown)}; see knightwalk survive --help`);
    throw new RangeError(`the short form takes four numbers, N K ROW COLUMN; got ${shown(operands.join(" "))}`);
  }
  const repeated = rest.find((word) => IMPLIED.test(word));
  if (repeated) throw new RangeError(`${shown(repeated)} does not go with N K ROW COLUMN, which give it already`);
  const [n, k, row, column] = operands;
  return ["survive", `--board=${n}`, `--moves=${k}`, `--from=${row},${column}`, ...rest];
}
