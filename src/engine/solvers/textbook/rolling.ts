import { KNIGHT_LEAPS } from "../../model/pieces.js";
import { filledLayer, isOnBoard, type Layer } from "./layer.js";
import type { LayerStep, Observer } from "./step.js";

/**
 * The table's last layer. A layer reads only the one before it, so two buffers take turns.
 * Time k·n², memory n².
 */
export function rollLayers(n: number, k: number, observe?: Observer<LayerStep>): Layer {
  let previous = filledLayer(n, 1);
  let current = filledLayer(n, 0);
  for (let h = 1; h <= k; h++) {
    for (let i = 0; i < n; i++) {
      for (let j = 0; j < n; j++) {
        let sum = 0;
        for (const [di, dj] of KNIGHT_LEAPS) {
          if (isOnBoard(n, i + di, j + dj)) sum += previous[i + di][j + dj];
        }
        current[i][j] = sum / 8;
        observe?.({ moves: h, row: i, column: j, previous, current });
      }
    }
    [previous, current] = [current, previous];
  }
  return previous;
}
