// The entry of `knightwalk batch`. Text is cut into lines (read/input.ts), each line is classified and grouped into
// cases by the reader of its format (read/), and every case is then solved, judged and printed alike (answerer.ts).
import { Answerer } from "./answerer.js";
import type { Sink } from "./entry.js";
import type { BatchOptions, Terminal } from "./options.js";
import { Output } from "./output.js";
import { Printer } from "./print.js";
import { Input } from "./read/input.js";
import { Schema } from "./schema.js";

export { fieldNamed } from "./names.js";
export type { BatchOptions, OtherExercise, Terminal } from "./options.js";
export { MOST_HELD } from "./read/input.js";

/** Stands between pieces of text where the writer may be waiting for answers. */
export const PAUSE = Symbol("pause");
export type Piece = string | typeof PAUSE;

/** How far CSV looks ahead for a case with a rule: a table of a million cases. */
const MOST_LOOKED_AT = 32e6;

/** Answers the cases in the text, and returns the exit status. */
export async function runBatch(text: AsyncIterator<Piece>, options: BatchOptions, terminal: Terminal): Promise<number> {
  const output = new Output(terminal);
  const printer = new Printer(options, output);
  const answerer = new Answerer(options, terminal, output, printer);
  const input = new Input(new Schema(options, answerer), answerer);
  try {
    const seen: Piece[] = [];
    if (options.csv && (await needsRuleColumns(text, options, seen))) printer.addRuleColumns();
    for (const piece of seen.splice(0)) feed(input, piece);
    output.flush();
    for (let next = await text.next(); !next.done; next = await text.next()) {
      feed(input, next.value);
      output.flush();
    }
    input.finish();
  } finally {
    output.flush();
    answerer.sayNotices();
  }
  return answerer.sumUp();
}

function feed(input: Input, piece: Piece): void {
  if (piece === PAUSE) input.pause();
  else input.add(piece);
}

/** Reads ahead, since the header of CSV comes first. The pieces that it reads are added to `seen`. */
async function needsRuleColumns(text: AsyncIterator<Piece>, options: BatchOptions, seen: Piece[]): Promise<boolean> {
  let hasEntries = false;
  let hasRules = false;
  const sink: Sink = {
    take(entry) {
      hasEntries = true;
      if ("rules" in entry && entry.rules) hasRules = true;
    },
    takeLate() {},
    passOver() {},
    assume() {},
  };
  const input = new Input(new Schema(options, sink), sink);
  let length = 0;
  for (let next = await text.next(); !next.done; next = await text.next()) {
    seen.push(next.value);
    feed(input, next.value);
    if (next.value !== PAUSE) length += next.value.length;
    if (length >= MOST_LOOKED_AT) input.pause();
    if (hasEntries && (next.value === PAUSE || length >= MOST_LOOKED_AT)) return hasRules || input.allowsRules;
  }
  input.finish();
  return hasRules;
}
