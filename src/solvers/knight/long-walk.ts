// Long walks on small boards. Once only the dominant pair of modes ±λ is left, every two moves
// multiply survival by λ², from any square. So step that far, to the parity of k, measure the
// rate, and extrapolate in logarithms.
import { createWorkspace } from "../../numeric/kernels/workspace.js";
import { fromLog2, log2Ratio, type Scaled, times, ZERO } from "../../numeric/scaled.js";
import type { Start } from "./clip.js";
import { FoldedBoard } from "./folded-board.js";
import { type Surface, walkToMiddle } from "./stencil.js";

/** Rounding alone parts the two measured rates by up to 1e-14; the promise is 1e-11. */
const RATE_TOLERANCE = 1e-12;

/** The next mode fades as e^(−98k/n²), to 1e-17 by 0.4 n²; the 200 covers the smallest boards. */
const settlingMoves = (n: number): number => 2 * Math.ceil(0.2 * n * n + 100);

/** Survival fades as e^(−25k/n²): this span is long enough that its ratio is not close to 1. */
const measuringMoves = (n: number): number => 2 * Math.ceil((n * n) / 80 + 4);

/** The moves that this route steps, and so the smallest k that it takes. */
export function longWalkMoves(n: number): number {
  return settlingMoves(n) + 2 * measuringMoves(n) + 1;
}

export function longWalkSurvival(start: Start, k: number, parity: number): Scaled {
  const board = walkToMiddle(start, settlingMoves(start.n) + parity);
  const decay = remainingDecay(start.n, k - parity, (moves) => {
    board.advance(moves / 2);
    return board.meet();
  });
  return times(board.meet(), decay);
}

export function longWalkSurface(n: number, k: number, parity: number): Surface {
  const board = new FoldedBoard(n, createWorkspace);
  board.advance(settlingMoves(n) + parity);
  const decay = remainingDecay(n, k - parity, (moves) => {
    board.advance(moves);
    return board.survival(0, 0);
  });
  return (row, column) => times(board.survival(row, column), decay);
}

/** Measures the rate over two spans, which must agree, and gives the decay over the moves left. */
function remainingDecay(n: number, k: number, survivalAfter: (moves: number) => Scaled): Scaled {
  const span = measuringMoves(n);
  const [first, second, third] = [0, span, span].map(survivalAfter);
  // Only on boards up to 3 × 3: no leap from the start stays on the board.
  if (third.mantissa === 0) return ZERO;
  const rate = log2Ratio(third, second);
  if (!(Math.abs(log2Ratio(second, first) / rate - 1) <= RATE_TOLERANCE)) {
    throw new Error(`the decay rate on a board of side ${n} did not converge`);
  }
  return fromLog2(rate * ((k - settlingMoves(n)) / span - 2));
}
