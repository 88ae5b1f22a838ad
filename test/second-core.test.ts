// Long moves, which are cut into pieces and shared with a thread.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { Worker } from "node:worker_threads";
import { transformSync } from "@swc/wasm";
import { afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { DONE, FREE, PIECES } from "../src/engine/numeric/kernels/helper-thread.js";
import { createTwoCoreWorkspace, LONG_CALL } from "../src/engine/numeric/kernels/second-core.js";
import { createWorkspace } from "../src/engine/numeric/kernels/workspace.js";
import { krylov } from "../src/engine/routes/krylov.js";
import { stepping } from "../src/engine/routes/stepping.js";
import { survive } from "../src/index.js";
import { shareOfPromise } from "./support/long-walks.js";
import { by } from "./support/routes.js";

afterEach(() => vi.restoreAllMocks());

function pretend(cores, threads = { Worker }) {
  const modules = { "node:os": { availableParallelism: () => cores }, "node:worker_threads": threads };
  vi.spyOn(process, "getBuiltinModule").mockImplementation((name) => modules[name]);
}

/** A wazir's moves to and fro between two vectors, with no edge but the vectors' ends. */
function mover(create, cells, size = 1) {
  const length = cells + 1024;
  const { doubles, integers, kernels } = create(4 * length, true);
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
  const [whole, cut] = [(length) => createWorkspace(length), createTwoCoreWorkspace].map((create) =>
    mover(create, cells, size),
  );
  for (let move = 0; move < 2; move++) expect(Math.abs(cut.move() / whole.move() - 1)).toBeLessThan(1e-15);
  expect(cut.bytes().equals(whole.bytes())).toBe(true);
});

test("the helper takes pieces, and changes no bit", () => {
  pretend(1);
  const alone = mover(createTwoCoreWorkspace, LONG_CALL);
  pretend(2);
  const helped = mover(createTwoCoreWorkspace, LONG_CALL);
  const claims = vi.spyOn(Atomics, "compareExchange");
  let shared = 0;
  // The limit on the moves only catches a helper that never comes.
  for (let move = 0; shared < 20 && move < 1e5; move++) {
    expect(helped.move()).toBe(alone.move());
    if (claims.mock.results.some(({ value }) => value !== FREE)) shared++;
    claims.mockClear();
  }
  expect(shared).toBe(20);
  expect(helped.bytes().equals(alone.bytes())).toBe(true);
});

/** Just large enough to be shared. */
const LARGE = { board: [260, 520], piece: "king", holes: [[70, 90]], from: [3, 4], moves: 1e5 };

describe("the answer keeps its bits", () => {
  let alone;
  beforeAll(() => {
    pretend(1);
    alone = survive(LARGE);
  });

  test("where threads are forbidden, and the host is asked only once", () => {
    const Forbidden = vi.fn(function forbidden() {
      throw new Error("Access denied");
    });
    pretend(2, { Worker: Forbidden });
    expect(survive(LARGE)).toEqual(alone);
    expect(Forbidden).toHaveBeenCalledOnce();
  });

  test("where the helper fails as it starts, and its error does not end the process", async () => {
    let ended;
    class Broken extends Worker {
      constructor(_script, options) {
        super("throw new Error('no start')", options);
        ended = new Promise((resolve) => this.on("exit", resolve));
      }
    }
    pretend(2, { Worker: Broken });
    expect(survive(LARGE)).toEqual(alone);
    expect(await ended).toBe(1);
  });

  test.each([
    ["throws", "throw new Error('lost')"],
    ["dies", "process.exit(1)"],
    ["hangs", "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)"],
  ])("where the helper %s in the middle of a piece", (_, fault) => {
    const halfPiece = `const { Instance } = WebAssembly;
      WebAssembly.Instance = function (...args) {
        const { describeMove, recur } = new Instance(...args).exports;
        const half = (...call) => { recur(...call.with(6, call[5] + 2048)); ${fault}; };
        return { exports: { describeMove, recur: half } };
      };`;
    const started = [];
    class Faulty extends Worker {
      constructor(script, options) {
        super(halfPiece + script, options);
        started.push(options.workerData.shared);
        onTestFinished(() => this.terminate());
      }
    }
    pretend(2, { Worker: Faulty });
    const { notify, wait } = Atomics;
    // The caller holds back until the helper has a piece, however long the thread takes to start.
    vi.spyOn(Atomics, "notify").mockImplementation((array, index) => {
      const [shared] = started;
      notify(array, index);
      while (array === shared?.callCount && Atomics.load(shared.states, PIECES - 1) === FREE)
        wait(shared.states, PIECES - 1, FREE, 5);
    });
    const waits = vi.spyOn(Atomics, "wait").mockImplementation((...args) => wait(...args.with(3, args[3] / 100)));
    expect(survive(LARGE)).toEqual(alone);
    expect(waits).toHaveLastReturnedWith("timed-out");
    expect(started).toHaveLength(1);
  });

  test("in a transpiled library, whose helper still does its pieces", () => {
    // For so old a target, most functions come to call the transpiler's own. Math.pow would refuse a bigint.
    const env = { targets: { ie: "11" }, exclude: ["transform-exponentiation-operator"] };
    const { code } = transformSync(readFileSync("dist/index.js", "utf8"), { env });
    expect(code).toContain("_sliced_to_array(");
    const program = `${code}
      process.getBuiltinModule("node:os").availableParallelism = () => 2;
      const { compareExchange } = Atomics;
      let helped = false;
      Atomics.compareExchange = (...args) => {
        const state = compareExchange(...args);
        if (state === ${DONE}) helped = true;
        return state;
      };
      let found;
      // The limit on the tries only catches a helper that never comes.
      for (let tries = 0; tries < 50 && !helped; tries++) found = survive(${JSON.stringify(LARGE)});
      console.log(JSON.stringify({ helped, found }));`;
    const output = execFileSync(process.execPath, ["--input-type=module"], { input: program, timeout: 150_000 });
    expect(JSON.parse(output)).toEqual({ helped: true, found: alone });
  });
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
  const calls = vi.spyOn(Atomics, "add");
  const answers = by(krylov, question, query);
  expect(calls).toHaveBeenCalled();
  expect(shareOfPromise(query, answers, by(stepping, question, query))).toBeLessThan(1);
});
