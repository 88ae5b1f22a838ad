// Finds the function to call in a solution, and so the exercise that it is for.
import { shown } from "../../engine/index.js";
import { type Exercise, usageOf, usualOrder } from "../exercises/exercise.js";
import { uniqueBy } from "../lists.js";
import type { Declared, Definition, Source } from "../syntax/language.js";
import { holds } from "../syntax/patches.js";
import { inside, type Node, type Parameter } from "../syntax/tree.js";

export interface Entry extends Definition {
  /** The function's own names for the numbers that it is given. */
  readonly names: readonly string[];
  /** Which of the exercise's parameters each of those is. */
  readonly order: readonly string[];
  /** Whether its names showed that. */
  readonly isOrderShown: boolean;
}

export interface Candidate {
  readonly exercise: Exercise;
  readonly entry: Entry;
  /** If not, only the number of its parameters fits, and its answers must show that it is meant. */
  readonly isSure: boolean;
}

export class NoSolutionError extends RangeError {}

export class EmptyFileError extends NoSolutionError {
  constructor() {
    super("there is no code yet");
  }
}

/** Several functions could be meant. */
export class ChoiceError extends RangeError {
  readonly names: readonly string[];
  constructor(names: readonly string[]) {
    super(`name the function to call, with --function: the file has ${names.join(", ")}`);
    this.names = names;
  }
}

/** knightProbability, knight_probability and KnightProbability are one name. */
const plain = (name: string): string => name.replaceAll("_", "").toLowerCase();

export const judgesOrder = ({ signature }: Exercise, name: string): readonly string[] | undefined =>
  Object.entries(signature.functions).find(([known]) => plain(known) === plain(name))?.[1];

/** As knightProbability2 and knightProbMemo are. */
export const isAttempt = ({ signature }: Exercise, name: string): boolean =>
  Object.keys(signature.functions).some((known) => plain(name).includes(plain(known).slice(0, "knightprob".length)));

export const fullName = ({ path, name }: Declared): string => [...path.map((owner) => owner.name), name].join(".");
export const calls = (node: Node, name: string): boolean => inside("call", node).some((call) => call.name === name);

/** The order that a function's own names show, if they do. The parameters without usual names keep their order. */
function orderShownBy(exercise: Exercise, names: readonly string[]): string[] | undefined {
  const patterns = Object.entries(exercise.signature.parameterNames);
  const roles = names.map((name) => patterns.find(([, pattern]) => pattern.test(name))?.[0]);
  const isEachNamedOnce = patterns.every(([role]) => roles.filter((one) => one === role).length === 1);
  if (patterns.length === 0 || !isEachNamedOnce) return undefined;
  const others = usualOrder(exercise).filter((role) => !roles.includes(role));
  const [first = "", second = ""] = names.filter((_, i) => !roles[i]);
  if (others.length === 2 && /^c$|col/i.test(first) && /^r$|row/i.test(second)) others.reverse();
  return roles.map((role) => role ?? (others.shift() as string));
}

/** Without the object of a method. */
function parametersOf({ language }: Source, { node, path }: Definition, count: number): Parameter[] {
  const [first, ...rest] = node.parameters;
  const needed = node.parameters.filter(({ isOptional, isRest }) => !isOptional && !isRest).length;
  const isObject =
    /^(self|cls|this)\b/.test(first?.node.text ?? "") || (language.takesReceiver && path.length > 0 && needed > count);
  return isObject ? rest : node.parameters;
}

/** The functions that can be called with the exercise's numbers. */
export function callableIn(source: Source, exercise: Exercise): Entry[] {
  const count = usualOrder(exercise).length;
  return source.definitions.flatMap((definition) => {
    const parameters = parametersOf(source, definition, count);
    const judges = judgesOrder(exercise, definition.name);
    const isSpare = ({ isOptional, isRest }: Parameter): boolean =>
      isOptional || isRest || (judges !== undefined && source.language.allowsMissingArguments === true);
    const takesAll =
      parameters.length >= count || (parameters.some(({ isRest }) => isRest) && isAttempt(exercise, definition.name));
    if (definition.isLocal || definition.name === "main" || !takesAll || !parameters.slice(count).every(isSpare))
      return [];
    const names = parameters.slice(0, count).map(({ name }) => name?.id ?? "");
    const shownOrder = orderShownBy(exercise, names);
    const { functions } = exercise.signature;
    const alike = Object.keys(functions).find((known) => plain(definition.name).startsWith(plain(known).slice(0, 4)));
    const order = shownOrder ?? judges ?? (alike ? functions[alike] : usualOrder(exercise));
    return { ...definition, names, order, isOrderShown: shownOrder !== undefined };
  });
}

/** The last of each name. One in a class called Solution comes before any other. */
function lastOfEachName(candidates: readonly Candidate[]): Candidate[] {
  const isInSolution = ({ entry }: Candidate): boolean => entry.path.at(-1)?.name === "Solution";
  const preferred = [...candidates.filter(isInSolution).reverse(), ...candidates.toReversed()];
  return uniqueBy(preferred, ({ exercise, entry }) => `${exercise.id} ${entry.name}`);
}

function takesOnlyNumbers({ scopes }: Source, { node, names }: Entry): boolean {
  const variables = node.parameters.flatMap(({ name }) => (name && names.includes(name.id) && scopes.of(name)) || []);
  return variables.every((variable) => scopes.shapeOf(variable) === "number");
}

/** The functions that may be the solution, the likeliest first. `wanted` is a name, or Class.name. */
export function candidatesIn(source: Source, exercises: readonly Exercise[], wanted?: string): Candidate[] {
  const all = exercises.flatMap((exercise) =>
    callableIn(source, exercise).map((entry) => ({ exercise, entry, isSure: true })),
  );
  const ofFirstExercise = (some: Candidate[]): Candidate[] =>
    lastOfEachName(some.filter(({ exercise }) => exercise === some[0].exercise));
  // One name alone says too little: many a helper has a parameter called `steps`.
  const isShown = ({ exercise, entry }: Candidate): boolean =>
    entry.isOrderShown && (exercises.length === 1 || Object.keys(exercise.signature.parameterNames).length > 1);
  const fitsAnother = ({ entry }: Candidate): boolean =>
    all.some(
      (other) => other.entry.node === entry.node && other.entry.names.length > entry.names.length && isShown(other),
    );
  const hasJudgesName = (one: Candidate): boolean =>
    judgesOrder(one.exercise, one.entry.name) !== undefined && !fitsAnother(one);
  const numeric = all.filter(({ exercise, entry }) => exercise === exercises[0] || takesOnlyNumbers(source, entry));

  if (wanted !== undefined) {
    const named = all.filter(({ entry }) => entry.name === wanted || fullName(entry) === wanted);
    const best = [named.filter(hasJudgesName), named.filter(isShown), named].find(({ length }) => length > 0);
    if (best) return ofFirstExercise(best);
    const offered = [...new Set(all.map(({ entry }) => entry.name))].join(", ") || "none";
    throw new NoSolutionError(
      `function ${shown(wanted)} is not one that takes ${usualOrder(exercises[0]).join(", ")}: the file has ${offered}`,
    );
  }
  const judges = numeric.filter(hasJudgesName);
  if (judges.length > 0) return ofFirstExercise(judges);
  if (source.language.readsInput.test(source.code)) return [];

  // A function that another of them calls is that one's helper.
  const outermost = (some: Candidate[], callers: readonly Definition[]): Candidate[] =>
    some.filter(
      ({ entry: { name, node } }) =>
        !callers.some((other) => other.name !== name && !holds(node, other.node) && calls(other.node, name)),
    );
  const described = numeric.filter(isShown);
  const onTopic = ({ exercise, entry }: Candidate): boolean =>
    isAttempt(exercise, entry.name) || exercise.signature.topic.test(entry.name);
  for (const some of [
    described.filter(onTopic),
    outermost(
      described,
      described.map(({ entry }) => entry),
    ),
  ])
    if (some.length > 0 && ofFirstExercise(some).length === 1) return ofFirstExercise(some);

  const withParameters = source.definitions.filter(
    ({ name, node }) => name !== "main" && node.parameters.some((one) => one.name?.id !== "self"),
  );
  const rest = lastOfEachName(outermost(numeric, withParameters));
  const names = [...new Set(rest.map(({ entry }) => entry.name))].reverse();
  if (names.length > 1) throw new ChoiceError(names);
  const isMisdeclared = source.definitions.some(({ name }) => exercises.some((one) => judgesOrder(one, name)));
  const isSure = ({ exercise }: Candidate): boolean =>
    !isMisdeclared && (exercises.length === 1 || exercise.signature.topic.test(source.code));
  return rest.map((one) => ({ ...one, isSure: isSure(one) })).sort((a, b) => Number(b.isSure) - Number(a.isSure));
}

/** Why a function that has a judge's name cannot be called. */
function whyNotCallable(source: Source, exercise: Exercise): string | undefined {
  const wanted = usualOrder(exercise);
  const near = source.definitions.findLast(({ name }) => isAttempt(exercise, name));
  if (!near) return undefined;
  if (near.isLocal) return `${near.name} stands inside another function, where it cannot be called: move it out`;
  const own = parametersOf(source, near, wanted.length).map(({ name, node }) => name?.id ?? node.text);
  const extra = own.slice(wanted.length).join(" and ");
  const advice = extra && `; give ${extra} a default, or call it from a function that takes just those`;
  return `${near.name}(${own.join(", ")}) does not take what exercise ${exercise.id} gives it: ${wanted.join(", ")}${advice}`;
}

export function noSolutionIn(source: Source, exercises: readonly Exercise[]): NoSolutionError {
  const reason = exercises.map((exercise) => whyNotCallable(source, exercise)).find(Boolean);
  if (reason) return new NoSolutionError(reason);
  const usages = exercises.map((exercise) => `${usageOf(exercise)} for exercise ${exercise.id}`).join(", or ");
  const renamed = source.definitions.length > 0 ? ". For a function under another name, give --function NAME" : "";
  return new NoSolutionError(
    `no solution found. Write ${usages}, or a program that reads a case from standard input${renamed}`,
  );
}
