// An exercise as a learner is given it: for the hand-out, the starter's comment and the page.
import { formatSignificant, formatWhole } from "../../engine/index.js";
import { describeCase } from "./case.js";
import { type Exercise, HINT_TOPICS, type HintTopic, type Parameter, type Range, usageOf } from "./exercise.js";

/** LeetCode's. */
export const USUAL_TOLERANCE = 1e-5;

export interface Handout {
  readonly title: string;
  readonly paragraphs: readonly string[];
}

export const formatRight = (answer: number | bigint): string =>
  typeof answer === "bigint" ? `${answer}` : formatSignificant(answer, 12);

function rangeOf(parameter: Range | Parameter): string {
  const { name, least, most } = parameter;
  const isBelowSize = "below" in parameter && typeof parameter.below === "string";
  return `${name} is from ${least} to ${isBelowSize ? `${parameter.below} - 1` : formatWhole(most)}`;
}

export function handoutOf(exercise: Exercise, tolerance = USUAL_TOLERANCE): Handout {
  const { title, statement, examples } = exercise.teaching;
  const { cases, working } = examples();
  const [first, second] = cases.map(
    (problem) => `For ${describeCase(exercise, problem)} the answer is ${formatRight(exercise.answer(problem))}.`,
  );
  const accuracy = exercise.isChance ? ` Your answer may be off by ${formatSignificant(tolerance, 6)}.` : "";
  return {
    title,
    paragraphs: [
      ...statement,
      `Write ${usageOf(exercise)}, where ${[exercise.moves, ...exercise.parameters].map(rangeOf).join("; ")}.${accuracy}`,
      `Example 1. ${first} ${working}`,
      `Example 2. ${second}`,
    ],
  };
}

export function hintOf({ teaching }: Exercise, topic: HintTopic): string {
  return `Hint ${HINT_TOPICS.indexOf(topic) + 1} of ${HINT_TOPICS.length} (${topic}): ${teaching.hints[topic]}`;
}
