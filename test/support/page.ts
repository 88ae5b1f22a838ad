// The built page in Chromium. Any error on its console, and any request to another host, fails the test.
import { readFileSync } from "node:fs";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { startExplorer } from "./command.js";
import { CHROMIUM } from "./tools.js";

const DESKTOP = { width: 1280, height: 720 };
export const PHONE = { viewport: { width: 360, height: 640 } };

let explorer;
let browser;
export let page;
const complaints = [];
let kind;
let isShareable;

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
  const context = await browser.newContext({
    permissions: ["clipboard-read", "clipboard-write"],
    hasTouch: true,
    ...options,
  });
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
export async function open(link, { viewport = DESKTOP, ...options } = {}) {
  const wanted = JSON.stringify([options, link.startsWith("file:")]);
  if (wanted === kind) await page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
  else await newTab(options);
  kind = wanted;
  isShareable = true;
  await page.setViewportSize(viewport);
  await page.goto(link.startsWith("file:") ? link : explorer.address + link);
}

/** Goes to a query as Back does, with no new load of the page, if it is open. What a view keeps to itself may stay. */
export async function visit(link, options = {}) {
  const { viewport = DESKTOP, ...rest } = options;
  if (!isShareable || kind !== JSON.stringify([rest, false])) await open(link, options);
  else {
    await page.setViewportSize(viewport);
    await page.evaluate((search) => {
      history.pushState(null, "", search);
      dispatchEvent(new Event("popstate"));
    }, link);
  }
  await settled();
}

/** For a test that provokes complaints. Some arrive late, so the tab is closed. */
export async function dropComplaints() {
  await page.context().close();
  kind = undefined;
  complaints.length = 0;
}

/** The same, with the fields for other rules in view. */
export async function visitRules(link, options) {
  await visit(link, options);
  await page.locator("details").evaluate((details) => Object.assign(details, { open: true }));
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

export const box = (selector) => page.locator(selector).first().boundingBox();

/** No job is answered from here on, until the page is loaded again. */
export async function stopWorkers() {
  await page.evaluate(() => Object.assign(Worker.prototype, { postMessage() {} }));
  isShareable = false;
}

/** The file's name and bytes. */
export async function download(what) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(`Download the ${what}`)]);
  return [file.suggestedFilename(), readFileSync(await file.path())];
}

/** What axe-core finds that is serious. */
export async function accessibilityFaults() {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ iframes: false, resultTypes: ["violations"] }));
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  return serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** The middle of a square of an 8 × 8 board, within the board's frame. */
export async function square(row, column) {
  const { width } = await page.locator(".board").boundingBox();
  const [x, y] = [column, row].map((line) => ((30 + 70 * (line + 0.5)) * width) / 620);
  return { position: { x, y } };
}
