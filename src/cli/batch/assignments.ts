// `n = 3, k = 2, row = 0, column = 0`, in a statement, in source code or in our own output.
import { looksLikeAnswer } from "./bare.js";
import { isNumeric, type Pair } from "./entry.js";
import { isArgument, isRule, roleOf } from "./names.js";

const NAME = /(?<![\p{L}\d_])([\p{L}_]+)["']?\s*(?::\s*(?:int|number)\s*=|:=|[=:])(?!=)\s*/gu;
/** A value may hold commas and spaces only between digits. */
const VALUES = {
  holes: /^(?:[[(\s]*(?:[a-z]\d+|\d+, ?\d+)(?::[a-z\d,]*\d)?[\])]*[,;+]?)+|^\[\s*\]|^[^\s,;]+/i,
  piece: /^["']?(?:\w+(?:,\d+)?\+?)+/,
  other: /^(?:\d+(?:,\d+| \d{3}(?!\d))+|[^\s,;=:)}、。]+)(?![^\s,;]*\s*=)/,
};

export const withoutStop = (value: string): string => value.replace(/[.,;]$/, "");

/** The named fields of a line, and what follows the last. A sentence that mentions "k = 1" has none, nor has `n: int`. */
export function assignmentsIn(text: string): { pairs: Pair[]; rest: string } {
  const pairs: Pair[] = [];
  let [between, end] = ["", 0];
  for (const { 0: head, 1: name, index } of text.matchAll(NAME)) {
    const role = roleOf(name);
    const from = index + head.length;
    const value = (role === "holes" || role === "piece" ? VALUES[role] : VALUES.other).exec(text.slice(from))?.[0];
    // A name that is not known still counts where it stands among those that are.
    if (index < end || !value || role === "answer" || (!role && (!head.includes("=") || looksLikeAnswer(value))))
      continue;
    pairs.push([name, withoutStop(value.trim()).replace(/^["'](?=\D)|["']$/g, "")]);
    between += ` ${text.slice(end, index)}`;
    end = from + value.length;
  }
  const given = pairs.filter(
    ([name, value]) => isRule(roleOf(name)) || (isArgument(roleOf(name)) && isNumeric(value)),
  ).length;
  const rest = text.slice(end);
  const words = `${between.replace(/^[^:]*:/, "")} ${rest.replace(/\p{L}+\s*:.*/u, "")}`.match(/\p{L}+/gu) ?? [];
  return given >= 3 || (given > 0 && words.length <= given) ? { pairs, rest } : { pairs: [], rest: text };
}
