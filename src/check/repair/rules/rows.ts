// What the languages' traps share: rows of a table that are one and the same row.
import { patchedText, replace } from "../../syntax/patches.js";
import { inside, type Node } from "../../syntax/tree.js";
import type { Editable } from "../editable.js";
import { code, type Fix, fix } from "../rule.js";

/** Reads a list that repeats one item, such as `[item] * count`. */
type Repetition = (node: Node) => { item: Node; count: Node } | undefined;

export function sharedRows(program: Editable, repetitionOf: Repetition): Fix[] {
  const isRow = ({ text, kind }: Node): boolean => /^([[{]|new )/.test(text) || kind === "call";
  /** With a new item for each place, at every level. */
  function unshared(node: Node): string {
    const { item, count } = repetitionOf(node) ?? {};
    if (item && count && isRow(item)) return program.write.repeated?.(unshared(item), count.text) ?? node.text;
    return patchedText(
      node,
      node.children.map((child) => replace(child, unshared(child))),
    );
  }
  return program.nodes.flatMap((node) => {
    const { item } = repetitionOf(node) ?? {};
    if (!item || !isRow(item)) return [];
    const why = `${code(node)} puts one and the same row into every place, so a write to one row changes them all. Each row must be made anew.`;
    return fix(replace(node, unshared(node)), why, {
      group: "rows",
      isCertain: /^([[{]|(new )?\w*Array\b)/.test(item.text),
    });
  });
}

/** `copying` matches a value that copies only the outer list. */
export function* shallowCopies(program: Editable, copying: RegExp): Generator<Fix> {
  for (const { value } of program.all("assign")) {
    const original =
      value && copying.test(value.text)
        ? inside("name", value).findLast((name) => program.shapeOf(name) === "container")
        : undefined;
    if (!value || !original) continue;
    for (const copy of program.write.copy(original.text))
      yield fix(
        replace(value, copy),
        `${code(value)} copies only the outer list, and not any rows in it. It becomes ${code(copy)}.`,
      );
  }
}
