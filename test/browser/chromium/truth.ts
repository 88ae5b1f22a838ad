// The page answers the problem that its fields show, or none.

import fc from "fast-check";
import { expect, test } from "vitest";
import { formatAnswer, reach, survive } from "../../../src/index.js";
import { page, press, search, settled, textOf, type, visitRules } from "../../support/page.js";
import { ALL } from "../../support/tiers.js";

const textIn = (id) => page.locator(`#${id}`).inputValue();
const slide = (label, keys) =>
  keys.reduce((done, key) => done.then(() => page.getByRole("slider", { name: label }).press(key)), Promise.resolve());

test("a row that comes to fit the board is answered", async () => {
  await visitRules("?n=8&k=5&row=6&column=4");
  await type("Start row", "9");
  await textOf("#row-error").toContain("squares count from 0");
  await textOf("#probability").toBe("");
  await type("Board size n", "12");
  await textOf("#probability").toMatch(/^0.521[56]/);
  expect(await page.locator(".field .error").count()).toBe(0);
});

test("e4 stays e4, columns stay put, and the buttons clear bad text", async () => {
  await visitRules("?n=8&width=10&k=5&row=0&column=0");
  await type("Holes", "e4");
  await slide("Rows n", Array(4).fill("ArrowRight"));
  await expect.poll(search).toBe("?n=12&width=10&k=5&row=0&column=0&holes=8,4");
  await type("Holes", "zz");
  await type("Columns", "?");
  await press("Back to the plain knight");
  await expect.poll(() => Promise.all(["holes", "width"].map(textIn))).toEqual(["", ""]);
  await type("Moves k", "?");
  await page.getByRole("button", { name: /3 × 3 example/ }).click();
  await expect.poll(() => textIn("k")).toBe("2");
});

/** What the fields ask, by a reading of their own: the answer, or "" if they ask nothing. */
function answerTo({ n, width, k, row, column, piece, holes }) {
  const whole = (text) => (/^\d+$/.test(text) ? Number(text) : Number.NaN);
  const squares = holes
    .split(" ")
    .filter(Boolean)
    .map((hole) => (hole.includes(",") ? hole.split(",").map(whole) : hole));
  const from = [whole(row), whole(column)];
  const query = { board: [whole(n), whole(width || n)], moves: whole(k), from, piece, holes: squares };
  try {
    // A rook cannot fall, so the page asks whether it has returned.
    return formatAnswer(piece === "rook" ? reach({ ...query, to: from }) : survive(query));
  } catch {
    return "";
  }
}

test("after any edits, the headline and the address are those of the fields", async () => {
  const texts = {
    n: ["1", "5", "8", "12", "", "x"],
    width: ["", "", "4", "10", "0"],
    k: ["0", "3", "7", "-1"],
    row: ["0", "2", "9"],
    column: ["0", "3", "9"],
    piece: ["knight", "king", "rook", "kni"],
    holes: ["", "1,1 2,3", "e4", "0,0"],
  };
  const edit = fc.oneof(
    ...Object.entries(texts).map(([id, options]) =>
      fc.constantFrom(...options).map((text) => () => page.locator(`#${id}`).fill(text)),
    ),
    fc
      .constantFrom("ArrowLeft", "ArrowRight", "Home")
      .map((key) => () => page.locator(".field-n [type=range]").press(key)),
    fc.constantFrom("ArrowDown", "h").map((key) => () => page.locator(".board").press(key)),
    fc.constant(() => press("Back to the plain knight")),
  );
  const property = fc.asyncProperty(fc.array(edit, { minLength: 12, maxLength: 12 }), async (edits) => {
    await visitRules("?n=8&k=3&row=2&column=2&holes=1,1");
    for (const make of edits) {
      await make();
      await settled();
      const fields = Object.fromEntries(
        await Promise.all(Object.keys(texts).map(async (id) => [id, await textIn(id)])),
      );
      const answer = answerTo(fields);
      await textOf("#probability").toBe(answer);
      expect((await page.locator(".field .error").count()) > 0).toBe(answer === "");
      if (answer)
        await expect
          .poll(search)
          .toMatch(new RegExp(`n=${fields.n}&.*k=${fields.k}&row=${fields.row}&column=${fields.column}`));
    }
  });
  await fc.assert(property, { numRuns: ALL ? 6 : 1, endOnFailure: true });
});
