import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { choose, complaints, copied, open, page, press, search, settled, textOf } from "../support/page.js";
import { slow } from "../support/tiers.js";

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
        await open(`?${problem}&view=steps&method=${method}&step=999`);
        await textOf("#outcome").toContain(`chance ${chance}.`);
        await textOf(".notice").toContain("step 999 is past the last");
        if (problem.endsWith("k=0")) expect(await page.locator(".layer").count()).toBe(1);
        expect(complaints).toEqual([]);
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

test.each([...slow("table", "rolling"), "forward", "memo"])(
  "%s marks a running line at every step, in every language",
  async (method) => {
    await open(link(method, 0, "n=3&k=3&row=0&column=0"));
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
          await new Promise((resolve) => setTimeout(resolve));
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

test("the variables have their values", async () => {
  await open(link("table", 12));
  await textOf("#variables").toBe("n = 3k = 2row = 0column = 0h = 2i = 0j = 2total = 1/2");
});

test.each([
  ["table", 9, 0, "1/2", "(1/4 + 1/4) / 8"],
  ["rolling", 9, 1, "0.5", "0.5/8"],
  ["forward", 0, 1, "1", "12.5%"],
  ["memo", 12, 1, "1/2", "0,063"],
])("your turn, for %s", async (method, step, board, undivided, right) => {
  await open(link(method, step));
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
  await open(link(method, step, "n=5&k=4&row=2&column=2"));
  await textOf("#working").toMatch(sum);
  await textOf("#outcome").toContain("15/128");
  if (method !== "forward")
    expect(await page.locator(".focus.final").getAttribute("aria-label")).toMatch(
      /^Row 2, column 2: 15\/128.*the start/,
    );
});

test("rounded numbers are not called equal, and a knight that may survive has not fallen for certain", async () => {
  await open(link("table", 600, "n=8&k=12&row=0&column=0"));
  await textOf("#working").toMatch(/^f\[10\]\[2\]\[7\] ≈ \([^=]*\) \/ 8 ≈/);
  await open(link("forward", 150, "n=3&k=40&row=0&column=0"));
  await textOf("#working").toMatch(/Fallen off so far: all but about \d[\d.]*e-\d+/);
});

test("a clicker's keys drive the player", async () => {
  await open(link("table", 3));
  await settled();
  for (const key of ["PageDown", "PageDown", "PageUp"]) await page.keyboard.press(key);
  await textOf("#position").toBe("4 of 18");
  await page.keyboard.press("Space");
  await textOf("#position").toBe("5 of 18");
  await page.keyboard.press("Space");
  await page.getByRole("button", { name: "Play" }).waitFor();
});

test("arrow keys step, also after a click on a method, and no stray key ends a question", async () => {
  await open(link("table", 3));
  await settled();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await textOf("#position").toBe("4 of 18");
  await choose("Rolling");
  await settled();
  for (const key of ["ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  await expect.poll(search).toContain("method=rolling&step=2");
  await press("Your turn");
  await page.keyboard.press("Space");
  await page.locator(".picking .cell").nth(4).click();
  for (const key of ["Space", "ArrowRight"]) await page.keyboard.press(key);
  expect(await page.locator(".cell[aria-pressed=true]").count()).toBe(1);
  await textOf("#position").toBe("2 of 18");
});

test("an embed names only what it has", async () => {
  await open("?n=20&view=steps&embed=1");
  await press("See the 3 × 3 example");
  await textOf("#position").toBe("0 of 18");
  expect(await page.locator("main").innerText()).not.toMatch(/Check your|knightwalk check/);
});

test("the address keeps up with a held key", async () => {
  await open(link("table", 0, "n=3&k=40&row=0&column=0"));
  await page.getByRole("slider", { name: "Step" }).focus();
  await page.evaluate(async () => {
    for (let i = 0; i < 250; i++) {
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown", bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  await textOf("#position").toBe("250 of 360");
  await expect.poll(search).toContain("step=250");
});

test("Back stops Play, and Forward is still there", async () => {
  await open(link("table", 0));
  await press("Play");
  await textOf("#position").toBe("2 of 18");
  await page.goBack();
  await page.getByRole("button", { name: "Play" }).waitFor();
  // Longer than a step of the player.
  await page.waitForTimeout(1500);
  await textOf("#position").toBe("0 of 18");
  await page.goForward();
  await textOf("#position").toMatch(/^[2-9] of 18/);
});
