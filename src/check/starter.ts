// What a learner starts from: an empty solution under its statement, or the statement alone as a hand-out.
import { type Exercise, usualName, usualOrder } from "./exercises/exercise.js";
import { handoutOf } from "./exercises/handout.js";
import type { Language, NumberType } from "./syntax/language.js";

const COMMENT_WIDTH = 96;
const typeUpTo = (most: number): NumberType => (most < 2 ** 31 ? "int" : "long");

export function starterCode(language: Language, exercise: Exercise): string {
  const ranges = [exercise.moves, ...exercise.parameters];
  return language.starter({
    name: usualName(exercise),
    parameters: usualOrder(exercise).map((name) => ({
      name,
      type: typeUpTo(ranges.find((range) => range.name === name)?.most ?? 0),
    })),
    result: exercise.isChance ? "real" : typeUpTo(exercise.modulus ?? Infinity),
  });
}

/** Breaks a paragraph at spaces, but not inside a pair such as (1, 2). */
const wrapped = (paragraph: string): string[] =>
  paragraph.match(new RegExp(`\\S.{0,${COMMENT_WIDTH}}(?= (?!-?\\d+\\))|$)|\\S+`, "g")) ?? [];

export function starterOf(language: Language, exercise: Exercise): string {
  const { title, paragraphs } = handoutOf(exercise);
  const lines = [title, ...paragraphs.flatMap((paragraph) => ["", ...wrapped(paragraph)])];
  return `${lines.map((line) => `${language.comment} ${line}`.trimEnd()).join("\n")}\n\n${starterCode(language, exercise)}`;
}

/** `options` are those that set the exercise in a command. */
export function handoutMarkdown(exercise: Exercise, options: string): string {
  const { title, paragraphs } = handoutOf(exercise);
  // The keypad's * would start an emphasis.
  const statement = paragraphs.map((paragraph) => paragraph.replaceAll("*", "\\*"));
  const commands = ["start solution.py", "check solution.py", "hint"].map(
    (command) => `    knightwalk ${command}${options}`,
  );
  const help =
    "These commands write a starter, check your solution, and give a hint. Another ending picks another language.";
  return `${[`# ${title}`, ...statement, help, commands.join("\n")].join("\n\n")}\n`;
}
