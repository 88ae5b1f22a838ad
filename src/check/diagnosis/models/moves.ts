// A move that is missing, doubled or made up; one move too many or too few; and a walk that ends too early.
import { type Leap, sameSquare } from "../../../engine/index.js";
import { parametersOfKind } from "../../exercises/exercise.js";
import { play, reachOf } from "../../exercises/walk.js";
import { combinations, span, sum } from "../../lists.js";
import type { Model, Sample } from "./model.js";

const has = (leaps: readonly Leap[], leap: Leap): boolean => leaps.some((other) => sameSquare(other, leap));

/** A piece with this table of moves, which divides by `divisor` at each. */
function withTable({ exercise, walk: { leaps } }: Sample, table: readonly Leap[], divisor: number): Model {
  const { move } = exercise.teaching.words;
  const isLine = leaps.every(([rows]) => rows === 0);
  const written = (leap: Leap): string => (isLine ? `of ${leap[1]}` : `(${leap.join(", ")})`);
  const missing = leaps.filter((leap) => !has(table, leap));
  const extra = table.filter((leap, i) => !has(leaps, leap) || has(table.slice(0, i), leap));
  const clauses = [
    ...extra.map((leap) => `made the ${move} ${written(leap)}${has(leaps, leap) ? " twice" : ", which it may not"}`),
    ...(missing.length > 0 ? [`never made the ${move} ${missing.map(written).join(" or ")}`] : []),
  ];
  return {
    cause: "leaps",
    advice: `it acts as if the ${exercise.piece.name} ${clauses.join(", and ")}. If your code looks at where it came from, the signs are the other way.`,
    leaps: { missing, extra },
    predict: (walk) => play({ ...walk, leaps: table, divisor }),
  };
}

/** One move is missing or doubled, or stands in place of another. */
function oneChange(sample: Sample): Model[] {
  const { leaps, divisor } = sample.walk;
  const tables = leaps.flatMap((leap) => {
    const others = leaps.filter((other) => other !== leap);
    return [others, [...leaps, leap], ...others.map((twin) => [...others, twin])];
  });
  if (!has(leaps, [0, 0])) tables.push([...leaps, [0, 0]]);
  return tables.map((table) => withTable(sample, table, divisor));
}

/** Where walks start everywhere, the moves are listed key by key. The sums cannot show which key's list is wrong. */
function oneLink({ exercise, walk: { starts, leaps } }: Sample): Model[] {
  const { square, move } = exercise.teaching.words;
  return combinations([starts, starts]).flatMap(([from, to]) => {
    const link: Leap = [to[0] - from[0], to[1] - from[1]];
    const back: Leap = [from[0] - to[0], from[1] - to[1]];
    const toggled = (leap: Leap): Leap[] =>
      has(leaps, leap) ? leaps.filter((other) => !sameSquare(other, leap)) : [...leaps, leap];
    const fault = has(leaps, link) ? "were missing" : "were allowed that is no knight's";
    return [false, true].map(
      (isBothWays): Model => ({
        cause: "leaps",
        advice: `it acts as if one ${move} between two ${square}s ${fault}. Look at the list for each ${square}.`,
        predict: (walk) =>
          play(walk, {
            leapsFrom: (at) =>
              sameSquare(at, from) ? toggled(link) : isBothWays && sameSquare(at, to) ? toggled(back) : leaps,
          }),
      }),
    );
  });
}

function moveCounts({ exercise, walk: { divisor, leaps, goal } }: Sample): Model[] {
  const { move } = exercise.teaching.words;
  const advice = (more: number): string =>
    more > 0
      ? `it acts as if it made one ${move} too many. Look at the bounds of the loop over ${move}s, and at the base case.`
      : `it acts as if it ${goal === "stay" ? "made or tested" : "made"} one ${move} too few. Look at the loop over ${move}s, and at the layer that you return. In a recursion, test for the edge before you test for the last ${move}.`;
  // The divisor may be that of the right number of moves all the same. Or the last move is made, but not tested.
  return [1, -1].flatMap((more) =>
    [1, divisor > 1 ? divisor ** more : leaps.length ** -more].map(
      (factor): Model => ({
        cause: "moves",
        advice: advice(more),
        predict(walk) {
          if (walk.moves + more < 0) return undefined;
          const value = factor * play({ ...walk, moves: walk.moves + more });
          return walk.modulus ? value % walk.modulus : value;
        },
      }),
    ),
  );
}

function arrivals({ exercise }: Sample): Model[] {
  const { move } = exercise.teaching.words;
  return [
    {
      cause: "stops-on-arrival",
      advice: `it acts as if a walk ended as soon as it is on the target. But a walk makes all its ${move}s, and may pass the target on its way.`,
      predict: (walk) => play(walk, { onArrival: "stop" }),
    },
    {
      cause: "every-move",
      advice: `it acts as if a walk counted each time that it is on the target. Only where it is after the last ${move} counts.`,
      predict: (walk) => play(walk, { onArrival: "go on" }),
    },
  ];
}

export function moveModels(sample: Sample): Model[] {
  const { starts, goal } = sample.walk;
  return [
    ...(starts.length > 1 ? oneLink(sample) : []),
    ...oneChange(sample),
    ...moveCounts(sample),
    ...(goal === "arrive" ? arrivals(sample) : []),
  ];
}

/** Measuring asks every start of a board with this side, at most. */
const LARGEST_MEASURED = 11;

/**
 * A table of leaps with several changes. Those are too many to list, so the table is measured. After one move the
 * answer is the share of the leaps that land. One line nearer an edge, just the leaps of one length drop out, so
 * differences along both axes give each leap's own share.
 */
export async function measuredModels(
  sample: Sample,
  ask: (values: Record<string, number>) => Promise<number>,
): Promise<Model[]> {
  const { exercise, walk } = sample;
  const [sizes, lines] = [parametersOfKind(exercise, "size"), parametersOfKind(exercise, "line")];
  const reach = Math.max(3, reachOf(walk.leaps) + 1);
  const last = 2 * reach;
  if (
    walk.goal !== "stay" ||
    sizes.length === 0 ||
    lines.length !== 2 ||
    last >= Math.min(sizes[0].most, LARGEST_MEASURED)
  )
    return [];
  const board = Object.fromEntries(sizes.map(({ name }) => [name, last + 1]));
  const answers: number[][] = span(0, last).map(() => []);
  for (const [row, column] of combinations([span(0, last), span(0, last)])) {
    answers[row][column] = await ask({ ...board, [lines[0].name]: row, [lines[1].name]: column });
    if (!Number.isFinite(answers[row][column])) return [];
  }
  /** The lines whose answers, added with these signs, keep only the leaps that move this far along the axis. */
  function linesFor(step: number): [line: number, sign: number][] {
    if (step < 0)
      return [
        [-step, 1],
        [-step - 1, -1],
      ];
    if (step > 0)
      return [
        [last - step, 1],
        [last - step + 1, -1],
      ];
    return [
      [0, 1],
      [last, 1],
      [reach, -1],
    ];
  }
  const leaps = combinations([span(-reach, reach), span(-reach, reach)]).map(([down, right]): Leap => [down, right]);
  const shares = leaps.map(([down, right]) =>
    sum(linesFor(down).flatMap(([row, s]) => linesFor(right).map(([column, t]) => s * t * answers[row][column]))),
  );
  // It divides as it should, or by the length of its table.
  const usual = walk.divisor;
  for (const divisor of usual === 1 ? [1] : [usual, usual - 1, usual + 1, usual - 2, usual + 2, usual / 2]) {
    const counts = shares.map((share) => share * divisor);
    if (counts.some((count) => count < -0.5 || count > 3.5 || Math.abs(count - Math.round(count)) > 1e-3)) continue;
    const table = leaps.flatMap((leap, i) => span(1, Math.round(counts[i])).map(() => leap));
    const model = withTable(sample, table, divisor);
    const changes = Math.max(model.leaps?.missing.length ?? 0, model.leaps?.extra.length ?? 0);
    // With over half of the table changed, it is another piece or another fault.
    return changes > 0 && changes <= walk.leaps.length / 2 && [usual, table.length].includes(divisor) ? [model] : [];
  }
  return [];
}
