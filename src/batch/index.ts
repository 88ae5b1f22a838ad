// The entry of `knightwalk batch`. Text is cut into lines (read/input.ts), each line is classified and grouped into
// cases by the reader of its format (read/), and every case is then solved, judged and printed alike (answerer.ts).
import { Answerer } from "./answerer.js";
import type { Entry, Sink } from "./entry.js";
import type { BatchOptions, Terminal } from "./options.js";
import { Output } from "./output.js";
import { Printer } from "./print.js";
import { Input, PAUSE, type Piece } from "./read/input.js";

export { fieldNamed } from "./names.js";
export type { BatchOptions } from "./options.js";
export { MOST_HELD, PAUSE, type Piece } from "./read/input.js";

/** How far CSV looks ahead for a case with a rule: a table of a million cases. */
const MOST_LOOKED_AT = 32e6;

/** Answers the cases in the text, and returns the exit status. */
export async function runBatch(text: AsyncIterator<Piece>, options: BatchOptions, terminal: Terminal): Promise<number> {
  const output = new Output(terminal);
  const printer = new Printer(options, output);
  const answerer = new Answerer(options, terminal, output, printer);
  const input = new Input(options, answerer);
  const seen: Piece[] = [];
  if (options.csv && (await needsRuleColumns(text, options, seen))) printer.addRuleColumns();
  try {
    for (let piece = seen.shift(); ; piece = seen.shift()) {
      piece ??= (await text.next()).value;
      if (piece === undefined) break;
      input.add(piece);
      output.flush();
    }
    input.finish();
  } finally {
    output.flush();
    answerer.sayNotices();
  }
  return answerer.sumUp();
}

/** Reads ahead, since the header of CSV comes first. The pieces that it reads are added to `seen`. */
async function needsRuleColumns(text: AsyncIterator<Piece>, options: BatchOptions, seen: Piece[]): Promise<boolean> {
  let hasEntries = false;
  let hasRules = false;
  function take(entry: Entry): void {
    hasEntries = true;
    hasRules ||= "rules" in entry;
  }
  const sink: Sink = { take, takeLate() {}, passOver() {}, note() {} };
  const input = new Input(options, sink);
  let length = 0;
  for (let next = await text.next(); !next.done; next = await text.next()) {
    seen.push(next.value);
    input.add(next.value);
    if (next.value !== PAUSE) length += next.value.length;
    if (length >= MOST_LOOKED_AT) input.add(PAUSE);
    if (hasEntries && (next.value === PAUSE || length >= MOST_LOOKED_AT)) return hasRules || input.allowsRules;
  }
  input.finish();
  return hasRules;
}
