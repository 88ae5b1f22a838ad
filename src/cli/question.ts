// One question, from typed flags to printed answer.

import {
  type AnyQuery,
  ask,
  csvLines,
  describeAsked,
  describeSetting,
  describeWalk,
  type Formula,
  fieldsOf,
  formatAnswer,
  formatSignificant,
  formulaLines,
  type MatrixQuery,
  type Outcome,
  parseBoard,
  parsePlace,
  parseRegion,
  parseSeed,
  parseWhole,
  placedAnswers,
  type QuestionName,
  type SurviveQuery,
  toJson,
} from "../engine/index.js";
import { drawBoard } from "./board.js";
import { decimalLines, parseDigits } from "./decimals.js";
import type { Flags } from "./options.js";
import { note, print, progressMeter, wantsColour } from "./terminal.js";

/** What a question means without --moves, which is easily left out by mistake. */
const WITHOUT_MOVES: Partial<Record<QuestionName, string>> = { where: "the long-run share", reach: "ever" };

const UNDERFLOW_WARNING =
  "warning: the textbook method underflowed, as plain doubles do below 2^-1022; the method auto gives the true value";

/** The options that say how to work an answer out, which `batch` takes too. */
export function workingOptions({ exact, mod, method }: Flags): Pick<SurviveQuery, "exact" | "mod" | "method"> {
  return {
    exact,
    mod: mod === undefined ? undefined : parseWhole("mod", mod),
    method: method as SurviveQuery["method"],
  };
}

export function walkOptions({ board, hole, piece, edge }: Flags): MatrixQuery {
  return {
    board: board === undefined ? undefined : parseBoard(board),
    holes: hole?.map((region) => parseRegion("hole", region)),
    piece,
    edge: edge as MatrixQuery["edge"],
  };
}

function queryOf(name: QuestionName, flags: Flags): AnyQuery {
  const { moves, to, formula, rate, simulate, seed } = flags;
  // These two answer for every square where no start is given.
  const from = flags.from === "all" && (name === "survive" || name === "expect") ? undefined : flags.from;
  if (moves === undefined && !formula && !rate && (name === "survive" || name === "count")) {
    throw new RangeError(`${name} needs --moves K, or else --formula or --rate`);
  }
  return {
    ...workingOptions(flags),
    ...walkOptions(flags),
    moves: moves === undefined ? undefined : parseWhole("moves k", moves),
    from: from === undefined ? undefined : parsePlace("from", from),
    to: to?.map((region) => parseRegion("to", region)),
    formula,
    rate,
    simulate: simulate === undefined ? undefined : Number(parseWhole("simulate", simulate)),
    seed: seed === undefined ? undefined : parseSeed(seed),
    each: flags.each,
    atMost: flags.atMost,
    approx: flags.approx,
    onProgress: progressMeter(),
  };
}

export function answerQuestion(name: QuestionName, flags: Flags): void {
  const query = queryOf(name, flags);
  const digits = parseDigits(flags);
  const outcome = ask(name, query) as Outcome | Formula;
  const isTextbook = (query.method ?? "auto") !== "auto";

  if (!flags.json && !flags.csv && digits === undefined) note(describeQuestion(name, query));
  if ("denominator" in outcome) {
    print(flags.json ? [JSON.stringify(toJson(outcome))] : formulaLines(outcome));
    return;
  }
  const reason = name === "expect" ? firstReason(outcome) : undefined;
  if (reason) note(`${"grid" in outcome ? "From some squares the" : "The"} mean is infinite: ${reason}.`);
  if (isTextbook && hasUnderflow(outcome)) note(UNDERFLOW_WARNING);

  if (flags.json) print(jsonPieces(outcome), "");
  else if (flags.csv) print(csvLines(outcome, isTextbook));
  else if (digits !== undefined) {
    const canBeExact = !isTextbook && !flags.approx && !flags.rate;
    const exactly = (): Outcome => ask(name, { ...query, exact: true }) as Outcome;
    print(decimalLines(outcome, digits, canBeExact ? exactly : undefined));
  } else if ("grid" in outcome) print(drawBoard(outcome, wantsColour()));
  else print(textLines(outcome));
}

/** The walk that was assumed, and the numbers as they were read. */
function describeQuestion(name: QuestionName, query: AnyQuery): string {
  const walk =
    name === "count" ? `${describeSetting(query)}: counting the walks that never leave it.` : describeWalk(query);
  const isEndless = query.moves === undefined && !query.formula;
  const asked = [isEndless ? WITHOUT_MOVES[name] : undefined, describeAsked(query)].filter(Boolean);
  return `${walk} Asked: ${asked.length > 0 ? asked.join(", ") : "every square"}.`;
}

function firstReason(outcome: Outcome): string | undefined {
  for (const [, answer] of placedAnswers(outcome)) if ("reason" in answer) return answer.reason;
  return undefined;
}

function hasUnderflow(outcome: Outcome): boolean {
  for (const [, answer] of placedAnswers(outcome)) if ("underflow" in answer) return true;
  return false;
}

/** A series is written as in an OEIS b-file: the number of moves, a space and the answer. */
function* textLines(outcome: Outcome): Generator<string> {
  for (const [{ k }, answer] of placedAnswers(outcome))
    yield k === undefined ? formatAnswer(answer) : `${k} ${formatAnswer(answer)}`;
  if (!("value" in outcome && outcome.simulation)) return;
  const { estimate, low, high, trials, seed } = outcome.simulation;
  const [mean, from, to] = [estimate, low, high].map((value) => formatSignificant(value, 6));
  yield `simulated: ${mean}, 95% interval ${from} to ${to} (${trials} trials, seed ${seed})`;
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
  } else yield `${JSON.stringify(toJson(outcome))}\n`;
}
