// From an empty file to Right: the starter, the hand-out and the hints.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { EXERCISE_IDS, EXTENSIONS, exercisesOf, handoutOf, loadLanguage, starterOf } from "../../src/check/index.js";
import { reportOn } from "../support/checking.js";
import { knightwalk } from "../support/command.js";
import { checkText, scratchFolder } from "../support/solutions.js";
import { ALL } from "../support/tiers.js";
import { canCheck } from "../support/tools.js";

const SETTINGS = [
  ...EXERCISE_IDS.map((exercise) => ({ exercise })),
  { board: [4, 5], holes: [[0, 0]], question: "count" },
  { width: true, moves: 1e18 },
];
const ENDINGS = ["py", "cpp", "c", "java", "go", "rs", "js", "ts"];
const starters = ENDINGS.flatMap((ending, i) =>
  SETTINGS.filter((_, j) => ALL || ending === "js" || j === i % SETTINGS.length).map((setting) => [ending, setting]),
);

test.for(starters)(
  "the starter in %s for %j is judged wrong, and gets the first hint",
  async ([ending, setting], { skip }) => {
    skip(!canCheck(ending));
    const text = starterOf(await loadLanguage(EXTENSIONS.get(`.${ending}`)), exercisesOf(setting)[0]);
    expect(await reportOn(`a.${ending}`, text, { setting })).toMatchObject({
      verdict: "wrong",
      cause: null,
      hint: expect.stringMatching(/^Hint 1 of 6/),
    });
  },
);

test("start writes a hand-out that has a camel's moves, and never replaces a file", () => {
  const file = join(scratchFolder(), "camel.md");
  expect(knightwalk(["start", file, "--piece", "camel"]).status).toBe(0);
  const text = readFileSync(file, "utf8");
  for (const part of [
    "(-3, 1)",
    "counted from 0",
    "k is from 0 to 100",
    "Example 2",
    "check solution.py --piece camel",
  ])
    expect(text).toContain(part);
  expect(knightwalk(["start", file])).toMatchObject({ status: 2, stderr: expect.stringMatching(/replaces no file/) });
  expect(readFileSync(file, "utf8")).toBe(text);
});

test.each([
  {},
  { piece: "camel" },
  { piece: "giraffe", size: 4 },
  { piece: "rook", question: "count" },
  { board: [3, 4], holes: [[0, 0]] },
])("the example that is worked by hand for %j comes to the engine's answer", (setting) => {
  const example = handoutOf(exercisesOf(setting)[0]).paragraphs.at(-2);
  const [, answer, over, under = 1] = /answer is ([\d.]+)\..* is (\d+)(?:\/(\d+))?\.$/.exec(example);
  expect(over / under).toBeCloseTo(Number(answer), 11);
});

const dialer = (
  helper,
  result = "ways(0, n - 1)",
) => `const NEXT = [[4, 6], [6, 8], [7, 9], [4, 8], [0, 3, 9], [], [0, 1, 7], [2, 6], [1, 3], [2, 4]];
function knightDialer(n) {
  function ways(key, left) { ${helper} }
  return ${result};
}`;
const ALL_KEYS = "NEXT.reduce((all, _, key) => all + ways(key, n - 1), 0) % 1000000007";
const BASE = "if (left === 0) return 1;";
const SUM = "let total = 0; for (const next of NEXT[key]) total += ways(next, left - 1);";

test.each([
  ["base case", dialer("return 0;")],
  ["base case", dialer(`${SUM} return total;`)],
  ["recurrence", dialer(`${BASE} return 0;`, ALL_KEYS)],
  ["memo", dialer(`${BASE} ${SUM} return total % 1000000007;`, ALL_KEYS)],
])("an unfinished solution gets the hint on the %s, and no other help, %#", async (topic, text) => {
  const report = await reportOn("a.js", text, { repair: true });
  expect(report).toMatchObject({ hint: expect.stringContaining(`(${topic})`), unrepaired: undefined });
});

test("an empty file is told how to start, and hint gives one hint at a time", async () => {
  expect(await checkText("a.py", "\n")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/knightwalk start.*Hint 1 of 6/),
  });
  expect((await checkText("a.py", "\n", ["--hints", "case"])).stderr).toMatch(/with the statement.\n$/);
  expect(knightwalk("hint 3 --exercise 576")).toMatchObject({
    stdout: expect.stringMatching(/^Hint 3 of 6 \(recurrence\): .*\n$/),
    stderr: "The next: knightwalk hint 4 --exercise 576\n",
  });
});
