// The lesson's questions and keys.
import { test } from "vitest";
import { stopClock } from "../../support/clock.js";

export function lessonSuite(context) {
  test("your turn does not ask for what the board rounds away, and takes a sum", async () => {
    const { tab, address } = context();
    const answer = async (text) => {
      await tab.fill(".turn input", text);
      await tab.keys("Enter");
    };
    await tab.open(`${address}?n=8&k=5&row=6&column=4&view=steps&method=forward&step=28`, [360, 640]);
    await tab.textOf("#position").toMatch(/^28 of/);
    await tab.press("Your turn");
    for (const square of ["Row 1, column 3", "Row 2, column 0", "Row 2, column 2"])
      await tab.click(`.picking [aria-label^="${square}"]`);
    await tab.press("Check");
    await tab.textOf(".focus").toBe(".00");
    await tab.textOf(".turn label").toContain("1/512");
    await answer("0");
    await tab.textOf("#feedback").toBe("That is too small. Take 1/512, and divide by 8.");
    await answer("1/8192+1/8192");
    await tab.textOf("#outcome").toContain("Right!");
  });

  test("a clicker's keys keep their direction, and the player moves only while it shows what is asked", async () => {
    const { tab, address } = context();
    const tick = (times) => tab.page.evaluate((count) => window.tick(count), times);
    const isAt = (step) => tab.textOf("#position").toMatch(new RegExp(`^${step} of`));
    await tab.open(`${address}?n=3&k=2&row=0&column=0&view=steps&step=3`);
    await isAt(3);
    await tab.page.evaluate(stopClock);
    await tab.keys("PageDown", "PageDown", "PageUp", "ArrowRight", "ArrowRight", "ArrowLeft");
    await isAt(5);
    await tab.click(".player input");
    await isAt(9);
    await tab.keys("ArrowDown", "ArrowDown", "ArrowUp", " ");
    await tick(2);
    await isAt(12);

    // The worker gets its question only after the time of three steps.
    await tab.page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (message) {
        Worker.prototype.postMessage = postMessage;
        window.release = () => this.postMessage(message);
      };
    });
    await tab.press("Rolling");
    await tab.page.waitForFunction(() => window.release);
    await tick(3);
    await tab.page.evaluate(() => window.release());
    await tab.textOf("figcaption").toContain("Buffer");
    await isAt(0);
    await tab.keys("ArrowDown", "ArrowRight");
    await isAt(2);

    // Back stops the player, whose next step would write over Forward.
    await tab.press("Play");
    await tick(1);
    await tab.page.evaluate(() => history.back());
    await isAt(0);
    await tick(2);
    await isAt(0);
    await tab.page.evaluate(() => history.forward());
    await isAt(3);
  });
}
