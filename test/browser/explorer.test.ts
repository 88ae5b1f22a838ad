// The built page, in a real browser.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { startExplorer } from "../support/command.js";
import { CHROMIUM } from "../support/tools.js";

let explorer;
let browser;
let page;
let complaints;

beforeAll(async () => {
  explorer = await startExplorer();
  browser = await chromium.launch({ executablePath: CHROMIUM, args: ["--disable-quic"] });
});
afterAll(async () => {
  explorer?.server.kill();
  await browser?.close();
});
afterEach(async () => {
  await page?.context().close();
  page = undefined;
  expect(complaints ?? []).toEqual([]);
});

async function open(search, options = {}) {
  await page?.context().close();
  complaints = [];
  const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], ...options });
  page = await context.newPage();
  page.on("console", (message) => ["error", "warning"].includes(message.type()) && complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on(
    "request",
    (request) =>
      /^http/.test(request.url()) && !request.url().startsWith(explorer.address) && complaints.push(request.url()),
  );
  await page.goto(explorer.address + search);
}

const textOf = (selector) => expect.poll(() => page.locator(selector).first().textContent());
const settled = () =>
  page.waitForFunction(() => document.querySelector("main") && !document.querySelector("[aria-busy=true]"));
const press = (name) => page.getByRole("button", { name, exact: true }).click();
const choose = (name) => page.getByRole("radio", { name, exact: true }).check();
const search = () => new URL(page.url()).search;

async function type(label, text) {
  await page.getByRole("textbox", { name: label }).fill(text);
  await page.keyboard.press("Enter");
}

/** The middle of a square of an 8 × 8 board, within the board's frame. */
async function square(row, column) {
  const { width } = await page.locator(".board").boundingBox();
  const [x, y] = [column, row].map((line) => ((30 + 70 * (line + 0.5)) * width) / 620);
  return { position: { x, y } };
}

describe("the answer", () => {
  test("a shared link opens its problem", async () => {
    await open("?n=8&k=30&row=6&column=4");
    await textOf("#probability").toBe("0.0001905256629833");
    await textOf("#fraction").toContain("235859346718464697567065 /");
    await textOf("#mean").toContain("4.053101");
    await textOf(".chart").toContain("k = 30");
    await choose("Logarithmic");
    await textOf(".chart").toContain("1e-4");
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
    await textOf("#mean").toContain("infinite");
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

  test("bad input is explained beside its field, and changes nothing", async () => {
    await open("?n=8&k=1&row=0&column=0");
    await type("Start row", "8");
    await textOf("#row-error").toContain("squares count from 0");
    await textOf("#probability").toBe("0.25");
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
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe("knightwalk 3 2 0 0");
  });

  test.each([3, 60])("a board of side %i is downloaded", async (n) => {
    await open(`?n=${n}&k=1&row=0&column=0`);
    const download = async (kind) => {
      const [file] = await Promise.all([page.waitForEvent("download"), press(`Download ${kind}`)]);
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

describe("step by step", () => {
  const EXAMPLE = "?n=3&k=2&row=0&column=0&view=steps";

  test("the example is one click away, and the table's sum is written out", async () => {
    await open("");
    await page.getByRole("button", { name: /3 × 3 example/ }).click();
    await press("Forward one layer");
    await press("Forward one square");
    await textOf("#working").toContain("f[2][0][0] = (0 + 0 + 0 + 0 + 0 + 1/4 + 0 + 1/4) / 8 = 1/16");
    expect(await page.locator(".leap.lost").count()).toBe(6);
    expect(search()).toBe(`${EXAMPLE}&step=10`);
    await page.reload();
    await press("Back one square");
    await textOf("#position").toBe("9 of 18");
    await press("Back one layer");
    await textOf("#position").toBe("0 of 18");
  });

  test.each(["Table", "Rolling", "Forward", "Memo"])("%s ends at 1/16", async (method) => {
    await open(EXAMPLE);
    await choose(method);
    await textOf(".lesson h2").toBe(`The ${method.toLowerCase()} method`);
    await settled();
    await page.getByRole("slider", { name: "Step" }).press("End");
    await textOf("#outcome").toContain("1/16");
  });

  test("it plays and pauses", async () => {
    await open(`${EXAMPLE}&method=forward`);
    await press("Play");
    await textOf("#outcome").toContain("1/16");
    await textOf("#working").toContain("Fallen off so far: 15/16");
    await press("Play");
    await press("Pause");
    await page.getByRole("button", { name: "Play" }).waitFor();
    await textOf("#outcome").toBe("");
  });

  test("rolling's buffers swap", async () => {
    await open(`${EXAMPLE}&method=rolling&step=9`);
    await textOf("figcaption").toContain("Buffer A is read");
    await press("Forward one square");
    await textOf("figcaption").toContain("Buffer A is written");
  });

  test("memo shows its stack, a hit, and the calls that the cache saves", async () => {
    await open("?n=3&k=3&row=0&column=0&view=steps&method=memo&step=12");
    await textOf("#working").toBe("hit f(0, 1, 2) = 1, straight from the cache.");
    await textOf("#stack").toBe("f(1, 2, 0)f(2, 1, 2)f(3, 0, 0)");
    await textOf("#calls").toMatch(/with the cache13.*no cache15$/);
  });

  test.each(["table", "rolling", "forward", "memo"])(
    "%s copes with no moves, no leaps and a step past the end",
    async (method) => {
      for (const [problem, chance] of [
        ["n=3&k=0", 1],
        ["n=1&k=3", 0],
      ]) {
        await open(`?${problem}&view=steps&method=${method}&step=999`);
        await textOf("#outcome").toContain(`chance ${chance}.`);
        expect(complaints).toEqual([]);
      }
    },
  );
});

describe.each([
  [360, "dark"],
  [360, "light"],
  [1920, "dark"],
  [1280, "light"],
])("%i pixels wide, %s", (width, colorScheme) => {
  test.each([
    "?n=8&k=30&row=6&column=4&scale=log",
    "?n=6&width=9&k=3&row=9&holes=1,1&map=where&edge=stay",
    "?n=1e9&k=1e18&row=0&column=0",
    "?view=steps&step=70&method=rolling",
    "?view=steps&step=30&method=forward",
    "?view=steps&step=90&method=memo",
  ])("%s fits, and has no serious axe-core finding", async (link) => {
    await open(link, { viewport: { width, height: 800 }, colorScheme, reducedMotion: "reduce" });
    await settled();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run());
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  });
});

test("the page is at most 200 kB gzipped", () => {
  const sizes = readdirSync("dist/web").map((name) => gzipSync(readFileSync(`dist/web/${name}`)).length);
  expect(sizes.reduce((a, b) => a + b)).toBeLessThanOrEqual(200_000);
});
