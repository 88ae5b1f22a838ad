// The built page in Chromium. Any error on its console, and any request to another host, fails the test.
import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { startExplorer } from "./command.js";
import { CHROMIUM } from "./tools.js";

let explorer;
let browser;
export let page;
export const complaints = [];
let kind;

beforeAll(async () => {
  explorer = await startExplorer();
  // Playwright turns off the limit on history calls, which users have.
  const ignoreDefaultArgs = ["--disable-ipc-flooding-protection"];
  browser = await chromium.launch({
    executablePath: CHROMIUM,
    args: ["--disable-quic", "--disable-gpu"],
    ignoreDefaultArgs,
  });
});
afterAll(async () => {
  explorer?.server.kill();
  await browser?.close();
});
afterEach(async ({ task }) => {
  // After a failure the tab may be in any state.
  if (task.result?.state === "fail") kind = undefined;
  expect(complaints.splice(0)).toEqual([]);
});

async function newTab(options) {
  await page?.context().close();
  const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], ...options });
  // The limit only catches a hang.
  context.setDefaultTimeout(120_000);
  page = await context.newPage();
  page.on("console", (message) => ["error", "warning"].includes(message.type()) && complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => {
    if (/^http/.test(request.url()) && !request.url().startsWith(explorer.address)) complaints.push(request.url());
  });
}

/** Opens a query of the served page, or a whole address, with nothing stored. A tab is used again, as a new one takes longer than most tests. */
export async function open(
  link,
  { viewport = { width: 1280, height: 720 }, colorScheme = "light", reducedMotion = null, ...options } = {},
) {
  const wanted = JSON.stringify([options, link.startsWith("file:")]);
  if (wanted === kind) await page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
  else await newTab(options);
  kind = wanted;
  await Promise.all([page.setViewportSize(viewport), page.emulateMedia({ colorScheme, reducedMotion })]);
  await page.goto(link.startsWith("file:") ? link : explorer.address + link);
}

export const textOf = (selector) => expect.poll(() => page.locator(selector).first().textContent());
export const settled = () =>
  page.waitForFunction(() => document.querySelector("main") && !document.querySelector("[aria-busy=true]"));
export const button = (name) => page.getByRole("button", { name, exact: true });
export const press = (name) => button(name).click();
export const choose = (name) => page.getByRole("radio", { name, exact: true }).check();
/** The link, without the marks at its two ends. */
export const search = () => new URL(page.url()).search.replace(/^\?v=2&(.*)&end=1$/, "?$1");
export const type = (label, text) => page.getByRole("textbox", { name: label }).fill(text);
export const copied = () => expect.poll(() => page.evaluate(() => navigator.clipboard.readText()));

/** The middle of a square of an 8 × 8 board, within the board's frame. */
export async function square(row, column) {
  const { width } = await page.locator(".board").boundingBox();
  const [x, y] = [column, row].map((line) => ((30 + 70 * (line + 0.5)) * width) / 620);
  return { position: { x, y } };
}
