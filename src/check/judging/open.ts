// From a source to a solution that can be asked: which exercise it is for, and what in it is called.
import { type Exercise, usualOrder } from "../exercises/exercise.js";
import { type Candidate, candidatesIn, type Entry, noSolutionIn } from "../source/entry.js";
import { CompileError, type Source } from "../syntax/language.js";
import { runnable } from "../syntax/source.js";
import { tellingProbe } from "./draw.js";
import type { Host, Subject } from "./host.js";
import { openProgram, type ProgramRequest } from "./programs.js";
import { Solution } from "./solution.js";

/** The terms that the user sets. */
export interface Request extends ProgramRequest {
  readonly functionName?: string;
}

export interface Opened {
  readonly solution: Solution;
  /** Left out for a program that has no source. */
  readonly subject?: Subject;
  /** Nothing but the number of its inputs showed which exercise a program is for. */
  readonly isGuess?: boolean;
}

export function subjectOf(
  source: Source,
  exercise: Exercise,
  entry: Entry | undefined,
  order?: readonly string[],
): Subject {
  const used = order ?? entry?.order ?? usualOrder(exercise);
  const ranges = [exercise.moves, ...exercise.parameters];
  const isWide = used.map((name) => ranges.some((range) => range.name === name && range.most >= 2 ** 31));
  return { source, exercise, entry: entry && { ...entry, order: used }, isWide };
}

async function openFunction(
  host: Host,
  source: Source,
  { exercise, entry }: Candidate,
  request: Request,
): Promise<Opened> {
  const subject = subjectOf(source, exercise, entry, request.order);
  const runner = await host.build(subject, runnable(source, entry)());
  const terms = { ...request, exercise, order: request.order ?? entry.order, language: source.language };
  return { solution: new Solution(runner, terms), subject };
}

async function openWhole(host: Host, source: Source, request: Request): Promise<Opened> {
  const subject = subjectOf(source, request.exercises[0], undefined, request.order);
  const runner = await host.build(subject, runnable(source, undefined)());
  const opened = await openProgram(runner, { ...request, language: source.language }, source.text);
  return { ...opened, subject: subjectOf(source, opened.solution.terms.exercise, undefined, request.order) };
}

async function passesProbe({ solution }: Opened): Promise<boolean> {
  const { verdict } = await solution.probe(tellingProbe(solution.terms.exercise));
  solution.restart();
  return verdict === "right";
}

/** Throws a CompileError, a NoSolutionError or a ChoiceError. */
export async function openSource(host: Host, source: Source, request: Request): Promise<Opened> {
  const candidates = candidatesIn(source, request.exercises, request.functionName);
  const isProgram = request.functionName === undefined && source.language.readsInput.test(source.code);
  const [first] = candidates;
  if (!first && isProgram) return openWhole(host, source, request);
  if (!first?.isSure) {
    for (const candidate of candidates) {
      const opened = await openFunction(host, source, candidate, request);
      if (await passesProbe(opened)) return opened;
    }
    throw noSolutionIn(source, request.exercises);
  }

  const opened = await openFunction(host, source, first, request);
  if (!isProgram || (await passesProbe(opened))) return opened;
  // A function may work only after its program has set things up. Then the program is the solution.
  try {
    const program = await openWhole(host, source, {
      ...request,
      exercises: [first.exercise],
      order: opened.solution.terms.order,
    });
    if (await passesProbe(program)) return program;
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
  }
  return opened;
}
