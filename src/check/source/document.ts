// The code in a saved file: the whole of it, or the blocks of a Markdown note or the cells of a notebook.
import { shown } from "../../engine/index.js";
import { type Exercise, usageOf } from "../exercises/exercise.js";
import { EXTENSIONS, loadLanguage } from "../languages/index.js";
import type { LanguageId, Source } from "../syntax/language.js";
import { applyPatches, lineAt, type Span } from "../syntax/patches.js";
import { readSource } from "../syntax/source.js";
import { descendants } from "../syntax/tree.js";
import { type Block, plainBlock } from "./block.js";
import { callableIn, isAttempt, NoSolutionError } from "./entry.js";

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
    (node.kind === "name" || node.kind === "type") && !scopes.of(node) ? node.text : [],
  );
  return { defined: /\bimport\s+\*/.test(code) ? [...defined, "*"] : defined, needed };
}

/** The last block that holds a solution, the blocks that it needs, and the other attempts. */
async function chooseBlocks(
  blocks: Block[],
  exercises: readonly Exercise[],
): Promise<{ chosen: Block[]; others: number[] }> {
  const parsed = await Promise.all(
    blocks.flatMap((block) => {
      const read = (source: Source) => ({ block, source, ...namesOf(source) });
      return block.id ? [loadLanguage(block.id).then((language) => read(readSource(language, block.text)))] : [];
    }),
  );
  const attempts =
    exercises
      .map((exercise) =>
        parsed.filter(({ source }) => callableIn(source, exercise).some(({ name }) => isAttempt(exercise, name))),
      )
      .find(({ length }) => length > 0) ?? [];
  const main =
    attempts.at(-1) ??
    parsed.findLast(({ source }) => source.language.readsInput.test(source.code)) ??
    parsed.findLast(({ source }) => callableIn(source, exercises[0]).length > 0);
  if (!main) throw new NoSolutionError(`no code block holds a solution: write ${usageOf(exercises[0])} in one`);

  const chosen = [main];
  const isWanted = (name: string): boolean =>
    name === "*" ||
    (chosen.some(({ needed }) => needed.includes(name)) && !chosen.some(({ defined }) => defined.includes(name)));
  const place = parsed.indexOf(main);
  const nearestFirst = [...parsed.slice(0, place).reverse(), ...parsed.slice(place + 1)];
  const nextWanted = () =>
    nearestFirst.find((one) => !chosen.includes(one) && one.block.id === main.block.id && one.defined.some(isWanted));
  for (let next = nextWanted(); next; next = nextWanted()) chosen.push(next);
  return {
    chosen: parsed.filter((one) => chosen.includes(one)).map(({ block }) => block),
    others: attempts
      .filter((one) => !chosen.includes(one))
      .map(({ block, source }) => block.places[source.code.search(/\S/)]),
  };
}

/** `exercises` are those that may be meant, the likeliest first. */
export async function readDocument(name: string, saved: string, exercises: readonly Exercise[]): Promise<Document> {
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
        exercises,
      );

  // Empty lines put each block on the lines that it has in the file, so that messages name those.
  let text = "";
  let places: number[] = [];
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
