// Long moves, which are cut into pieces and shared with a thread.
import { afterEach, expect, test, vi } from "vitest";
import { createTwoCoreWorkspace, LONG_CALL } from "../src/engine/numeric/kernels/second-core.js";
import { createWorkspace } from "../src/engine/numeric/kernels/workspace.js";
import { krylov } from "../src/engine/routes/krylov.js";
import { stepping } from "../src/engine/routes/stepping.js";
import { shareOfPromise } from "./support/long-walks.js";
import { by } from "./support/routes.js";

afterEach(() => vi.restoreAllMocks());

function pretend(cores, threads = process.getBuiltinModule("node:worker_threads")) {
  const modules = { "node:os": { availableParallelism: () => cores }, "node:worker_threads": threads };
  vi.spyOn(process, "getBuiltinModule").mockImplementation((name) => modules[name]);
}

/** A wazir's moves to and fro between two vectors, with no edge but the vectors' ends. */
function mover(create, cells, size = 1) {
  const length = cells + 1024;
  const { doubles, integers, kernels } = create(4 * length);
  integers.set([-301, -1, 1, 301]);
  for (let i = 512; i < 512 + cells; i++) doubles[length + i] = size * (1 + Math.sin(i));
  let [from, to] = [length, 2 * length];
  kernels.describeMove(0, 0, 3 * length, 4);
  const move = () => {
    const square = kernels.recur(from, to, 0, 4, 0, 512, 512 + cells, 1, 0.25);
    [from, to] = [to, from];
    return square;
  };
  return { move, bytes: () => Buffer.from(doubles.slice(length, 3 * length).buffer) };
}

test.each([
  [LONG_CALL - 8, 1],
  [LONG_CALL, 1],
  [LONG_CALL + 264, 1],
  // The whole sum is above the kernel's floor, and each piece's is below.
  [LONG_CALL, 2 ** -483],
])("a move of %i cells of size %d is the same in pieces as whole", (cells, size) => {
  const [whole, cut] = [createWorkspace, createTwoCoreWorkspace].map((create) => mover(create, cells, size));
  for (let move = 0; move < 2; move++) expect(Math.abs(cut.move() / whole.move() - 1)).toBeLessThan(1e-15);
  expect(cut.bytes().equals(whole.bytes())).toBe(true);
});

test("the helper takes pieces, and changes no bit", () => {
  pretend(1);
  const alone = mover(createTwoCoreWorkspace, LONG_CALL);
  vi.restoreAllMocks();
  pretend(2);
  const helped = mover(createTwoCoreWorkspace, LONG_CALL);
  const claims = vi.spyOn(Atomics, "compareExchange");
  let shared = 0;
  // The limit on the moves only catches a helper that never comes.
  for (let move = 0; shared < 20 && move < 1e5; move++) {
    expect(helped.move()).toBe(alone.move());
    if (claims.mock.results.some(({ value }, i) => value !== claims.mock.calls[i][2])) shared++;
    claims.mockClear();
  }
  expect(shared).toBe(20);
  expect(helped.bytes().equals(alone.bytes())).toBe(true);
});

test("a host that forbids threads is asked once, and gets the same answer", () => {
  const Worker = vi.fn(function forbidden() {
    throw new Error("Access denied");
  });
  const free = mover(createTwoCoreWorkspace, LONG_CALL);
  const squares = Array.from({ length: 200 }, free.move);
  pretend(2, { Worker });
  expect(Array.from({ length: 200 }, mover(createTwoCoreWorkspace, LONG_CALL).move)).toEqual(squares);
  expect(Worker).toHaveBeenCalledOnce();
});

test.each([
  ["survive", { board: 520, holes: [[300, 280]], from: [260, 260], moves: 1501 }],
  [
    "where",
    {
      board: [100, 1500],
      piece: "king",
      holes: [
        [5, 5],
        [9, 1490],
      ],
      edge: "stay",
      from: [50, 735],
      to: [70, 771],
      moves: 2000,
    },
  ],
  ["reach", { board: [400, 370], piece: "wazir+camel", edge: "legal", from: [190, 5], to: [210, 9], moves: 1000 }],
])("Krylov in pieces agrees with stepping: %s %j", (question, query) => {
  pretend(2);
  const rung = vi.spyOn(Atomics, "add");
  const answers = by(krylov, question, query);
  expect(rung).toHaveBeenCalled();
  expect(shareOfPromise(query, answers, by(stepping, question, query))).toBeLessThan(1);
});
