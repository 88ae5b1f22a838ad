// The list of exercises, and a teacher's setting that picks and varies one, as it is typed in a command or a link.
import {
  checkChoice,
  checkSide,
  LARGEST_SIDE,
  MOST_MOVES,
  parseBoard,
  parseBounded,
  parseRegion,
  parseWhole,
  shown,
} from "../../engine/index.js";
import { dialer } from "./dialer.js";
import { exactSteps } from "./exact-steps.js";
import type { Exercise, Variation } from "./exercise.js";
import { knight } from "./knight.js";
import { outOfBounds } from "./out-of-bounds.js";
import { samePlace } from "./same-place.js";

/** By LeetCode's number, the likeliest first. */
const EXERCISES = new Map<string, (variation: Variation) => Exercise>([
  ["688", knight],
  ["576", outOfBounds],
  ["935", dialer],
  ["1269", samePlace],
  ["2400", exactSteps],
]);
export const EXERCISE_IDS: readonly string[] = [...EXERCISES.keys()];

export interface Setting extends Variation {
  readonly exercise?: string;
}

/** The exercises that a setting leaves open, the likeliest first. */
export function exercisesOf(setting: Setting): Exercise[] {
  const variations = ["piece", "board", "holes", "question", "mod", "width"] as const;
  const varied = variations.find((name) => setting[name] !== undefined);
  const { exercise: id = varied && EXERCISE_IDS[0] } = setting;
  const isEmpty = ({ moves }: Exercise): boolean => moves.most < moves.least;
  if (id === undefined) return Array.from(EXERCISES.values(), (make) => make(setting)).filter((one) => !isEmpty(one));
  const make = EXERCISES.get(id);
  if (!make) throw new RangeError(`exercise must be one of ${EXERCISE_IDS.join(", ")}; got ${shown(id)}`);
  if (varied && make !== knight)
    throw new RangeError(`only exercise 688 can be varied, so ${varied} does not go with ${id}`);
  const exercise = make(setting);
  const { name, least, most } = exercise.moves;
  if (isEmpty(exercise))
    throw new RangeError(`exercise ${id} has ${name} of at least ${least}, so its largest cannot be ${most}`);
  return [exercise];
}

export interface SettingText {
  readonly exercise?: string;
  readonly piece?: string;
  readonly board?: string;
  readonly holes?: readonly string[];
  /** Any text makes the board a rectangle. */
  readonly width?: string;
  readonly question?: string;
  readonly mod?: string;
  readonly maxN?: string;
  readonly maxK?: string;
}

/** The largest double that is no larger. */
function parseMostMoves(text: string): number {
  const moves = parseWhole("max k", text);
  if (moves < 0 || moves > MOST_MOVES)
    throw new RangeError(`max k must be from 0 to the limit of 1e18; got ${shown(text)}`);
  const nearest = Number(moves);
  return BigInt(nearest) > moves ? nearest * (1 - Number.EPSILON) : nearest;
}

function parseFixedBoard(text: string): [number, number] {
  const board = parseBoard(text);
  if (board === "infinite")
    throw new RangeError("no piece leaves an infinite board: an exercise's board must be a side or ROWSxCOLUMNS");
  const sides: [number, number] = typeof board === "number" ? [board, board] : [...board];
  for (const side of sides) checkSide(side);
  return sides;
}

export function parseSetting({
  exercise,
  piece,
  board,
  holes,
  width,
  question,
  mod,
  maxN,
  maxK,
}: SettingText): Setting {
  const read = <Value>(text: string | undefined, parse: (text: string) => Value): Value | undefined =>
    text === undefined ? undefined : parse(text);
  return {
    exercise,
    piece: piece?.trim().toLowerCase(),
    board: read(board, parseFixedBoard),
    holes: holes?.length ? holes.map((hole) => parseRegion("hole", hole)) : undefined,
    width: read(width, () => true as const),
    question: read(question, (text) => checkChoice("question", text, ["survive", "count"] as const)),
    mod: read(mod, (text) => parseBounded("an exercise's mod", text, 2, Number.MAX_SAFE_INTEGER)),
    size: read(maxN, (text) => parseBounded("max n", text, 1, LARGEST_SIDE)),
    moves: read(maxK, parseMostMoves),
  };
}
