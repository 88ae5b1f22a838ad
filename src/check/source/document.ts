// The code in a saved file: the whole of it, or the blocks of a Markdown note or the cells of a notebook.
import { findNodeAtLocation, type Node as JsonNode, type ParseError, parseTree } from "jsonc-parser";
import { shown } from "../../text/terms.js";
import { EXTENSIONS, guessLanguage, languageNamed, loadLanguage } from "../languages/index.js";
import type { LanguageId } from "../languages/language.js";
import { attemptsIn, definitionsIn } from "./entry.js";
import { readSource, type Source } from "./source.js";
import { applyPatches, lineAt, type Patch } from "./syntax.js";

export interface Document {
  readonly source: Source;
  /** The first lines of attempts in blocks that were left out. */
  readonly leftOut: readonly number[];
  /** The file's line for a place in the source. */
  lineOf(index: number): number;
  /** The whole file, with patches of the source made in it. */
  patched(patches: readonly Patch[]): string;
}

/** Code, with the place in the file of each character and of the end. */
interface Block {
  readonly id: LanguageId | undefined;
  readonly text: string;
  readonly places: readonly number[];
  /** How the file writes new code. */
  encode(text: string): string;
}

export const DOCUMENT_EXTENSIONS: readonly string[] = [...EXTENSIONS.keys(), ".md", ".ipynb"];
export class NoSolutionError extends RangeError {}

/** Each match of `unit` is one character of code, or none. */
function decode(
  saved: string,
  from: number,
  to: number,
  unit: RegExp,
  read: (match: string) => string,
): [string, number[]] {
  let text = "";
  const places: number[] = [];
  for (const { 0: match, index } of saved.slice(from, to).matchAll(unit)) {
    // Code that is copied from a web page brings its no-break spaces along.
    const character = read(match).replace("\u00a0", " ");
    if (character !== "") places.push(from + index);
    text += character;
  }
  return [text, places];
}

function plainBlock(saved: string, id: LanguageId | undefined, from = 0, to = saved.length, margin = ""): Block {
  const unit = new RegExp(`${margin && `^[ \\t>]{1,${margin.length}}|`}\\r\\n|[^]`, "gm");
  let lineStart = true;
  const [text, places] = decode(saved, from, to, unit, (match) => {
    const skipped = lineStart && margin !== "" && /^[ \t>]/.test(match);
    lineStart = /[\r\n]/.test(match);
    return skipped ? "" : lineStart ? "\n" : match;
  });
  const ending = /\r\n?/.exec(saved)?.[0] ?? "\n";
  return {
    id: id ?? guessLanguage(text),
    text,
    places: [...places, to],
    encode: (code) => code.replaceAll("\n", ending + margin),
  };
}

function markdownBlocks(saved: string): Block[] {
  const FENCED = /^([ \t>]*)(`{3,}|~{3,})[ \t{.]*([\w+#]*).*\r?\n([\s\S]*?)(?:^[ \t>]*\2[`~]*[ \t]*$|(?![\s\S]))/dgm;
  return Array.from(saved.matchAll(FENCED)).flatMap(({ 1: margin, 3: tag, indices }) => {
    const id = languageNamed(tag);
    return id || /^(|text|txt|plaintext)$/.test(tag) ? plainBlock(saved, id, ...(indices?.[4] ?? [0, 0]), margin) : [];
  });
}

function notebookBlocks(saved: string): Block[] {
  const errors: ParseError[] = [];
  const root = parseTree(saved, errors);
  const at = (node: JsonNode | undefined, ...path: string[]): JsonNode | undefined =>
    node && findNodeAtLocation(node, path);
  const cells = at(root, "cells")?.children;
  if (errors.length > 0 || !cells)
    throw new RangeError("this is not a Jupyter notebook: save it again, or export its code");
  const id = languageNamed(`${at(root, "metadata", "kernelspec", "language")?.value ?? "python"}`);
  return cells.flatMap((cell) => {
    const lines = at(cell, "source");
    if (at(cell, "cell_type")?.value !== "code" || !lines) return [];
    const strings = (lines.children ?? [lines]).filter(({ type }) => type === "string");
    const parts = strings.map(({ offset, length }) =>
      decode(saved, offset + 1, offset + length - 1, /\\u....|\\.|./gs, (unit) =>
        JSON.parse(`"${unit}"`).replace("\r", ""),
      ),
    );
    const end = strings.map(({ offset, length }) => offset + length - 1).slice(-1);
    // IPython's own commands are no Python.
    const text = parts
      .map(([part]) => part)
      .join("")
      .replace(/^[%!].*/gm, (line) => "#".repeat(line.length));
    return {
      id,
      text,
      places: [...parts.flatMap(([, places]) => places), ...end],
      encode: (code) => JSON.stringify(code).slice(1, -1),
    };
  });
}

/** The names that a block defines or imports at its top level. */
const namesDefinedIn = (text: string): string[] =>
  Array.from(
    text.matchAll(
      /^(?:(?:def|class|function|const|let|var|func)\s+(\w+)|([\w, ]+)(?::.*)?=(?!=)|(?:from \S+ )?import (.*))/gm,
    ),
    (match) => (match[1] ?? match[2] ?? match[3]).match(/\w+|\*/g) ?? [],
  ).flat();

/** The last block that holds a solution, the blocks that it needs, and the other attempts. */
async function chooseBlocks(blocks: Block[]): Promise<{ chosen: Block[]; others: number[] }> {
  const parsed = await Promise.all(
    blocks.flatMap((block) =>
      block.id
        ? [loadLanguage(block.id).then((language) => ({ block, source: readSource(language, block.text) }))]
        : [],
    ),
  );
  const attempts = parsed.filter(({ source }) => attemptsIn(source).length > 0);
  const main =
    attempts.at(-1) ??
    parsed.findLast(({ source }) => source.language.readsInput.test(source.code)) ??
    parsed.findLast(({ source }) => definitionsIn(source).some(({ fits }) => fits));
  if (!main)
    throw new NoSolutionError("no code block holds a solution: write knightProbability(n, k, row, column) in one");

  const chosen = [main];
  const wanted = (name: string): boolean =>
    name === "*" ||
    (chosen.some(({ source }) => new RegExp(`\\b${name}\\b`).test(source.code)) &&
      !chosen.some(({ source }) => namesDefinedIn(source.code).includes(name)));
  const place = parsed.indexOf(main);
  const nearestFirst = [...parsed.slice(0, place).reverse(), ...parsed.slice(place + 1)];
  const local = new Set(definitionsIn(main.source).flatMap(({ parameters }) => parameters));
  for (let grown = true; grown; ) {
    const needed = nearestFirst.find(
      (one) =>
        !chosen.includes(one) &&
        one.block.id === main.block.id &&
        namesDefinedIn(one.source.code).some((name) => !local.has(name) && wanted(name)),
    );
    grown = needed !== undefined && chosen.push(needed) > 0;
  }
  return {
    chosen: parsed.filter((one) => chosen.includes(one)).map(({ block }) => block),
    others: attempts
      .filter((one) => !chosen.includes(one))
      .map(({ block, source }) => block.places[source.code.search(/\S/)]),
  };
}

export async function readDocument(name: string, saved: string): Promise<Document> {
  const extension = /\.[^./\\]*$/.exec(name)?.[0].toLowerCase() ?? "";
  if (!DOCUMENT_EXTENSIONS.includes(extension)) {
    const known = DOCUMENT_EXTENSIONS.join(" ");
    throw new RangeError(`${shown(name)} must end in one of ${known}; for another language use --run "COMMAND"`);
  }
  const id = EXTENSIONS.get(extension);
  const { chosen, others } = id
    ? { chosen: [plainBlock(saved, id)], others: [] }
    : await chooseBlocks(extension === ".md" ? markdownBlocks(saved) : notebookBlocks(saved));

  // Empty lines put each block on the lines that it has in the file, so that messages name those.
  let [text, places] = ["", [] as number[]];
  for (const block of chosen) {
    const gap = Math.max(Number(text !== ""), lineAt(saved, block.places[0]) - lineAt(text, text.length));
    const end = places.pop() ?? block.places[0];
    places = places.concat(new Array(gap).fill(end), block.places);
    text += "\n".repeat(gap) + block.text;
  }
  return {
    source: readSource(await loadLanguage(chosen[0].id as LanguageId), text),
    leftOut: others.map((index) => lineAt(saved, index)),
    lineOf: (index) => lineAt(saved, places[index]),
    patched: (patches) =>
      applyPatches(
        saved,
        patches.map((patch) => ({
          from: places[patch.from],
          to: places[patch.to],
          text: chosen[0].encode(patch.text),
        })),
      ),
  };
}
