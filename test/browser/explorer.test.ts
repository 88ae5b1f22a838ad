import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { knightwalk } from "../support/command.js";
import { choose, copied, open, page, press, search, settled, square, textOf, type } from "../support/page.js";

describe("the answer", () => {
  test("a shared link opens its problem", async () => {
    await open("?n=8&k=30&row=6&column=4");
    await textOf("#probability").toBe("0.0001905256629833");
    await textOf("#fraction").toContain("235859346718464697567065 /");
    await textOf("#mean").toContain("4.053101");
    await textOf(".chart").toContain("k = 30");
    await choose("Logarithmic");
    await textOf(".chart").toContain("10^-4");
  });

  test("pointing reads a square, clicking moves the start, and Back and reload work", async () => {
    await open("?n=8&k=1&row=4&column=4");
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
    await open("?n=8&k=1&row=0&column=0");
    await type("Board size n", "1e9");
    await type("Moves k", "10^18");
    await textOf("#probability").toBe("5.65976e-28");
    await textOf(".undrawn").toContain("1e9 × 1e9");
  });

  test("bad input is explained beside its field, and no answer is shown meanwhile", async () => {
    await open("?n=8&k=1&row=0&column=0");
    await type("Start row", "8");
    await textOf("#row-error").toContain("squares count from 0");
    await textOf("#probability").toBe("");
    await type("Start row", "1");
    await textOf("#probability").toBe("0.375");
    expect(await page.locator("#row-error").count()).toBe(0);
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
    await open(`?n=3&k=2&row=0&column=0&piece=${encodeURIComponent("<img src=x onerror=alert(1)>")}`);
    await textOf(".notice").toContain("<img");
    expect(await page.locator("img").count()).toBe(0);
    await textOf("#probability").toBe("0.0625");
  });

  test("the command is copied", async () => {
    await open("?n=3&k=2&row=0&column=0");
    await press("Copy command");
    await copied().toBe("knightwalk 3 2 0 0");
  });

  test.each([3, 60])("a board of side %i is downloaded", async (n) => {
    await open(`?n=${n}&k=1&row=0&column=0`);
    const download = async (kind) => {
      const [file] = await Promise.all([page.waitForEvent("download"), press(`Download the board as ${kind}`)]);
      return readFileSync(await file.path());
    };
    expect(`${await download("SVG")}`).toMatch(
      /^<svg .*xmlns="http:\/\/www.w3.org\/2000\/svg".*Chance of surviving 1 move/,
    );
    const png = await download("PNG");
    expect([`${png.subarray(1, 4)}`, png.readUInt32BE(16)]).toEqual(["PNG", 1240]);
    const rows = `${await download("CSV")}`.trim().split("\n");
    expect([rows.length, rows[1].slice(0, 9)]).toEqual([n * n + 1, "0,0,0.25,"]);
  });
});

test("the copied command prints the headline, whatever the map shows", async () => {
  for (const link of ["?n=8&k=3&row=0&column=0&map=where&piece=king", "?n=1e9&k=1e18&row=0&column=0&map=where"]) {
    await open(link);
    await settled();
    await press("Copy command");
    await copied().toMatch(/^knightwalk /);
    const command = await page.evaluate(() => navigator.clipboard.readText());
    await textOf("#probability").toBe(knightwalk(command.slice("knightwalk ".length)).stdout.trim());
  }
});

test("the curve's tip has its own k, and the curve downloads", async () => {
  await open("?n=400&k=123457&row=200&column=200");
  await settled();
  await textOf(".chart").toContain("k = 123457");
  const mark = page.locator(".chart circle").last();
  await mark.hover({ force: true });
  await textOf(".chart [aria-label=tip]").toMatch(/k = (123457|\d{6})/);
  const download = async (kind) => {
    const [file] = await Promise.all([page.waitForEvent("download"), press(`Download the curve as ${kind}`)]);
    return readFileSync(await file.path());
  };
  const [, k, value] = /k = (\d+)\W*([\d.e-]+)/.exec(await page.locator(".chart [aria-label=tip]").textContent());
  const row = `${await download("CSV")}`.split("\n").find((line) => line.startsWith(`${k},`));
  expect(Number(row.split(",")[1]) / Number(value)).toBeCloseTo(1, 5);
  expect(`${await download("SVG")}`).not.toContain("var(--");
  expect(`${(await download("PNG")).subarray(1, 4)}`).toBe("PNG");
});

test("a map with no values is not painted", async () => {
  await open("?n=60&k=5&row=0&column=0");
  await page.locator(".board image").waitFor();
  await type("Moves k", "many");
  await expect.poll(() => page.locator(".board image, .board linearGradient").count()).toBe(0);
});

test("touch reads a square and makes a hole", async () => {
  await open("?n=8&k=1&row=0&column=0", { hasTouch: true, viewport: { width: 360, height: 640 } });
  await choose("Read a square");
  await page.locator(".board").tap(await square(0, 1));
  await textOf("#readout").toBe("Row 0, column 1: 0.375");
  await choose("Make a hole");
  await page.locator(".board").tap(await square(1, 2));
  await textOf("#probability").toBe("0.125");
  expect(search()).toBe("?n=8&k=1&row=0&column=0&holes=1,2");
});

test("the piece field takes a slider", async () => {
  await open("?n=8&k=1&row=0&column=0&map=where&holes=0,3");
  await page.getByLabel("Piece", { exact: true }).fill("rook");
  await page.locator(".board").hover(await square(0, 1));
  await textOf("#readout").toBe("Row 0, column 1: 0.1111111111111");
  await page.getByLabel("A leap off the board").selectOption("fall");
  await textOf("#edge-error").toContain("must be legal");
});
