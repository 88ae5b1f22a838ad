import fc from "fast-check";
import { expect, test } from "vitest";
import { commandLine } from "../src/web/state/command-line.js";
import { readLink, writeLink } from "../src/web/state/link.js";
import { knightwalk } from "./support/command.js";
import { settings } from "./support/settings.js";

// People keep links. These two are format 1, and must open like this in every later release.
test("a short link of format 1", () => {
  expect(readLink("?n=8&k=30&row=6&column=4&utm_source=mail")).toEqual({
    faults: [],
    state: {
      rows: 8,
      columns: 8,
      moves: 30n,
      start: [6, 4],
      piece: "knight",
      edge: "fall",
      holes: [],
      view: "answer",
      map: "survive",
      scale: "linear",
      method: "table",
      step: 0,
    },
  });
});

test("a full link of format 1", () => {
  const search =
    "?n=9&width=12&k=1e18&row=8&column=11&piece=king%2B3,4&edge=legal&holes=6,4+0,1&view=steps&map=where&scale=log&method=memo&step=7";
  const state = {
    rows: 9,
    columns: 12,
    moves: 10n ** 18n,
    start: [8, 11],
    piece: "king+3,4",
    edge: "legal",
    holes: [
      [6, 4],
      [0, 1],
    ],
    view: "steps",
    map: "where",
    scale: "log",
    method: "memo",
    step: 7,
  };
  expect(readLink(search)).toEqual({ state, faults: [] });
  expect(writeLink(state)).toBe(`?v=2&${search.slice(1)}&end=1`);
});

test("every state comes back from its link", () => {
  const property = fc.property(settings(false), fc.bigInt(0n, 10n ** 18n), fc.nat(), ({ rules, from }, moves, step) => {
    const { rows, columns, edge, patterns } = rules;
    const holes = [...new Map(rules.holes.map((hole) => [`${hole}`, hole])).values()];
    const state = {
      ...readLink("").state,
      rows,
      columns,
      edge,
      holes,
      piece: patterns.join("+"),
      start: from,
      moves,
      step: step % 1e6,
    };
    expect(readLink(writeLink(state))).toEqual({ state, faults: [] });
  });
  fc.assert(property);
});

test("a link that is cut anywhere says so, and one typed with few fields does not", () => {
  const link = writeLink(readLink("?n=100&k=25&piece=2,3+king&holes=20,20:79,79+1,1&view=steps").state);
  expect(link).toContain("holes=20,20:79,79+1,1");
  for (let end = 2; end < link.length; end++)
    expect(readLink(link.slice(0, end)).faults, link.slice(0, end)).not.toEqual([]);
  for (const cut of ["?n=8&k=5&row=6&column=4&holes=", "?n=8&k=5&row=6&column=4&piece=2,3+"])
    expect(readLink(cut).faults).not.toEqual([]);
  for (const typed of [link, `${link}&utm_source=a`, "?n=5", "?k=3&row=1", "?EDGE=STAY&VIEW=Steps"])
    expect(readLink(typed).faults).toEqual([]);
});

test("a link that lost a number from its middle says so, and one that ends a sentence does not", () => {
  const link = writeLink(readLink("?n=9&k=12&view=steps").state);
  for (const name of ["n", "k", "row", "column"])
    expect(readLink(link.replace(new RegExp(`&${name}=\\d+`), "")).faults.join()).toContain(`lost ${name}`);
  for (const mark of [".", ").", ",", "!"]) expect(readLink(link + mark)).toEqual(readLink(link));
  expect(readLink("?n=9&k=12&view=steps.")).toEqual(readLink(link));
});

test("a link that has its end but not its start says so", () => {
  expect(readLink("?k=12&row=1&column=2&end=1").faults).toEqual([expect.stringContaining("start is missing")]);
});

test("a teacher's link of format 2 keeps its meaning", () => {
  const search = "?v=2&n=8&k=5&row=6&column=4&view=check&set-piece=camel&set-max-k=25000000&hints=clues&end=1";
  const { state, faults } = readLink(search);
  expect([state.task, faults]).toEqual([{ "set-piece": "camel", "set-max-k": "25000000", hints: "clues" }, []]);
  expect(writeLink(state)).toBe(search);
  expect(readLink("?v=2&n=8&k=478515625e8&row=6&column=4&end=1").state.moves).toBe(47851562500000000n);
});

test("a damaged link keeps what is sound, and names the rest", () => {
  const { state, faults } = readLink("?n=5&k=2.5&row=5&column=1&edge=bounce&piece=a&piece=b");
  expect(state).toMatchObject({ rows: 5, moves: 5n, start: [4, 1], edge: "fall" });
  expect(faults).toEqual(
    [/"2.5"/, /row 5 is off/, /piece.*twice/, /"bounce"/].map((fault) => expect.stringMatching(fault)),
  );
});

test.each([
  ["?n=5&amp;k=2&amp;amp;row=1&amp;column=2", []],
  ["?N=5&K=2&Row=1&col=2&fbclid=x", []],
  [`?${encodeURIComponent("n=5&k=2&row=1&column=2")}`, []],
  ["?n=5&k=2&row=1&column=2&vie", [/no setting "vie"/]],
  ["?n=5&k=2&row=1&column=2&edge=", [/edge.*no value/]],
  ["?n=5&k=2&row=1&column=2&", [/cut off/]],
])("%s is read, and says what it must", (search, faults) => {
  expect(readLink(search)).toMatchObject({
    state: { rows: 5, moves: 2n, start: [1, 2] },
    faults: faults.map((fault) => expect.stringMatching(fault)),
  });
});

test("the command line for a state runs", () => {
  const words = commandLine(
    readLink("?n=3&width=4&k=1&row=0&column=0&piece=wazir&edge=legal&holes=0,1&map=where").state,
    "where",
  ).split(" ");
  expect(JSON.parse(knightwalk([...words.slice(1), "--json"]).stdout).grid[1][0].value).toBe(1);
});
