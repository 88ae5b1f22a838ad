// An edge of the board in the wrong place, or a wall where there is none.
import type { Square } from "../../../engine/index.js";
import { type Board, type Changes, isOn, play, type Walk } from "../../exercises/walk.js";
import { combinations, span } from "../../lists.js";
import type { Model, Sample } from "./model.js";

const EDGES = ["top", "bottom", "left", "right"] as const;
type Edge = (typeof EDGES)[number];

/** Where a solution may make its wrong test. Its other tests are right. */
const PLACES = ["start", "between", "last", "no move"] as const;

const within = (board: Board) => (to: Square) => (isOn(board, to) ? to : undefined);

/** A walk whose start is not on the board `first` has left before it begins. */
function playFrom(first: Board, walk: Walk, changes?: Changes): number {
  const starts = walk.starts.filter((start) => isOn(first, start));
  return starts.length === 0 ? Number(walk.goal === "leave") : play({ ...walk, starts }, changes);
}

/** `shifts` says how many lines each edge moves outwards. */
function shifted(board: Board, [top, bottom, left, right]: readonly number[]): Board {
  return {
    ...board,
    top: board.top - top,
    bottom: board.bottom + bottom,
    left: board.left - left,
    right: board.right + right,
  };
}

function describeShifts({ exercise, walk }: Sample, shifts: readonly number[]): string {
  const { board, square } = exercise.teaching.words;
  const isLine = walk.leaps.every(([rows]) => rows === 0);
  const nameOf = (edge: Edge, shift: number): string => {
    const line = edge === "top" || edge === "bottom" ? "row" : isLine ? square : "column";
    if (edge === "top" || edge === "left") return `${line} ${shift > 0 ? -1 : 0}`;
    return shift > 0 ? `the ${line} after the last` : `the last ${line}`;
  };
  const clauses = [1, -1].flatMap((shift) => {
    const names = EDGES.filter((_, i) => shifts[i] === shift).map((edge) => nameOf(edge, shift));
    const where = `${shift > 0 ? "part" : "no part"} of the ${board}`;
    return names.length > 0 ? `${names.join(" and ")} were ${where}` : [];
  });
  const fromOne = `${shifts}` === "-1,1,-1,1" ? " That would be right for squares that are counted from 1." : "";
  return `it acts as if ${clauses.join(", and ")}. Look at each <, <= and size.${fromOne}`;
}

/** Each edge one line too far out or too far in, wherever that is tested. */
function shiftedEdges(sample: Sample): Model[] {
  const rowShifts = sample.walk.leaps.some(([rows]) => rows !== 0) ? [0, 1, -1] : [0];
  const allShifts = combinations([rowShifts, rowShifts, [0, 1, -1], [0, 1, -1]]).filter((shifts) =>
    shifts.some(Boolean),
  );
  const choices = combinations(PLACES.map(() => [true, false]))
    .map((chosen) => PLACES.filter((_, i) => chosen[i]))
    .filter((places) => places.length > 0);
  return allShifts.flatMap((shifts) => {
    const advice = describeShifts(sample, shifts);
    return choices.map(
      (places): Model => ({
        cause: "bounds",
        advice,
        predict(walk) {
          const wrong = shifted(walk.board, shifts);
          const boardAt = (place: (typeof PLACES)[number]): Board => (places.includes(place) ? wrong : walk.board);
          const first = boardAt(walk.moves === 0 ? "no move" : "start");
          return playFrom(first, walk, { land: (to, isLast) => within(boardAt(isLast ? "last" : "between"))(to) });
        },
      }),
    );
  });
}

/** Other ways to misjudge a board that has edges. */
function otherBoards({ exercise, walk: { goal } }: Sample): Model[] {
  const { board, square } = exercise.teaching.words;
  const wrapping = (walk: Walk, [row, column]: Square): Square => [
    row < 0 ? row + walk.board.bottom + 1 : row,
    column < 0 ? column + walk.board.right + 1 : column,
  ];
  const models: Model[] = [
    {
      cause: "bounds",
      advice: `it acts as if the ${square} before the first were the last one, as a negative index is in Python. Test that an index is at least 0.`,
      predict: (walk) => play(walk, { land: (to) => within(walk.board)(wrapping(walk, to)) }),
    },
    {
      cause: "bounds",
      advice: `it acts as if the ${board} had no holes: every ${square} of its rectangle counts, even one that is not allowed.`,
      predict: (walk) => play({ ...walk, board: { ...walk.board, holes: new Set() } }),
    },
  ];
  const mixedUp = (rows: "bottom" | "right", columns: "bottom" | "right"): Model => ({
    cause: "bounds",
    advice:
      "it acts as if the numbers of rows and of columns were mixed up. Look at which size each index is compared with.",
    predict(walk) {
      const wrong = { ...walk.board, bottom: walk.board[rows], right: walk.board[columns] };
      return playFrom(wrong, { ...walk, board: wrong });
    },
  });
  const endless: Model = {
    cause: "bounds",
    advice: `it acts as if the ${board} had no far end, so it also counts walks that go past it.`,
    predict: (walk) => play({ ...walk, board: { ...walk.board, right: Infinity } }),
  };
  if (goal === "arrive") return [...models, endless];
  return [...models, mixedUp("bottom", "bottom"), mixedUp("right", "right"), mixedUp("right", "bottom")];
}

/** A line that has no ends is given one: at a fixed place that the failing walk just reaches, or at the walk's own ends. */
function walls({ exercise, walk: failing }: Sample): Model[] {
  const { board, square } = exercise.teaching.words;
  const endsOf = ({ starts, target = starts[0] }: Walk): number[] => [starts[0][1], target[1]].sort((a, b) => a - b);
  const wall = (words: string, limits: (walk: Walk) => Partial<Board>): Model => ({
    cause: "bounds",
    advice: `it acts as if no walk could go ${words}. But the ${board} has no ends, so a table needs room for every ${square} that a walk can reach.`,
    predict: (walk) => play({ ...walk, board: { ...walk.board, ...limits(walk) } }),
  });
  const [low, high] = endsOf(failing);
  const spare = Math.floor((failing.moves - (high - low)) / 2);
  const lefts = new Set([0, 1, ...span(1, 3).map((inwards) => low - spare + inwards)]);
  const rights = span(1, 3).map((inwards) => high + spare - inwards);
  return [
    ...Array.from(lefts, (left) => wall(`below ${square} ${left}`, () => ({ left }))),
    ...rights.map((right) => wall(`above ${square} ${right}`, () => ({ right }))),
    wall("outside the stretch from the start to the target", (walk) => ({
      left: endsOf(walk)[0],
      right: endsOf(walk)[1],
    })),
  ];
}

export const edgeModels = (sample: Sample): Model[] =>
  sample.walk.board.left === -Infinity ? walls(sample) : [...shiftedEdges(sample), ...otherBoards(sample)];
