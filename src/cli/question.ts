// One question, from typed flags to printed answer.

import type { CountQuery, Outcome, SurviveQuery } from "../index.js";
import { count, expect, reach, survive, where } from "../index.js";
import { describeAsked, describeSetting, describeWalk } from "../text/describe.js";
import { formatAnswer } from "../text/format.js";
import { parseBoard, parsePlace, parseRegion, parseWhole } from "../text/parse.js";
import { csvLines, fieldsOf, placedAnswers } from "../text/records.js";
import { drawBoard } from "./board.js";
import { decimalLines, parseDigits } from "./decimals.js";
import type { Flags } from "./options.js";
import { note, print, progressMeter, wantsColour } from "./terminal.js";

const QUESTIONS = { survive, where, reach, count, expect };
export type QuestionName = keyof typeof QUESTIONS;

/** Any question's options. The library checks that they suit the question. */
type AnyQuery = Partial<SurviveQuery & CountQuery>;

export const UNDERFLOW_WARNING =
  "warning: the textbook method underflowed, as plain doubles do below 2^-1022; the method auto gives the true value";

/** The options that say how to work an answer out, which `batch` takes too. */
export function workingOptions({ exact, mod, method }: Flags): Pick<SurviveQuery, "exact" | "mod" | "method"> {
  return {
    exact,
    mod: mod === undefined ? undefined : parseWhole("mod", mod),
    method: method as SurviveQuery["method"],
  };
}

function queryOf(name: QuestionName, flags: Flags): AnyQuery {
  const { board, moves, from, to } = flags;
  if (moves === undefined && name !== "expect") throw new RangeError(`${name} needs --moves K`);
  return {
    ...workingOptions(flags),
    board: board === undefined ? undefined : parseBoard(board),
    moves: moves === undefined ? undefined : parseWhole("moves k", moves),
    from: from === undefined ? undefined : parsePlace("from", from),
    to: to === undefined ? undefined : parsePlace("to", to),
    holes: flags.hole?.map((hole) => parseRegion("hole", hole)),
    piece: flags.piece,
    edge: flags.edge as AnyQuery["edge"],
    each: flags.each,
    atMost: flags.atMost,
    approx: flags.approx,
    onProgress: progressMeter(),
  };
}

export function answerQuestion(name: QuestionName, flags: Flags): void {
  const query = queryOf(name, flags);
  const digits = parseDigits(flags);
  const ask = QUESTIONS[name] as (query: AnyQuery) => Outcome;
  const outcome = ask(query);
  const textbook = (query.method ?? "auto") !== "auto";

  if (!flags.json && !flags.csv && digits === undefined) {
    const walk =
      name === "count" ? `${describeSetting(query)}: counting the walks that never leave it.` : describeWalk(query);
    note(`${walk} Asked: ${describeAsked(query) || "every square"}.`);
  }
  if ("reason" in outcome) note(`The mean is infinite: ${outcome.reason}.`);
  if (textbook && hasUnderflow(outcome)) note(UNDERFLOW_WARNING);

  if (flags.json) print(jsonPieces(outcome), "");
  else if (flags.csv) print(csvLines(outcome, textbook));
  else if (digits !== undefined) {
    const exactly = textbook || flags.approx ? undefined : () => ask({ ...query, exact: true });
    print(decimalLines(outcome, digits, exactly));
  } else if ("grid" in outcome) print(drawBoard(outcome, wantsColour()));
  else print(textLines(outcome));
}

function hasUnderflow(outcome: Outcome): boolean {
  for (const [, answer] of placedAnswers(outcome)) if ("underflow" in answer) return true;
  return false;
}

/** A series is written as in an OEIS b-file: the number of moves, a space and the answer. */
function* textLines(outcome: Outcome): Generator<string> {
  for (const [{ k }, answer] of placedAnswers(outcome))
    yield k === undefined ? formatAnswer(answer) : `${k} ${formatAnswer(answer)}`;
}

/** In pieces, since a whole board can be longer than a string may be. */
function* jsonPieces(outcome: Outcome): Generator<string> {
  if ("series" in outcome) {
    for (const [k, answer] of outcome.series.entries())
      yield (k === 0 ? '{"series":[' : ",") + JSON.stringify(fieldsOf(answer));
    yield "]}\n";
  } else if ("grid" in outcome) {
    for (const [i, row] of outcome.grid.entries()) {
      yield (i === 0 ? '{"grid":[' : ",") + JSON.stringify(row.map((answer) => answer && fieldsOf(answer)));
    }
    yield outcome.origin ? `],"origin":${JSON.stringify(outcome.origin)}}\n` : "]}\n";
  } else yield `${JSON.stringify(fieldsOf(outcome))}\n`;
}
