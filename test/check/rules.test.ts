// Every rule's examples, in each language that it serves.
import { expect, test } from "vitest";
import { usualName, usualOrder } from "../../src/check/exercises/exercise.js";
import { candidatesIn, EXTENSIONS, exercisesOf, readDocument } from "../../src/check/index.js";
import { Editable } from "../../src/check/repair/editable.js";
import { editsOf } from "../../src/check/repair/edits.js";
import { rulesFor } from "../../src/check/repair/rules/index.js";
import { applyPatches, lineAt } from "../../src/check/syntax/patches.js";
import { readSource } from "../../src/check/syntax/source.js";
import { inside } from "../../src/check/syntax/tree.js";
import { TRANSLATORS } from "../support/translate.js";

const typed = (names, write) => names.map(write).join(", ");
const inC = (name, names, body) => `double ${name}(${typed(names, (one) => `int ${one}`)}) {\n${body}\n}\n`;
const FUNCTIONS = {
  py: (name, names, body) => `def ${name}(${names.join(", ")}):\n${body.replace(/^/gm, "  ")}\n`,
  js: (name, names, body) => `function ${name}(${names.join(", ")}) {\n${body}\n}\n`,
  ts: (name, names, body) => `function ${name}(${typed(names, (one) => `${one}: number`)}): number {\n${body}\n}\n`,
  java: (...parts) => `class Solution {\n${inC(...parts)}}\n`,
  cpp: (...parts) => `class Solution {\n${inC(...parts)}};\n`,
  c: inC,
  go: (name, names, body) => `func ${name}(${names.join(", ")} int) float64 {\n${body}\n}\n`,
  rs: (name, names, body) => `fn ${name}(${typed(names, (one) => `${one}: i32`)}) -> f64 {\n${body}\n}\n`,
};
const RENAMED = { n: "process", k: "saved", row: "zeile", column: "spalte", table: "load", memo: "open_", total: "q1" };
const SPELLINGS = {
  "as written": (text) => text,
  renamed: (text) => text.replace(/(?<![\w%])\w+/g, (word) => (Object.hasOwn(RENAMED, word) ? RENAMED[word] : word)),
  respaced: (text) => text.replace(/(?<=\S) ?([-+*/%^<>=!&|,]+) ?/g, "$1").replaceAll("->", " -> "),
};
/** Only the indentation counts. */
const squeezed = (text) => text.replace(/(?<=\S)[ \t]+/g, "");
const sideOf = (code, side) => code.replace(/«(.*?) → (.*?)»/gs, side === "wrong" ? "$1" : "$2");
const exerciseOf = (rule) => exercisesOf({ exercise: rule.exercise ?? "688" })[0];

function fileOf(rule, ending, body) {
  const exercise = exerciseOf(rule);
  const isWhole = new RegExp(`(def|function|double|\\}) ${usualName(exercise)}\\(|\\bmain\\(|stdin`).test(body);
  return isWhole ? body : FUNCTIONS[ending](usualName(exercise), usualOrder(exercise), body);
}

/** The texts that a rule makes of a file. The error that it is told of names only what the example's slip holds. */
async function editedBy(rule, ending, text, example) {
  const exercise = exerciseOf(rule);
  const { source } = await readDocument(`a.${ending}`, text, [exercise]);
  const slips = [...example.matchAll(/«(.*?) → (.*?)»/gs)].map(([, slip, mending]) => slip || mending);
  const before = sideOf(example.split("«")[0], "wrong").split("\n").at(-1);
  const line = lineAt(text, Math.max(0, squeezed(text).includes(squeezed(before)) ? text.indexOf(before) : 0));
  const error = {
    message: rule.exampleError ?? "",
    lines: [],
    line,
    unknownNames: slips.join(" ").match(/\w+/g) ?? [],
  };
  const program = new Editable({ source, exercise, entry: candidatesIn(source, [exercise])[0]?.entry }, error);
  const edits = editsOf(program, [rule]);
  for (const { why } of edits) expect(why).not.toMatch(/undefined`|`undefined|\[object|``(?!\$)(?<!\}``)/);
  return { source, texts: edits.map(({ imports, patches }) => applyPatches(text, [...imports, ...patches])) };
}

const ENDINGS = Object.keys(FUNCTIONS);
const served = ENDINGS.flatMap((ending) =>
  rulesFor({ id: EXTENSIONS.get(`.${ending}`) }).map((rule) => ({ rule, ending })),
);
const ownExample = (examples, ending) =>
  Object.entries(examples).find(([endings]) => endings.split(" ").includes(ending))?.[1];

test.each(served.map(({ rule, ending }) => [rule.id, ending, rule]))("%s in %s", async (_, ending, rule) => {
  const exact = [ownExample(rule.mends, ending) ?? [], (ending === "js" && rule.mends.any) || []].flat();
  for (const example of exact) {
    for (const [spelling, respell] of Object.entries(SPELLINGS)) {
      const [wrong, mended] = ["wrong", "mended"].map((side) => respell(fileOf(rule, ending, sideOf(example, side))));
      const { texts } = await editedBy(rule, ending, wrong, respell(example));
      expect(texts.map(squeezed), spelling).toContain(squeezed(mended));
    }
  }
  // A translated example must get an edit that the language can read.
  if (rule.mends.any && ending !== "js") {
    const wrong = fileOf(rule, ending, TRANSLATORS[ending](sideOf(rule.mends.any, "wrong")));
    const { source, texts } = await editedBy(rule, ending, wrong, rule.mends.any);
    const errorsIn = (text) => inside("error", readSource(source.language, text).root).length;
    expect(texts, `the edits of ${wrong} under exercise ${exerciseOf(rule).id}`).not.toEqual([]);
    expect([wrong, ...texts].filter(errorsIn), "code that does not parse").toEqual([]);
  }
  const right = [ownExample(rule.leaves, ending) ?? [], rule.leaves.any ? TRANSLATORS[ending](rule.leaves.any) : []];
  for (const body of right.flat())
    expect((await editedBy(rule, ending, fileOf(rule, ending, body), "")).texts).toEqual([]);
});

test("each rule has a name of its own, an example that it mends and one that it leaves alone", () => {
  const rules = [...new Set(served.map(({ rule }) => rule))];
  expect(new Set(rules.map(({ id }) => id)).size).toBe(rules.length);
  const hasOne = (rule, examples) =>
    served.some((one) => one.rule === rule && (examples.any || ownExample(examples, one.ending)));
  expect(rules.filter((rule) => !hasOne(rule, rule.mends) || !hasOne(rule, rule.leaves)).map(({ id }) => id)).toEqual(
    [],
  );
});
