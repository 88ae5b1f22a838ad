// The cases command.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  type Case,
  DEFAULT_OPTIONS,
  describeCounting,
  designedCases,
  type Exercise,
  formatRight,
  numbersOf,
  testSet,
  usualOrder,
} from "../check/index.js";
import { parseBounded, parseSeed, parseTolerance } from "../engine/index.js";
import { withFile } from "../files.js";
import type { Flags } from "./options.js";
import { exerciseOptions, exercisesIn } from "./setting.js";
import { note, print } from "./terminal.js";

/** As many as a batch is sure to read. Two files a case, or a run of each solution, allow fewer. */
const MOST_CASES = 1e6;
const MOST_LISTED = 1e4;
const SAMPLES = 2;

type Designed = ReturnType<typeof designedCases>;
const causesOf = (designed: Designed): Set<string> => new Set(designed.flatMap(({ catches }) => [...catches]));

/** Names the faults that would be caught with more cases, or with the usual range. */
function warnOfMissedFaults(designed: Designed, count: number, flags: Flags): void {
  function warn(causes: readonly string[], options: string): void {
    if (causes.length > 0) note(`warning: this set may let these faults pass: ${causes.join(", ")}. Raise ${options}.`);
  }
  warn([...causesOf(designed.slice(count - 1))], "--count");
  const limits = [...(flags.maxN ? ["--max-n"] : []), ...(flags.maxK ? ["--max-k"] : [])];
  if (limits.length === 0) return;
  const [usual] = exercisesIn({ ...flags, maxN: undefined, maxK: undefined }).exercises;
  warn(
    [...causesOf(designedCases(usual))].filter((cause) => !causesOf(designed).has(cause)),
    limits.join(" or "),
  );
}

/** As in the data folder of a Kattis problem package. */
function writePairs(
  folder: string,
  exercise: Exercise,
  cases: readonly Case[],
  lineOf: (problem: Case) => string,
): void {
  const answers = cases.map((problem) => formatRight(exercise.answer(problem)));
  withFile("write", folder, () => {
    for (const part of ["sample", "secret"]) mkdirSync(join(folder, part), { recursive: true });
    for (const [i, answer] of answers.entries()) {
      const part = i < Math.min(SAMPLES, cases.length - 1) ? "sample" : "secret";
      const stem = join(folder, part, `${i + 1}`.padStart(`${cases.length}`.length, "0"));
      writeFileSync(`${stem}.in`, `${lineOf(cases[i])}\n`);
      writeFileSync(`${stem}.ans`, `${answer}\n`);
    }
  });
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
  const tolerance = flags.tolerance === undefined ? DEFAULT_OPTIONS.tolerance : parseTolerance(flags.tolerance);
  const taken = ["sample", "secret"]
    .map((part) => join(out ?? "", part))
    .find(
      (part) => out !== undefined && existsSync(part) && readdirSync(part).some((name) => /\.(in|ans)$/.test(name)),
    );
  if (taken)
    throw new RangeError(`${JSON.stringify(taken)} holds cases already: choose another folder, or delete them`);
  const counting = describeCounting(exercise, oneBased);
  if (out !== undefined) note(`Each input is one line: ${order.join(", ")}${counting}.`);
  else note(`The number of cases, then ${order.join(", ")} a line${counting}.`);
  const designed = designedCases(exercise);
  warnOfMissedFaults(designed, count, flags);

  const drawn = (): Iterable<Case> =>
    testSet(
      exercise,
      designed.map(({ problem }) => problem),
      count,
      seed,
    );
  const added =
    against === undefined
      ? []
      : await (await import("./check/against.js")).casesAgainst(against, exercise, [...drawn()], flags);
  const lineOf = (problem: Case): string => numbersOf(exercise, problem, order, oneBased).join(" ");
  if (out !== undefined) {
    writePairs(out, exercise, [...drawn(), ...added], lineOf);
    if (exercise.isChance)
      note(
        `Kattis compares answers exactly, unless problem.yaml has this line:\nvalidator_flags: float_tolerance ${tolerance.toExponential()}`,
      );
    return;
  }
  function* lines(): Generator<string> {
    yield `${count + added.length}`;
    for (const problem of drawn()) yield lineOf(problem);
    yield* added.map(lineOf);
  }
  print(lines());
  // With any of --digits, --exact and --mod, a batch prints only the answers.
  const form = exercise.isChance ? " --digits 12" : " --exact";
  note(`For the answers: knightwalk batch FILE${exerciseOptions(flags)}${flags.mod ? "" : form}`);
}
