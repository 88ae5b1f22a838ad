// Runs a textbook method, within its limits, for one answer, a series or a whole board.
import type { Square } from "../model/box.js";
import { side } from "../model/walk.js";
import { NO_PROGRESS, type Progress } from "../numeric/progress.js";
import { SMALLEST_NORMAL, scaled } from "../numeric/scaled.js";
import { pushForward } from "../solvers/textbook/forward.js";
import { memoSearch } from "../solvers/textbook/memo.js";
import { rollLayers } from "../solvers/textbook/rolling.js";
import type { LayerStep, Observer, SearchStep } from "../solvers/textbook/step.js";
import { fillTable } from "../solvers/textbook/table.js";
import { type Answer, floatAnswer } from "./answers.js";
import { COST } from "./costs.js";
import { checkAmount, checkTime } from "./limits.js";
import type { Route, TextbookMethod } from "./route.js";

/** 400 MB of doubles. */
const MOST_NUMBERS = 5e7;
/** A waiting call of `memo` holds about 300 bytes. */
const DEEPEST_SEARCH = 1e6;

export function checkTextbook(method: TextbookMethod, n: number, k: number, runs = 1): void {
  // A row's own array costs as much as eight numbers.
  const layer = n * (n + 8);
  checkAmount(layer * (method === "table" || method === "memo" ? k + 1 : 2), "stored numbers", MOST_NUMBERS);
  if (method === "memo") checkAmount(k, "nested calls", DEEPEST_SEARCH);
  checkTime(runs * (k + 1) * layer * COST[method]);
}

export const textbook: Route = ({ task: { walk, read, each, moves }, arithmetic: { method } }) => {
  if (!method) return undefined;
  const n = side(walk);
  const k = Number(moves);
  const runs = method === "forward" && read === "squares" ? n * n : 1;
  checkTextbook(method, n, k, runs);
  return {
    // It was asked for by name, so no other is compared.
    cost: 0,
    run(progress) {
      if (each) return textbookSeries(method, n, k, read as Square, progress);
      const valueAt = textbookSurface(method, n, k, runs, progress);
      const at = (square: Square): Answer => textbookAnswer(valueAt(...square), method, n, k, square);
      return typeof read === "string"
        ? Array.from({ length: n * n }, (_, i) => at([Math.floor(i / n), i % n]))
        : [at(read)];
    },
  };
};

type Surface = (row: number, column: number) => number;

function textbookSurface(method: TextbookMethod, n: number, k: number, runs: number, progress: Progress): Surface {
  if (method === "memo") {
    const search = memoSearch(n, k, searchProgress(k, progress));
    return (row, column) => search(k, row, column);
  }
  if (method === "forward") {
    let run = 0;
    return (row, column) => pushForward(n, k, row, column, layerProgress(k, progress, run++, runs));
  }
  const observe = layerProgress(k, progress);
  const layer = method === "table" ? fillTable(n, k, observe)[k] : rollLayers(n, k, observe);
  return (row, column) => layer[row][column];
}

function textbookSeries(method: TextbookMethod, n: number, k: number, from: Square, progress: Progress): Answer[] {
  const [row, column] = from;
  let values = new Array<number>(k + 1).fill(0);
  if (method === "memo") {
    const search = memoSearch(n, k);
    values = values.map((_, h) => {
      progress(h / (k + 1));
      return search(h, row, column);
    });
  } else if (method === "forward") {
    values[k] = pushForward(n, k, row, column, (step) => {
      values[step.moves - 1] += step.previous[step.row][step.column];
      progress(step.moves / k);
    });
  } else {
    values[0] = 1;
    (method === "table" ? fillTable : rollLayers)(n, k, (step) => {
      if (step.row !== row || step.column !== column) return;
      values[step.moves] = step.current[row][column];
      progress(step.moves / k);
    });
  }
  return values.map((value, h) => textbookAnswer(Math.min(1, value), method, n, h, from));
}

function layerProgress(k: number, progress: Progress, run = 0, runs = 1): Observer<LayerStep> | undefined {
  if (progress === NO_PROGRESS) return undefined;
  return ({ moves, row, column }) => {
    if (column <= 1 || row === column) progress((run + moves / k) / runs);
  };
}

/** The search dives to the bottom at once, so its calls end roughly in the order of their moves. */
function searchProgress(k: number, progress: Progress): Observer<SearchStep> | undefined {
  if (progress === NO_PROGRESS) return undefined;
  let highest = 0;
  return ({ kind, moves }) => {
    if (kind !== "return" || moves <= highest) return;
    highest = moves;
    progress(moves / k);
  };
}

function textbookAnswer(value: number, method: TextbookMethod, n: number, k: number, [row, column]: Square): Answer {
  // A knight that has one leap can go back and forth for ever, so these are the only true zeros.
  const trapped = n <= 2 || (n === 3 && row === 1 && column === 1);
  if (value >= SMALLEST_NORMAL || trapped) return floatAnswer(scaled(value), method, n, k);
  return { value: 0, log10: Number.NaN, accuracy: Infinity, method, underflow: true };
}
