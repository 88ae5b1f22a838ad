// Plays random walks, square by square. It shares nothing with the other solvers but the walk itself.
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { area, type Box, contains, fillBox, hull, type Square, width } from "../../model/box.js";
import { isAlong } from "../../model/pieces.js";
import { side, type Walk } from "../../model/walk.js";
import type { Progress } from "../../numeric/progress.js";

export interface Game {
  readonly walk: Walk;
  readonly start: Square;
  /** The most moves; may be Infinity. */
  readonly moves: number;
  /** Left out, every square is one. */
  readonly targets?: readonly Box[];
  /** A walk ends when it first arrives on a target. */
  readonly absorbing: boolean;
  /** A walk scores its number of moves, and not whether it ends on a target. */
  readonly timed: boolean;
}

/** The sum of the walks' scores, and of their squares. */
interface Totals {
  sum: number;
  squares: number;
}

/** A look-up table for boxes that lie within this many squares. */
const LARGEST_MASK = 2e7;

function membership(boxes: readonly Box[]): (row: number, column: number) => boolean {
  const whole = hull(boxes);
  if (area(whole) > LARGEST_MASK) return (row, column) => boxes.some((box) => contains(box, row, column));
  const mask = new Uint8Array(area(whole));
  const stride = width(whole);
  for (const box of boxes) fillBox(mask, whole, 0, stride, box);
  return (row, column) => contains(whole, row, column) && mask[(row - whole.top) * stride + column - whole.left] === 1;
}

/** Every move that the piece has on an empty board. `steps` is how many squares a slide needs open, and 0 for a leap. */
function movesOf(walk: Walk): { rows: Int32Array; columns: Int32Array; steps: Int32Array } {
  const leaps = walk.leaps.map(([r, c]) => [r, c, 0]);
  const isLeap = (r: number, c: number): boolean =>
    walk.leaps.some((leap) => leap[0] === r && leap[1] === c && isAlong(leap, walk.slides));
  const slides = walk.slides.flatMap(([r, c]) =>
    Array.from({ length: side(walk) - 1 }, (_, i) => [r * (i + 1), c * (i + 1), i + 1]).filter(
      ([a, b]) => !isLeap(a, b),
    ),
  );
  const [rows, columns, steps] = [0, 1, 2].map((part) => Int32Array.from([...leaps, ...slides], (move) => move[part]));
  return { rows, columns, steps };
}

/** Only integers are used, so a seed gives the same on any machine. */
export function simulate(game: Game, trials: number, seed: number, progress: Progress): Totals {
  const { walk, start } = game;
  const { rows, columns, steps } = movesOf(walk);
  const isHole = membership(walk.holes);
  const isTarget = game.targets ? membership(game.targets) : (): boolean => true;
  const generator = xoroshiro128plus(seed);
  // Nearby seeds start out alike.
  generator.jump();

  function isClear(row: number, column: number, pick: number): boolean {
    for (let step = 1; step < steps[pick]; step++) {
      if (isHole(row + (rows[pick] / steps[pick]) * step, column + (columns[pick] / steps[pick]) * step)) return false;
    }
    return !isHole(row + rows[pick], column + columns[pick]);
  }
  // Every move can be taken back, so only the start can be without one. It then has the one move of staying.
  const lands = (down: number, pick: number): boolean =>
    contains(walk.board, start[0] + down, start[1] + columns[pick]) && isClear(...start, pick);
  if (walk.edge === "legal" && !rows.some(lands))
    return simulate({ ...game, walk: { ...walk, leaps: [[0, 0]], slides: [] } }, trials, seed, progress);
  const prepared: PreparedGame = {
    ...game,
    rows,
    columns,
    isTarget,
    isClear: walk.holes.length > 0 ? isClear : undefined,
  };

  const totals = { sum: 0, squares: 0 };
  const batch = Math.ceil(trials / 256);
  for (let done = 0; done < trials; done += batch) {
    play(prepared, generator, Math.min(batch, trials - done), totals);
    progress(Math.min(1, (done + batch) / trials));
  }
  return totals;
}

interface PreparedGame extends Game {
  readonly rows: Int32Array;
  readonly columns: Int32Array;
  isTarget(row: number, column: number): boolean;
  /** Left out where there is no hole. */
  readonly isClear?: (row: number, column: number, pick: number) => boolean;
}

/** The hot loop, with all that it reads in local variables. */
function play(prepared: PreparedGame, generator: { next(): number }, count: number, totals: Totals): void {
  const { walk, start, moves, absorbing, timed, rows, columns, isTarget, isClear } = prepared;
  const { top, left, bottom, right } = walk.board;
  const falls = walk.edge === "fall";
  const repicks = walk.edge === "legal";
  // A random word is cut into as many picks as it holds, and a pick past the last move is thrown away.
  const options = rows.length;
  const width = Math.max(1, 32 - Math.clz32(options - 1));
  const mask = (1 << width) - 1;
  const picksPerWord = (32 / width) | 0;
  let word = 0;
  let picksLeft = 0;
  let sum = 0;
  let squares = 0;
  for (let trial = 0; trial < count; trial++) {
    let row = start[0];
    let column = start[1];
    let made = 0;
    let arrived = false;
    let fallen = false;
    while (made < moves) {
      if (picksLeft === 0) {
        word = generator.next() | 0;
        picksLeft = picksPerWord;
      }
      const pick = word & mask;
      word >>= width;
      picksLeft--;
      if (pick >= options) continue;
      const i = row + rows[pick];
      const j = column + columns[pick];
      const lands =
        i >= top && i <= bottom && j >= left && j <= right && (isClear === undefined || isClear(row, column, pick));
      if (!lands && repicks) continue;
      made++;
      if (lands) {
        row = i;
        column = j;
      } else if (falls) {
        fallen = true;
        break;
      }
      if (absorbing && isTarget(row, column)) {
        arrived = true;
        break;
      }
    }
    const scores = absorbing ? arrived : !fallen && isTarget(row, column);
    const score = timed ? made : Number(scores);
    sum += score;
    squares += score * score;
  }
  totals.sum += sum;
  totals.squares += squares;
}
