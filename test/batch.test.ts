import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseOrder, readCase } from "../src/cli/batch/case.js";
import { judge } from "../src/cli/batch/judge.js";
import { readEntries } from "../src/cli/batch/read.js";
import { solverFor } from "../src/cli/batch/solve.js";
import { decodeLines } from "../src/cli/batch/source.js";
import { survive } from "../src/index.js";
import { knightwalk } from "./support/command.js";

/** Each case as "n k row column expected", or as "line N: its error". */
function read(input) {
  return readEntries(decodeLines(Buffer.from(input)), parseOrder()).entries.map((entry) => {
    try {
      if (entry.remark) return `line ${entry.line}: skipped`;
      if (entry.error) throw new RangeError(entry.error);
      return [...Object.values(readCase(entry.fields, false)), entry.fields.expected ?? ""].join(" ").trim();
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      return `line ${entry.line}: ${error.message}`;
    }
  });
}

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
  test.each(Object.keys(FORMATS))("reads back %s, however it is saved", (name) => {
    fc.assert(
      fc.property(cases, fc.constantFrom(...SAVINGS), (list, save) => {
        expect(read(save(FORMATS[name](list)))).toEqual(list.map((c) => c.join(" ")));
      }),
    );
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
    fc.assert(property, { numRuns: 3000 });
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
          expect(results.filter((line) => line.startsWith("line")).length).toBe(Number(!(bad === "-1" && field === 1)));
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
    ["5\n1\n0\n0\n5\n1", ["5 1 0 0", /^line 5: .*cut short/]],
    ["n = 5, k = 1, row = 0\nn = 5, k = 1, row = 0, column = 0", [/^line 1: column is missing/, "5 1 0 0"]],
    ['{"n":5,"k":1,"row":0,"column":0}\n{"n":5,', ["5 1 0 0", /^line 2: .*not valid JSON/]],
  ])("%j", (text, expected) => {
    expect(read(text)).toEqual(expected.map((line) => (typeof line === "string" ? line : expect.stringMatching(line))));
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
  expect(judge(survive({ board: 3, moves, from: [0, 0] }), written).matches).toBe(verdict);
});

test.each([{ exact: true }, { mod: 15 }])("cases that share a pass get their own answers, with %j", (working) => {
  const solve = solverFor(working);
  const property = fc.property(
    fc.constantFrom(5, 6, 25, 26),
    fc.constantFrom(0, 7, 100, 101),
    fc.nat(),
    fc.nat(),
    (n, k, r, c) => {
      const { exact, residue } = survive({ ...working, board: n, moves: k, from: [r % n, c % n] });
      const answer = solve({ n, k: BigInt(k), row: r % n, column: c % n });
      expect([answer.exact, answer.residue]).toEqual([exact, residue]);
    },
  );
  fc.assert(property);
});

describe("the command", () => {
  test("says which order it assumes, and takes another", () => {
    expect(knightwalk("batch --exact", "3 2 0 0")).toMatchObject({
      status: 0,
      stdout: "1/16\n",
      stderr: expect.stringMatching(/n, k, row, column.*from 0/),
    });
    expect(knightwalk("batch --digits 4 --order geeksforgeeks --one-based", "3 3 3 2").stdout).toBe("0.0625\n");
  });

  test("a mismatch gives status 1, unless the tolerance allows it", () => {
    expect(knightwalk("batch", "3 2 0 0 0.063")).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/line 1: mismatch: expected 0.063, but the answer is 0.0625/),
    });
    expect(knightwalk("batch --tolerance 1e-3", "3 2 0 0 0.063").status).toBe(0);
    expect(knightwalk("batch --mod 7", "3 2 0 0 4\n3 2 0 0 0.0625").status).toBe(0);
  });

  test("a bad case gives status 2, and the others their answers", () => {
    const { status, stdout } = knightwalk("batch --json", "3 2 3 0\n3 2 0 0 0.07\n8 999999999999999999 0 0");
    expect(status).toBe(2);
    expect(
      stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      { line: 1, error: expect.stringMatching(/row 3/) },
      { line: 2, n: 3, k: 2, row: 0, column: 0, value: 0.0625, expected: 0.07, matches: false },
      { line: 3, k: "999999999999999999" },
    ]);
  });

  test("reads its own CSV", () => {
    const { stdout } = knightwalk("batch --csv", "3 2 0 0 0.0625\n8 30 6 4");
    expect(knightwalk("batch --digits 5", stdout)).toMatchObject({ status: 0, stdout: "0.06250\n0.00019\n" });
  });

  test("a row that fills only other columns is skipped, and says so", () => {
    const run = knightwalk("batch --exact", "```csv\nn,k,r,c,note\n,,,,easy ones\n3,2,0,0,\n```");
    expect(run).toMatchObject({ status: 0, stdout: "1/16\n", stderr: expect.stringMatching(/line 3: skipped/) });
  });

  test("empty input is refused", () => {
    expect(knightwalk("batch", "\n")).toMatchObject({ status: 2, stderr: expect.stringMatching(/no case found/) });
  });
});
