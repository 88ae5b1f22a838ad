// The Check view.

import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { liftTimeLimits } from "../../support/clock.js";
import { knightwalk } from "../../support/command.js";
import {
  accessibilityFaults,
  button,
  dropComplaints,
  open,
  PHONE,
  page,
  press,
  search,
  textOf,
  type,
  visit,
} from "../../support/page.js";
import { commandReport, model, scratchFolder } from "../../support/solutions.js";
import { slow, slowTest } from "../../support/tiers.js";

const verdict = () => page.getByRole("status", { name: "Verdict" });
const language = () => page.getByRole("combobox", { name: "Language" });
const script = (...edits) => model("forward.ts", /: number|<number>/g, "", ...edits);
const doing = (body) => `function knightProbability(n, k, row, column) {\n${body}\n}`;

async function check(text, hasTimeLimit = false) {
  if (!hasTimeLimit) await page.evaluate(liftTimeLimits);
  if (text) await type("Your solution", text);
  await press("Check");
  await page.locator("#verdict:not(.old, :empty)").waitFor({ timeout: 90_000 });
  return verdict().textContent();
}

const isInView = (locator) =>
  expect.poll(async () => {
    const { y, height } = await locator.boundingBox();
    return y >= -1 && y + height <= page.viewportSize().height + 1;
  });

// Python takes seconds to start, and the suites for both browsers start it too.
test.each([
  ["JavaScript", "?view=check&set-max-n=5&set-max-k=5", "Array(n).fill(Array(n).fill(0))", "Array.from("],
  ...slow(["Python", "?view=check", "[[0.0] * n] * n", "for _ in range(n)"]),
])("a slip in %s leads to its clues, its line and its repair, on a phone", async (name, link, slip, repair) => {
  await open(link, PHONE);
  if (name === "Python") await press("Try an example with a slip");
  else await type("Your solution", script("current = layer(0)", `current = ${slip}`));
  expect(await page.evaluate(() => JSON.stringify(performance.getEntries()))).not.toContain("pyodide.asm");
  expect(await check()).toMatch(/^Wrong.*n = 3, k = 1/);
  await isInView(verdict()).toBe(true);
  await page.locator(".case .differs").first().waitFor();
  expect(await page.locator("[data-step], .wrong-line, .diff").count()).toBe(0);
  await press("Show the clues");
  await press("Show the line");
  await textOf(".wrong-line").toContain(slip);
  await isInView(button("Show the repair")).toBe(true);
  await press("Show the repair");
  await textOf(".diff ins").toContain(repair);

  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  expect(await accessibilityFaults()).toEqual([]);

  await page.keyboard.press("Enter");
  await textOf(".stale").toContain("Out of date");
  expect(search()).toBe(link);
  await page.reload();
  await textOf(".cm-content").not.toContain(slip);
  await textOf(".cm-content").toContain("knightProbability");
});

slowTest("Python runs as in the command, and no solution leaves anything behind for the next", async () => {
  await open("?view=check&set-max-n=6&set-max-k=12&hints=verdict");
  const summed = (lead, eighth = "8") => `${lead}
class Solution:
    @cache
    def knightProbability(self, n, k, r, c):
        if min(r, c) < 0 or max(r, c) >= n: return 0
        return sum(self.knightProbability(n, k - 1, r + a * s, c + (3 - a) * t) for a in (1, 2) for s in (1, -1) for t in (1, -1)) / ${eighth} if k else 1`;
  const decimal = (lead) => summed(`import decimal\n${lead}`, "float(decimal.Decimal(8) / 3 * 3)");
  for (const [text, said] of [
    [decimal("decimal.getcontext().prec = 2"), /^Wrong/],
    [decimal(""), /^Right/],
    [
      "@cache\ndef knightProbability(n, k, r, c):\n    return sum(knightProbability(n, k - 1, r, c) for _ in [0])",
      /^Error/,
    ],
    [summed("import threading\nthreading.Thread(target=print).start()"), /^Not checked.*thread/],
    [
      `${model("table.py", "knightProbability", "solve", "/ 8", "/ 7")}print(Solution().solve(*map(int, input().split())))`,
      /^Wrong/,
    ],
  ]) {
    expect(await check(text), text).toMatch(said);
    expect(await language().inputValue()).toBe("python");
  }
});

test("scripts get the command's verdicts and failing cases", async () => {
  await visit("?view=check&hints=case");
  for (const [name, text] of [
    ["a.js", script("h <= k", "h < k")],
    ...slow(["a.ts", model("table.ts", "length: k + 1", "length: 100")]),
  ]) {
    const { verdict, failure } = await commandReport(name, text);
    const where = failure
      ? `.*n = ${failure.n}, k = ${failure.k}, row = ${failure.row}, column = ${failure.column}`
      : "";
    expect(await check(text), text).toMatch(new RegExp(`^${verdict}${where}`, "i"));
    expect(await language().inputValue()).toBe(name === "a.ts" ? "typescript" : "javascript");
  }
  expect(await check(doing("return _.sum([0.25, new Queue([0.5]).dequeue()]);"))).toContain("yours 0.75");
  expect(await check(doing("return process.argv.length;"))).toMatch(/^Not checked.*process/);
  expect(await check("const a = (n, k, r, c) => 1;\nconst b = (n, k, r, c) => 0.5;")).not.toContain("--function");
  await press("Call b");
  await textOf("#verdict").toContain("yours 0.5");
});

test("endless loops, endless printing, syntax errors and markup get a clear result, and Stop ends a check", async () => {
  await open("?view=check&hints=case");
  expect(await check(doing('for (;;) console.log("again");'), true)).toMatch(/^Too slow/);
  expect(await check(doing("let a = = 1;"))).toMatch(/^Error/);
  await textOf(".check pre").toMatch(/solution.js:2[\s\S]*SyntaxError/);
  expect(await check(doing('console.log("<img src=x>"); return "<b>1</b>";'))).toMatch(/^Wrong.*<b>1<\/b>/);
  await textOf(".check pre").toContain("<img src=x>");
  // With no time limit, this check cannot end first.
  await type("Your solution", doing("for (;;);"));
  await press("Check");
  await page.locator("iframe").first().waitFor({ state: "attached" });
  await press("Stop");
  expect([await page.locator("iframe, progress").count(), await button("Stop").isDisabled()]).toEqual([0, true]);
});

test("the code reaches no server, no storage and not the page", async () => {
  const requests = [];
  const server = createServer((request, response) => response.end(`${requests.push(request.url)}`)).listen(
    0,
    "127.0.0.1",
  );
  server.on("upgrade", (request, socket) => socket.end(`${requests.push(request.url)}`));
  await once(server, "listening");
  onTestFinished(() => server.close());
  const address = `http://127.0.0.1:${server.address().port}/`;
  await visit("?view=check&hints=case");
  await check(
    doing(`const tries = {
    xhr() { const request = new XMLHttpRequest(); request.open("GET", "${address}x", false); request.send(); },
    script: () => importScripts("${address}s"), storage: () => indexedDB.open("a"), local: () => localStorage.length, page: () => parent.document };
    if (k === 0 && n === 1) { fetch("${address}f").catch(() => {}); import("${address}i").catch(() => {}); }
    return Object.keys(tries).filter((name) => { try { tries[name](); return true; } catch { return false; } }).join() || "none";`),
  );
  expect(await verdict().textContent()).toContain("yours 'none'");
  expect(requests).toEqual([]);
  // The browser reports each refusal.
  await dropComplaints();
});

test("Python in the saved file gets the command; a dropped file brings its language", async () => {
  const file = join(scratchFolder(), "a.html");
  knightwalk(["explore", "--save", file]);
  await open(`${pathToFileURL(file)}?view=check`, { offline: true });
  await press("Try an example with a slip");
  await textOf(".command").toBe("knightwalk check solution.py");
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "mine.ts"));
      return transfer;
    },
    model("table.ts").replaceAll("\n", "\r\n"),
  );
  await page.locator(".cm-content").dispatchEvent("drop", { dataTransfer });
  await expect.poll(() => language().inputValue()).toBe("typescript");
  expect(await check()).toMatch(/^Right/);
});
