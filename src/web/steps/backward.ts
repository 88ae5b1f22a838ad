// The scenes of `table` and `rolling`: a square of the new layer, from eight of the old one.
import type { Square } from "../../engine/index.js";
import type { LayerTrace } from "../work/trace.js";
import { chanceText, meanText } from "./numbers.js";
import { type Board, type Quiz, type Scene, sum, termsAt, valuesOf } from "./scene.js";

const cellName = ({ method }: LayerTrace, h: number, [row, column]: Square, buffer = "current"): string =>
  `${method === "rolling" ? buffer : `f[${h}]`}[${row}][${column}]`;

/** `isAsked` leaves out the value of the square, and its leaps. */
function boardsAt(trace: LayerTrace, step: number, square: Square, isAsked: boolean): Omit<Scene, "statement"> {
  const { n, method, frames } = trace;
  const { moves: h, row, column, previous, current, buffer } = frames[step - 1];
  const rolling = method === "rolling";
  const isWritten = (i: number, j: number): boolean => i * n + j <= row * n + column - Number(isAsked);
  // The last step stands at the return, which comes after one more swap.
  const ended = step === frames.length && !isAsked;
  const read: Board = {
    title: rolling ? `Buffer ${"BA"[buffer]}` : `f[${h - 1}]`,
    note: rolling ? `${ended ? "is now current" : "is read: previous"}, layer ${h - 1}` : "is read",
    values: previous,
    leapsFrom: isAsked ? undefined : square,
  };
  const written: Board = {
    title: rolling ? `Buffer ${"AB"[buffer]}` : `f[${h}]`,
    note: rolling ? `${ended ? "is now previous" : "is written: current"}, layer ${h}` : "is written",
    // A reused buffer still holds the layer from two moves ago.
    values: valuesOf(n, (i, j) =>
      isWritten(i, j) || (rolling && h > 1 && i * n + j > row * n + column) ? current[i][j] : undefined,
    ),
    isLeftOver: (i, j) => !isWritten(i, j),
    focus: square,
    focusKind: ended ? "final" : undefined,
  };
  const reversed = rolling && buffer === 0;
  return { boards: reversed ? [written, read] : [read, written], reversed };
}

export function backwardScene(trace: LayerTrace, step: number): Scene {
  const { n, k, method, start, frames } = trace;
  const rolling = method === "rolling";
  if (step === 0) {
    const first: Board = { title: rolling ? "Buffer A" : "f[0]", note: "holds layer 0", values: valuesOf(n, () => 1) };
    const blank = valuesOf(n, () => undefined);
    const next: Board = { title: rolling ? "Buffer B" : "f[1]", note: "is written next", values: blank };
    return {
      boards: k === 0 ? [{ ...first, focus: start, focusKind: "final" }] : [first, next],
      calculation: "With no move left, the knight survives from every square: layer 0 is all 1.",
      remark: k === 0 ? "So the answer is the 1 on the start." : "",
      statement: k === 0 ? "answer" : "first",
    };
  }
  const { moves: h, row, column, previous, current } = frames[step - 1];
  const sumAt = (square: Square, buffer: string): string =>
    `${cellName(trace, h, square, buffer)} ${meanText(termsAt(previous, square), current[square[0]][square[1]])}`;
  if (step === frames.length) {
    return {
      ...boardsAt(trace, step, start, false),
      calculation: sumAt(start, "previous"),
      remark: `The last square is filled, with ${chanceText(current[row][column])}${rolling ? ", and the buffers swap once more" : ""}. The answer is the start's square of this layer.`,
      statement: "answer",
    };
  }
  return {
    ...boardsAt(trace, step, [row, column], false),
    calculation: sumAt([row, column], "current"),
    remark: rolling
      ? `The buffers have swapped ${h - 1} time${h === 2 ? "" : "s"}; ${2 * n * n} numbers are stored.`
      : `Layers 0 to ${h} are kept: ${n * n + step} numbers so far.`,
    statement: "write",
    variables: { h, i: row, j: column, total: sum(termsAt(previous, [row, column])) },
  };
}

export function backwardQuiz(trace: LayerTrace, step: number): Quiz | undefined {
  if (step >= trace.frames.length) return undefined;
  const { moves: h, row, column, previous } = trace.frames[step];
  const from: Square = [row, column];
  const boards = boardsAt(trace, step + 1, from, true);
  const board = Number(boards.reversed);
  const name = cellName(trace, h, from);
  return {
    step: step + 1,
    scene: { ...boards, statement: "write", variables: { h, i: row, j: column } },
    board,
    termsBoard: board,
    from,
    pickPrompt: `Pick the squares of ${boards.boards[board].title} that ${name} reads.`,
    valuePrompt: `What is ${name}?`,
    terms: termsAt(previous, from).filter((term) => term !== undefined),
  };
}
