// The Answer view: what it says, how it is worked, and what it hands over.
import { describe, expect, test } from "vitest";
import { knightwalk } from "../../support/command.js";
import {
  box,
  choose,
  copied,
  download,
  open,
  PHONE,
  page,
  press,
  search,
  settled,
  square,
  stopWorkers,
  textOf,
  type,
  visit,
  visitRules,
} from "../../support/page.js";
import { slow } from "../../support/tiers.js";

describe("the answer", () => {
  test("a shared link opens its problem", async () => {
    await visit("?n=8&k=30&row=6&column=4");
    await textOf("#probability").toBe("0.0001905256629833");
    await textOf("#fraction").toContain("235859346718464697567065 /");
    await textOf("#mean").toContain("4.053101");
    await textOf(".chart").toContain("k = 30");
    await choose("Logarithmic");
    await textOf(".chart").toContain("10^-4");
  });

  test("pointing reads a square, clicking moves the start, and Back and reload work", async () => {
    await visit("?n=8&k=1&row=4&column=4");
    await page.locator(".board").hover(await square(0, 1));
    await textOf("#readout").toBe("Row 0, column 1: 0.375");
    await page.locator(".board").click(await square(0, 0));
    await textOf("#fraction").toBe("exactly 1 / 4");
    await page.reload();
    await textOf("#probability").toBe("0.25");
    await page.goBack();
    await textOf("#probability").toBe("1");
  });

  test("the keyboard moves the start, reads squares, makes holes and works the sliders", async () => {
    await open("?n=8&k=1&row=0&column=0&map=where");
    await settled();
    for (const key of ["Tab", "Tab", "ArrowRight", "ArrowUp"]) await page.keyboard.press(key);
    await textOf("#probability").toBe("0.375");
    for (const key of ["Shift+ArrowDown", "Shift+ArrowDown", "Shift+ArrowLeft"]) await page.keyboard.press(key);
    await textOf("#readout").toBe("Row 2, column 0: 0.125");
    await page.keyboard.press("h");
    await textOf("#probability").toBe("0.25");
    await page.getByRole("slider", { name: "Moves k" }).press("ArrowLeft");
    await textOf("#probability").toBe("1");
    expect(search()).toBe("?n=8&k=0&row=0&column=1&holes=2,0&map=where");
  });

  test("other rules are one step away", async () => {
    await open("?n=3&k=1&row=0&column=0");
    await page.getByText("Other pieces, edges and boards").click();
    await page.getByLabel("Piece", { exact: true }).fill("king");
    await type("Columns", "1");
    await textOf("#probability").toBe("0.125");
    await page.getByLabel("A leap off the board").selectOption("legal");
    await textOf("#mean").toContain("returns to its start: 4");
    await press("Back to the plain knight");
    await textOf("#probability").toBe("0.25");
  });

  test("a board too large to draw gets its number", async () => {
    await visit("?n=8&k=1&row=0&column=0");
    await type("Board size n", "1e9");
    await type("Moves k", "10^18");
    await textOf("#probability").toBe("5.65976e-28");
    await textOf(".undrawn").toContain("1e9 × 1e9");
  });

  test("a heavy query shows progress, and the next one cancels it", async () => {
    await open("?n=900&k=12000&row=450&column=450&piece=king");
    const bar = page.getByRole("progressbar", { name: "Working out the answer" });
    await expect.poll(() => bar.evaluate((element) => element.value)).toBeGreaterThan(0);
    const before = page.workers();
    await type("Moves k", "1");
    await textOf("#probability").toBe("1");
    await expect
      .poll(() => before.filter((worker) => !page.workers().includes(worker)).length)
      .toBeGreaterThanOrEqual(2);
    await type("Board size n", "5000");
    await type("Moves k", "1e18");
    await textOf(".headline [role=alert]").toContain("limit");
    await textOf("#probability").toBe("");
  });
});

describe("sharing", () => {
  test("a damaged link says what is wrong, and its text stays text", async () => {
    await visit(`?n=3&k=2&row=0&column=0&piece=${encodeURIComponent("<img src=x onerror=alert(1)>")}`);
    await textOf(".notice").toContain("<img");
    expect(await page.locator("img").count()).toBe(0);
    await textOf("#probability").toBe("0.0625");
  });

  test.each([...slow(3), 33])("a board of side %i is downloaded", async (n) => {
    await visit(`?n=${n}&k=1&row=0&column=0`);
    const bytesOf = async (kind) => (await download(`board as ${kind}`))[1];
    expect(`${await bytesOf("SVG")}`).toMatch(
      /^<svg .*xmlns="http:\/\/www.w3.org\/2000\/svg".*Chance of surviving 1 move/,
    );
    const png = await bytesOf("PNG");
    expect([`${png.subarray(1, 4)}`, png.readUInt32BE(16)]).toEqual(["PNG", 1240]);
    const rows = `${await bytesOf("CSV")}`.trim().split("\n");
    expect([rows.length, rows[1].slice(0, 9)]).toEqual([n * n + 1, "0,0,0.25,"]);
  });
});

test("the copied command prints the headline, whatever the map shows", async () => {
  for (const link of [
    "?n=8&k=3&row=0&column=0&map=where&piece=king",
    ...slow("?n=1e9&k=1e18&row=0&column=0&map=where"),
  ]) {
    await visit(link);
    await textOf("#probability").not.toBe("");
    await press("Copy command");
    await copied().toBe(await page.locator(".command").textContent());
    const command = await page.evaluate(() => navigator.clipboard.readText());
    await textOf("#probability").toBe(knightwalk(command.slice("knightwalk ".length)).stdout.trim());
  }
});

test("the curve's tip has its own k, and the curve downloads", async () => {
  await visit("?n=400&k=123457&row=200&column=200");
  await settled();
  await textOf(".chart").toContain("k = 123457");
  const mark = page.locator(".chart circle").last();
  await mark.hover({ force: true });
  await textOf(".chart [aria-label=tip]").toMatch(/k = (123457|\d{6})/);
  const bytesOf = async (kind) => (await download(`curve as ${kind}`))[1];
  const [, k, value] = /k = (\d+)\W*([\d.e-]+)/.exec(await page.locator(".chart [aria-label=tip]").textContent());
  const row = `${await bytesOf("CSV")}`.split("\n").find((line) => line.startsWith(`${k},`));
  expect(Number(row.split(",")[1]) / Number(value)).toBeCloseTo(1, 5);
  expect(`${await bytesOf("SVG")}`).not.toContain("var(--");
  expect(`${(await bytesOf("PNG")).subarray(1, 4)}`).toBe("PNG");
});

test("touch reads a square and makes a hole", async () => {
  await visit("?n=8&k=1&row=0&column=0", PHONE);
  await choose("Read a square");
  await page.locator(".board").tap(await square(0, 1));
  await textOf("#readout").toBe("Row 0, column 1: 0.375");
  await choose("Make a hole");
  await page.locator(".board").tap(await square(1, 2));
  await textOf("#probability").toBe("0.125");
  expect(search()).toBe("?n=8&k=1&row=0&column=0&holes=1,2");
});

test("the piece field takes a slider", async () => {
  await visitRules("?n=8&k=1&row=0&column=0&map=where&holes=0,3");
  await page.getByLabel("Piece", { exact: true }).fill("rook");
  await page.locator(".board").hover(await square(0, 1));
  await textOf("#readout").toBe("Row 0, column 1: 0.1111111111111");
  await page.getByLabel("A leap off the board").selectOption("fall");
  await textOf("#edge-error").toContain("must be legal");
});

test("while a tap is worked out the board stays put, and the old curve gives no values", async () => {
  await visit("?edge=legal", PHONE);
  const top = () => page.locator(".board").evaluate((board) => board.getBoundingClientRect().y + scrollY);
  const before = await top();
  await page.locator(".chart circle").last().hover({ force: true });
  await textOf(".chart [aria-label=tip]").toContain("k = 5");
  await stopWorkers();
  await page.locator(".board").press("ArrowUp");
  await page.locator("#mean[aria-busy=true]").waitFor({ state: "attached" });
  expect(await top()).toBe(before);
  await page.locator(".chart circle").first().hover({ force: true });
  expect(await page.locator(".chart [aria-label=tip]").count()).toBe(0);
});

test("downloads of different problems differ in name and title, and a long title fits a phone", async () => {
  await visitRules("?piece=king%2Bknight%2Bcamel&edge=stay&holes=1,1+2,2:3,3", PHONE);
  await settled();
  const title = await page.locator(".chart text", { hasText: "Return to" }).boundingBox();
  expect([title.x >= 0, title.x + title.width <= 360]).toEqual([true, true]);
  const seen = [await download("curve as SVG")];
  expect(seen[0][0]).toBe("knightwalk-curve-8x8-k5-king+knight+camel-stay-from-6_4-holes-1_1-2_2to3_3.svg");
  for (const holes of ["0,0 0,1 0,2 0,3 0,4", "0,0 0,1 0,2 0,3 0,5"]) {
    await type("Holes", holes);
    await settled();
    seen.push(await download("curve as SVG"));
  }
  expect(new Set(seen.flatMap(([name, text]) => [name, /Return to.*?<\/text>/.exec(text)[0]])).size).toBe(6);
});

test("a CSV does not pass a tiny chance for 0", async () => {
  await visit("?n=3&k=4000&row=0&column=0");
  const rows = `${(await download("board as CSV"))[1]}`.split("\n");
  expect([rows[1], rows[5]]).toEqual([
    expect.stringMatching(/^0,0,0,-2408.*see log10$/),
    expect.stringMatching(/^1,1,0,.*,$/),
  ]);
});

test("a stuck piece is called so, and a hole on the start is refused in words", async () => {
  await visit("?n=8&k=3&row=0&column=0&edge=legal&holes=1,2+2,1");
  await textOf("#fraction").toContain("stuck");
  await choose("Make a hole");
  await page.locator(".board").click(await square(0, 0));
  await textOf("#readout").toContain("Move the start");
  await page.locator(".board").click(await square(1, 2));
  await textOf("#readout").not.toContain("Move the start");
  await textOf("#fraction").toBe("exactly 1 / 6");
});

test("a refused curve gives only advice that the page can follow", async () => {
  await open("?n=4000&k=1000&row=2000&column=2001&piece=queen");
  await textOf(".curve [role=alert]:has-text('curve')").toMatch(/try fewer moves or a smaller board\.$/);
});

test("a closed notice returns with its link", async () => {
  await visit("?v=2&n=8&row=6&column=4&end=1");
  await textOf(".notice").toContain("it has lost k");
  await press("Close");
  await type("Moves k", "2");
  await expect.poll(search).toContain("k=2");
  await page.goBack();
  await textOf(".notice").toContain("it has lost k");
});

test("a block of holes stays a block, and splits around a square that is filled in", async () => {
  await visitRules("?n=40&k=5&row=0&column=0&holes=0,1");
  await type("Holes", "10,10:29,29");
  await expect.poll(search).toContain("holes=10,10:29,29");
  await visit(search());
  expect(await page.locator(".board svg *").count()).toBeLessThan(100);
  await visit("?holes=1,1:3,3");
  await page.locator(".board").click({ ...(await square(2, 2)), modifiers: ["Shift"] });
  await expect.poll(search).toContain("holes=1,1:1,3+2,1+2,3+3,1:3,3");
});

test("an error stands whole under its own field, and names it", async () => {
  await visitRules("?piece=king", PHONE);
  await type("Columns", "0");
  await textOf("#width-error").toMatch(/^columns must/);
  await page.locator("#piece").fill("dragon");
  for (const name of ["width", "piece"]) {
    const [field, error, holder] = await Promise.all([`#${name}`, `#${name}-error`, `.field-${name}`].map(box));
    expect(error.y - field.y - field.height).toBeLessThan(8);
    expect(error.y + error.height).toBeLessThanOrEqual(holder.y + holder.height + 1);
  }
});

test("no old map stands under a new caption, and a refusal covers no control", async () => {
  await visit("?n=150&k=3&row=0&column=0&piece=king", PHONE);
  await stopWorkers();
  await type("Moves k", "4");
  await page.locator(".board[aria-busy=true]").waitFor();
  expect(await page.locator(".board image, .board linearGradient").count()).toBe(0);

  await open("?n=1e6&k=1e9&row=0&column=0&piece=king", PHONE);
  await page.locator(".headline .status .error").waitFor();
  const [title, refusal, below] = await Promise.all([".headline h2", ".headline .status .error", ".map"].map(box));
  expect([refusal.y >= title.y + title.height, refusal.y + refusal.height <= below.y]).toEqual([true, true]);
});

test("a piece that cannot fall is asked when it returns, and where it is", async () => {
  await visit("?n=8&k=2&row=0&column=0&EDGE=LEGAL");
  await textOf("#mean").toMatch(/returns to its start: 168$/);
  await textOf("#fraction").toBe("exactly 1 / 6");
  await textOf(".board").toContain("Chance of being on a square");
  await textOf(".command").toMatch(/^knightwalk reach .*--to 0,0/);
});

test("an embed answers a large board, and leads to the lesson", async () => {
  await visit("?n=500&k=1&row=0&column=0&embed=1");
  await textOf("#probability").toBe("0.25");
  await visit("?embed=1");
  await press("See it step by step");
  await page.locator(".player").waitFor();
});

test.each([30, ...slow(1e7)])(
  "the downloaded curve for k = %d has a title, and one notation on its log axis",
  async (k) => {
    await visit(`?k=${k}&scale=log`);
    await settled();
    expect(`${(await download("curve as SVG"))[1]}`).toContain("Survival: knight, 8 × 8, from 6,4");
    const ticks = await page.locator("[aria-label='y-axis tick label'] text").allTextContents();
    expect(ticks.filter(Boolean).length).toBeGreaterThan(2);
    expect(ticks.filter((tick) => !/^(10\^.*)?$/.test(tick))).toEqual([]);
  },
);
