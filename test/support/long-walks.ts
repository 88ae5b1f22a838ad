// Seeded long walks that aim at what can fool Lanczos's method, each with the answers of a route that only adds.
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import { ask } from "../../src/engine/api/ask.js";
import { krylov } from "../../src/engine/routes/krylov.js";
import { squaring } from "../../src/engine/routes/squaring.js";
import { stepping } from "../../src/engine/routes/stepping.js";
import { FLOORLESS_PIECES, floorless } from "./floorless.js";
import { jobOf, planOf, run } from "./routes.js";

// Those from "ferz" on keep to a part of the board, change side without changing colour, stand still, or slide.
const PIECES =
  "knight knight knight king king wazir wazir king+knight zebra ferz camel 0,2 2,2+0,3 knight+0,0 rook bishop+knight".split(
    " ",
  );

const block = (top, left, bottom, right) => ({ from: [top, left], to: [bottom, right] });

/** Each gives holes, and perhaps targets and a start. */
export const SHAPES = {
  "no holes": () => ({ holes: [] }),
  "random holes": (draw, rows, columns) => ({
    holes: Array.from({ length: draw(1, 1 + ((rows * columns) >> draw(2, 7))) }, () => [
      draw(0, rows - 1),
      draw(0, columns - 1),
    ]),
  }),
  // Mostly the rooms are alike, so that their eigenvalues tie, or nearly so where the corridor goes on behind one.
  "rooms and corridors": (draw, rows, columns) => {
    const [room, wide] = [draw(3, columns >> 2), draw(1, 3)];
    const door = draw(0, 1) * draw(0, rows - wide);
    const end = columns - draw(0, 1) * draw(0, columns >> 2);
    const second = end - (draw(0, 2) ? room : draw(3, columns >> 2));
    const walls = (left, right) => [
      ...(door > 0 && left <= right ? [block(0, left, door - 1, right)] : []),
      ...(door + wide < rows && left <= right ? [block(door + wide, left, rows - 1, right)] : []),
    ];
    return { holes: [...walls(room, second - 1), ...walls(end, columns - 1)] };
  },
  "targets that cut the board": (draw, rows, columns) => {
    const [top, column] = [draw(0, rows - 1), draw(0, columns - 1)];
    const bottom = Math.min(rows - 1, top + draw(0, 2));
    // The wall has one door, which is the target, or else is all target.
    const door = column > 0 && column < columns - 1 && draw(0, 1);
    const holes = door ? [block(top, 0, bottom, column - 1), block(top, column + 1, bottom, columns - 1)] : [];
    const from = [Math.max(0, top - draw(0, 1) * draw(0, 2)), column];
    return { holes, from, to: door ? block(top, column, bottom, column) : block(top, 0, bottom, columns - 1) };
  },
};

/** Boards of a few rows and thousands of columns, on which values fall far below a double's range. */
export const PASSAGES = {
  "long strips": (draw, rows, columns) => ({
    holes: [],
    from: [draw(0, rows - 1), draw(0, 1)],
    to: [draw(0, rows - 1), columns - 1 - draw(0, 1)],
  }),
  "dead-end corridors": (draw, rows, columns) => {
    const [room, wide] = [draw(4, 9), Math.min(rows - 1, draw(1, 3))];
    const end = () => (draw(0, 2) ? [draw(0, wide - 1), columns - 1] : [draw(0, rows - 1), 0]);
    return { holes: [block(wide, room, rows - 1, columns - 1)], from: end(), to: end() };
  },
};

/** Endless valid queries, as [question, query]. */
export function* longWalks({ seed, shape, rows, columns, shortest = 10 ** 2.5, longest, pieces = PIECES }) {
  const generator = mersenne(seed);
  const draw = (least, most) => uniformInt(generator, least, most);
  const pick = (list) => list[draw(0, list.length - 1)];
  for (;;) {
    const board = [draw(...rows), draw(...columns)];
    // Often in a corner, and so as far apart as can be.
    const square = () =>
      draw(0, 1) ? board.map((lines) => draw(0, 1) * (lines - 1)) : board.map((lines) => draw(0, lines - 1));
    const {
      holes,
      from = square(),
      to = draw(0, 4) ? square() : from,
    } = { ...SHAPES, ...PASSAGES }[shape](draw, ...board);
    const moves =
      BigInt(
        Math.round(10 ** (draw(Math.round(100 * Math.log10(shortest)), Math.round(100 * Math.log10(longest))) / 100)),
      ) - BigInt(draw(0, 1));
    const edge = pick(["fall", "stay", "legal"]);
    const [question, own] = pick([
      ["survive", { from }],
      ["survive", { from }],
      ["survive", {}],
      ["where", { from, to, edge }],
      ["where", { from, to, edge }],
      ["where", { from, edge }],
      ["reach", { from, to, edge }],
      ["reach", { from, to, edge }],
      ["count", { from: pick([from, "all"]), to: pick([to, undefined]), atMost: draw(0, 1) === 1, approx: true }],
    ]);
    const query = { board, piece: pick(pieces), holes, moves, ...own };
    try {
      const { window, task } = jobOf(question, query);
      if (window.top < Infinity && (task.targets || task.walk.edge === "fall")) yield [question, query];
    } catch (error) {
      // A square that is a hole, or a slider under another edge rule.
      if (!(error instanceof RangeError)) throw error;
    }
  }
}

/** The worst error of some answers to a query, as a share of the promise in docs/reference.md. */
export function shareOfPromise({ board }, answers, truths) {
  const promise = Math.max(...[board].flat()) <= 100 ? 1e-11 : 1e-9;
  const share = (log10, truth) =>
    log10 === truth ? 0 : Math.abs(log10 - truth) / (promise * Math.max(Math.LOG10E, Math.abs(truth)));
  if (answers.length !== truths.length) return Infinity;
  return answers.reduce((worst, { log10 }, i) => Math.max(worst, share(log10, truths[i].log10)), 0);
}

/** Yields each case's share of its promise, or undefined where Krylov passed it to the next route. */
export function* krylovErrors({ count, seconds = 2, ...options }) {
  let done = 0;
  for (const [question, query] of longWalks(options)) {
    const job = jobOf(question, query);
    const [plan] = [stepping, squaring]
      .map((route) => planOf(route, job))
      .filter(Boolean)
      .sort((a, b) => a.cost - b.cost);
    const truths = plan.cost < seconds * 1e9 && run(plan);
    if (!truths) continue;
    const answers = run(krylov(job), seconds * 1e9);
    yield { question, query, share: answers && shareOfPromise(query, answers, truths) };
    if (++done === count) return;
  }
}

/** The share of the promise of the public call, and of Krylov where it answers, against the oracle with no floor. */
export function* passageErrors({ count, seconds = 2, ...options }) {
  let done = 0;
  for (const [question, query] of longWalks({ ...options, pieces: FLOORLESS_PIECES })) {
    if (query.from === "all") continue;
    // A square that cannot be reached is left out of a board, or is 0.
    const reached = (answers) => answers.filter((answer) => answer && answer.log10 > -Infinity);
    const truths = reached(floorless(question, { ...query, moves: Number(query.moves) }).map((log10) => ({ log10 })));
    const outcome = ask(question, query);
    const job = jobOf(question, query);
    const results = [outcome.grid?.flat() ?? [outcome], job.window.top < Infinity && run(krylov(job), seconds * 1e9)];
    const shares = results.filter(Boolean).map((answers) => shareOfPromise(query, reached(answers), truths));
    const lowest = truths.reduce((least, { log10 }) => Math.min(least, log10), 0);
    yield { question, query, share: Math.max(...shares), byKrylov: shares.length > 1, lowest };
    if (++done === count) return;
  }
}
