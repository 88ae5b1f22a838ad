// A test set, tried against the wrong solutions that a setter knows.
import { checkFile } from "../../check/check.js";
import { outcomeOf } from "../../check/diagnosis/words.js";
import { type Case, describeCase, type Exercise } from "../../check/exercises/exercise.js";
import { openSource } from "../../check/judging/open.js";
import { firstFailure } from "../../check/judging/run.js";
import { CompileError } from "../../check/languages/language.js";
import { readDocument } from "../../check/source/document.js";
import type { Flags } from "../options.js";
import { note } from "../terminal.js";
import { readSaved, withHost } from "./file.js";
import { filesIn, isCode, isFolder } from "./folder.js";
import { optionsOf } from "./run.js";

/** Says which case fails each solution in a folder. Gives the cases that must be added for those that the set would pass. */
export async function casesAgainst(
  folder: string,
  exercise: Exercise,
  set: readonly Case[],
  flags: Flags,
): Promise<Case[]> {
  const files = (isFolder(folder) ? filesIn(folder) : [folder]).filter(isCode);
  if (files.length === 0)
    throw new RangeError(`${JSON.stringify(folder)} holds no solution in a language that check knows`);
  const options = { ...optionsOf(flags), exercises: [exercise] };
  const cases = [...set];
  const named = (problem: Case): string => `case ${cases.indexOf(problem) + 1} (${describeCase(exercise, problem)})`;

  const outcomeFor = (file: string): Promise<string> =>
    withHost(file, undefined, async (host) => {
      const saved = await readSaved(file);
      const { source } = await readDocument(file, saved, [exercise]);
      // The order is that of a program's input. A function's own names say how it is called.
      const { solution } = await openSource(host, source, {
        ...options,
        exercise,
        order: source.language.readsInput.test(source.code) ? options.order : undefined,
      });
      const failure = await firstFailure([solution], cases);
      if (failure?.loading) throw new CompileError(failure.text);
      const isAlone =
        failure && (failure.verdict === "slow" || (await solution.askAfresh(failure.problem)).verdict !== "right");
      if (failure)
        return `fails ${named(failure.problem)}${isAlone ? "" : ", but only after the cases before it in one run"}: ${outcomeOf(failure)}`;
      const { report } = await checkFile(host, file, saved, { ...options, order: solution.terms.order });
      if (!report.failure) return "passes the set, and no case was found that it fails";
      if (report.diagnosis?.cause === "state")
        return "passes the set. It fails only after certain other cases in one run, so no single case was added";
      cases.push(report.failure.problem);
      return `passed the set, so ${named(report.failure.problem)} is added: ${outcomeOf(report.failure)}`;
    });

  for (const file of files) {
    const outcome = await outcomeFor(file).catch(
      (error: Error) => `was not run: ${error instanceof CompileError ? "it does not compile or load" : error.message}`,
    );
    note(`${file} ${outcome}.`);
  }
  return cases.slice(set.length);
}
