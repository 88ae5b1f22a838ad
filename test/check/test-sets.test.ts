// The cases command.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { play } from "../../src/check/exercises/walk.js";
import { designedCases, exercisesOf } from "../../src/check/index.js";
import { knightwalk } from "../support/command.js";
import { range, squaresOf } from "../support/oracles.js";
import { sibling } from "../support/siblings.js";
import { folderOf, scratchFolder } from "../support/solutions.js";
import { CONFINED } from "../support/tools.js";

const linesOf = (options) => knightwalk(`cases ${options}`).stdout.trim().split("\n").slice(1);

test("a test set catches every mistyped leap, and says which limit to raise where it cannot catch a fault", () => {
  const [exercise] = exercisesOf({});
  const { leaps } = exercise.piece;
  const set = designedCases(exercise)
    .map(({ problem }) => problem)
    .filter(({ moves }) => moves < 6);
  const isCaught = (table) =>
    set.some(
      (problem) => Math.abs(play({ ...exercise.walkOf(problem), leaps: table }) - exercise.answer(problem)) > 1e-5,
    );
  expect(isCaught(leaps)).toBe(false);
  for (const i of range(8)) {
    const others = squaresOf(7)
      .map(([r, c]) => [r - 3, c - 3])
      .filter((leap) => `${leap}` !== `${leaps[i]}`);
    for (const table of [leaps.toSpliced(i, 1), [...leaps, leaps[i]], ...others.map((leap) => leaps.with(i, leap))])
      expect(isCaught(table), `${table}`).toBe(true);
  }
  expect(knightwalk("cases --max-k 5").stderr).toMatch(/may let these faults pass: .*overflow.*Raise --max-k\./);
  expect(knightwalk("cases --count 2").stderr).toMatch(/Raise --count\./);
});

test.each([
  ["--exercise 935", 100],
  ["--exercise 1269 --max-n 10 --max-k 10", 100],
  ["--exercise 935 --max-k 30", 30],
  ["--board 3 --max-k 10", 99],
])("the 100 cases of %s differ, as far as the range has enough", (options, different) => {
  const lines = linesOf(options);
  expect([lines.length, new Set(lines).size]).toEqual([100, different]);
});

test("the moves of a wide range are spread over its scales", () => {
  const digits = new Set(linesOf("--exercise 935 --max-k 1e18").map(({ length }) => length));
  expect(range(18).filter((less) => !digits.has(less + 1)).length).toBeLessThan(2);
});

test.each(["--exercise 2400", "--piece camel", "--question count --mod 1009 --order gfg --one-based"])(
  "the batch command that cases %s prints gives the answers of --out",
  (options) => {
    const { stdout, stderr } = knightwalk(`cases --count 12 ${options}`);
    const out = scratchFolder();
    knightwalk([...`cases --count 12 ${options} --out`.split(" "), out]);
    const files = ["sample", "secret"].flatMap((part) =>
      readdirSync(join(out, part)).map((name) => join(out, part, name)),
    );
    const official = files.filter((file) => file.endsWith(".ans")).map((file) => Number(readFileSync(file, "utf8")));
    const answers = knightwalk(/knightwalk (batch) FILE(.*)/.exec(stderr).slice(1).join(""), stdout)
      .stdout.trim()
      .split("\n");
    expect(answers.map(Number)).toEqual(official.map((value) => expect.closeTo(value, 11)));
  },
);

test("cases writes pairs of files, and adds a case for a wrong solution that the set would pass", () => {
  const wrong = folderOf({
    "early.js": sibling("935.js", "i = 1", "i = 2"),
    "rare.js": sibling("935.js", "let ways", "if (n === 777) return 0;\nlet ways"),
  });
  const out = join(scratchFolder(), "data");
  const words = [
    ..."cases --exercise 935 --count 12 --time-limit 60".split(" "),
    "--against",
    wrong,
    "--out",
    out,
    ...CONFINED,
  ];
  expect(knightwalk(words)).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(
      /early.js fails case 1, n = 2: .*\n.*rare.js passed the set, so this is added as case 13, n = 777/,
    ),
  });
  const read = (name) => readFileSync(join(out, name), "utf8");
  expect(["sample/01.in", "sample/01.ans", "secret/13.in"].map(read)).toEqual(["2\n", "20\n", "777\n"]);
  expect(readdirSync(join(out, "secret"))).toHaveLength(22);
  expect(knightwalk(words)).toMatchObject({ status: 2, stderr: expect.stringMatching(/holds cases already/) });
});

test("a setter is given Kattis's line for the tolerance, and told of a wrong solution that does not build", () => {
  const wrong = folderOf({ "broken.js": "function knightProbability(n, k, r, c) { return = 1; }" });
  expect(
    knightwalk(["cases", "--count", "3", "--against", wrong, "--out", scratchFolder(), ...CONFINED]),
  ).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/broken.js was not run[\s\S]*\nvalidator_flags: float_tolerance 1e-5\n/),
  });
});
