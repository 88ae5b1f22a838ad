// What the readers of a batch make of each format, and how a value is judged.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { judge } from "../src/batch/judge.js";
import { Solver } from "../src/batch/solve.js";
import { textPieces } from "../src/files.js";
import { survive } from "../src/index.js";
import { readBatch } from "./support/batch.js";
import { scratchFolder } from "./support/solutions.js";

const read = (text) => readBatch([text]).entries;

const lines =
  (format, head = () => []) =>
  (cases) =>
    [...head(cases), ...cases.map((c) => format(...c))].join("\n");
const FORMATS = {
  csv: lines(
    (n, k, r, c) => `${n},${k},${r},${c}`,
    () => ["n,k,row,column"],
  ),
  quoted: lines(
    (n, k, r, c) => `"${c}","a, ""b""\nc","${r}","${n}.0","${k}"`,
    () => ['"Col","Note","R","Board size","Moves"'],
  ),
  spreadsheet: lines(
    (n, k, r, c) => `${n},0;${r};${c};${k};\n;;;;`,
    () => ["sep=;", "Homework, n = 8;;;;", ";;;;", "N;Row;C;K;"],
  ),
  tsv: lines(
    (n, k, r, c) => `${k}\t${n}\t${r}\t${c}`,
    () => ["k\tsize\trow\tcol"],
  ),
  aligned: lines(
    (n, k, r, c) => `  ${n}   ${k}  ${r} ${c}`,
    () => ["n  k  row  column"],
  ),
  markdown: lines(
    (n, k, r, c) => `| ${n} | ${k} | ${r} | ${c} |`,
    () => ["| n | k | row | column |", "|---|--:|---|---|"],
  ),
  jsonLines: lines((n, k, r, c) => `{"n":${n},"k":${k},"row":${r},"column":${c}}`),
  json: (cases) =>
    `{"cases": [\n${cases.map(([n, k, r, c]) => `{\n"N": ${n},\n"k": "${k}",\n"r": ${r}, "c": ${c}\n}`).join(",\n")}\n]}`,
  arrays: (cases) => `[${cases.map((c) => `[${c}]`).join(", ")}]`,
  statement: lines(
    (n, k, r, c) => `**Input:** n = ${n}, k = ${k}, row = ${r}, column = ${c}\nAfter k = 1 move it may have fallen.\n`,
    () => ["Given integers, n, k, row, column", "1 <= n <= 25"],
  ),
  chinese: lines((n, k, r, c) => `输入：n＝${n}，k＝${k}，row＝${r}，column＝${c}`),
  tight: lines((n, k, r, c) => `n=${n},k=${k},r=${r},c=${c}`),
  labelled: lines((n, k, r, c) => `n =\n${n}\nk =\n${k}\nrow =\n${r}\ncolumn =\n${c}`),
  code: lines((n, k, r, c) => `int n = ${n};\nint k = ${k};\nint row = ${r}, col = ${c};`),
  bare: lines((...c) => c.join(" ")),
  commas: lines((...c) => c.join()),
  counted: lines(
    (...c) => c.join("\t"),
    (cases) => [cases.length],
  ),
  twoLines: lines(
    (n, k, r, c) => `${n} ${k}\n${r} ${c}`,
    (cases) => [cases.length],
  ),
  threeLines: lines((n, k, r, c) => `${n}\n${k}\n${r} ${c}`),
  unnamed: lines((...c) => `Input: ${c.join(", ")}`),
  oneALine: lines((...c) => c.join("\n")),
  countedOneALine: lines(
    (...c) => c.join("\n"),
    (cases) => [cases.length],
  ),
};
const SAVINGS = [
  (text) => text,
  (text) => `\ufeff${text.replaceAll("\n", "\r\n")}\r\n\r\n`,
  (text) => text.replaceAll("\n", "\r").replaceAll(" ", "\u00a0"),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
];
const oneCase = fc
  .integer({ min: 1, max: 1200 })
  .chain((n) =>
    fc.tuple(fc.constant(n), fc.oneof(fc.nat(999), fc.bigInt(0n, 10n ** 18n)), fc.nat(n - 1), fc.nat(n - 1)),
  );
const cases = fc.array(oneCase, { minLength: 1, maxLength: 6 });

describe("the reader", () => {
  test.each(Object.keys(FORMATS))("reads back %s, however it is saved", async (name) => {
    const file = join(scratchFolder(), "cases");
    const property = fc.asyncProperty(cases, fc.constantFrom(...SAVINGS), async (list, save) => {
      writeFileSync(file, save(FORMATS[name](list)));
      const pieces = [];
      for await (const piece of textPieces(file)) pieces.push(piece);
      expect(readBatch(pieces).entries).toEqual(list.map((c) => c.join(" ")));
    });
    await fc.assert(property, { numRuns: 30 });
  });

  test("meets damage with a message, never a crash", () => {
    const noise = fc.string({ unit: fc.constantFrom(...'{}[]",;:=\n\t 01.e-\\nk#|'), maxLength: 6 });
    const property = fc.property(
      cases,
      fc.constantFrom(...Object.values(FORMATS)),
      fc.nat(),
      fc.nat(9),
      noise,
      (list, format, at, cut, added) => {
        const text = format(list);
        const place = at % text.length;
        try {
          for (const line of read(text.slice(0, place) + added + text.slice(place + cut)))
            expect(line).toMatch(/^(line \d+: .|\d+ -?\d+ \d+ \d+)/);
        } catch (error) {
          if (!(error instanceof RangeError)) throw error;
        }
      },
    );
    fc.assert(property, { numRuns: 2000 });
  });

  test.each(["csv", "tsv", "jsonLines", "statement", "tight", "bare", "counted", "oneALine"])(
    "reports a bad case of %s and keeps the rest",
    (name) => {
      const property = fc.property(
        cases,
        fc.nat(),
        fc.nat(3),
        fc.constantFrom("-1", "2.5", '"x"', "1e500"),
        (list, which, field, bad) => {
          const spoiled = list.map((c, i) => (i === which % list.length ? c.with(field, bad) : c));
          const all = [[5, 5, 0, 0], ...spoiled];
          const results = read(FORMATS[name](all));
          expect(results.length).toBe(all.length);
          expect(results.filter((line) => line.startsWith("line")).length).toBe(1);
        },
      );
      fc.assert(property);
    },
  );

  test.each([
    ["Entrada: n = 5, k = 1, row = 2, column = 2\n\nSalida: 1,00000\nPuntos: 3", ["5 1 2 2 1,00000"]],
    ["Input: N = 5, start_x = 0, start_y = 1, steps = 4. Output: 0.5.", ["5 4 0 1 0.5"]],
    ["n = 5, k = 1,000,000, row = 0, column = 1\nOutput\n0.0", ["5 1000000 0 1 0.0"]],
    ["n = 5, k = 10⁹, row = 0, column = 1", ["5 1000000000 0 1"]],
    ["5 1 0 0 0,25", ["5 1 0 0 0,25"]],
    ['{"input": {"n": 5, "k": 1.000, "row": 0, "column": 0}, "output": 0.250}', ["5 1 0 0 0.250"]],
    ["n;k;r;c\n5;1.000;0;0", [/^line 2: .*ambiguous/]],
    ["n,k,r,c,expected\n\n5,1,0,0,0,25", [/^line 3: the row has 6 cells/]],
    ['n,k,r,c\n5,1,0,0\n5,"1,0,0\n5,1,0,0', ["5 1 0 0", /^line 3: a quotation mark/]],
    ["3\n5 1 0 0\n5 1 0", [/^line 1: the count says 3/, "5 1 0 0", /^line 3: .*got 3/]],
    ["5\n1\n0\n0\n5\n1", ["5 1 0 0", /^line 5: .*got 2 values/]],
    ["n = 5, k = 1, row = 0\nn = 5, k = 1, row = 0, column = 0", [/^line 1: column is missing/, "5 1 0 0"]],
    ['{"n":5,"k":1,"row":0,"column":0}\n{"n":5,', ["5 1 0 0", /^line 2: .*not valid JSON/]],
  ])("%j", (text, expected) => {
    expect(read(text)).toEqual(expected.map((line) => (typeof line === "string" ? line : expect.stringMatching(line))));
  });

  const PLAIN = "n = 5, k = 1, row = 0, column = 0";
  const JSON_CASE = '"n":5,"k":1,"row":0,"column":0';
  test.each([
    ["n,m,steps,x,y\n3,9,2,1,2", ["3 2 1 2 width=9"]],
    ["width,height,k,x,y\n9,3,2,8,1", ["3 2 1 8 width=9"]],
    [
      'board,k,r,c,piece,edge,holes\n3x9,2,1,2,"king+3,4",Stay,"0,0 b2"',
      ["3 2 1 2 width=9 piece=king+3,4 edge=stay holes=0,0 b2"],
    ],
    [
      `${PLAIN}, m = 6, piece = 1,3, holes = [[1,1],[2, 2]], edge = legal`,
      ["5 1 0 0 width=6 piece=1,3 edge=legal holes=1,1 2,2"],
    ],
    ["n = 5\nk = 1\nrow = 0\ncolumn = 0\npiece = king\nOutput: 1", ["5 1 0 0 piece=king 1"]],
    [`{${JSON_CASE},"holes":[[1,1],[2,2]],"piece":"king"}`, ["5 1 0 0 piece=king holes=1,1 2,2"]],
    [`{"piece":"king","cases":[{${JSON_CASE}},[6,1,0,0]]}`, ["5 1 0 0 piece=king", "6 1 0 0 piece=king"]],
    [`{"cases":[{${JSON_CASE}}],"piece":"king"}`, ["5 1 0 0", /piece stands after/]],
    ["n,k,r,c,target_row\n5,1,0,0,2", [/"target_row" would change the question/]],
    ["n,k,r,c,expected_prob,myAnswer,expected_time,result\n5,1,0,0,0.25,0.5,7,PASS", ["5 1 0 0 0.25 0.5"]],
    [`${PLAIN} Ответ: 0.5`, ["5 1 0 0 0.5"]],
    [`${PLAIN} 答え：0.5`, ["5 1 0 0 0.5"]],
    [`${PLAIN} -> 0.5`, ["5 1 0 0 0.5"]],
    [`${PLAIN}, expected = 0.5`, ["5 1 0 0 0.5"]],
    [`${PLAIN}\nOutput: 0.25\nExplanation: 2 of 8 leaps.\nExpected: NaN\nRuntime: 0.5`, ["5 1 0 0 0.25 NaN"]],
    [`${PLAIN}\nStdout\n7\nn = 3\n1 2 3 4\nOutput\nNone\nExpected\n0.25`, ["5 1 0 0 None 0.25"]],
    [`${PLAIN}\n${PLAIN}\nOutput:\n0.25\n0.5`, ["5 1 0 0 0.25", "5 1 0 0 0.5"]],
    ["Input: 5, 3, 1, 2\nOutput: 0.1875\nInput: 6, 4, 1, 2 Output: 1", ["5 3 1 2 0.1875", "6 4 1 2 1"]],
    ["5 1 0 0\n0.25\n1 0 0 0\n1\n6 1 0 0", ["5 1 0 0 0.25", "1 0 0 0 1", "6 1 0 0"]],
    ["5\n1\n0\n0\n0.25\n1\n0\n0\n0\n1", ["5 1 0 0 0.25", "1 0 0 0 1"]],
    ["2\n5 1 0 0\n6 0 0 0\n\n0.25\n1", ["5 1 0 0 0.25", "6 0 0 0 1"]],
    [
      "Sample Input 1:\n2\n5 1\n0 0\n6 0\n0 0\nSample Output 1:\nCase #1: 0.25\nCase #2: 1",
      ["5 1 0 0 0.25", "6 0 0 0 1"],
    ],
    ["Input:\n5 1 0 0\n6 0 0 0\nOutput:\n0.25", [/answers here is 1.*cases above 2/, "5 1 0 0", "6 0 0 0"]],
    [`def f(self, n: int, k: int, row: int, column: int) -> float:\n  return 0\n${PLAIN}`, ["5 1 0 0"]],
    ['n, note, k, r, c\n5, "a, b", 1, 0, 0', ["5 1 0 0"]],
    [`${PLAIN}\nOutput: 0.25\n1 <= n <= 25\nSolved by 1,200\nAccepted 1,150,000\nTaux: 12.5%\n489`, ["5 1 0 0 0.25"]],
    [`${PLAIN}\nOutput: 0.25\nAccepted\n150.2K\nAcceptance Rate\n56.4%\nBeats: 95.3%`, ["5 1 0 0 0.25"]],
    ["n,k,r,c,solution,edge,to,walls\n5,1,0,0,dp,yes,tutor,none", ["5 1 0 0"]],
    ["1\n3 1 0 0", ["3 1 0 0"]],
    ["5 1 0 0 : 0.25\nassert s.knightProbability(6, 1, 0, 0) == 0.5", ["5 1 0 0 0.25", "6 1 0 0 0.5"]],
    [`input,output\n"${PLAIN}",0.5`, ["5 1 0 0 0.5"]],
    [`${PLAIN}\nint ans = 0;`, ["5 1 0 0"]],
    [`piece = king\n${PLAIN}\n${PLAIN}`, ["5 1 0 0 piece=king", /^line 3: does the piece above/]],
    [`489\n${PLAIN}\nOutput: 1\nExample 2:\n6 1\n0 0\nOutput: 0`, ["5 1 0 0 1", "6 1 0 0 0"]],
    ["Input:\n5\n1\nInput:\n5 1 0 0", [/got 2 values/, "5 1 0 0"]],
    ["2\n3 0 0 0 1\n1 1 0 0 0", ["3 0 0 0 1", "1 1 0 0 0"]],
    ["3\n3 0 0 0 1\n1 1 0 0 0\n5 1 0 0 0.25", ["3 0 0 0 1", "1 1 0 0 0", "5 1 0 0 0.25"]],
    ["3\n5\n1\n2", ["3 5 1 2"]],
    ["[5,1,,0,0]", [/not valid JSON/]],
    [`{${JSON_CASE},"p":0,25}`, [/not valid JSON/]],
    [`{${JSON_CASE},"meta":{"expected":0.5}}`, ["5 1 0 0 0.5"]],
    ["name,n,k,r,c\na,5,1,0,0\nTotal,5,1,0,0", ["5 1 0 0"]],
    [`{${JSON_CASE},"expected":0.5,"similar":[{"n":8,"k":0,"row":0,"column":0}]}`, ["8 0 0 0", "5 1 0 0 0.5"]],
    [`{"a":{${JSON_CASE},"p":1},"b":{${JSON_CASE}},"c":{${JSON_CASE}}}`, ["5 1 0 0 1", "5 1 0 0", "5 1 0 0"]],
    [`{${JSON_CASE},"output":NaN}{${JSON_CASE},"output":-Infinity,"x1":[1,2]}`, ["5 1 0 0 NaN", "5 1 0 0 -Infinity"]],
    [`{"input":[5,1,0,0],"output":{"value":0.5}}\n{"input":"${PLAIN}","output":"1"}`, ["5 1 0 0 0.5", "5 1 0 0 1"]],
    ['{"n":5,"k":1,"start":{"row":0,"col":1},"meta":{"size":9}}', ["5 1 0 1"]],
    ['{"inputs":[[5,1,0,0]],"outputs":[0.5]}', ["5 1 0 0", /expected value stands beside/]],
    [`{"outputs":[0.5],"cases":[{${JSON_CASE}}]}`, ["5 1 0 0", /expected value stands beside/]],
    [`{"n":5,\n{${JSON_CASE}}`, [/^line 1: .*not valid JSON/, "5 1 0 0"]],
    [`{"n":\n{${JSON_CASE}}\n[6,1,0,0]`, ["5 1 0 0", /^line 1: .*not valid JSON/, "6 1 0 0"]],
    [`[{${JSON_CASE}},\n{${JSON_CASE}}\n`, ["5 1 0 0", "5 1 0 0", /^line 1: .*not valid JSON/]],
    ['{"cases":[[5,1,0,0],[5,1,0],{"n":5}]}', ["5 1 0 0", /got 3 values/, /k is missing/]],
    ['{"cases":[[5,1,0],[5,1,0,0]]}', ["5 1 0 0", /a value stands beside/]],
    [`{${JSON_CASE},"note":"a \\"}\\\\","p":"0.\\u0035"}`, ["5 1 0 0 0.5"]],
    ["5 1 0 0\n6 1 0 0\n1 0 0 0\n1 1 0 0\n0 0 1 0", ["5 1 0 0 0", "6 1 0 0 0", "1 0 0 0 1", "1 1 0 0 0"]],
    ["2\n5 1\n0 0\n6 1\n0 0\n0.25\n1", ["5 1 0 0 0.25", "6 1 0 0 1"]],
    ["3\n2\n1\n1", ["3 2 1 1"]],
    ["3\n2\n1\n0", ["3 2 1 0"]],
    ["1\n3 0 0\n0", [/in two ways/]],
    [
      "3\n5 1\n0 0\nOutput: 1\n6 1\n0 0\nOutput: 1",
      ["5 1 0 0 1", /^line 1: the count says 3 cases, but 2/, "6 1 0 0 1"],
    ],
  ])("drops nothing of %j", (text, expected) => {
    expect(read(text)).toEqual(expected.map((line) => (typeof line === "string" ? line : expect.stringMatching(line))));
  });

  test.each(["Time Limit Exceeded", "Runtime Error: index 0", "Exited with code 0", "no output at all", "oops"])(
    "takes %j for the program's answer, wherever it stands",
    (words) => {
      for (const above of [PLAIN, "5 1 0 0", "5\n1\n0\n0"])
        for (const label of ["Output: ", "Output:\n", "Output\n", "Your Output: "])
          expect(read(`${above}\n${label}${words}\nExpected: 0.25`)).toEqual([`5 1 0 0 ${words} 0.25`]);
    },
  );

  test("takes an empty output above an expected value for an answer", () => {
    expect(read(`${PLAIN}\nOutput:\nExpected: 0.25`)).toEqual(["5 1 0 0 nothing 0.25"]);
  });

  test.each(["bare", "twoLines", "threeLines", "oneALine"])(
    "knows a count above %s cases with their outputs",
    (name) => {
      const small = fc
        .integer({ min: 1, max: 4 })
        .chain((n) => fc.tuple(fc.constant(n), fc.nat(3), fc.nat(n - 1), fc.nat(n - 1)));
      const answered = fc.array(fc.tuple(small, fc.constantFrom("0", "1", "0.25")), { minLength: 1, maxLength: 5 });
      const linesOf = (c) => (name === "twoLines" ? FORMATS[name]([c]).slice(2) : FORMATS[name]([c]));
      const property = fc.property(answered, fc.constantFrom("Output: ", "Output:\n"), (list, label) => {
        const text = [list.length, ...list.map(([c, answer]) => `${linesOf(c)}\n${label}${answer}`)].join("\n");
        expect(read(text)).toEqual(list.map(([c, answer]) => `${c.join(" ")} ${answer}`));
      });
      fc.assert(property);
    },
  );

  test("names every line of a page that it does not use", () => {
    const page = ["688. Knight", "Medium", "", "Example 1:", PLAIN, "Output: 0.25", "Explanation: it leaps.", "489"];
    expect(readBatch([page.join("\n")])).toMatchObject({ entries: ["5 1 0 0 0.25"], passedOver: [1, 2, 7, 8] });
  });

  test("refuses a header that lacks or repeats an argument", () => {
    expect(() => read("size,r,c\n5,0,0")).toThrow(/no column for k/);
    expect(() => read("n,size,k,r,c\n1,5,2,0,0")).toThrow(/"n" and "size" both mean n/);
  });
});

test.each([
  [3, "0.01562", true],
  [3, "0.01563", true],
  [3, "0.01561", false],
  [3, "1/64", true],
  [3, "1.5625%", true],
  [3, "0.02", false],
  [2, "0", false],
  [2, "0.06", false],
  [2, "0.06250000000001000", true],
  [2, "0.0625000001", false],
  [2, "-0.0625", false],
  [20, "0", true],
  [20, "0.00000", true],
  [20, "9.1e-13", true],
  [20, "9.2e-13", false],
  [1000, "8.7098e-603", true],
  [1000, "8.7098e-604", false],
])("4^-%i against %s: %s", (moves, written, verdict) => {
  expect(judge(survive({ board: 3, moves, from: [0, 0] }), { text: written }, {}).matches).toBe(verdict);
});

test.each([{ exact: true }, { mod: 15 }, {}])("cases that share a pass get their own answers, with %j", (working) => {
  const solver = new Solver(working);
  const property = fc.property(
    fc.constantFrom(5, 6, 25, 26),
    fc.constantFrom(0, 7, 100, 101),
    fc.nat(),
    fc.nat(),
    (n, k, r, c) => {
      const { exact, residue, value = 0 } = survive({ ...working, board: n, moves: k, from: [r % n, c % n] });
      const answer = solver.solve({ numbers: [n, k, r % n, c % n] });
      expect([answer.exact, answer.residue]).toEqual([exact, residue]);
      expect(Math.abs((answer.value ?? 0) - value)).toBeLessThanOrEqual(1e-13 * value);
    },
  );
  fc.assert(property);
});
