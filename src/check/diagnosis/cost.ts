// Why a solution takes too long or too much memory. Its steps are counted, so the answer is the same on any machine.
import { describeCase, isSmall, movesOf, nearestCase, withMoves, withValues } from "../exercises/case.js";
import { type Case, parametersOfKind } from "../exercises/exercise.js";
import { reachOf } from "../exercises/walk.js";
import type { Host, Subject } from "../judging/host.js";
import type { Solution, Trial } from "../judging/solution.js";
import { type CountedTrial, Versions } from "../judging/versions.js";
import { counted } from "../judging/words.js";
import { memoIn } from "../source/memo.js";
import type { Program } from "../source/program.js";
import { countedBlocks, stepCounters } from "../syntax/instrument.js";
import { holds, lineAt } from "../syntax/patches.js";
import { runnable } from "../syntax/source.js";
import { as, inside } from "../syntax/tree.js";
import type { Diagnosis } from "./diagnosis.js";

/** A counted run is stopped after the steps of about this many seconds. */
const RUN_SECONDS = 1;
/** Two more moves multiply the steps by at least this much if walks are followed one by one: 4 for the fewest choices. */
const LEAST_GROWTH = 3;
/** A loop that counts up to more than this may only be long. */
const LONG_LOOP = 1e4;

type Count = (problem: Case, mostSteps: number) => Promise<CountedTrial>;

/** The walk cannot reach most of a large board, so a smaller board has the same answer. */
async function diagnoseOutOfReach(solution: Solution, { problem }: Trial): Promise<Diagnosis | undefined> {
  const { exercise } = solution.terms;
  const enough = reachOf(exercise.piece.leaps) * movesOf(problem) + 1;
  const [size] = parametersOfKind(exercise, "size").filter(({ name }) => problem.values[name] > 10 * enough);
  const [smaller] = size ? nearestCase(exercise, withValues(problem, { [size.name]: enough })) : [];
  if (!smaller || exercise.answer(smaller) !== exercise.answer(problem)) return undefined;
  if ((await solution.askAfresh(smaller)).verdict !== "right") return undefined;
  return {
    cause: "out-of-reach",
    advice: `its cost grows with ${size.name}, but no walk gets that far. With ${size.name} = ${enough} the answer is the same, and yours finds it. Leave out what cannot be reached.`,
  };
}

/** With twice the steps, only the blocks inside the loop that is stuck run more often. */
async function diagnoseLoop(
  program: Program,
  count: Count,
  problem: Case,
  mostSteps: number,
): Promise<Diagnosis | undefined> {
  const { source, exercise } = program;
  const [shorter, longer] = [await count(problem, mostSteps / 2), await count(problem, mostSteps)];
  if (!longer.isOutOfSteps) return undefined;
  const blocks = countedBlocks(source);
  const rounds = blocks.map((_, i) => longer.counts?.[i] ?? 0);
  const busy = blocks.filter((_, i) => rounds[i] > (shorter.counts?.[i] ?? 0));
  const body = busy.find(
    (block) => block.parent?.kind === "loop" && !busy.some((outer) => outer !== block && holds(outer, block)),
  );
  const loop = as("loop", body?.parent);
  if (!body || !loop) return undefined;
  const limits = [loop.test, loop.over].flatMap((part) =>
    part ? [...inside("number", part), ...inside("name", part)] : [],
  );
  if (limits.some((limit) => (source.scopes.constant(limit) ?? 0) > LONG_LOOP)) return undefined;
  return {
    cause: "endless-loop",
    advice: `it seems to be caught in an endless loop. On ${describeCase(exercise, problem)}, one loop had gone round ${counted(rounds[blocks.indexOf(body)])} times when it was stopped. Look at what should end it.`,
    line: lineAt(source.text, loop.from),
  };
}

function exponential(program: Program, runs: readonly CountedTrial[]): Diagnosis {
  const { moves, teaching } = program.exercise;
  const figures = runs.map(({ problem, steps }) => `${counted(steps)} at ${moves.name} = ${problem.moves}`);
  const memo = memoIn(program);
  const advice = memo
    ? `So its memo, \`${memo}\`, is not saving the work. Check that each result is stored, that it is found again under the same key, and that all calls share the memo.`
    : `That is how the number of walks grows, and there are far fewer pairs of ${teaching.words.square} and number of ${teaching.words.move}s.`;
  return {
    cause: "exponential",
    advice: `its work grows exponentially. Its calls and rounds of loops come to ${figures.join(", and ")}. ${advice}`,
  };
}

/** Counts the steps of ever longer walks from the failing start. */
async function diagnoseByCounts(program: Program, count: Count, failing: Case): Promise<Diagnosis | undefined> {
  const { exercise, source } = program;
  const allowed = RUN_SECONDS * source.language.speed;
  if (isSmall(exercise, failing)) return diagnoseLoop(program, count, failing, allowed);
  const { least } = exercise.moves;
  const last = Math.min(movesOf(failing), least + 60);
  const runs: CountedTrial[] = [];
  // Two moves at a time keep the parity, on which it depends whether a walk arrives.
  for (let moves = least + ((movesOf(failing) - least) % 2); moves <= last; moves += 2) {
    // The shortest walk shows what a table of a fixed size costs anyway.
    const run = await count(withMoves(failing, moves), runs.length > 0 ? allowed + runs[0].steps : 10 * allowed);
    if (!run.counts) break;
    runs.push(run);
    if (run.isOutOfSteps) break;
  }
  const stopped = runs.at(-1)?.isOutOfSteps ? runs.pop() : undefined;
  if (!stopped) return undefined;
  const [a, b, c] = runs.slice(-3).map(({ steps }) => steps - runs[0].steps);
  // A polynomial grows as fast over the first few moves, so a short list must grow faster still.
  const growth = runs.length > 4 ? LEAST_GROWTH : 3 * LEAST_GROWTH;
  if (c > growth * b && b > growth * a && c > allowed / 1000) return exponential(program, runs.slice(-2));
  const wasQuick = (runs.at(-1)?.steps ?? 0) < allowed / 100;
  return wasQuick ? diagnoseLoop(program, count, stopped.problem, allowed) : undefined;
}

export async function diagnoseCost(
  host: Host,
  solution: Solution,
  subject: Subject,
  program: Program,
  failure: Trial,
): Promise<Diagnosis | undefined> {
  const outOfReach = await diagnoseOutOfReach(solution, failure);
  if (outOfReach) return outOfReach;
  const text = runnable(subject.source, subject.entry)(stepCounters(subject.source));
  const versions = await Versions.open(
    host,
    subject,
    { ...solution.terms, timeLimit: Math.max(30, solution.terms.timeLimit) },
    [text],
  );
  if (!versions) return undefined;
  try {
    return await diagnoseByCounts(
      program,
      (problem, mostSteps) => versions.ask(0, problem, mostSteps),
      failure.problem,
    );
  } finally {
    versions.close();
  }
}
