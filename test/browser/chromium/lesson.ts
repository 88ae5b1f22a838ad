import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { stopClock } from "../../support/clock.js";
import { choose, copied, open, PHONE, page, press, search, settled, textOf, visit } from "../../support/page.js";
import { slow } from "../../support/tiers.js";

describe("step by step", () => {
  const EXAMPLE = "?n=3&k=2&row=0&column=0&view=steps";

  test("the example is one click away, and the table's sum is written out", async () => {
    await visit("?n=8");
    await page.getByRole("button", { name: /3 × 3 example/ }).click();
    await press("Forward one layer");
    await press("Forward one square");
    await textOf("#working").toContain("f[2][0][0] = (0 + 0 + 0 + 0 + 0 + 1/4 + 0 + 1/4) / 8 = 1/16");
    await textOf("#variables").toBe("n = 3k = 2row = 0column = 0h = 2i = 0j = 0total = 1/2");
    expect(await page.locator(".leap.lost").count()).toBe(6);
    expect(search()).toBe(`${EXAMPLE}&step=10`);
    await page.reload();
    await press("Back one square");
    await textOf("#position").toBe("9 of 18");
    await press("Back one layer");
    await textOf("#position").toBe("0 of 18");
  });

  test("rolling's buffers swap", async () => {
    await visit(`${EXAMPLE}&method=rolling&step=9`);
    await textOf("figcaption").toContain("Buffer A is read");
    await press("Forward one square");
    await textOf("figcaption").toContain("Buffer A is written");
  });

  test("memo shows its stack, a hit, and the calls that the cache saves", async () => {
    await visit("?n=3&k=3&row=0&column=0&view=steps&method=memo&step=12");
    await textOf("#working").toBe("hit: f(0, 1, 2) = 1, straight from the cache.");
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
        await visit(`?${problem}&view=steps&method=${method}&step=999`);
        await textOf("#outcome").toContain(`chance ${chance}.`);
        await textOf(".notice").toContain("step 999 is past the last");
        if (problem.endsWith("k=0")) expect(await page.locator(".layer").count()).toBe(1);
      }
    },
  );
});

const link = (method, step, problem = "n=3&k=2&row=0&column=0") =>
  `?${problem}&view=steps&method=${method}&step=${step}`;
const cell = (board, row, column) =>
  page
    .locator(".layer")
    .nth(board)
    .getByRole("button", { name: `Row ${row}, column ${column}:` });

test.each([...slow("table", "rolling", "forward"), "memo"])(
  "%s marks a running line at every step, in every language",
  async (method) => {
    await visit(link(method, 0, "n=3&k=3&row=0&column=0"));
    await settled();
    for (const [name, extension] of [
      ["Python", "py"],
      ["Java", "java"],
      ["C++", "cpp"],
      ["TypeScript", "ts"],
      ["Go", "go"],
    ]) {
      await choose(name);
      const lines = await page.evaluate(async () => {
        const scrubber = document.querySelector(".player input");
        const seen = [];
        for (let step = 0; step <= Number(scrubber.max); step++) {
          scrubber.value = step;
          scrubber.dispatchEvent(new Event("input"));
          // Preact draws in a microtask.
          await Promise.resolve();
          seen.push(document.querySelector(".code [aria-current]").textContent);
        }
        return seen;
      });
      expect(lines.at(-1)).toContain("return");
      expect(lines.some((line) => line.includes("/ 8"))).toBe(true);
      expect(new Set(lines).size).toBeGreaterThanOrEqual(method === "memo" ? 4 : 3);
      await press("Copy code");
      await copied().toBe(readFileSync(`examples/solutions/${method}.${extension}`, "utf8"));
    }
  },
);

test.each([
  ["table", 9, 0, "1/2", "(1/4 + 1/4) / 8"],
  ...slow(["rolling", 9, 1, "0.5", "0.5/8"]),
  ["forward", 0, 1, "1", "12.5%"],
  ["memo", 12, 1, "1/2", "0,063"],
])("your turn, for %s", async (method, step, board, undivided, right) => {
  await visit(link(method, step));
  await press("Your turn");
  await cell(board, 1, 2).click();
  await cell(board, 1, 1).click();
  await press("Check");
  await textOf("#feedback").toMatch(/No knight's leap from \(0, 0\) ends on \(1, 1\). You missed \(2, 1\)/);
  await cell(board, 1, 1).click();
  await cell(board, 2, 1).click();
  await press("Check");
  for (const [text, said] of [
    [undivided, /Divide by 8/],
    ["0.9", /too large/],
    ["half", /Give a fraction/],
  ]) {
    await page.locator(".turn input").fill(text);
    await press("Check");
    await textOf("#feedback").toMatch(said);
  }
  await page.locator(".turn input").fill(right);
  await page.keyboard.press("Enter");
  await textOf("#outcome").toContain("Right!");
  await textOf(":focus").toBe("Your turn");
  await textOf("#position").toMatch(new RegExp(`^${step + 1} of`));
});

test.each([
  ["table", 100, /^f\[4\]\[2\]\[2\] = \(.*\) \/ 8 = 15\/128/],
  ["rolling", 100, /^previous\[2\]\[2\] = \(.*\) \/ 8 = 15\/128/],
  ["forward", 999, /^Σ g\[4\] = .* \+ .* 15\/128/],
  ["memo", 999, /^f\(4, 2, 2\) = \(.*\) \/ 8 = 15\/128/],
])("%s ends on the sum that is the answer", async (method, step, sum) => {
  await visit(link(method, step, "n=5&k=4&row=2&column=2"));
  await textOf("#working").toMatch(sum);
  await textOf("#outcome").toContain("15/128");
  if (method !== "forward")
    expect(await page.locator(".focus.final").getAttribute("aria-label")).toMatch(
      /^Row 2, column 2: 15\/128.*the start/,
    );
});

test("rounded numbers are not called equal, and a knight that may survive has not fallen for certain", async () => {
  await visit(link("table", 600, "n=8&k=12&row=0&column=0"));
  await textOf("#working").toMatch(/^f\[10\]\[2\]\[7\] ≈ \([^=]*\) \/ 8 ≈/);
  await visit(link("forward", 150, "n=3&k=40&row=0&column=0"));
  await textOf("#working").toMatch(/Fallen off so far: all but about \d[\d.]*e-\d+/);
});

test("no stray key ends a question", async () => {
  await visit(link("rolling", 2));
  await press("Your turn");
  await page.keyboard.press("Space");
  await page.locator(".picking .cell").nth(4).click();
  for (const key of ["Space", "ArrowRight"]) await page.keyboard.press(key);
  expect(await page.locator(".cell[aria-pressed=true]").count()).toBe(1);
  await textOf("#position").toBe("2 of 18");
});

test("an embed names only what it has", async () => {
  await visit("?n=20&view=steps&embed=1");
  await press("See the 3 × 3 example");
  await textOf("#position").toBe("0 of 18");
  expect(await page.locator("main").innerText()).not.toMatch(/Check your|knightwalk check/);
});

test("the address keeps up with a held key", async () => {
  await visit(link("table", 0, "n=3&k=40&row=0&column=0"));
  await page.getByRole("slider", { name: "Step" }).focus();
  await page.evaluate(async () => {
    for (let i = 0; i < 250; i++) {
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown", bubbles: true }));
      await Promise.resolve();
    }
  });
  await textOf("#position").toBe("250 of 360");
  await expect.poll(search).toContain("step=250");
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

test.each([...slow([192, 5, "", undefined]), [308, 5, "", "0.246"], [1900, 40, "In full, or in units", undefined]])(
  "at step %i your turn takes what follows from the numbers shown",
  async (step, k, prompt, wrong) => {
    await visit(link("table", step, `n=8&k=${k}&row=6&column=4`));
    const total = await pickAll(8);
    await textOf(".turn").toContain(prompt);
    await answer(wrong ?? `${(1.015 * total) / 8}`);
    await textOf("#feedback").toContain("too large");
    const [, quoted] = /Take ([^,]*),/.exec(await page.locator("#feedback").textContent());
    const shown = await page.locator(".cell[aria-pressed=true]").allTextContents();
    expect(quoted.split(" + ").sort()).toEqual(shown.sort());
    await answer((total / 8).toPrecision(6));
    await textOf("#outcome").toContain("Right!");
  },
);

test("a square with no leap gets a hint that makes sense", async () => {
  await visit(link("forward", 0, "n=3&k=2&row=1&column=1"));
  await pickAll(3);
  await answer("0.3");
  await textOf("#feedback").toBe("That is too large. Take 1, and divide by 8.");
});

test("Play gives up a question, stops at the end and starts again; Space pauses it after a click", async () => {
  await open(link("forward", 1));
  await press("Your turn");
  await page.evaluate(stopClock);
  await press("Play");
  await page.evaluate(() => window.tick(5));
  await textOf("#outcome").toContain("1/16");
  await textOf("#working").toContain("Fallen off so far: 15/16");
  await press("Play");
  await page.evaluate(() => window.tick());
  await page.keyboard.press("Space");
  await page.evaluate(() => window.tick());
  await textOf("#position").toBe("1 of 3");
  await page.reload();
});

test("the last steps of rolling and forward agree with their code", async () => {
  await visit(link("rolling", 18, "n=3&k=2&row=0&column=0"));
  await textOf(".code [aria-current]").toContain("return previous[row][column]");
  await textOf("#working").toMatch(/^previous\[0\]\[0\] = .*1\/16/);
  await textOf(".layer:has(.final) figcaption").toContain("previous, layer 2");
  await visit(link("forward", 3, "n=3&k=2&row=0&column=0"));
  await textOf("#working").toContain("g[1][2][1] = 1/8 sends 1/64 along each leap");
});

test("a 5 × 5 board has numbers on a phone, and a long caption overprints nothing", async () => {
  await visit(link("table", 60, "n=5&k=4&row=2&column=2"), PHONE);
  await textOf(".cell").toMatch(/\d/);
  for (const options of [PHONE, {}, { viewport: { width: 1000, height: 700 } }]) {
    await visit(link("rolling", 2359, "n=10&k=50&row=0&column=0"), options);
    await page.locator(".cell").first().waitFor();
    const spills = await page
      .locator("figcaption")
      .evaluateAll((all) => all.map((one) => one.scrollHeight - one.clientHeight));
    expect(spills).toEqual([0, 0]);
  }
});
