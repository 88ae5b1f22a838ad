// Cases that are cheap to answer, and whose answers would show a fault. One method serves every exercise.
import { compareCases, distinct, everyCase, mostOf, nearestCase } from "../exercises/case.js";
import { type Case, type Exercise, type Parameter, parametersOfKind } from "../exercises/exercise.js";
import { reachOf } from "../exercises/walk.js";
import { sum } from "../lists.js";
import { type Random, seeded } from "./random.js";

type Values = Case["values"];

/** A chance of about e^-10 still shows a fault at a tolerance of 1e-5. */
const FAINTEST = 10;
/** The sides that are drawn for a short walk go up to this, so that squares get two digits. */
const LARGEST_DRAWN_SIDE = 25;

/** The smallest side on which the answer after so many moves still says something. */
function leastSide({ isChance, piece: { leaps } }: Exercise, moves: number): number {
  const roomToMove = 2 * reachOf(leaps) + 1;
  if (!isChance) return roomToMove;
  // From the centre the chance falls by exp(-π² spread / (n + √spread)²) a move, as heat leaves a square plate.
  const spread = sum(leaps.map(([rows]) => rows ** 2)) / leaps.length;
  return Math.max(roomToMove, Math.ceil(Math.PI * Math.sqrt((moves * spread) / FAINTEST) - Math.sqrt(spread)));
}

function drawSize(exercise: Exercise, random: Random, moves: number, size: Parameter, fixed: Values): number {
  const linesOnIt = parametersOfKind(exercise, "line").filter(({ below }) => below === size.name);
  const least = Math.max(leastSide(exercise, moves), ...linesOnIt.map(({ name }) => (fixed[name] ?? 0) + 2));
  if (moves <= exercise.moves.small) return random(least, LARGEST_DRAWN_SIDE);
  return exercise.isChance ? least : random(least, least + 8);
}

function drawLine(exercise: Exercise, random: Random, moves: number, side: number): number {
  const isFaint = exercise.isChance && moves > exercise.moves.small && side < leastSide(exercise, moves) + 4;
  if (isFaint) return random((side - 1) >> 1, side >> 1);
  // Further from an edge than this, the edge makes no difference.
  const gap = random(0, Math.min(side - 1, Math.max(0, reachOf(exercise.piece.leaps) * moves - 1)));
  return random(0, 1) ? gap : side - 1 - gap;
}

/** A start and a target, so far apart that some walk of these moves leads from one to the other. */
function drawEnds(exercise: Exercise, random: Random, moves: number, fixed: Values): Values {
  const [[start], [target]] = [parametersOfKind(exercise, "start"), parametersOfKind(exercise, "target")];
  if (!start || !target) return {};
  const widest = Math.min(moves, target.most - target.least);
  const size = moves % 2 === widest % 2 ? widest : Math.max(0, widest - 1);
  const gap = size - 2 * random(0, size);
  const anywhere = random(start.least - Math.min(0, gap), start.most - Math.max(0, gap));
  const from = fixed[start.name] ?? (target.name in fixed ? fixed[target.name] - gap : anywhere);
  return { [start.name]: from, [target.name]: fixed[target.name] ?? from + gap };
}

/** A case with these moves and these values, as a list of one. The list is empty if it fell on a hole. */
export function drawCase(exercise: Exercise, random: Random, moves: number | bigint, fixed: Values = {}): Case[] {
  const count = Number(moves);
  const values = { ...drawEnds(exercise, random, count, fixed), ...fixed };
  for (const size of parametersOfKind(exercise, "size"))
    values[size.name] ??= Math.min(size.most, drawSize(exercise, random, count, size, fixed));
  for (const line of parametersOfKind(exercise, "line"))
    values[line.name] ??= drawLine(exercise, random, count, mostOf(line, values) + 1);
  return nearestCase(exercise, { moves, values });
}

/** The case with these moves and this side, and the start in the middle of the board or next to it. */
export function centredCase(exercise: Exercise, moves: number | bigint, side = Infinity): Case {
  const values: Record<string, number> = {};
  for (const one of exercise.parameters) {
    if (one.kind === "size") values[one.name] = Math.min(one.most, side);
    else values[one.name] = one.kind === "line" ? (mostOf(one, values) + 1) >> 1 : one.least;
  }
  const [centred] = nearestCase(exercise, { moves, values });
  if (centred) return centred;
  // The middle is a hole.
  const [first] = everyCase(exercise, "most");
  return nearestCase(exercise, { moves, values: first.values })[0];
}

/** The case that takes longest. */
export const largestCase = (exercise: Exercise): Case => centredCase(exercise, exercise.moves.most);

/** Even with two choices a move there are 10^12 walks this long, so following each is too slow on any machine. */
const TOO_MANY_WALKS = 40;

/**
 * Long walks on a small board. They are quick for a table, and stop an exponential solution after one wait. There is
 * one of each parity, since a memo that mistakes 0 for "unknown" is slow only where no walk arrives.
 */
export function longWalks(exercise: Exercise): Case[] {
  const side = 2 * reachOf(exercise.piece.leaps) + 4;
  return distinct([TOO_MANY_WALKS, TOO_MANY_WALKS + 1].map((moves) => centredCase(exercise, moves, side)));
}

/** How many moves each probe has beyond the fewest. Most faults show within three. */
const PROBE_MOVES = [2, 1, 1, 3, 1, 2, 0, 2, 4, 3, 5];
const probesByExercise = new WeakMap<Exercise, Case[]>();

/** A dozen tiny cases that tell most faults apart, the smallest first. They are the same for every seed. */
export function probesOf(exercise: Exercise): Case[] {
  const known = probesByExercise.get(exercise);
  if (known) return known;
  const random = seeded(0);
  const reach = Math.min(4, reachOf(exercise.piece.leaps));
  const drawn = PROBE_MOVES.flatMap((more, i) => {
    const sizes = parametersOfKind(exercise, "size").map(({ name }, axis) => [name, reach + 1 + ((i + axis) % 3)]);
    const starts = parametersOfKind(exercise, "start").map(({ name, small }) => [name, random(1, small)]);
    return drawCase(exercise, random, exercise.moves.least + more, Object.fromEntries([...sizes, ...starts]));
  });
  // These two have no room to move, or cannot arrive: a case for the shortcuts.
  const [smallest] = everyCase(exercise, "most");
  const cramped = nearestCase(exercise, { ...smallest, moves: exercise.moves.least + 2 });
  const probes = distinct([smallest, ...cramped, ...drawn]).sort((a, b) => compareCases(exercise, a, b));
  probesByExercise.set(exercise, probes);
  return probes;
}

/** The probe whose answer a misreading is least likely to give by luck. */
export function tellingProbe(exercise: Exercise): Case {
  function rarity(problem: Case): number {
    const answer = Number(exercise.answer(problem));
    const ofAnswer = exercise.isChance ? 10 * Number(answer > 0.01 && answer < 1) : Math.min(10, answer);
    return ofAnswer + new Set([problem.moves, ...Object.values(problem.values)]).size;
  }
  return probesOf(exercise).toSorted((a, b) => rarity(b) - rarity(a))[0];
}
