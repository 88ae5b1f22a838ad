// The cases command.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Case, type Exercise, numbersOf } from "../check/exercises/exercise.js";
import { causesMissed, testSet } from "../check/judging/test-set.js";
import { usualOrder } from "../check/source/entry.js";
import { formatSignificant, parseBounded, parseSeed } from "../engine/index.js";
import { fileError } from "../files.js";
import type { Flags } from "./options.js";
import { exercisesIn } from "./setting.js";
import { note, print } from "./terminal.js";

/** As many as a batch is sure to read. Two files a case, or a run of each solution, allow fewer. */
const [MOST_CASES, MOST_LISTED] = [1e6, 1e4];
const SAMPLES = 2;

/** Names the faults that would be caught if a limit were as high as it is by default, and that limit. */
function warn(exercise: Exercise, count: number, flags: Flags): void {
  const missed = causesMissed(exercise, count);
  if (missed.length === 0) return;
  const without = (...names: (keyof Flags)[]): Exercise =>
    exercisesIn({ ...flags, ...Object.fromEntries(names.map((name) => [name, undefined])) }).exercises[0];
  const raised: [string, Exercise, number][] = [
    ["--count", exercise, Infinity],
    ["--max-k", without("maxK"), count],
    ["--max-n", without("maxN"), count],
    ["--max-n and --max-k", without("maxK", "maxN"), count],
    [
      ["--count", flags.maxN && "--max-n", flags.maxK && "--max-k"].filter(Boolean).join(" and "),
      without("maxK", "maxN"),
      Infinity,
    ],
  ];
  let causes = missed;
  for (const [option, other, most] of raised) {
    const still = causesMissed(other, most);
    const cured = causes.filter((cause) => !still.includes(cause));
    if (cured.length > 0) note(`warning: this set may let these faults pass: ${cured.join(", ")}. Raise ${option}.`);
    causes = causes.filter((cause) => still.includes(cause));
    if (causes.length === 0) return;
  }
}

/** As in the data folder of a Kattis problem package. */
function writePairs(
  folder: string,
  exercise: Exercise,
  cases: readonly Case[],
  lineOf: (problem: Case) => string,
): void {
  const answers = cases.map((problem) => exercise.answer(problem));
  try {
    for (const part of ["sample", "secret"]) mkdirSync(join(folder, part), { recursive: true });
    for (const [i, answer] of answers.entries()) {
      const stem = join(
        folder,
        i < Math.min(SAMPLES, cases.length - 1) ? "sample" : "secret",
        `${i + 1}`.padStart(`${cases.length}`.length, "0"),
      );
      writeFileSync(`${stem}.in`, `${lineOf(cases[i])}\n`);
      writeFileSync(`${stem}.ans`, `${typeof answer === "bigint" ? answer : formatSignificant(answer, 12)}\n`);
    }
  } catch (error) {
    throw fileError("write", folder, error);
  }
  note(`Wrote ${cases.length} pairs of .in and .ans files in ${join(folder, "sample")} and ${join(folder, "secret")}.`);
}

export async function writeCases(flags: Flags): Promise<void> {
  const { out, against, oneBased = false } = flags;
  const count = parseBounded(
    "count",
    flags.count ?? "100",
    1,
    (out ?? against) === undefined ? MOST_CASES : MOST_LISTED,
  );
  const {
    exercises: [exercise],
    order = usualOrder(exercise),
  } = exercisesIn(flags);
  const seed = parseSeed(flags.seed);
  for (const part of out === undefined ? [] : [join(out, "sample"), join(out, "secret")])
    if (existsSync(part) && readdirSync(part).some((name) => /\.(in|ans)$/.test(name)))
      throw new RangeError(`${JSON.stringify(part)} holds cases already: choose another folder, or delete them`);
  const counting = exercise.parameters.some(({ below }) => below)
    ? `, with squares counted from ${Number(oneBased)}`
    : "";
  note(
    out === undefined
      ? `The number of cases, then ${order.join(", ")} a line${counting}.`
      : `Each input is one line: ${order.join(", ")}${counting}.`,
  );
  warn(exercise, count, flags);

  const lineOf = (problem: Case): string => numbersOf(exercise, problem, order, oneBased).join(" ");
  const added =
    against === undefined
      ? []
      : await (await import("./check/against.js")).casesAgainst(
          against,
          exercise,
          [...testSet(exercise, count, seed)],
          flags,
        );
  function* all(): Generator<Case> {
    yield* testSet(exercise, count, seed);
    yield* added;
  }
  if (out !== undefined) return writePairs(out, exercise, [...all()], lineOf);
  print([`${count + added.length}`]);
  print(
    (function* lines(): Generator<string> {
      for (const problem of all()) yield lineOf(problem);
    })(),
  );
}
