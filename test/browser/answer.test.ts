// The Answer view stays still, and says what it shows.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { choose, open, page, press, search, settled, square, textOf, type } from "../support/page.js";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
const stopWork = () =>
  page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });
async function download(name) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(`Download the ${name}`)]);
  return [file.suggestedFilename(), readFileSync(await file.path(), "utf8")];
}

test("while a tap is worked out the board stays put, and the old curve gives no values", async () => {
  await open("?edge=legal", PHONE);
  await settled();
  const top = () => page.locator(".board").evaluate((board) => board.getBoundingClientRect().y + scrollY);
  const before = await top();
  await page.locator(".chart circle").last().hover({ force: true });
  await textOf(".chart [aria-label=tip]").toContain("k = 5");
  await stopWork();
  await page.locator(".board").press("ArrowUp");
  await page.locator("#mean[aria-busy=true]").waitFor({ state: "attached" });
  expect(await top()).toBe(before);
  await page.locator(".chart circle").first().hover({ force: true });
  expect(await page.locator(".chart [aria-label=tip]").count()).toBe(0);
});

test("the n slider keeps the start on the board", async () => {
  await open("");
  await settled();
  const slider = page.getByRole("slider", { name: "Board size n" });
  for (let i = 0; i < 5; i++) await slider.press("ArrowLeft");
  await expect.poll(search).toBe("?n=3&k=5&row=2&column=2");
  await textOf("#fraction").toBe("exactly 1 / 1024");
});

test("downloads of different problems differ in name and title, and a long title fits a phone", async () => {
  await open("?piece=king%2Bknight%2Bcamel&edge=stay&holes=1,1+2,2:3,3", PHONE);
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
  await open("?n=3&k=4000&row=0&column=0");
  const rows = (await download("board as CSV"))[1].split("\n");
  expect([rows[1], rows[5]]).toEqual([
    expect.stringMatching(/^0,0,0,-2408.*see log10$/),
    expect.stringMatching(/^1,1,0,.*,$/),
  ]);
});

test("a stuck piece is called so, and a hole on the start is refused in words", async () => {
  await open("?n=8&k=3&row=0&column=0&edge=legal&holes=1,2+2,1");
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
  await textOf(".curve [role=alert]:has-text('curve')").toMatch(/ask for fewer moves\.$/);
});

test("a closed notice returns with its link", async () => {
  await open("?v=2&n=8&row=6&column=4&end=1");
  await textOf(".notice").toContain("it has lost k");
  await press("Close");
  await type("Moves k", "2");
  await expect.poll(search).toContain("k=2");
  await page.goBack();
  await textOf(".notice").toContain("it has lost k");
});
