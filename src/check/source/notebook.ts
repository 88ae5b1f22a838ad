// The cells of a Jupyter notebook.
import { findNodeAtLocation, type Node, type ParseError, parseTree } from "jsonc-parser";
import { languageNamed } from "../languages/index.js";
import { type Block, decode, type Range } from "./block.js";
import { NoSolutionError } from "./entry.js";

/** IPython runs a cell under these as code, or saves it as code. Under any other, such as %%script false, it is none. */
const OTHER_CELL = /^\s*%%(?!(time|timeit|capture|prun|writefile|file)\b)/;
/** What IPython runs, and times. */
const TIMED = /(?<=^[ \t]*|=[ \t]*)%time[ \t]+/gm;
/** Its other commands, which are no code. */
const COMMAND = /^([ \t]*)(?:\w+[ \t]*=[ \t]*)?(?:%%?[a-z]|![a-z./]).*/gm;

function withoutCommands({ text, places }: Pick<Block, "text" | "places">): Pick<Block, "text" | "places"> {
  const cut = Array.from(text.matchAll(TIMED), ({ 0: words, index }): Range => [index, index + words.length]);
  return {
    // In a block, something must take the command's place.
    text: text.replace(TIMED, "").replace(COMMAND, (line, indent) => (indent ? `${indent}0` : "").padEnd(line.length)),
    places: places.filter((_, i) => !cut.some(([from, to]) => from <= i && i < to)),
  };
}

export function blocksIn(saved: string): Block[] {
  const errors: ParseError[] = [];
  const root = parseTree(saved, errors);
  const at = (node: Node | undefined, ...path: string[]): Node | undefined => node && findNodeAtLocation(node, path);
  const cells = at(root, "cells")?.children;
  if (errors.length > 0 || !cells)
    throw new NoSolutionError("this is not a Jupyter notebook: save it again, or export its code");
  const named = [at(root, "metadata", "kernelspec", "language"), at(root, "metadata", "language_info", "name")].flatMap(
    (node) => node ?? [],
  );
  const id = named.map(({ value }) => languageNamed(`${value}`)).find(Boolean);
  return cells.flatMap((cell) => {
    const lines = at(cell, "source");
    if (at(cell, "cell_type")?.value !== "code" || !lines) return [];
    const strings = (lines.children ?? [lines]).filter(({ type }) => type === "string");
    const ranges = strings.map(({ offset, length }): Range => [offset + 1, offset + length - 1]);
    const code = decode(saved, ranges, /\\u....|\\.|./gs, (unit) => JSON.parse(`"${unit}"`).replace("\r", ""));
    if (OTHER_CELL.test(code.text)) return [];
    const language = named.length > 0 ? id : "python";
    return { id: language, ...withoutCommands(code), encode: (text) => JSON.stringify(text).slice(1, -1) };
  });
}
