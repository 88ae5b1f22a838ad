// Many versions of a solution, built at once and asked tiny cases under a limit on their steps.
import type { Case } from "../exercises/exercise.js";
import type { Host, Runner, Subject } from "../judging/host.js";
import { Solution, type Terms, type Trial } from "../judging/solution.js";

/** A right solution takes about 25 steps for each square and move. */
const STEPS_PER_VALUE = 100;
/** A table of a fixed size takes many steps to fill, and so does a matrix to square. A slow language gets them only if it seems to have one. */
const [FEW_STEPS, TABLE_STEPS, MATRIX_STEPS] = [1500, 400_000, 2_000_000];
/** Past this work, a case needs the whole time limit. */
const TINY_WORK = 2000;

export interface Versions {
  /** The last of some cases, which a program is given in one run. */
  ask(version: number, ...cases: Case[]): Promise<Trial>;
  close(): void;
}

/** Undefined where they cannot be built together. */
export async function openVersions(
  host: Host,
  subject: Subject,
  terms: Terms,
  texts: readonly string[],
  failure: Case,
): Promise<Versions | undefined> {
  const runner = await host.buildVersions(subject, texts);
  if (!runner) return undefined;
  const { exercise, timeLimit, format } = terms;
  const { language, code } = subject.source;
  const spare = language.isCompiled
    ? MATRIX_STEPS
    : !language.isSlow || /\b(2[5-9]|[3-9]\d|\d{3,4})\b(?<!\.\d+)/.test(code)
      ? TABLE_STEPS
      : FEW_STEPS;
  let prefix = "";
  const limited: Runner = {
    open(seconds) {
      const channel = runner.open(seconds);
      return { send: (input) => channel.send(prefix + input), restart: () => channel.restart() };
    },
  };
  const solution = new Solution(limited, {
    ...terms,
    timeLimit: exercise.work(failure) < TINY_WORK ? timeLimit / 6 : timeLimit,
  });
  return {
    ask(version, ...cases) {
      prefix = `${version} ${Math.min(
        2 ** 31 - 2,
        cases.reduce((all, problem) => all + spare + STEPS_PER_VALUE * exercise.work(problem), 0),
      )} `;
      solution.trials.length = 0;
      return format ? solution.askAfresh(...cases) : solution.under({}).ask(cases[cases.length - 1]);
    },
    close: () => solution.restart(),
  };
}

/** 1 for a right answer, and less the further off it is. An answer of 0 or 1 is right by luck too often to count in full. */
function closeness({ verdict, value, expected }: Trial): number {
  if (verdict === "right") return expected === 0 || expected === 1 ? 0.5 : 1;
  return value > 0 && expected > 0 ? 0.6 / (1 + Math.abs(Math.log(value / expected))) : Number.isNaN(value) ? -0.5 : 0;
}

export const nearnessOf = (trials: readonly Trial[]): number =>
  trials.reduce((all, trial) => all + closeness(trial), 0);
