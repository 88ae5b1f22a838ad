import { KNIGHT_LEAPS } from "../../model/pieces.js";
import { filledLayer, isOnBoard, type Layer } from "./layer.js";
import type { LayerStep, Observer } from "./step.js";

/**
 * The full table: f[h][i][j] is the chance of surviving h moves from (i, j).
 * It is the mean of f[h − 1] over the eight leaps, where a leap off the board counts 0.
 * Time k·n², memory k·n².
 */
export function fillTable(n: number, k: number, observe?: Observer<LayerStep>): Layer[] {
  const f = [filledLayer(n, 1)];
  for (let h = 1; h <= k; h++) {
    f.push(filledLayer(n, 0));
    for (let i = 0; i < n; i++) {
      for (let j = 0; j < n; j++) {
        let sum = 0;
        for (const [di, dj] of KNIGHT_LEAPS) {
          if (isOnBoard(n, i + di, j + dj)) sum += f[h - 1][i + di][j + dj];
        }
        f[h][i][j] = sum / 8;
        observe?.({ moves: h, row: i, column: j, previous: f[h - 1], current: f[h] });
      }
    }
  }
  return f;
}
