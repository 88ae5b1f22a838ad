// The scenes of `memo`: a call begins, ends, or is answered from the cache.
import type { SearchStep, Square } from "../../engine/index.js";
import type { SearchTrace } from "../work/trace.js";
import { chanceText, equals, meanText } from "./numbers.js";
import { type Board, type Quiz, type Scene, sum, termsAt, type Values, valuesOf } from "./scene.js";

const CACHED = "The call returns, and its value goes into the cache.";

export const callOf = ({ moves, row, column }: Omit<SearchStep, "kind" | "value">): string =>
  `f(${moves}, ${row}, ${column})`;
const squareOf = ({ row, column }: SearchStep): Square => [row, column];

/** The stack and the cache, as the first steps leave them. */
export function replay(
  { n, frames }: SearchTrace,
  step: number,
): { stack: SearchStep[]; layer(moves: number): Values } {
  const stack: SearchStep[] = [];
  const cache = new Map<string, number>();
  for (const frame of frames.slice(0, step)) {
    if (frame.kind === "miss") stack.push(frame);
    if (frame.kind === "return") {
      stack.pop();
      cache.set(callOf(frame), frame.value);
    }
  }
  return { stack, layer: (moves) => valuesOf(n, (row, column) => cache.get(callOf({ moves, row, column }))) };
}

const cacheBoard = (moves: number, values: Values): Board => ({
  title: "Cache",
  note: `for ${moves} move${moves === 1 ? "" : "s"} left`,
  values,
});

export function searchScene(trace: SearchTrace, step: number): Scene {
  const { k, frames } = trace;
  const { stack, layer } = replay(trace, step);
  const board = (moves: number): Board => cacheBoard(moves, layer(moves));
  if (step === 0) {
    const calculation = `The cache is empty. The search begins with ${callOf(frames[0])}.`;
    return { boards: k === 0 ? [board(0)] : [board(k), board(k - 1)], calculation, statement: "call" };
  }
  const frame = frames[step - 1];
  const { kind, moves, row, column, value } = frame;
  const square = squareOf(frame);
  const variables = { h: moves, i: row, j: column };
  const done = step === frames.length;
  const own: Board = { ...board(moves), focus: square, focusKind: done ? "final" : kind };

  if (kind === "return" && moves > 0) {
    const terms = termsAt(layer(moves - 1), square);
    return {
      boards: [own, { ...board(moves - 1), leapsFrom: square }],
      reversed: true,
      calculation: `${callOf(frame)} ${meanText(terms, value)}`,
      remark: done ? "The first call returns, with the answer." : CACHED,
      statement: done ? "answer" : "write",
      variables: done ? {} : { ...variables, total: sum(terms) },
    };
  }
  const caller = stack.find((call) => call.moves === moves + 1);
  const said = {
    miss: `miss: ${callOf(frame)} is not in the cache, so the call begins.`,
    hit: `hit: ${callOf(frame)} ${equals([value])} ${chanceText(value)}, straight from the cache.`,
    return: `${callOf(frame)} = 1, as no move is left.`,
  };
  let boards = moves > 0 ? [own, board(moves - 1)] : [own];
  if (caller) {
    const waiting: Board = { ...board(caller.moves), focus: squareOf(caller), focusKind: "waiting" };
    boards = [waiting, { ...own, leapsFrom: squareOf(caller) }];
  }
  if (done) return { boards, calculation: said[kind], statement: "answer" };
  if (kind !== "return") return { boards, calculation: said[kind], statement: kind, variables };
  return { boards, calculation: said[kind], remark: CACHED, statement: "write", variables };
}

/** The next call that returns a sum. The calls on the way to it are made first. */
export function searchQuiz(trace: SearchTrace, step: number): Quiz | undefined {
  const index = trace.frames.findIndex(({ kind, moves }, i) => i >= step && kind === "return" && moves > 0);
  if (index < 0) return undefined;
  const frame = trace.frames[index];
  const from = squareOf(frame);
  const h = frame.moves;
  const { layer } = replay(trace, index);
  return {
    step: index + 1,
    scene: {
      boards: [{ ...cacheBoard(h, layer(h)), focus: from }, cacheBoard(h - 1, layer(h - 1))],
      reversed: true,
      statement: "write",
      variables: { h, i: frame.row, j: frame.column },
    },
    board: 1,
    termsBoard: 1,
    from,
    pickPrompt: `Pick the squares, with ${h - 1} move${h === 2 ? "" : "s"} left, that ${callOf(frame)} reads.`,
    valuePrompt: `What is ${callOf(frame)}?`,
    terms: termsAt(layer(h - 1), from).filter((term) => term !== undefined),
  };
}
