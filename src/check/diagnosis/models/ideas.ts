// The ways in which people misunderstand a problem. Each is one choice of what is carried from move to move, and one
// of what is returned.
import { after, isOn, keyOf, landingsFrom, play, squareOf, type Walk } from "../../exercises/walk.js";
import { combinations, product, span, sum } from "../../lists.js";
import type { Cause } from "../diagnosis.js";
import type { Model, Sample } from "./model.js";

/** What one move of a wrong solution comes to. */
interface Tally {
  readonly tried: number;
  readonly landed: number;
  /** Those that it goes on with, and those of them that are on the target. */
  readonly kept: number;
  readonly arrived: number;
  /** The different squares off the board that this move reaches. */
  readonly squaresOff: number;
  /** The different squares that this move and those before it have reached. */
  readonly everOn: number;
  readonly everOff: number;
}

/** The right choice has no cause. The advice follows "it acts as if". */
interface Choice {
  readonly cause?: Cause;
  readonly advice?: string;
}

interface Carried extends Choice {
  /** Two arrivals on a square count as one. */
  readonly merges?: boolean;
  /** The squares on which it will not land: all that it has met, those of its own path, or the one before. */
  readonly avoids?: "met" | "path" | "previous";
  /** The last move may be counted before anything is merged or avoided, and the start may not be marked as met. */
  readonly except?: "last move" | "last merge" | "start";
  readonly testsOnlyLastMove?: boolean;
  /** Beyond this many moves the order of the search matters, or the paths are too many. */
  readonly mostMoves?: number;
}

interface Returned extends Choice {
  value(tallies: readonly Tally[], walk: Walk): readonly [over: number, under: number];
  /** The wrong ways of carrying that it is found with. */
  readonly goesWith?: readonly Cause[];
}

const MOST_MOVES = 12;
const kept = (tallies: readonly Tally[]): number => tallies[tallies.length - 1].kept;
const falls = (tallies: readonly Tally[]): number => sum(tallies.map(({ tried, landed }) => tried - landed));

function carriedChoices({ exercise, walk }: Sample): Carried[] {
  const { board, square, move } = exercise.teaching.words;
  const squares: Choice = {
    cause: "squares",
    advice: `it counted the ${square}s that can be reached, not the walks that reach them. Several walks may end on one ${square}, and each counts.`,
  };
  const visited: Choice = {
    cause: "visited",
    advice: `no ${square} could be visited twice. But the ${exercise.piece.name} may come back any number of times, and each such walk counts.`,
  };
  const late: Choice = {
    cause: "late-edge",
    advice: `only the last ${square} had to be on the ${board}, so that a walk may leave it and come back. But a walk ends when it first leaves.`,
  };
  const variants = (choice: Carried, ...exceptions: Carried["except"][]): Carried[] => [
    choice,
    ...exceptions.map((except) => ({ ...choice, except })),
  ];
  return [
    {},
    ...variants({ ...squares, merges: true }, "last move"),
    ...variants({ ...visited, merges: true, avoids: "met" }, "last move", "last merge", "start"),
    ...variants({ ...visited, avoids: "met" }, "start"),
    ...variants({ ...visited, avoids: "path", mostMoves: 5 }, "last move", "start"),
    { cause: "visited", advice: `a ${move} could not go straight back. But it can.`, avoids: "previous", mostMoves: 5 },
    // A search in depth, with one set for all paths or with a memo, agrees with those only this far.
    ...variants({ ...visited, merges: true, avoids: "met", mostMoves: 2 }, "start"),
    { ...visited, avoids: "met", mostMoves: 2 },
    { ...visited, merges: true, avoids: "met", except: "last move", mostMoves: 3 },
    { ...visited, avoids: "path", mostMoves: 3 },
    ...(walk.goal === "leave"
      ? []
      : [
          { ...late, testsOnlyLastMove: true },
          { ...squares, merges: true, testsOnlyLastMove: true },
        ]),
  ];
}

function returnedCounts({ exercise, walk: { goal } }: Sample): Returned[] {
  const { square, move } = exercise.teaching.words;
  const sameChoices: Returned = {
    cause: "share-power",
    advice: `every ${move} had as many choices as the first. But the number of choices depends on the ${square} that the ${exercise.piece.name} has come to.`,
    value: (_, walk) => [sum(walk.starts.map((start) => landingsFrom(walk, start).length ** walk.moves)), 1],
  };
  const lastOnly: Returned = {
    cause: "last-move",
    advice: `a walk had to leave with its very last ${move}. But one that leaves sooner counts too.`,
    value: (tallies) => [falls(tallies.slice(-1)), 1],
  };
  if (goal === "leave") return [{ value: (tallies) => [falls(tallies), 1] }, lastOnly];
  if (goal === "arrive") return [{ value: (tallies) => [tallies[tallies.length - 1].arrived, 1] }];
  return [{ value: (tallies) => [kept(tallies), 1] }, sameChoices];
}

function returnedChances({ exercise, walk: { divisor: d } }: Sample): Returned[] {
  const piece = exercise.piece.name;
  const squaresOf = ({ board }: Walk): number => (board.bottom + 1) * (board.right + 1);
  const EARLY = `But a walk that falls early stands for all the ways in which it could have gone on, so it weighs ${d} times as much for each move that is left.`;
  const MOVES_ON = `But the ${piece} moves on, and its chance of falling changes with its square.`;
  const overFinished = (what: string, fallen: (tallies: readonly Tally[]) => number): Returned => ({
    cause: "finished-walks",
    advice: `it divided the survivors by the survivors and ${what} together, as if all were equally likely. ${EARLY}`,
    value: (tallies) => [kept(tallies), kept(tallies) + fallen(tallies)],
    goesWith: ["squares", "visited"],
  });
  const wrong = (cause: Cause, advice: string, value: Returned["value"], ...goesWith: Cause[]): Returned => ({
    cause,
    advice,
    value,
    goesWith,
  });
  const allTried = (tallies: readonly Tally[]): number => product(tallies.map(({ tried }) => tried));
  return [
    { value: (tallies) => [kept(tallies), d ** tallies.length] },
    overFinished("the falls", falls),
    overFinished(
      "the squares off the board that the last move reaches",
      (tallies) => tallies[tallies.length - 1].squaresOff,
    ),
    overFinished("the squares off the board that are reached", (tallies) => tallies[tallies.length - 1].everOff),
    wrong(
      "early-falls",
      `every fall were one of the ${d}^k walks. ${EARLY}`,
      (tallies) => [d ** tallies.length - falls(tallies), d ** tallies.length],
      "squares",
    ),
    wrong(
      "pooled-moves",
      "it pooled the leaps of all moves, and gave the share of them that land. That is the chance of surviving one typical move, not all k.",
      (tallies) => [sum(tallies.map(({ landed }) => landed)), sum(tallies.map(({ tried }) => tried))],
      "squares",
    ),
    wrong(
      "pooled-moves",
      "it took the mean of the chances of surviving each move. To survive them all, they must be multiplied.",
      (tallies) => [
        sum(tallies.map(({ landed, tried }) => (landed * allTried(tallies)) / tried)) || 0,
        allTried(tallies) * tallies.length,
      ],
      "squares",
    ),
    wrong(
      "first-move",
      "only the first move counted, whatever k is. Each later move is another chance to fall.",
      ([first]) => [first.landed, d],
    ),
    wrong(
      "last-move",
      `it gave the share of the last move's leaps that land, which forgets the walks that fell before. Divide by all ${d}^k walks.`,
      (tallies) => [kept(tallies), tallies[tallies.length - 1].tried],
      "squares",
    ),
    wrong("share-power", `it raised the first move's chance to the power k. ${MOVES_ON}`, (tallies) => [
      tallies[0].landed ** tallies.length,
      d ** tallies.length,
    ]),
    wrong(
      "share-power",
      `it raised the whole board's share of leaps that land to the power k. ${MOVES_ON}`,
      (_, walk) => [landingsOfBoard(walk) ** walk.moves, (d * squaresOf(walk)) ** walk.moves],
    ),
    wrong(
      "squares",
      "it multiplied the shares of the leaps that land at each move. But the squares that are reached are not equally likely.",
      (tallies) => [product(tallies.map(({ landed }) => landed)), allTried(tallies)],
      "squares",
    ),
    wrong(
      "every-move",
      "it added up the walks that are on the board after each move. Only those that are there after all k count.",
      (tallies) => [sum(tallies.map((tally) => tally.kept)), d ** tallies.length],
      "squares",
    ),
    wrong(
      "over-squares",
      `it gave the share of the board's squares that can be reached. What is asked is the share of the ${d}^k walks that stay on the board.`,
      (tallies, walk) => [tallies[tallies.length - 1].everOn, squaresOf(walk)],
    ),
    wrong(
      "over-squares",
      `it divided by the number of squares. What is equally likely is each of the ${d}^k walks, so divide by that.`,
      (tallies, walk) => [kept(tallies), squaresOf(walk)],
      "squares",
      "visited",
    ),
  ];
}

function landingsOfBoard(walk: Walk): number {
  const squares = combinations([span(0, walk.board.bottom), span(0, walk.board.right)]);
  return play({ ...walk, starts: squares.map(([row, column]) => [row, column]), moves: 1, divisor: 1 });
}

/** Follows the walks as a wrong solution does. Each entry is a square, with the path to it where that matters. */
function tallyMoves(walk: Walk, { merges, avoids, except, testsOnlyLastMove }: Carried): Tally[] {
  const starts = walk.starts.map(keyOf);
  const target = walk.target && keyOf(walk.target);
  const met = new Set(except === "start" ? [] : starts);
  const [everOn, everOff] = [new Set(starts), new Set<number>()];
  let entries = starts.map((key) => ({ key, count: 1, path: except === "start" ? [] : [key] }));
  return span(1, walk.moves).map((move) => {
    const isLast = move === walk.moves;
    const next = new Map<string, (typeof entries)[0]>();
    const squaresOff = new Set<number>();
    let landed = 0;
    for (const { key, count, path } of entries) {
      for (const square of walk.leaps.map((leap) => after(squareOf(key), leap))) {
        const to = keyOf(square);
        if ((isLast || !testsOnlyLastMove) && !isOn(walk.board, square)) {
          squaresOff.add(to);
          everOff.add(to);
          continue;
        }
        landed += count;
        everOn.add(to);
        const isAvoided = { met: met.has(to), path: path.includes(to), previous: path.at(-2) === to };
        if (avoids && isAvoided[avoids] && !(isLast && except === "last move")) continue;
        const keepsPath = avoids === "path" || avoids === "previous";
        const id = keepsPath ? `${path} ${to}` : `${to}`;
        const isMerged = merges && !(isLast && (except === "last move" || except === "last merge"));
        const earlier = isMerged ? 0 : (next.get(id)?.count ?? 0);
        next.set(id, { key: to, count: earlier + count, path: keepsPath ? [...path, to] : path });
      }
    }
    const tried = walk.leaps.length * sum(entries.map(({ count }) => count));
    entries = [...next.values()];
    for (const { key } of entries) met.add(key);
    const total = (some: typeof entries): number => sum(some.map(({ count }) => count));
    const arrived = total(entries.filter(({ key }) => key === target));
    return {
      tried,
      landed,
      kept: total(entries),
      arrived,
      squaresOff: squaresOff.size,
      everOn: everOn.size,
      everOff: everOff.size,
    };
  });
}

export function ideaModels(sample: Sample): Model[] {
  const returnedChoices = sample.exercise.isChance ? returnedChances(sample) : returnedCounts(sample);
  return carriedChoices(sample).flatMap((carried) =>
    returnedChoices.flatMap((returned) => {
      const cause = carried.cause ?? returned.cause;
      const isFound = !carried.cause || !returned.cause || returned.goesWith?.includes(carried.cause);
      if (!cause || !isFound) return [];
      const fraction = (walk: Walk) => returned.value(tallyMoves(walk, carried), walk);
      const advice = `it acts as if ${[carried.advice, returned.advice].filter(Boolean).join(" It also acts as if ")}`;
      // Where there is nothing to divide by, a solution may give any of these.
      return (returned.cause && sample.exercise.isChance ? [0, 1, Number.NaN] : [0]).map(
        (whenStuck): Model => ({
          cause,
          advice,
          fraction,
          predict(walk) {
            // With no move, most such solutions are right by a case of its own.
            if (walk.moves === 0 || walk.moves > (carried.mostMoves ?? MOST_MOVES)) return undefined;
            const [over, under] = fraction(walk);
            return under === 0 ? whenStuck : over / under;
          },
        }),
      );
    }),
  );
}
