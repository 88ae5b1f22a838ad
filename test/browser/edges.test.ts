// Large holes, errors, other edge rules, embeds and small screens.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { open, page, press, search, settled, square, textOf, type } from "../support/page.js";

const PHONE = { viewport: { width: 360, height: 640 } };
const box = (selector) => page.locator(selector).first().boundingBox();
const lesson = (method, step, problem) => `?${problem}&view=steps&method=${method}&step=${step}`;

test("a block of holes stays a block, and splits around a square that is filled in", async () => {
  await open("?n=200&k=5&row=0&column=0&map=where&edge=stay");
  await type("Holes", "10,10:189,189");
  await expect.poll(search).toContain("holes=10,10:189,189");
  await page.reload();
  await settled();
  expect(await page.locator(".board svg *").count()).toBeLessThan(100);
  await open("?holes=1,1:3,3");
  await page.locator(".board").click({ ...(await square(2, 2)), modifiers: ["Shift"] });
  await expect.poll(search).toContain("holes=1,1:1,3+2,1+2,3+3,1:3,3");
});

test("an error stands whole under its own field, and names it", async () => {
  await open("?piece=king", PHONE);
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
  await open("?n=150&k=3&row=0&column=0&piece=king", PHONE);
  await settled();
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });
  await type("Moves k", "4");
  await page.locator(".board[aria-busy=true]").waitFor();
  expect(await page.locator(".board image, .board linearGradient").count()).toBe(0);

  await open("?n=1e6&k=1e9&row=0&column=0&piece=king", PHONE);
  await page.locator(".headline .status .error").waitFor();
  const [title, refusal, below] = await Promise.all([".headline h2", ".headline .status .error", ".map"].map(box));
  expect([refusal.y >= title.y + title.height, refusal.y + refusal.height <= below.y]).toEqual([true, true]);
});

test("a piece that cannot fall is asked when it returns, and where it is", async () => {
  await open("?n=8&k=2&row=0&column=0&EDGE=LEGAL");
  await textOf("#mean").toMatch(/returns to its start: 168$/);
  await textOf("#fraction").toBe("exactly 1 / 6");
  await textOf(".board").toContain("Chance of being on a square");
  await textOf(".share code").toMatch(/^knightwalk reach .*--to 0,0/);
});

test("an embed answers a large board, and leads to the lesson", async () => {
  await open("?n=500&k=1&row=0&column=0&embed=1");
  await textOf("#probability").toBe("0.25");
  await open("?embed=1");
  await press("See it step by step");
  await page.locator(".player").waitFor();
});

test.each([30, 1e7])("the downloaded curve for k = %d has a title, and one notation on its log axis", async (k) => {
  await open(`?k=${k}&scale=log`);
  await settled();
  const [download] = await Promise.all([page.waitForEvent("download"), press("Download the curve as SVG")]);
  expect(readFileSync(await download.path(), "utf8")).toContain("Survival: knight, 8 × 8, from 6,4");
  const ticks = await page.locator("[aria-label='y-axis tick label'] text").allTextContents();
  expect(ticks.filter(Boolean).length).toBeGreaterThan(2);
  expect(ticks.filter((tick) => !/^(10\^.*)?$/.test(tick))).toEqual([]);
});

/** Picks the squares that the page says were missed, and gives the numbers that they show. */
async function pickAll(n) {
  await press("Your turn");
  await press("Check");
  const missed = [...(await page.locator("#feedback").textContent()).matchAll(/\((\d), (\d)\)/g)];
  const cells = missed.map(([, row, column]) => page.locator(".picking .cell").nth(n * row + Number(column)));
  const shown = await Promise.all(cells.map((cell) => cell.textContent()));
  for (const cell of cells) await cell.click();
  if (cells.length > 0) await press("Check");
  return shown.reduce((sum, text) => sum + (Number(text) || 0), 0);
}
async function answer(text) {
  await page.locator(".turn input").fill(text);
  await press("Check");
}

test.each([
  [192, 5, "", undefined],
  [308, 5, "", "0.246"],
  [1900, 40, "In full, or in units", undefined],
])("at step %i your turn takes what follows from the numbers shown", async (step, k, prompt, wrong) => {
  await open(lesson("table", step, `n=8&k=${k}&row=6&column=4`));
  const total = await pickAll(8);
  await textOf(".turn").toContain(prompt);
  await answer(wrong ?? `${(1.015 * total) / 8}`);
  await textOf("#feedback").toContain("too large");
  const [, quoted] = /Take ([^,]*),/.exec(await page.locator("#feedback").textContent());
  const shown = await page.locator(".cell[aria-pressed=true]").allTextContents();
  expect(quoted.split(" + ").sort()).toEqual(shown.sort());
  await answer((total / 8).toPrecision(6));
  await textOf("#outcome").toContain("Right!");
});

test("a square with no leap gets a hint that makes sense", async () => {
  await open(lesson("forward", 0, "n=3&k=2&row=1&column=1"));
  await pickAll(3);
  await answer("0.3");
  await textOf("#feedback").toBe("That is too large. Take 1, and divide by 8.");
});

test("on a phone the question is in view, and Play and Space work after it and after a click", async () => {
  await open(lesson("table", 70, "n=8&k=5&row=6&column=4"), PHONE);
  await press("Your turn");
  const { y, height } = await box(".turn");
  expect(y + height).toBeLessThanOrEqual(641);
  await press("Play");
  await textOf("#position").toMatch(/^(7[3-9]|[89]\d) of/);
  await press("Back one layer");
  await page.keyboard.press("Space");
  await page.getByRole("button", { name: "Pause" }).waitFor();
});

test("the last steps of rolling and forward agree with their code", async () => {
  await open(lesson("rolling", 18, "n=3&k=2&row=0&column=0"));
  await textOf(".code [aria-current]").toContain("return previous[row][column]");
  await textOf("#working").toMatch(/^previous\[0\]\[0\] = .*1\/16/);
  await textOf(".layer:has(.final) figcaption").toContain("previous, layer 2");
  await open(lesson("forward", 3, "n=3&k=2&row=0&column=0"));
  await textOf("#working").toContain("g[1][2][1] = 1/8 sends 1/64 along each leap");
});

test("a 5 × 5 board has numbers on a phone, and a long caption overprints nothing", async () => {
  await open(lesson("table", 60, "n=5&k=4&row=2&column=2"), PHONE);
  await textOf(".cell").toMatch(/\d/);
  for (const options of [PHONE, {}, { viewport: { width: 1000, height: 700 } }]) {
    await open(lesson("rolling", 2359, "n=10&k=50&row=0&column=0"), options);
    await page.locator(".cell").first().waitFor();
    const spills = await page
      .locator("figcaption")
      .evaluateAll((all) => all.map((one) => one.scrollHeight - one.clientHeight));
    expect(spills).toEqual([0, 0]);
  }
});
