// Touch, downloads and the lesson in a sandboxed frame, in each of the three engines. Chromium and Firefox also run
// the suites in browser/both/.

import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { answerSuite } from "./browser/both/answer.js";
import { checkViewSuite } from "./browser/both/check-view.js";
import { draftsSuite } from "./browser/both/drafts.js";
import { learningSuite } from "./browser/both/learning.js";
import { lessonSuite } from "./browser/both/lesson.js";
import { phonesSuite } from "./browser/both/phones.js";
import { BROWSERS } from "./support/browsers.js";
import { startExplorer } from "./support/command.js";
import { ALL } from "./support/tiers.js";

let explorer;
let course;
beforeAll(async () => {
  explorer = await startExplorer();
  // The manual's own frame.
  const [frame] = /<iframe[\s\S]*?<\/iframe>/.exec(readFileSync("docs/explorer.md", "utf8"));
  const html = `<!doctype html><body style="margin: 0">${frame.replace("http://127.0.0.1:8688/", explorer.address)}`;
  course = createServer((_, response) => response.setHeader("content-type", "text/html").end(html));
  await once(course.listen(0, "127.0.0.1"), "listening");
});
afterAll(() => {
  explorer?.server.kill();
  course?.close();
});

for (const [name, launch] of Object.entries(BROWSERS)) {
  describe.skipIf(!launch)(name, () => {
    let folder;
    let browser;
    beforeAll(async () => {
      folder = mkdtempSync(join(tmpdir(), "knightwalk-test-"));
      browser = await launch(folder);
    });
    afterAll(async () => {
      await browser?.close();
      rmSync(folder, { recursive: true });
      expect(browser?.errors).toEqual([]);
    });

    const textOf = (selector) =>
      expect.poll(() => browser.run((one) => document.querySelector(one)?.textContent ?? "", selector));
    const placeOf = (selector, scrolls) => {
      const element = document.querySelector(selector);
      if (scrolls) element?.scrollIntoView({ block: "center" });
      const box = element?.getBoundingClientRect().toJSON();
      return box && element.ariaDisabled !== "true" && box.top >= 0 && box.bottom <= innerHeight + 1 ? box : null;
    };
    /** Unless it may scroll, the element must be in view. */
    async function tap(selector, { scrolls = false, at = 0.5 } = {}) {
      await expect.poll(() => browser.run(placeOf, selector, scrolls), { message: selector }).not.toBeNull();
      const { x, y, width, height } = await browser.run(placeOf, selector, scrolls);
      await browser.tap(x + at * width, y + at * height);
    }

    test("a tap moves the start, and the board and the curve download", async () => {
      await browser.open(`${explorer.address}?n=8&k=1&row=4&column=4`, [360, 640]);
      await textOf("#probability").toBe("1");
      await tap(".board", { scrolls: true, at: 0.09 });
      await textOf("#probability").toBe("0.25");
      await textOf(".chart").toContain("from 0,0");
      // WebKitGTK's test browser asks where to save, so there the file is read as it is handed over.
      if (name === "WebKit") {
        await browser.run(() => {
          HTMLAnchorElement.prototype.click = async function () {
            window.saved = { ...window.saved, [this.download]: await (await fetch(this.href)).text() };
          };
        });
      }
      const saved = () =>
        name === "WebKit"
          ? browser.run(() => window.saved)
          : Object.fromEntries(readdirSync(folder).map((file) => [file, readFileSync(join(folder, file), "utf8")]));
      for (const [subject, kind, file, content] of [
        ["board", "CSV", "survive-8x8-k1-knight-fall.csv", /^row,column,value.*\n0,0,0.25,/],
        ["curve", "PNG", "curve-8x8-k1-knight-fall-from-0_0.png", /^.PNG/],
        ["board", "SVG", "survive-8x8-k1-knight-fall.svg", /edge rule fall, k = 1<\/text><\/svg>/],
      ]) {
        await tap(`[aria-label="Download the ${subject} as ${kind}"]`, { scrolls: true });
        await expect.poll(saved).toMatchObject({ [`knightwalk-${file}`]: expect.stringMatching(content) });
      }
    });

    test("the quiz works in the manual's frame, with nothing out of view", async () => {
      await browser.open(`http://127.0.0.1:${course.address().port}/`, [900, 500]);
      await browser.enterFrame();
      await textOf("#position").toBe("0 of 18");
      await tap(".heading > button");
      for (const square of ["Row 1, column 2", "Row 2, column 1"]) await tap(`.picking [aria-label^="${square}"]`);
      await tap(".turn button");
      await tap(".turn input");
      await browser.type("2/8\n");
      await textOf("#outcome").toContain("Right!");
      expect(await browser.run(placeOf, "#outcome", false)).not.toBeNull();
    });

    if (name !== "WebKit") {
      for (const suite of [answerSuite, lessonSuite, phonesSuite, draftsSuite, checkViewSuite, learningSuite])
        suite(() => ({ ...browser, name, address: explorer.address }));
    }

    test.runIf(ALL && name === "WebKit")("a solution is checked", async () => {
      await browser.open(`${explorer.address}?view=check`, [900, 700]);
      await tap(".check .buttons > :last-child");
      await textOf(".cm-content").toContain("knightProbability");
      await tap("button.primary", { scrolls: true });
      await textOf("#verdict").toMatch(/^Wrong/);
    });
  });
}
