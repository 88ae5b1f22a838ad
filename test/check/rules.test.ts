// Every rule's examples, in each language that they claim: as written, renamed, and respaced.
import { expect, test } from "vitest";
import { exercisesOf } from "../../src/check/exercises/index.js";
import { applyPatches } from "../../src/check/languages/patches.js";
import { editsOf } from "../../src/check/repair/edits.js";
import { Program } from "../../src/check/repair/program.js";
import { RULES } from "../../src/check/repair/rules/index.js";
import { readDocument } from "../../src/check/source/document.js";
import { findEntry, usualOrder } from "../../src/check/source/entry.js";

const typed = (names, write) => names.map(write).join(", ");
const FUNCTIONS = {
  py: (name, names, body) => `def ${name}(${names.join(", ")}):\n${body.replace(/^/gm, "  ")}\n`,
  js: (name, names, body) => `function ${name}(${names.join(", ")}) {\n${body}\n}\n`,
  ts: (name, names, body) => `function ${name}(${typed(names, (one) => `${one}: number`)}): number {\n${body}\n}\n`,
  java: (name, names, body) =>
    `class Solution {\ndouble ${name}(${typed(names, (one) => `int ${one}`)}) {\n${body}\n}\n}\n`,
  cpp: (name, names, body) =>
    `class Solution {\ndouble ${name}(${typed(names, (one) => `int ${one}`)}) {\n${body}\n}\n};\n`,
  go: (name, names, body) => `func ${name}(${names.join(", ")} int) float64 {\n${body}\n}\n`,
  rs: (name, names, body) => `fn ${name}(${typed(names, (one) => `${one}: i32`)}) -> f64 {\n${body}\n}\n`,
};
const RENAMED = {
  n: "process",
  k: "saved",
  row: "zeile",
  column: "spalte",
  table: "load",
  memo: "open_",
  total: "q1",
  key: "tag",
  state: "wo",
  leaps: "sprung",
  step: "schritt",
};
const SPELLINGS = {
  "as written": (text) => text,
  renamed: (text) => text.replace(/(?<![\w%])\w+/g, (word) => (Object.hasOwn(RENAMED, word) ? RENAMED[word] : word)),
  respaced: (text) => text.replace(/(?<=\S) ?([-+*/%^<>=!&|,]+) ?/g, "$1").replaceAll("->", " -> "),
};
/** Only the indentation counts. */
const squeezed = (text) => text.replace(/(?<=\S)[ \t]+/g, "");

const examples = RULES.flatMap((rule) =>
  Object.entries(rule.examples).flatMap(([extensions, code]) =>
    extensions.split(" ").map((extension) => [rule.id, extension, rule, code]),
  ),
);

test.each(examples)("%s in %s", async (_, extension, rule, code) => {
  const [exercise] = exercisesOf({ exercise: rule.exercise ?? "688" });
  const [name] = Object.keys(exercise.functions);
  const isWhole = new RegExp(`(def|function|double|\\}) ${name}\\(|\\bmain\\(|stdin`).test(code);
  for (const [spelling, respell] of Object.entries(SPELLINGS)) {
    const [wrong, mended] = ["$1", "$2"]
      .map((side) => code.replace(/«(.*?) → (.*?)»/gs, side))
      .map((body) => respell(isWhole ? body : FUNCTIONS[extension](name, usualOrder(exercise), body)));
    const { source } = await readDocument(`a.${extension}`, wrong, [exercise]);
    const program = new Program(
      { source, entry: findEntry(source, exercise) },
      exercise,
      `Error: ${wrong.replaceAll("\n", " ")}`,
    );
    const edits = editsOf(program, {}, [rule]);
    const texts = edits.map(({ imports, patches }) => squeezed(applyPatches(wrong, [...imports, ...patches])));
    expect(texts, spelling).toContain(squeezed(mended));
    for (const { why } of edits) expect(why).not.toMatch(/undefined`|\{\d\}|``(?!\$)(?<!\}``)/);
  }
});

test("each rule has a name of its own, a reason and an example", () => {
  expect(new Set(RULES.map(({ id }) => id)).size).toBe(RULES.length);
  for (const { id, why, examples } of RULES)
    expect([why.length > 30, Object.keys(examples).length > 0], id).toEqual([true, true]);
});
