// Random long walks for the Krylov route, each with the answers of a route that only adds.
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import { taskOf } from "../src/api/ask.js";
import { readWalk } from "../src/api/input.js";
import { around } from "../src/model/box.js";
import { isHole } from "../src/model/walk.js";
import { krylov } from "../src/routes/krylov.js";
import { Job } from "../src/routes/route.js";
import { squaring } from "../src/routes/squaring.js";
import { stepping } from "../src/routes/stepping.js";

const PIECES = [
  "knight",
  "knight",
  "knight",
  "king",
  "wazir",
  "camel",
  "ferz",
  "king+knight",
  "zebra",
  "knight+0,0",
  "rook",
  "bishop+knight",
];
const KINDS = [
  "survive",
  "survive all",
  "where",
  "where",
  "where all",
  "reach",
  "reach",
  "count",
  "count to",
  "count at most",
];

export const SHAPES = {
  "random holes": (draw, rows, columns) =>
    Array.from({ length: draw(0, (rows * columns) >> draw(2, 7)) }, () => [draw(0, rows - 1), draw(0, columns - 1)]),
  // Half of the time the rooms are alike, and their eigenvalues nearly tie.
  "rooms behind a corridor": (draw, rows, columns) => {
    const [left, door, wide] = [draw(3, columns >> 2), draw(1, rows - 5), draw(1, 3)];
    const right = draw(0, 1) ? columns - 1 - left : draw(left, columns - 4);
    return [
      { from: [0, left], to: [door - 1, right] },
      { from: [door + wide, left], to: [rows - 1, right] },
    ];
  },
};

/** Yields the worst error of each case over max(1, |ln p|), or undefined where the route handed over. */
export function* krylovErrors({ seed, count, shape, sides: [rows, columns], longest }) {
  const generator = mersenne(seed);
  const draw = (least, most) => uniformInt(generator, least, most);
  const pick = (list) => list[draw(0, list.length - 1)];
  for (let done = 0; done < count; ) {
    const board = [draw(...rows), draw(...columns)];
    const kind = pick(KINDS);
    const counting = kind.startsWith("count");
    const piece = pick(PIECES);
    const edge = counting || kind.startsWith("survive") ? "fall" : pick(["fall", "stay", "legal"]);
    if (/rook|bishop/.test(piece) && !counting && edge !== "legal") continue;
    const query = { board, piece, edge, holes: SHAPES[shape](draw, ...board) };
    const walk = readWalk(query, counting);
    // Often at the two ends, as far apart as can be.
    const [from, to] = [0, 1].map((end) => board.map((lines) => (draw(0, 1) ? end * (lines - 1) : draw(0, lines - 1))));
    if (isHole(walk, from) || isHole(walk, to)) continue;
    const moves = BigInt(Math.round(10 ** (draw(250, 100 * Math.log10(longest)) / 100))) + BigInt(draw(0, 1));
    const task = taskOf({
      walk,
      moves,
      counting,
      goal: "last",
      read: kind.endsWith("all") ? "squares" : counting && draw(0, 3) === 0 ? "total" : from,
      targets: /where|reach|to$/.test(kind) || (counting && draw(0, 3) === 0) ? [around([to])] : undefined,
      absorbing: kind === "reach",
      cumulative: kind === "count at most",
      reversed: kind === "where all",
    });
    const job = new Job(task, { exact: false });
    if (job.window.top === Infinity) continue;
    const plans = [stepping(job), squaring(job)].filter(Boolean).sort((a, b) => a.cost - b.cost);
    const truths = plans[0].cost < 5e9 && plans[0].run(() => {}, Infinity);
    if (!truths) continue;
    done++;
    const errors = krylov(job)
      .run(() => {}, 2e9)
      ?.map(({ log10 }, i) => {
        const truth = truths[i].log10;
        return log10 === truth ? 0 : Math.abs(log10 - truth) / Math.max(Math.LOG10E, Math.abs(truth));
      });
    const label = `${kind}, ${query.piece}, ${edge}, ${board.join("×")}, k = ${moves}`;
    yield { label, error: errors?.reduce((a, b) => Math.max(a, b)), query: { ...query, from, to } };
  }
}
