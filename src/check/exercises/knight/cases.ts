// The cases of 688 and its variations that are chosen with its faults in mind.
import { type Case, type Exercise, span, within } from "../exercise.js";
import type { Walk } from "./walk.js";

interface Piece {
  /** The most lines that one leap crosses. */
  readonly reach: number;
  /** The mean square of a leap's change of row. */
  readonly spread: number;
  readonly isChance: boolean;
}

/** From the centre, the chance falls to about e^-this before a case is too faint to show a fault at 1e-5. */
const FAINTEST = 10;

/** Off every mirror line, and on two boards in turn, which shows what is kept between cases. */
const FOR_SETTERS =
  "5 3 1 2, 8 3 1 2, 3 4 0 0, 7 4 5 3, 6 2 0 0, 6 2 5 5, 1 0 0 0, 3 5 0 1, 12 5 3 2, 25 23 12 12, 25 100 12 12";
/** Each edge, each leap, k = 0, a key that lacks the moves, and state between two boards. */
const PROBES = "3 2 0 0, 4 1 1 2, 5 1 2 2, 3 1 2 1, 4 2 3 0, 1 0 0 0, 5 2 1 4, 3 4 0 1, 2 1 1 1, 4 3 2 1, 6 3 4 2";

export function casesOf(
  range: Pick<Exercise, "parameters" | "isValid">,
  walk: Walk,
  piece: Piece,
): Pick<Exercise, "largest" | "probes" | "designed" | "evidence" | "draw" | "testSet"> {
  const { reach, spread, isChance } = piece;
  const [{ most: mostMoves }] = range.parameters;
  const [rows, columns] = range.parameters.slice(-2).map(({ most }) => most + 1);
  const isFixed = range.parameters.length === 3;
  /** The nearest start that is no hole. A rectangle is never square, so that its two sizes cannot be confused. */
  function at(n: number, k: number, row: number, column: number, width = n + 1): Case {
    const [found] = within({ parameters: range.parameters }, { n, width, k, row, column });
    for (let cell = found.row * columns + found.column; ; cell = (cell + 1) % (rows * columns))
      if (!walk.isHole(Math.floor(cell / columns), cell % columns))
        return cell === found.row * columns + found.column
          ? found
          : { ...found, row: Math.floor(cell / columns), column: cell % columns };
  }
  /** A knight's small case, on a board that suits this piece, or near the nearer edges of a fixed one. */
  const scaled = (n: number, k: number, row: number, column: number): Case => {
    const side = n + Math.min(3, Math.max(0, reach - 2)) * Math.floor(n / 3);
    const line = (old: number, size: number): number => (2 * old < n ? old : old - n + (isFixed ? size : side));
    return at(side, k, line(row, rows), line(column, columns));
  };
  const listed = (cases: string): Case[] =>
    cases.split(", ").map((numbers) => scaled(...(numbers.split(" ").map(Number) as [number, number, number, number])));
  const corners = (n: number, k: number): Case[] =>
    [0, n - 1].flatMap((row) => [0, n - 1].map((column) => scaled(n, k, row, column)));
  const large = (k: number, row: number, column: number): Case => at(rows, k, row, column, columns);
  /** A shortcut for a start far from the edge goes wrong where k leaps just reach it. */
  const nearEdges = span(1, 6).flatMap((k) => {
    // The other three edges are out of reach, with room to spare.
    const [n, width] = [rows, columns].map((most) => (isFixed ? most : Math.min(most, 2 * reach * k + k + 6)));
    return span(k > 3 ? reach * k - 1 : Math.max(0, reach * k - 6), reach * k).flatMap((gap) => [
      ...[gap, n - 1 - gap].map((row) => at(n, k, row, width >> 1, width)),
      ...[gap, width - 1 - gap].map((column) => at(n, k, n >> 1, column, width)),
    ]);
  });
  // The chance falls by a factor of exp(-π² spread / (n + √spread)²) a move, as heat leaves a square plate.
  const decay = (Math.PI ** 2 * spread) / FAINTEST;
  const sideFor = (k: number): number =>
    Math.max(2 * reach + 1, isChance ? Math.ceil(Math.sqrt(k * decay) - Math.sqrt(spread)) : 0);
  const movesFor = (n: number): number => (isChance ? Math.floor(n ** 2 / decay) : mostMoves);

  return {
    largest: large(mostMoves, rows >> 1, columns >> 1),
    probes: listed(PROBES),
    designed: [
      ...[0, 1, 2].flatMap((k) =>
        [0, rows - 1].flatMap((row) => [0, columns - 1].map((column) => large(k, row, column))),
      ),
      ...(isFixed
        ? []
        : span(7, 9).flatMap((n) => span(0, n * n - 1).map((cell) => at(n, 1, Math.floor(cell / n), cell % n)))
      ).filter((_, i) => i % 2 === 0),
      ...nearEdges,
      at(8, 30, 6, 4),
      ...[1, 2, 3, 4, 8].map((n) => at(n, mostMoves, 0, n - 1)),
      large(mostMoves, rows - 1, columns - 1),
    ],
    evidence: [
      ...span(1, 9).map((k) => scaled(3, k, 0, k % 2)),
      scaled(3, 2, 1, 1),
      ...[1, 2, 3].flatMap((k) => corners(5, k)),
      ...span(0, 4).flatMap((k) => [scaled(9, k, 4, 4), scaled(6, k, 1, 3), scaled(7, k, 5, 2)]),
    ].sort((a, b) => a.k - b.k),
    testSet: {
      fixed: [
        ...listed(FOR_SETTERS),
        large(mostMoves, rows >> 1, columns >> 1),
        large(mostMoves, rows - 1, columns - 1),
        at(1, mostMoves, 0, 0),
      ],
      draw(random, index) {
        const any = (least: number, most: number, moves: number): Case => {
          const [n, k] = [isFixed ? rows : random(least, most), random(0, moves)];
          const width = range.parameters.length === 5 ? random(1, columns) : isFixed ? columns : n;
          return at(n, k, random(0, n - 1), random(0, width - 1), width);
        };
        const first = any(1, rows, mostMoves);
        const [n] = walk.sizeOf(first);
        // Past about n²/3 moves a chance is below a judge's tolerance, so three cases in four stay short of that.
        return index % 4 === 0 || !isChance ? first : any(n, n, Math.min(mostMoves, Math.ceil(n ** 2 / 3)));
      },
    },
    draw(random, fixed, isLong) {
      const given = isFixed ? Math.min(rows, columns) : fixed.n;
      const { k = isLong ? random(6, Math.max(6, Math.min(mostMoves, given ? movesFor(given) : 40))) : random(1, 5) } =
        fixed;
      const least = Math.max(sideFor(k), (fixed.row ?? 0) + 2, (fixed.column ?? 0) + 2);
      const side = (most: number): number =>
        Math.min(most, k > 5 ? least : random(least, Math.max(least, Math.min(most, 25))));
      const {
        n = isFixed ? rows : side(rows),
        width = range.parameters.length === 4 ? n : isFixed ? columns : side(columns - 1) + 1,
      } = fixed;
      // Where the chance is faint, it is largest near the centre.
      const line = (size: number): number =>
        k > 5 && isChance && size < sideFor(k) + 4 ? random((size - 1) >> 1, size >> 1) : random(0, size - 1);
      return at(n, k, fixed.row ?? line(n), fixed.column ?? line(width), width);
    },
  };
}
