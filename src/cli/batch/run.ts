// The batch command: reads cases, answers each, and judges every value that is given for it.

import { looseTolerance, parseTolerance } from "../../engine/index.js";
import { readText } from "../../files.js";
import type { Flags } from "../options.js";
import { parseOrder } from "../order.js";
import { note } from "../terminal.js";
import { Answerer } from "./answerer.js";
import type { Entry, Sink } from "./entry.js";
import { arriving, PAUSE, type Piece } from "./input.js";
import { RULES } from "./names.js";
import { PassedOver } from "./notices.js";
import { EntryReader, MOST_HELD } from "./read.js";
import { answersIn } from "./statement.js";

const END_OF_INPUT = process.platform === "win32" ? "Ctrl-Z and Enter" : "Ctrl-D";
/** How far CSV looks ahead for its header: a table of a million cases. */
const MOST_LOOKED_AT = 32e6;

const nameOf = (file: string | undefined): string | undefined => (file === "-" ? undefined : file);

/** Whether CSV needs the rules' columns, with the pieces that were read to find out. */
async function lookAhead(input: AsyncGenerator<Piece>, order: Sink["order"]): Promise<[boolean, Piece[]]> {
  let [found, allowed, cases, length] = [false, false, 0, 0];
  const take = (entry: Entry): void => {
    cases++;
    found ||= "fields" in entry && (RULES.some((rule) => rule in entry.fields) || /[x×[]/i.test(entry.fields.n ?? ""));
  };
  const allowRules = (): void => {
    allowed = true;
  };
  const reader = new EntryReader({ order, take, allowRules, relyOnOrder: () => {}, passOver: () => {} });
  const pieces: Piece[] = [];
  let looked = 0;
  const look = (): void => {
    for (; looked < pieces.length; looked++) feed(reader, pieces[looked]);
  };
  for (let next = await input.next(); !next.done; next = await input.next()) {
    pieces.push(next.value);
    if (next.value !== PAUSE) length += next.value.length;
    if (next.value !== PAUSE && length < MOST_LOOKED_AT) continue;
    look();
    reader.pause();
    if (cases > 0) return [found || allowed, pieces];
  }
  look();
  reader.finish();
  return [found, pieces];
}

const feed = (reader: EntryReader, piece: Piece): void => (piece === PAUSE ? reader.pause() : reader.add(piece));

export async function runBatch(file: string | undefined, flags: Flags): Promise<void> {
  const order = parseOrder(flags.order);
  const tolerance = flags.tolerance === undefined ? undefined : parseTolerance(flags.tolerance);
  const loose = looseTolerance(tolerance ?? 0);
  if (loose) note(`warning: ${loose}`);
  const answerer = new Answerer(flags, tolerance);
  if (flags.answers === "-" && nameOf(file) === undefined)
    throw new RangeError("the cases and the answers cannot both come from standard input");
  if (flags.answers !== undefined) answerer.answers = answersIn(await readText(nameOf(flags.answers), MOST_HELD));
  if (file === undefined && process.stdin.isTTY) note(`Reading cases from the keyboard; ${END_OF_INPUT} ends them.`);

  const passedOver = new PassedOver();
  let orderSaid = false;
  const relyOnOrder = (): void => {
    if (orderSaid) return;
    const from = Number(flags.oneBased ?? false);
    note(
      `Reading bare numbers as ${order.join(", ")}, with squares counted from ${from}; --order and --one-based change that.`,
    );
    orderSaid = true;
  };
  const reader = new EntryReader({
    order,
    relyOnOrder,
    take: (entry) => answerer.take(entry),
    takeNumbers: (n, k, row, column) => answerer.takeNumbers(n, k, row, column),
    passOver: (kind, name) => passedOver.add(kind, name),
  });
  const input = arriving(nameOf(file));
  try {
    const [ruled, early] = flags.csv ? await lookAhead(input, order) : [false, []];
    if (ruled) answerer.columns.push(...RULES);
    for (const piece of early.splice(0)) feed(reader, piece);
    answerer.flush();
    for await (const piece of input) {
      feed(reader, piece);
      answerer.flush();
    }
    reader.finish();
  } finally {
    answerer.flush();
    for (const line of passedOver.lines()) note(line);
    answerer.sayMismatches();
    // A writer that is still there would keep a refused batch from ending.
    if (nameOf(file) === undefined) process.stdin.destroy();
  }
  process.exitCode = answerer.sumUp();
}
