// The Check view says what is so, and a student's link holds back what the teacher chose.
import { expect, test } from "vitest";
import { liftTimeLimits } from "../../support/clock.js";
import { model } from "../../support/solutions.js";

const WRONG = "function knightProbability(n, k, row, column) { return n > 2 ? 0.5 ** k : Number(k === 0); }";

export function checkViewSuite(context) {
  test("on a phone the verdict is in view after Back, and gives way when other code cannot be run", async () => {
    const { tab, address } = context();
    await tab.open(`${address}?view=check&set-max-k=5`, [360, 640]);
    await tab.page.evaluate(liftTimeLimits);
    expect(await tab.check(WRONG)).toMatch(/^Wrong/);
    await tab.press("Show the clues");
    await tab.page.$eval(".check a", (link) => link.click());
    await tab.textOf("#position").toMatch(/^0 of [1-9]/);
    await tab.textOf(".code pre").toContain(": number");
    await tab.page.evaluate(() => history.back());
    await tab.textOf("#verdict").toMatch(/^Wrong/);
    await tab.isInView("#verdict").toBe(true);
    await tab.textOf("[data-step=clues]").not.toBe("");

    await tab.paste(model("table.java"));
    await tab.textOf(".stale").toContain("Out of date");
    await tab.textOf("#verdict").toMatch(/^Wrong/);
    await tab.page.evaluate(() => scrollTo(0, 0));
    await tab.keys("Control+Enter");
    await tab.textOf("#verdict").toBe("Not checked. This page cannot run Java.");
    await tab.textOf(".command").toBe("knightwalk check solution.java --max-k 5");
    await tab.isInView(".command").toBe(true);
    await tab.keys("Control+a", "Delete", "Control+Enter");
    await tab.textOf("#verdict").toMatch(/^Not checked.*Start in Java/);
  });

  test("a teacher keeps the form, and their student gets no form, no model code and no more help", async () => {
    const { tab, address } = context();
    await tab.open(`${address}?view=check`);
    await tab.press("For teachers: set the exercise");
    const unlabelled = (fields) => fields.filter(({ labels }) => labels.length === 0).map(({ id }) => id);
    expect(await tab.page.$$eval("select, input", unlabelled)).toEqual([]);
    await tab.fill("#set-piece", "camel");
    await tab.page.select("#hints", "verdict");
    const search = () => tab.page.evaluate(() => location.search);
    await expect.poll(search).toContain("set-piece=camel&hints=verdict");
    await tab.page.reload();
    await tab.textOf(".set-exercise").toContain("a link is no lock");

    await tab.visit((await search()).replace("view=check", "view=steps"));
    await tab.textOf("#position").toMatch(/^0 of/);
    await tab.textOf("main").not.toMatch(/knightProbability|Copy code/);
    await tab.fill("#k", "2");
    await tab.press("Check yours");
    await tab.textOf("main").toMatch(/^Camel.*limits help: a check shows only the verdict/);
    await tab.textOf("main").not.toMatch(/For teachers|Try an example|ask for help|a hint/);
    await tab.page.evaluate(liftTimeLimits);
    await tab.check(WRONG);
    await tab.textOf("[aria-label='The result']").toBe("Wrong.");
    expect(await tab.check("// No idea yet")).toBe("Not checked. There is no code yet.");
    await tab.paste(model("table.java"));
    await tab.textOf(".command").toBe("knightwalk check solution.java --piece camel --hints verdict");
  });
}
