// The code in a saved file: the whole of it, or the blocks of a Markdown note or the cells of a notebook.
import { shown } from "../../engine/index.js";
import { EXTENSIONS, loadLanguage } from "../languages/index.js";
import { type LanguageId, readSource, type Source } from "../languages/language.js";
import { applyPatches, lineAt, type Span } from "../languages/patches.js";
import { descendants } from "../languages/tree.js";
import { type Block, plainBlock } from "./block.js";
import { attemptsIn, callableIn, NoSolutionError, type Signature, usageOf } from "./entry.js";

export interface Document {
  readonly name: string;
  readonly saved: string;
  readonly source: Source;
  /** The first lines of attempts in blocks that were left out. */
  readonly leftOut: readonly number[];
  /** The file's line for a place in the source. */
  lineOf(index: number): number;
  /** The whole file, with patches of the source made in it. */
  patched(patches: readonly Span[]): string;
}

export const DOCUMENT_EXTENSIONS: readonly string[] = [...EXTENSIONS.keys(), ".md", ".ipynb"];

/** The names that a block defines or imports at its top level, and those that it needs from another. */
function namesOf({ root, scopes, code }: Source): { defined: string[]; needed: string[] } {
  const defined = scopes.variables.filter(({ scope }) => scope === root).map(({ id }) => id);
  const needed = descendants(root).flatMap((node) =>
    /^(name|type)$/.test(node.kind) && !scopes.of(node) ? node.text : [],
  );
  return { defined: /\bimport\s+\*/.test(code) ? [...defined, "*"] : defined, needed };
}

/** The last block that holds a solution, the blocks that it needs, and the other attempts. */
async function chooseBlocks(
  blocks: Block[],
  signatures: readonly Signature[],
): Promise<{ chosen: Block[]; others: number[] }> {
  const parsed = await Promise.all(
    blocks.flatMap((block) => {
      const read = (source: Source) => ({ block, source, ...namesOf(source) });
      return block.id ? [loadLanguage(block.id).then((language) => read(readSource(language, block.text)))] : [];
    }),
  );
  const attempts =
    signatures
      .map((signature) => parsed.filter(({ source }) => attemptsIn(source, signature).length > 0))
      .find(({ length }) => length > 0) ?? [];
  const main =
    attempts.at(-1) ??
    parsed.findLast(({ source }) => source.language.readsInput.test(source.code)) ??
    parsed.findLast(({ source }) => callableIn(source, signatures[0]).length > 0);
  if (!main) throw new NoSolutionError(`no code block holds a solution: write ${usageOf(signatures[0])} in one`);

  const chosen = [main];
  const isWanted = (name: string): boolean =>
    name === "*" ||
    (chosen.some(({ needed }) => needed.includes(name)) && !chosen.some(({ defined }) => defined.includes(name)));
  const place = parsed.indexOf(main);
  const nearestFirst = [...parsed.slice(0, place).reverse(), ...parsed.slice(place + 1)];
  for (let grown = true; grown; ) {
    const next = nearestFirst.find(
      (one) => !chosen.includes(one) && one.block.id === main.block.id && one.defined.some(isWanted),
    );
    grown = next !== undefined && chosen.push(next) > 0;
  }
  return {
    chosen: parsed.filter((one) => chosen.includes(one)).map(({ block }) => block),
    others: attempts
      .filter((one) => !chosen.includes(one))
      .map(({ block, source }) => block.places[source.code.search(/\S/)]),
  };
}

/** `signatures` are those of the functions that may be meant, the likeliest first. */
export async function readDocument(name: string, saved: string, signatures: readonly Signature[]): Promise<Document> {
  const extension = /\.[^./\\]*$/.exec(name)?.[0].toLowerCase() ?? "";
  if (!DOCUMENT_EXTENSIONS.includes(extension)) {
    const known = DOCUMENT_EXTENSIONS.join(" ");
    throw new RangeError(`${shown(name)} must end in one of ${known}; for another language use --run "COMMAND"`);
  }
  const id = EXTENSIONS.get(extension);
  const { chosen, others } = id
    ? { chosen: [plainBlock(saved, id)], others: [] }
    : await chooseBlocks(
        (await (extension === ".md" ? import("./markdown.js") : import("./notebook.js"))).blocksIn(saved),
        signatures,
      );

  // Empty lines put each block on the lines that it has in the file, so that messages name those.
  let [text, places] = ["", [] as number[]];
  for (const block of chosen) {
    const gap = Math.max(Number(text !== ""), lineAt(saved, block.places[0]) - lineAt(text, text.length));
    const end = places.pop() ?? block.places[0];
    places = places.concat(new Array(gap).fill(end), block.places);
    text += "\n".repeat(gap) + block.text;
  }
  return {
    name,
    saved,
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
