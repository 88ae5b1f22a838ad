// Faults in what is kept from move to move: a memo, or the layers of a table.
import type { Square } from "../../../engine/index.js";
import { after, isOn, keyOf, landingsFrom, type Walk } from "../../exercises/walk.js";
import { seeded, shuffled } from "../../judging/random.js";
import { combinations, span, sum, uniqueBy } from "../../lists.js";
import type { Model, Sample } from "./model.js";

/** Which wrong answers such a memo gives depends on the order of the moves. With many moves, so many orders are tried. */
const ORDERS = 1500;
/** On a larger board, too few of those orders would be met. */
const MOST_SQUARES = 12;
const MOST_MOVES = 12;

const endValue = ({ goal, target }: Walk, square: Square): number =>
  goal === "arrive" ? Number(`${square}` === `${target}`) : Number(goal === "stay");

/** A recursion whose memo leaves the moves out of its key. */
function memoKeyModels({ exercise, walk: { leaps } }: Sample): Model[] {
  const { square, move } = exercise.teaching.words;
  const random = seeded(0);
  const orders = uniqueBy(
    span(1, ORDERS).map(() => shuffled(random, leaps)),
    String,
  );
  return orders.flatMap((order) =>
    (["base case first", "memo first", "base case kept"] as const).map(
      (manner): Model => ({
        cause: "memo-key",
        advice: `it acts as if its memo gave a ${square} the same value, however many ${move}s are left. Put the ${move}s in the key too.`,
        predict(walk) {
          const { board, divisor, goal } = walk;
          const squares = (board.bottom + 1) * (board.right + 1);
          if (walk.moves > MOST_MOVES || (leaps.length > 4 && squares > MOST_SQUARES)) return undefined;
          const memo = new Map<number, number>();
          function search(at: Square, left: number): number {
            if (!isOn(board, at)) return Number(goal === "leave");
            const known = left === 0 && manner === "base case first" ? undefined : memo.get(keyOf(at));
            if (known !== undefined) return known;
            const value =
              left === 0 ? endValue(walk, at) : sum(order.map((leap) => search(after(at, leap), left - 1))) / divisor;
            if (left > 0 || manner === "base case kept") memo.set(keyOf(at), value);
            return value;
          }
          return sum(walk.starts.map((start) => search(start, walk.moves)));
        },
      }),
    ),
  );
}

/** A walk as a table sees it: its squares are numbered in the order of the usual loops. */
interface Table {
  readonly neighbours: readonly (readonly number[])[];
  readonly first: number[];
  /** The answer, from the last layer. */
  read(layer: readonly number[]): number;
}

/** A table is filled forwards from the start, or backwards from the end. */
function tableOf(walk: Walk, isForward: boolean): Table {
  const { board, starts, moves } = walk;
  const columns = span(
    Math.max(board.left, starts[0][1] - moves - 9),
    Math.min(board.right, starts[0][1] + moves + 99),
  );
  const all = combinations([span(board.top, board.bottom), board.top < board.bottom ? span(0, board.right) : columns]);
  const squares =
    starts.length > 1 ? starts : all.map(([row, column]): Square => [row, column]).filter((one) => isOn(board, one));
  const numbers = new Map(squares.map((square, i) => [keyOf(square), i]));
  const atStart = squares.map((square) => Number(starts.some((start) => keyOf(start) === keyOf(square))));
  const atEnd = squares.map((square) => endValue(walk, square));
  const [first, weights] = isForward ? [atStart, atEnd] : [atEnd, atStart];
  return {
    neighbours: squares.map((square) => landingsFrom(walk, square).flatMap((to) => numbers.get(keyOf(to)) ?? [])),
    first,
    read: (layer) => sum(layer.filter((_, i) => weights[i])),
  };
}

/** One move. `keep` is 1 where a value is added to, and 0 where it is replaced or emptied. */
type Step = (from: number[], to: number[], neighbours: Table["neighbours"], divisor: number) => void;

const gathering =
  (keep: number): Step =>
  (from, to, neighbours, divisor) => {
    for (const [square, others] of neighbours.entries())
      to[square] = keep * to[square] + sum(others.map((other) => from[other])) / divisor;
  };
const scattering =
  (keep: number): Step =>
  (from, to, neighbours, divisor) => {
    for (const [square, others] of neighbours.entries()) {
      for (const other of others) to[other] += from[square] / divisor;
      from[square] *= keep;
    }
  };

function tableModels({ exercise }: Sample): Model[] {
  const { square, move } = exercise.teaching.words;
  const both = (diagnosis: Pick<Model, "cause" | "advice">, fill: (table: Table, walk: Walk) => number[]): Model[] =>
    [true, false].map((isForward) => ({
      ...diagnosis,
      predict(walk) {
        const table = tableOf(walk, isForward);
        const value = table.read(fill(table, walk));
        return walk.modulus && value >= walk.modulus ? undefined : value;
      },
    }));
  /** `turn` gives the next move's two layers. With `isShared` they are one from the start. */
  const stepping =
    (step: Step, turn: (from: number[], to: number[]) => number[][], isShared = false) =>
    ({ first, neighbours }: Table, { moves, divisor }: Walk): number[] => {
      let [from, to] = [first, isShared ? first : first.map(() => 0)];
      for (let made = 0; made < moves; made++) {
        step(from, to, neighbours, divisor);
        [from, to] = turn(from, to);
      }
      return from;
    };
  function squareBySquare({ first, neighbours }: Table, { moves, divisor }: Walk): number[] {
    const layers = [first, ...span(1, moves).map(() => first.map(() => 0))];
    for (const [at, others] of neighbours.entries())
      for (const made of span(1, moves))
        layers[made][at] = sum(others.map((other) => layers[made - 1][other])) / divisor;
    return layers[moves];
  }

  const inPlace = {
    cause: "in-place",
    advice: `it acts as if it wrote into the layer that it is reading, so that one ${move} sees its own results. Write into a second layer. Assigning an array does not copy it.`,
  } as const;
  const notCleared = {
    cause: "not-cleared",
    advice: `it acts as if it added to a layer that still holds an earlier ${move}'s values. Set the layer to 0 before each ${move}.`,
  } as const;
  const loopOrder = {
    cause: "loop-order",
    advice: `it acts as if it finished all ${move}s for one ${square} before it began the next, so it reads values that are not there yet.`,
  } as const;
  return [
    ...[gathering(0), gathering(1), scattering(0), scattering(1)].flatMap((step) =>
      [true, false].flatMap((isShared) =>
        both(
          inPlace,
          stepping(step, (_, to) => [to, to], isShared),
        ),
      ),
    ),
    ...both(
      notCleared,
      stepping(gathering(1), (from, to) => [to, from]),
    ),
    ...both(
      notCleared,
      stepping(gathering(1), (_, to) => [[...to], to]),
    ),
    ...both(loopOrder, squareBySquare),
  ];
}

/** Tables that count the walks which leave are written in too many ways to model. */
export const storageModels = (sample: Sample): Model[] => [
  ...memoKeyModels(sample),
  ...(sample.walk.goal === "leave" ? [] : tableModels(sample)),
];
