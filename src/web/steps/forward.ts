// The scenes of `forward`: a square shares out its chance.
import type { Square } from "../../engine/index.js";
import type { LayerFrame, LayerTrace } from "../work/trace.js";
import { aboutText, chanceText, equals, isSimpleFraction, LARGEST_DENOMINATOR } from "./numbers.js";
import { type Board, type Quiz, type Scene, sum, termsAt, valuesOf } from "./scene.js";

/** More terms than this are added up by rows. */
const MOST_TERMS = 12;

function boardsAt({ n, frames }: LayerTrace, step: number, isAsked: boolean): Board[] {
  const { moves: h, row, column, previous, current } = frames[step - 1];
  const earlier = frames[step - 2]?.moves === h ? frames[step - 2].current : valuesOf(n, () => 0);
  return [
    {
      title: `g[${h - 1}]`,
      note: "is shared out: previous",
      values: previous,
      isLeftOver: (i, j) => i * n + j < row * n + column,
      focus: [row, column],
    },
    {
      title: `g[${h}]`,
      note: "collects: current",
      values: isAsked ? earlier : current,
      leapsFrom: isAsked ? undefined : [row, column],
    },
  ];
}

/** Near 1 the share that has fallen would be rounded to it, so there the rest is named. */
function fallenText(left: number): string {
  if (isSimpleFraction(left)) return `Fallen off so far: ${chanceText(1 - left)}`;
  return `Fallen off so far: ${left < 1e-3 ? `all but about ${chanceText(left)}` : `about ${chanceText(1 - left, 4)}`}`;
}

function shareOut({ moves: h, row, column, previous }: LayerFrame): string {
  const chance = previous[row][column];
  const landing = termsAt(previous, [row, column]).filter((term) => term !== undefined).length;
  const eighth = aboutText(chance / 8, 3, 8 * LARGEST_DENOMINATOR);
  return `g[${h - 1}][${row}][${column}] ${equals([chance])} ${chanceText(chance)} sends ${eighth} along each leap: ${landing} on the board, ${8 - landing} off it.`;
}

/** The last share-out, and the sum that follows it. */
function ending(trace: LayerTrace): Scene {
  const { n, k, start, frames, value } = trace;
  const last = frames.at(-1);
  const values = last?.current ?? valuesOf(n, (i, j) => Number(i === start[0] && j === start[1]));
  const squares = values.flat().filter((chance): chance is number => Boolean(chance));
  const terms = squares.length > MOST_TERMS ? values.map(sum) : squares;
  const total = terms.length > 1 ? `${equals(terms)} ${terms.map((term) => chanceText(term)).join(" + ")} ` : "";
  const board: Board = { title: `g[${k}]`, note: "is added up", values, summed: true };
  return {
    boards: last
      ? [boardsAt(trace, frames.length, false)[0], { ...board, leapsFrom: [last.row, last.column] }]
      : [board],
    calculation: `Σ g[${k}] ${total}${equals([...terms, value])} ${chanceText(value)}`,
    remark: `${last ? `Last, ${shareOut(last)} ` : ""}The answer is all that is left on the board${terms === squares ? "" : ", here added up by rows"}. ${fallenText(value)}.`,
    statement: "answer",
  };
}

export function forwardScene(trace: LayerTrace, step: number): Scene {
  const { n, start, frames } = trace;
  if (step === frames.length) return ending(trace);
  if (step === 0) {
    const [first, next] = boardsAt(trace, 1, true);
    return {
      boards: [{ ...first, focus: undefined }, next],
      calculation: `Before the first move, the knight is on its start for certain: g[0][${start[0]}][${start[1]}] = 1.`,
      remark: fallenText(1),
      statement: "first",
    };
  }
  const { moves: h, row, column, previous, current } = frames[step - 1];
  const chance = previous[row][column];
  return {
    boards: boardsAt(trace, step, false),
    calculation: shareOut(frames[step - 1]),
    remark: fallenText(sum(previous.flat().slice(row * n + column + 1)) + sum(current.flat())),
    statement: "write",
    variables: { h, i: row, j: column, "previous[i][j]": chance },
  };
}

export function forwardQuiz(trace: LayerTrace, step: number): Quiz | undefined {
  if (step >= trace.frames.length) return undefined;
  const { moves: h, row, column, previous } = trace.frames[step];
  const from: Square = [row, column];
  const name = `g[${h - 1}][${row}][${column}]`;
  const chance = previous[row][column];
  return {
    step: step + 1,
    scene: { boards: boardsAt(trace, step + 1, true), statement: "write", variables: { h, i: row, j: column } },
    board: 1,
    termsBoard: 0,
    from,
    pickPrompt: `Pick the squares of g[${h}] that ${name} sends to.`,
    valuePrompt: "How much goes along each leap?",
    terms: [chance],
  };
}
