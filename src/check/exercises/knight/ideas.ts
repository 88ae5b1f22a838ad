// The ways in which people misunderstand the problem. Each is one choice of what is carried from move to move, of when
// the edge counts, and of what is returned.
import { type Case, type Model, span, sum } from "../exercise.js";
import { board, endings, type Inside, keyOf, neighbours, squareOf, type Walk, walks } from "./walk.js";

/** One move of a wrong solution: how many leaps it tries, how many of those land, and how many it goes on with. */
interface Move {
  readonly tried: number;
  readonly landed: number;
  readonly kept: number;
  /** The squares that the others would land on. */
  readonly outside: number;
  /** The different squares that this move and those before it have reached, on the board and off it. */
  readonly reached: readonly [on: number, off: number];
}

interface Choice {
  /** Left out for the right choice. */
  readonly cause?: string;
  readonly advice?: string;
}

interface Carried extends Choice {
  /** Whether two arrivals on a square count as one. */
  readonly merges?: boolean;
  /** The squares on which it will not land: all that it has met, those of its own path, or the one before. */
  readonly avoids?: "met" | "path" | "previous";
  /** The test for the last move may come too early to merge or avoid anything, and the start may not be marked. */
  readonly lax?: "last" | "last merge" | "start";
  /** Beyond this many moves, the order of the search matters. */
  readonly most?: number;
}

interface Returned extends Choice {
  value(moves: readonly Move[], problem: Case): [over: number, under: number];
  /** It gives the same whatever is carried. */
  readonly isAlone?: boolean;
  words?(over: number, under: number): string;
}

const kept = (moves: readonly Move[]): number => moves.at(-1)?.kept ?? 1;
const falls = (moves: readonly Move[]): number => sum(moves.map(({ tried, landed }) => tried - landed));
const product = (values: number[]): number => values.reduce((a, b) => a * b, 1);
const many = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? "" : "s"}`;

function carriedChoices({ piece }: Walk): Carried[] {
  const squares = {
    cause: "squares",
    advice:
      "it counts the squares that can be reached, not the walks that reach them. Several walks may end on one square, and each adds to the answer.",
  };
  const visited = {
    cause: "visited",
    advice: `it will not land on a square that it has visited. But the ${piece} may come back to a square any number of times, and each such walk counts.`,
  };
  const kinds = (choice: Carried, ...laxes: Carried["lax"][]): Carried[] => [
    choice,
    ...laxes.map((lax) => ({ ...choice, lax })),
  ];
  return [
    {},
    ...kinds({ ...squares, merges: true }, "last"),
    ...kinds({ ...visited, merges: true, avoids: "met" }, "last", "last merge", "start"),
    ...kinds({ ...visited, avoids: "met" }, "start"),
    ...kinds({ ...visited, avoids: "path", most: 5 }, "last", "start"),
    {
      cause: "visited",
      advice: `it never leaps straight back. But the ${piece} picks among all its leaps each time, the one back too.`,
      avoids: "previous",
      most: 5,
    },
    // A search in depth, with one set for all paths or with a memo, agrees with those only this far.
    ...kinds({ ...visited, merges: true, avoids: "met", most: 2 }, "start"),
    { ...visited, avoids: "met", most: 2 },
    { ...visited, merges: true, avoids: "met", lax: "last", most: 3 },
    { ...visited, avoids: "path", most: 3 },
  ];
}

function returnedChoices(walk: Walk): Returned[] {
  const { piece, divisor: d } = walk;
  const squaresOf = (problem: Case): number => product([...walk.sizeOf(problem)]);
  const right: Returned = { value: (moves) => [kept(moves), d ** moves.length] };
  if (d === 1) return [right];
  const EARLY = `A walk that falls early stands for all the ways in which it could have gone on, so it weighs ${d} times as much for each move that is left.`;
  const SPOT = `But where the ${piece} stands, and so its chance of falling, changes from move to move.`;
  return [
    right,
    {
      cause: "finished-walks",
      advice: `it divides the survivors by the survivors and the falls together, as if all those were equally likely. ${EARLY}`,
      value: (moves) => [kept(moves), kept(moves) + falls(moves)],
      words: (over, under) => `Your code finds ${many(over, "survivor")} and ${many(under - over, "fall")}`,
    },
    {
      cause: "finished-walks",
      advice: `it divides the squares reached on the board by all the squares reached, as if all those were equally likely.`,
      value: (moves) => [kept(moves), kept(moves) + (moves.at(-1)?.outside ?? 0)],
      words: (over, under) => `Your code finds ${over} on the board and ${under - over} off it`,
    },
    {
      cause: "finished-walks",
      advice:
        "it divides the squares that it ends on by those and the squares that it has fallen on, as if all were equally likely.",
      value: (moves) => [kept(moves), kept(moves) + (moves.at(-1)?.reached[1] ?? 0)],
      words: (over, under) => `Your code finds ${over} on the board and ${under - over} off it`,
    },
    {
      cause: "early-falls",
      advice: `it takes 1 less the falls over ${d}^k, which weighs an early fall like one on the last move. ${EARLY}`,
      value: (moves) => [d ** moves.length - falls(moves), d ** moves.length],
      words: (over, under) => `Your code takes ${many(under - over, "fall")} from ${under}`,
    },
    {
      cause: "pooled-moves",
      advice:
        "it pools the leaps of all moves, and gives the share of them that land. That is the chance of surviving one typical move, not all k.",
      value: (moves) => [sum(moves.map(({ landed }) => landed)), sum(moves.map(({ tried }) => tried))],
      words: (over, under) => `Your code tries ${under} leaps in all, and ${over} of them land`,
    },
    {
      cause: "pooled-moves",
      advice: "it takes the mean of the chances of surviving each move. To survive them all, they must be multiplied.",
      value: (moves) => {
        const under = product(moves.map(({ tried }) => tried));
        return [sum(moves.map(({ landed, tried }) => (landed * under) / tried)) || 0, under * moves.length];
      },
    },
    {
      cause: "first-move",
      advice:
        "it gives the chance of surviving the first move, whatever k is. Each later move is another chance to fall.",
      value: ([first]) => [first.landed, d],
      words: (over) => `Your code finds that ${over} of the ${d} first leaps land`,
      isAlone: true,
    },
    {
      cause: "last-move",
      advice: `it gives the share of the last move's leaps that land, which forgets the walks that fell before. Divide by all ${d}^k walks.`,
      value: (moves) => [kept(moves), moves.at(-1)?.tried ?? 1],
      words: (over, under) => `On the last move your code tries ${under} leaps, and keeps ${over}`,
    },
    {
      cause: "share-power",
      advice: `it raises the first move's chance to the power k, as if every move were made from the start. ${SPOT}`,
      value: (moves) => [(moves[0]?.landed ?? 1) ** moves.length, d ** moves.length],
      words: () => "Your code takes the first move's share again for each move",
      isAlone: true,
    },
    {
      cause: "share-power",
      advice: `it raises the whole board's share of leaps that land to the power k, as if the ${piece} were on any square alike. ${SPOT}`,
      value: (_, problem) => [
        neighbours(walk, problem).flat().length ** problem.k,
        (d * squaresOf(problem)) ** problem.k,
      ],
      isAlone: true,
    },
    {
      cause: "over-squares",
      advice: `it gives the share of the board's squares that can be reached within k moves. What is asked is the share of the ${d}^k walks that stay on the board.`,
      value: (moves, problem) => [moves[moves.length - 1].reached[0], squaresOf(problem)],
      words: (over, under) => `Your code reaches ${over} of ${under} squares`,
      isAlone: true,
    },
    {
      cause: "share-product",
      advice:
        "it multiplies the shares of the leaps that land at each move, as if the squares reached were equally likely.",
      value: (moves) => [product(moves.map(({ landed }) => landed)), product(moves.map(({ tried }) => tried))],
    },
    {
      cause: "every-move",
      advice: `it adds up those that are on the board after each move. Only those that are there after all k count.`,
      value: (moves) => [moves.length === 0 ? 1 : sum(moves.map((move) => move.kept)), d ** moves.length],
      words: (over) => `Your code adds up ${over} over all the moves`,
    },
    {
      cause: "over-squares",
      advice: `it divides by the number of squares of the board. What is equally likely is each of the ${d}^k walks, so divide by that.`,
      value: (moves, problem) => [kept(moves), squaresOf(problem)],
      words: (over, under) => `Your code divides ${over} by ${under} squares`,
    },
  ];
}

/** Each entry is a square, with the path to it where that matters. */
function play(walk: Walk, problem: Case, { merges, avoids, lax }: Carried, isLate: boolean): Move[] {
  const [inside, start] = [board(walk, problem), keyOf(problem.row, problem.column)];
  const met = new Set(lax === "start" ? [] : [start]);
  const [on, off] = [new Set([start]), new Set<number>()];
  let entries = [{ key: start, count: 1, path: [...met] }];
  return span(1, problem.k).map((move) => {
    const isLast = move === problem.k;
    const [next, outside] = [new Map<number | string, (typeof entries)[0]>(), new Set<number>()];
    let landed = 0;
    for (const { key, count, path } of entries) {
      const [i, j] = squareOf(key);
      for (const [a, b] of walk.leaps) {
        const to = keyOf(i + a, j + b);
        if ((isLast || !isLate) && !inside(i + a, j + b)) {
          outside.add(to);
          off.add(to);
          continue;
        }
        landed += count;
        on.add(to);
        const isAvoided =
          avoids === "met" ? met.has(to) : avoids === "path" ? path.includes(to) : avoids && path.at(-2) === to;
        if (isAvoided && !(isLast && lax === "last")) continue;
        const id = avoids && avoids !== "met" ? `${path} ${to}` : to;
        const earlier = merges && !(isLast && lax?.startsWith("last")) ? 0 : (next.get(id)?.count ?? 0);
        next.set(id, { key: to, count: earlier + count, path: id === to ? path : [...path, to] });
      }
    }
    const tried = walk.leaps.length * sum(entries.map(({ count }) => count));
    entries = [...next.values()];
    for (const { key } of entries) met.add(key);
    return {
      tried,
      landed,
      kept: sum(entries.map(({ count }) => count)),
      outside: outside.size,
      reached: [on.size, off.size],
    };
  });
}

/** What the wrong way of carrying loses on a case, where one square shows it. */
function loss(walk: Walk, problem: Case, { merges, avoids, lax }: Carried): string | undefined {
  const inside: Inside = board(walk, problem);
  const ends = endings(problem, walk.leaps, () => inside);
  const back = ends.get(keyOf(problem.row, problem.column)) ?? 0;
  if (problem.k !== 2 || lax?.startsWith("last")) return undefined;
  const named = `(${problem.row}, ${problem.column})`;
  if (avoids && lax !== "start" && back > 0)
    return `${many(back, "walk")} of 2 moves ${back > 1 ? "come" : "comes"} back to ${named}, and your code counts none of them`;
  return merges && back > 1 ? `${back} walks end on ${named}, and your code counts that square once` : undefined;
}

const LATE: Choice = {
  cause: "late-edge",
  advice:
    "it tests for the edge only after the last move, so a walk may leave the board and come back. But a walk ends with its first fall.",
};

export function ideaModels(walk: Walk): Model[] {
  const { divisor } = walk;
  const fraction = (over: number, under: number): string => (divisor === 1 ? `${over}` : `${over}/${under}`);
  function model(carried: Carried, isLate: boolean, returned: Returned, stuck: number): Model {
    const wrong = [carried, isLate ? LATE : {}, returned].filter(({ cause }) => cause);
    const fractionOf = (problem: Case): [number, number] =>
      returned.value(play(walk, problem, carried, isLate), problem);
    return {
      cause: wrong[0].cause as string,
      advice: wrong.map(({ advice }) => advice).join(" Also, "),
      predict(problem) {
        // With no move, most such solutions give 1 by a case of its own.
        if (problem.k === 0 || problem.k > (carried.most ?? 12)) return undefined;
        const [over, under] = fractionOf(problem);
        return under === 0 ? stuck : over / under;
      },
      idea(problem) {
        const [[over, under], right] = [fractionOf(problem), walks(walk, problem)];
        const truth = `${right} of the ${walk.leaps.length ** problem.k} walks stay on the board`;
        if (under === 0) return `Your code has nothing to divide by, as ${truth}.`;
        const returning =
          isLate &&
          wrong.length === 1 &&
          `${many(over - right, "walk")} ${over - right > 1 ? "leave the board and come" : "leaves the board and comes"} back, which your code counts too`;
        const words =
          returned.words?.(over, under) ?? (wrong.length === 1 ? returning || loss(walk, problem, carried) : undefined);
        const both = `${fraction(over, under)} for ${fraction(right, divisor ** problem.k)}`;
        return words && !returned.cause
          ? `${words}: ${both}.`
          : `${words ?? `Your code gets ${fraction(over, under)}`}, where ${truth}: ${both}.`;
      },
    };
  }
  return carriedChoices(walk).flatMap((carried) =>
    [false, true].flatMap((isLate) =>
      returnedChoices(walk)
        // The rest are right, or only another way to write one of these.
        .filter(
          ({ cause }) =>
            (cause || carried.cause || isLate) && !(isLate && (carried.avoids || (cause && !carried.cause))),
        )
        .filter(({ cause, isAlone }) => (carried.cause ? !isAlone : cause !== "share-product"))
        .filter(({ cause }) => !carried.avoids || !cause || /^(finished-walks|over-squares)$/.test(cause))
        .flatMap((returned) =>
          (returned.cause ? [0, 1, Number.NaN] : [0]).map((stuck) => model(carried, isLate, returned, stuck)),
        ),
    ),
  );
}
