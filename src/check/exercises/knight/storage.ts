// Models in what is kept from move to move: a cache, or the layers of a table.
import { type Case, type Model, span, sum } from "../exercise.js";
import { neighbours, type Walk } from "./walk.js";

/** The order of the search matters, but on 3 × 3 a knight has just two leaps, so every order can be tried. */
export function memoKeyModels(walk: Walk): Model[] {
  const ring = neighbours(walk, { n: 3 });
  const model = (variant: string, reversed: number): Model => ({
    cause: "memo-key",
    advice:
      "its cache gives a square the same value whatever the moves left. Put the moves in the key, with the row and the column.",
    predict({ n, k, row, column }: Case): number | undefined {
      if (n !== 3) return undefined;
      const cache = new Map<number, number>();
      const search = (h: number, cell: number): number => {
        const known = h === 0 && variant === "base case first" ? 1 : cache.get(cell);
        if (known !== undefined) return known;
        const cells = (reversed >> cell) & 1 ? ring[cell].toReversed() : ring[cell];
        const value = h === 0 ? 1 : sum(cells.map((next) => search(h - 1, next))) / walk.divisor;
        if (h > 0 || variant === "base case cached") cache.set(cell, value);
        return value;
      };
      return search(k, 3 * row + column);
    },
  });
  // A bit for each square; the centre has no leap.
  const orders = span(0, 511).filter((bits) => !(bits & 16));
  return ["base case first", "cache first", "base case cached"].flatMap((variant) =>
    orders.map((bits) => model(variant, bits)),
  );
}

/** Tables with too few layers, or with one that keeps what it held. */
export function layerModels(walk: Walk): Model[] {
  type Move = (from: number[], to: number[], around: number[][]) => void;
  const gather =
    (keep: number): Move =>
    (from, to, around) => {
      for (const [cell, cells] of around.entries())
        to[cell] = keep * to[cell] + sum(cells.map((other) => from[other])) / walk.divisor;
    };
  const scatter =
    (keep: number): Move =>
    (from, to, around) => {
      for (const [cell, cells] of around.entries()) {
        for (const other of cells) to[other] += from[cell] / walk.divisor;
        from[cell] *= keep;
      }
    };
  const models = (
    cause: string,
    advice: string,
    move: Move,
    turn: (from: number[], to: number[]) => number[][],
    aliased: boolean,
  ): Model[] =>
    [true, false].map((forward) => ({
      cause,
      advice,
      predict(problem: Case): number {
        const { k, row, column } = problem;
        const [around, start] = [neighbours(walk, problem), row * walk.sizeOf(problem)[1] + column];
        let from = around.map((_, cell) => Number(!forward || cell === start));
        let to = aliased ? from : from.map(() => 0);
        for (let h = 0; h < k; h++) {
          move(from, to, around);
          [from, to] = turn(from, to);
        }
        return forward ? sum(from) : from[start];
      },
    }));
  const IN_PLACE =
    "it writes into the layer that it is reading, so one move sees its own results. Write into a second layer; assigning an array does not copy it.";
  const STALE = "it adds to a layer that still holds an earlier move's values. Set the layer to 0 before each move.";
  return [
    ...[gather(0), gather(1), scatter(0), scatter(1)].flatMap((move) =>
      // One layer from the start, or two until `from = to` makes them one.
      [true, false].flatMap((aliased) => models("in-place", IN_PLACE, move, (_, to) => [to, to], aliased)),
    ),
    ...models("not-cleared", STALE, gather(1), (from, to) => [to, from], false),
    ...models("not-cleared", STALE, gather(1), (_, to) => [[...to], to], false),
  ];
}
