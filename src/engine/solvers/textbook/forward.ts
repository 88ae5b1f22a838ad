import { KNIGHT_LEAPS } from "../../model/pieces.js";
import { filledLayer, isOnBoard, type Layer } from "./layer.js";
import type { LayerStep, Observer } from "./step.js";

/**
 * Follows the knight: a layer holds the chance of standing on each square. Each square gives an
 * eighth of its chance to each leap, and what goes off the board is lost. Survival is what is left.
 * Time k·n², memory n².
 */
export function pushForward(n: number, k: number, row: number, column: number, observe?: Observer<LayerStep>): number {
  let previous = filledLayer(n, 0);
  previous[row][column] = 1;
  for (let h = 1; h <= k; h++) {
    const current = filledLayer(n, 0);
    for (let i = 0; i < n; i++) {
      for (let j = 0; j < n; j++) {
        if (previous[i][j] === 0) continue;
        for (const [di, dj] of KNIGHT_LEAPS) {
          if (isOnBoard(n, i + di, j + dj)) current[i + di][j + dj] += previous[i][j] / 8;
        }
        observe?.({ moves: h, row: i, column: j, previous, current });
      }
    }
    previous = current;
  }
  // Rounding can carry a sum of many chances just past 1.
  return Math.min(1, total(previous));
}

function total(layer: Layer): number {
  return layer.reduce((sum, row) => sum + row.reduce((rowSum, chance) => rowSum + chance, 0), 0);
}
