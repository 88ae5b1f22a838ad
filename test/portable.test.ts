import { expect, test, vi } from "vitest";

async function answers() {
  vi.resetModules();
  const { count, expect: mean, reach, survive, where } = await import("../src/index.js");
  const walk = { board: [13, 21], holes: [[2, 2]], from: [0, 1] };
  return [
    ...[3, 8, 25, 60].flatMap((board) => [31, 700, 1e9].map((moves) => survive({ board, moves, from: [1, 2] }))),
    survive({ board: 11, moves: 300 }),
    where({ ...walk, edge: "legal", moves: 30 }),
    reach({ ...walk, to: [5, 5], moves: 1e9 }),
    count({ ...walk, moves: 40, approx: true }),
    mean(walk),
    ...[9, 5000].map((moves) => where({ ...walk, board: [40, 45], piece: "queen+knight", to: [5, 5], moves })),
    ...[150, 151].map((board) => survive({ board, moves: 401, from: [1, 2] })),
    ...["knight", "king"].flatMap((piece) =>
      ["fall", "stay", "legal"].map((edge) =>
        reach({ ...walk, board: [31, 44], piece, edge, to: [9, 9], moves: 5000 }),
      ),
    ),
  ];
}

test("plain TypeScript gives the same bits as WebAssembly", async () => {
  const instances = [];
  const { Instance } = WebAssembly;
  const counted = new Proxy(Instance, { construct: (_, args) => instances[instances.push(new Instance(...args)) - 1] });
  vi.stubGlobal("WebAssembly", Object.create(WebAssembly, { Instance: { value: counted } }));
  const fast = await answers();
  expect(instances.length).toBeGreaterThan(4);

  vi.stubGlobal("WebAssembly", undefined);
  const portable = await answers();
  vi.unstubAllGlobals();
  expect(portable).toEqual(fast);
});
