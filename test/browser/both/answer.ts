// The board follows its fields, and numbers can be read.
import { expect, test } from "vitest";

export function answerSuite(context) {
  test("a board that shrinks leaves no error, and one with a field in error still follows a click", async () => {
    const { tab, address } = context();
    const fields = () =>
      expect.poll(() =>
        tab.page.$$eval("#row, #column, #holes, .field .error", (all) =>
          all.map((one) => one.value ?? one.textContent),
        ),
      );
    await tab.open(`${address}?n=8&width=12&k=1&row=6&column=11&holes=1,1+3,3+7,0&end=1`);
    await tab.textOf(".notice").toContain("its start is missing");
    await tab.press("Close");
    await tab.press("Back to the plain knight");
    await fields().toEqual(["6", "7", ""]);
    await tab.fill("#holes", "1,1 3,3 7,0");
    await tab.fill("#n", "4");
    await fields().toEqual(["3", "3", "1,1"]);
    await tab.textOf("#probability").toBe("0.25");
    await tab.fill("#n", "10");
    await fields().toEqual(["6", "7", "1,1 3,3 7,0"]);
    await tab.page.focus(".field-n [type=range]");
    await tab.keys("ArrowLeft", "ArrowLeft", "ArrowLeft");
    await fields().toEqual(["6", "6", "1,1 3,3"]);

    await tab.fill("#k", "x");
    await tab.fill("#n", "5");
    await tab.click(".board");
    await tab.page.mouse.move(0, 0);
    await tab.textOf("#readout").toMatch(/^Row 2, column 2/);
  });

  test("a long k is shown whole, and a slider stays under the finger that drags it", async () => {
    const { tab, address } = context();
    await tab.open(`${address}?n=3&k=478515625e8&row=0&column=0`, [320, 640]);
    await tab.textOf(".chart").toContain("k = 47851562500000000");
    await (await tab.page.$(".chart")).hover();
    await tab.textOf(".chart [aria-label=tip]").toMatch(/^\W*k = \d{17}/);
    expect(await tab.page.$eval("#k", (field) => field.value)).toBe("47851562500000000");
    expect(await tab.page.$eval("#k", (field) => field.scrollWidth - field.clientWidth)).toBe(0);

    await tab.fill("#k", "1");
    const slider = await tab.page.$(".field-n [type=range]");
    await slider.evaluate((one) => one.scrollIntoView({ block: "center" }));
    const { x, y, width, height } = await slider.boundingBox();
    await tab.page.mouse.move(x + 20, y + height / 2);
    await tab.page.mouse.down();
    await tab.page.mouse.move(x + width, y + height / 2);
    await tab.page.mouse.up();
    await tab.textOf(".undrawn").toContain("1e9 × 1e9");
    await expect.poll(async () => Math.abs((await slider.boundingBox()).y - y)).toBeLessThan(1.5);
  });
}
