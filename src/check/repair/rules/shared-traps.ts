// Traps that some of the languages share.
import { isPlainAssignment } from "../../source/program.js";
import { insert, patchedText, replace } from "../../syntax/patches.js";
import { inside, type Node, ORDERINGS, operation } from "../../syntax/tree.js";
import type { Editable } from "../editable.js";
import { code, type Fix, fix, type Rule } from "../rule.js";

export const CHAINED_COMPARISON: Rule = {
  id: "chained-comparison",
  rank: "trap",
  cures: ["bounds", "late-edge"],
  mendsCompileErrors: true,
  mends: { any: "return 0 <= row« →  && row» < n;" },
  leaves: { any: "return 0 <= row && row < n;" },
  *find(program) {
    for (const node of program.operations(...ORDERINGS)) {
      const first = operation(node.left, ...ORDERINGS);
      const why = `${code(node)} compares the true or false of ${code(node.left)} with ${code(node.right)}. Each comparison must be made by itself.`;
      if (first) yield fix(insert(first.to, ` && ${first.right.text}`), why, { group: "chain", isCertain: true });
    }
  },
};

/** `prefix` is how the language names a member of the object. */
export const selfAssignment = (ending: string, prefix: string): Rule => ({
  id: `${ending}-self-assignment`,
  rank: "trap",
  mends: { [ending]: `« → ${prefix}»n = n;` },
  leaves: { [ending]: `${prefix}n = n;` },
  *find(program) {
    for (const assign of program.all("assign").filter(isPlainAssignment)) {
      const why = `Both sides of ${code(assign)} are the same variable, so no member of the object is set.`;
      if (assign.target.text === assign.value?.text)
        yield fix(insert(assign.from, prefix), why, { group: "this", isCertain: true });
    }
  },
});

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
