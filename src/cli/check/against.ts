// A test set, tried against the wrong solutions that a setter knows.
import { type Case, describeTrial, type Exercise, type Trial } from "../../check/index.js";
import { trySet } from "../../check/node.js";
import { filesIn, isFolder } from "../../files.js";
import { isCode } from "../../marking/index.js";
import type { Flags } from "../options.js";
import { note } from "../terminal.js";
import { requestOf } from "./request.js";

/** Says which case fails each solution in a folder. Gives the cases that must be added for those that the set would pass. */
export async function casesAgainst(
  path: string,
  exercise: Exercise,
  set: readonly Case[],
  flags: Flags,
): Promise<Case[]> {
  const files = (isFolder(path) ? filesIn(path) : [path]).filter(isCode);
  if (files.length === 0)
    throw new RangeError(`${JSON.stringify(path)} holds no solution in a language that check knows`);
  const usual = await requestOf(flags, !isFolder(path));
  const request = { ...usual, options: { ...usual.options, exercises: [exercise] } };
  const cases = [...set];
  const named = (trial: Trial): string => `case ${cases.indexOf(trial.problem) + 1}, ${describeTrial(exercise, trial)}`;

  async function outcomeFor(file: string): Promise<string> {
    const { failure, isInSet, isAlone } = await trySet(file, cases, request);
    if (!failure) return "passes the set, and no case was found that it fails";
    if (isInSet) return `fails ${named(failure)}${isAlone ? "" : ", but only after the cases before it in one run"}`;
    if (!isAlone)
      return "passes the set. It fails only after certain other cases in one run, so no single case was added";
    cases.push(failure.problem);
    return `passed the set, so this is added as ${named(failure)}`;
  }

  for (const file of files) {
    const outcome = await outcomeFor(file).catch((error: Error) => {
      // The set has not been shown to catch it.
      process.exitCode = 2;
      return `was not run: ${error.message}`;
    });
    note(`${file} ${outcome}.`);
  }
  return cases.slice(set.length);
}
