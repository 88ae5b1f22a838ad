// What the same test needs of three browsers: Chromium and Firefox through Puppeteer, WebKit through WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { expect, vi } from "vitest";
import { CHROMIUM, FIREFOX, WEBKIT } from "./tools.js";

/** A tab of Chromium or Firefox, worked by real keys and clicks. */
async function newTab(browser, errors) {
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => errors.push(error.message));
  const text = (selector) => page.evaluate((one) => document.querySelector(one)?.textContent ?? "", selector);
  async function click(selector) {
    await (await page.waitForSelector(selector)).click();
  }
  /** Each is a key's name, or "Control+" and one. */
  async function keys(...names) {
    for (const name of names) {
      const [key, held] = name.split("+").reverse();
      const modifier = held && process.platform === "darwin" ? "Meta" : held;
      if (held) await page.keyboard.down(modifier);
      await page.keyboard.press(key);
      if (held) await page.keyboard.up(modifier);
    }
  }
  // A button that is off stays on the page, and ignores a click.
  const press = (words) =>
    click(
      `::-p-xpath(//*[self::button or self::label or self::summary][.="${words}" or @aria-label="${words}"][not(@aria-disabled="true")])`,
    );
  /** Pastes over all that the editor holds. The event is made here, as a test cannot fill Firefox's clipboard. */
  async function paste(code) {
    await (await page.waitForSelector(".cm-content")).focus();
    await keys("Control+a");
    await page.evaluate((pasted) => {
      const event = new Event("paste", { bubbles: true, cancelable: true });
      document.activeElement.dispatchEvent(Object.assign(event, { clipboardData: { getData: () => pasted } }));
    }, code);
  }
  return {
    page,
    text,
    click,
    keys,
    press,
    paste,
    textOf: (selector) => expect.poll(() => text(selector), { message: selector }),
    isInView: (selector) =>
      expect.poll(() =>
        page.$eval(selector, (element) => {
          const { top, bottom } = element.getBoundingClientRect();
          return top >= 0 && bottom <= innerHeight + 1;
        }),
      ),
    /** The verdict on this code, or on what the editor holds. */
    async check(code) {
      if (code) await paste(code);
      await press("Check");
      await page.waitForSelector("#verdict:not(.old, :empty)");
      return text("#verdict");
    },
    async open(address, [width, height] = [1280, 720]) {
      await page.bringToFront();
      await page.setViewport({ width, height });
      await page.goto(address);
    },
    /** Goes to a query as Back does, with no new load of the page. */
    visit: (search) =>
      page.evaluate((query) => {
        history.pushState(null, "", query);
        dispatchEvent(new Event("popstate"));
      }, search),
    /** Types over what a field holds, a key at a time. */
    async fill(selector, typed) {
      await page.$eval(selector, (field) => [field.focus(), field.select()]);
      await page.keyboard.type(typed);
    },
  };
}

async function byPuppeteer(options) {
  const browser = await puppeteer.launch({ ...options, defaultViewport: null });
  const errors = [];
  const tab = await newTab(browser, errors);
  const { page } = tab;
  let frame = page.mainFrame();
  return {
    errors,
    tab,
    newTab: () => newTab(browser, errors),
    async open(address, size) {
      await tab.open(address, size);
      frame = page.mainFrame();
    },
    async enterFrame() {
      frame = await (await page.$("iframe")).contentFrame();
    },
    run: (script, ...values) => frame.evaluate(script, ...values),
    tap: (x, y) => page.touchscreen.tap(x, y),
    type: (text) => page.keyboard.type(text),
    close: () => browser.close(),
  };
}

async function webKit() {
  const finder = createServer().listen(0, "127.0.0.1");
  await once(finder, "listening");
  const { port } = finder.address();
  await new Promise((resolve) => finder.close(resolve));
  const driver = spawn("xvfb-run", ["-a", "-s", "-screen 0 1280x1024x24", WEBKIT, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  let base = `http://127.0.0.1:${port}`;
  async function send(path, body, method = "POST") {
    const { value } = await (await fetch(base + path, { method, body: body && JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  await vi.waitFor(() => send("/status", undefined, "GET"), { timeout: 60_000 });
  base += `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
  const run = (script, ...args) => send("/execute/sync", { script: `return (${script})(...arguments)`, args });
  return {
    errors: [],
    run,
    async open(url, [width, height]) {
      // The window has a tool bar, and a least width.
      await send("/window/rect", { width, height: height + 60 });
      await send("/url", { url });
    },
    enterFrame: () => send("/frame", { id: 0 }),
    // WebKitGTK's driver has no touch.
    tap(x, y) {
      const move = { type: "pointerMove", x: Math.round(x), y: Math.round(y) };
      const actions = [move, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
      return send("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    async type(text) {
      const actions = [...text.replace("\n", "\ue007")].flatMap((value) =>
        ["keyDown", "keyUp"].map((type) => ({ type, value })),
      );
      await send("/actions", { actions: [{ type: "key", id: "keys", actions }] });
    },
    async close() {
      await send("", undefined, "DELETE");
      process.kill(-driver.pid);
    },
  };
}

/** Each starts its browser, with downloads going to a folder; undefined where the browser is missing. */
export const BROWSERS = {
  Chromium:
    CHROMIUM &&
    ((folder) =>
      byPuppeteer({
        executablePath: CHROMIUM,
        headless: CHROMIUM.includes("headless") ? "shell" : true,
        args: ["--disable-quic", "--disable-gpu", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
        downloadBehavior: { policy: "allow", downloadPath: folder },
      })),
  Firefox:
    FIREFOX &&
    ((folder) =>
      byPuppeteer({
        browser: "firefox",
        executablePath: FIREFOX,
        extraPrefsFirefox: {
          "browser.download.folderList": 2,
          "browser.download.dir": folder,
          "browser.download.alwaysOpenPanel": false,
          "browser.download.viewableInternally.enabledTypes": "",
        },
      })),
  WebKit: WEBKIT && webKit,
};
