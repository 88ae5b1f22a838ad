// Taking the page to class.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { knightwalk } from "../../support/command.js";
import { dropComplaints, open, page, press, search, settled, textOf, visit } from "../../support/page.js";
import { scratchFolder } from "../../support/solutions.js";

test("the saved file works from disk, with no network", async () => {
  const file = join(scratchFolder(), "my lesson.html");
  expect(knightwalk(["explore", "--save", file]).status).toBe(0);
  await open(`${pathToFileURL(file)}?n=3&k=2&row=0&column=0`, { offline: true });
  await textOf("#probability").toBe("0.0625");
  await page.getByRole("button", { name: /3 × 3 example/ }).click();
  await press("Forward one square");
  await textOf(".code [aria-current]").toContain("total / 8");
  expect(search()).toContain("step=1");
  expect(await page.locator("#from-disk").count()).toBe(0);
  writeFileSync(file, "<p>My own page</p>");
  expect(knightwalk(["explore", "--save", file])).toMatchObject({ status: 2, stderr: expect.stringMatching(/exists/) });
  expect(knightwalk(["explore", "--save", join(file, "no", "such.html")])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/cannot write/),
  });
});

test("the served page's own file says what to do", async () => {
  await open(`${pathToFileURL(resolve("dist/web/index.html"))}`);
  expect(await page.locator("#from-disk").innerText()).toContain("explore --save");
  // The browser's own complaints about that are the reason for the message.
  await dropComplaints();
});

test.each([
  ["", ".board"],
  ["&view=steps", ".player"],
])("embed=1%s shows just that part", async (view, part) => {
  await visit(`?n=3&k=2&row=0&column=0&embed=1${view}`);
  await page.locator(part).press("ArrowRight");
  expect(await page.locator(".problem, .share, .curve, header fieldset").count()).toBe(0);
  expect(search()).toContain("embed=1");
});

test("the first view needs under 80 kB gzipped before its curve, 150 kB with it, and none of the lesson's or the check's code", async () => {
  await open("");
  await settled();
  const names = await page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .flatMap(({ name }) => (name.startsWith("http") ? name.split("/").at(-1) : [])),
  );
  const files = ["index.html", ...names].map((name) => readFileSync(`dist/web/${name}`));
  expect(files.length).toBeGreaterThan(2);
  expect(files.reduce((sum, file) => sum + gzipSync(file).length, 0)).toBeLessThan(150_000);
  const early = files.filter((_, i) => !names[i - 1]?.startsWith("chart"));
  expect(early.reduce((sum, file) => sum + gzipSync(file).length, 0)).toBeLessThan(80_000);
  // A text of the lesson, of the editor and of the checker. Each is in the build, so its absence here means something.
  const scripts = readdirSync("dist/web").filter((name) => name.endsWith(".js"));
  const built = scripts.map((name) => readFileSync(`dist/web/${name}`)).join();
  for (const text of ["class Solution", "cm-editor", "knightDialer"])
    expect([built.includes(text), files.join().includes(text)], text).toEqual([true, false]);
});
