// The commands start and hint.
import { writeFileSync } from "node:fs";
import { extname } from "node:path";
import {
  EXTENSIONS,
  HINT_TOPICS,
  handoutMarkdown,
  hintOf,
  loadLanguage,
  starterOf,
  usualOrder,
} from "../check/index.js";
import { parseBounded, shown } from "../engine/index.js";
import { fileError } from "../files.js";
import type { Flags } from "./options.js";
import { exerciseOptions, exercisesIn, shellWord } from "./setting.js";
import { note, print } from "./terminal.js";

export async function writeStarter(file: string, flags: Flags): Promise<void> {
  const {
    exercises: [exercise],
    order,
  } = exercisesIn(flags);
  if (order && `${order}` !== `${usualOrder(exercise)}`)
    throw new RangeError(
      `a starter takes its numbers as ${usualOrder(exercise).join(",")}; got --order ${shown(flags.order)}`,
    );
  const ending = extname(file).toLowerCase();
  const id = EXTENSIONS.get(ending);
  if (!id && ending !== ".md")
    throw new RangeError(
      `${shown(file)} must end in one of ${[...EXTENSIONS.keys()].join(" ")}, or in .md for a hand-out`,
    );
  const options = exerciseOptions(flags);
  const text = id ? starterOf(await loadLanguage(id), exercise) : handoutMarkdown(exercise, options);
  try {
    writeFileSync(file, text, { flag: "wx" });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw fileError("write", file, error);
    throw new RangeError(`${JSON.stringify(file)} exists, and start replaces no file: choose another name`);
  }
  note(`Wrote ${file}.`);
  if (id)
    note(
      `Fill it in, and run: knightwalk check ${shellWord(file)}${options}\nIf you are stuck: knightwalk hint${options}`,
    );
}

export function printHint(text: string, flags: Flags): void {
  const number = parseBounded("the hint's number", text, 1, HINT_TOPICS.length);
  print([hintOf(exercisesIn(flags).exercises[0], HINT_TOPICS[number - 1])]);
  if (number < HINT_TOPICS.length) note(`The next: knightwalk hint ${number + 1}${exerciseOptions(flags)}`);
}
