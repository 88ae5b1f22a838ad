import type { Option } from "commander";
import { shown } from "../engine/index.js";
import { OPTIONS } from "./options.js";
import { COMMAND_NAMES } from "./program.js";

/** The options that the four numbers stand for. */
const IMPLIED = /^--(board|moves|from)(=|$)/;

const optionNamed = (word: string): Option | undefined => Object.values(OPTIONS).find(({ long }) => long === word);

/**
 * Rewrites `N K ROW COLUMN [options]` as the `survive` command. It runs before commander, which
 * would take a negative number for an unknown option.
 */
export function expandShortForm(words: readonly string[]): readonly string[] {
  const isOptionOrValue = (word: string, i: number): boolean =>
    /^--|^-[a-zA-Z]$/.test(word) || optionNamed(words[i - 1])?.required === true;
  const rest = words.filter(isOptionOrValue);
  const operands = words.filter((word, i) => !isOptionOrValue(word, i));
  const [first] = operands;
  if (first === undefined || first === "help" || COMMAND_NAMES.includes(first)) return words;
  // A word that is no command is left to commander, which suggests the nearest one.
  if (operands.length !== 4 && /^[a-z]/i.test(first)) return words;
  if (rest.includes("--help") || rest.includes("-h")) return ["survive", "--help"];
  if (operands.length !== 4) {
    const unknown = rest.find((word) => word.startsWith("--") && !optionNamed(word.split("=")[0]));
    if (unknown) throw new RangeError(`unknown option ${shown(unknown)}; see knightwalk survive --help`);
    throw new RangeError(`the short form takes four numbers, N K ROW COLUMN; got ${shown(operands.join(" "))}`);
  }
  const repeated = rest.find((word) => IMPLIED.test(word));
  if (repeated) throw new RangeError(`${shown(repeated)} does not go with N K ROW COLUMN, which give it already`);
  const [n, k, row, column] = operands;
  return ["survive", `--board=${n}`, `--moves=${k}`, `--from=${row},${column}`, ...rest];
}
