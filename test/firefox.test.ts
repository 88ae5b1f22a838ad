import puppeteer from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { startExplorer } from "./support/command.js";
import { FIREFOX } from "./support/tools.js";

test.skipIf(!FIREFOX)("the answer, the lesson and the check work in Firefox", async () => {
  const { server, address } = await startExplorer();
  onTestFinished(() => server.kill());
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: FIREFOX });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  const textOf = (selector) =>
    expect.poll(() => page.evaluate((one) => document.querySelector(one)?.textContent ?? "", selector));

  await page.goto(`${address}?n=8&k=30&row=6&column=4`);
  await textOf("#probability").toBe("0.0001905256629833");
  await textOf(".chart").toContain("k = 30");
  await page.goto(`${address}?n=3&k=2&row=0&column=0&view=steps&step=17`);
  await textOf("#position").toBe("17 of 18");
  await page.keyboard.press("PageDown");
  await textOf("#outcome").toContain("1/16");
  await textOf(".code [aria-current]").toContain("return f[k]");
  await page.goto(`${address}?view=check`);
  await page.locator("button::-p-text(Try an example)").click();
  await page.locator("button.primary").click();
  await textOf("#verdict").toMatch(/^Wrong/);
  expect(errors).toEqual([]);
});
