import { describe, expect, test } from "vitest";
import { accessibilityFaults, button, PHONE, page, press, textOf, type, visit } from "../../support/page.js";
import { slow } from "../../support/tiers.js";

describe.each([[360, "dark"], ...slow([1280, "light"])])("%i pixels wide, %s", (width, colorScheme) => {
  test.each([
    "?n=8&k=30&row=6&column=4&scale=log",
    "?n=6&width=9&k=3&row=9&holes=1,1&map=where&edge=stay",
    ...slow("?n=1e9&k=1e18&row=0&column=0"),
    "?view=steps&step=70&method=rolling",
    "?view=steps&step=30&method=forward",
    "?view=steps&step=90&method=memo&language=java",
    "?n=10&k=9&row=2&column=2&view=steps&step=850&embed=1",
  ])("%s fits, has no text under 11 px on a board, and has no serious axe-core finding", async (link) => {
    await visit(link, { viewport: { width, height: 800 } });
    await page.emulateMedia({ colorScheme });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    if (link.includes("forward")) await press("Your turn");
    if (link.includes("scale")) await type("Start row", "99");
    const sizes = await page.evaluate(() =>
      [...document.querySelectorAll(".layer *, .board text")].flatMap((element) => {
        const zoom = element.getScreenCTM?.().a ?? 1;
        return element.children.length === 0 && element.textContent
          ? [Number.parseFloat(getComputedStyle(element).fontSize) * zoom]
          : [];
      }),
    );
    expect(sizes.filter((size) => size < 11)).toEqual([]);
    expect(await accessibilityFaults()).toEqual([]);
  });
});

const fitting = async (selectors) => {
  const { width, height } = page.viewportSize();
  const boxes = await Promise.all(selectors.map((selector) => page.locator(selector).boundingBox()));
  const isInside = (box) => box.y >= 0 && box.y + box.height <= height + 1 && box.x + box.width <= width;
  // In the order given, each stands clear of the one above.
  return selectors.filter(
    (_, i) => isInside(boxes[i]) && (i === 0 || boxes[i].y >= boxes[i - 1].y + boxes[i - 1].height - 1),
  );
};

test.each([
  [360, 640, ""],
  [800, 450, "&embed=1"],
  [640, 480, "&embed=1"],
])(
  "at %i × %i the controls, the boards, the sum and the outcome are in view together",
  async (width, height, embed) => {
    await visit(`?n=8&k=40&view=steps&step=2559${embed}`, { viewport: { width, height } });
    await press("Your turn");
    await press("Check");
    expect(await fitting([".player", ".layers", ".turn"])).toHaveLength(3);
    await page.keyboard.press("PageDown");
    await textOf("#outcome").toContain("Done");
    expect(await fitting([".player", ".layers", "#working", "#outcome"])).toHaveLength(4);
    expect((await page.locator(".player input").boundingBox()).width).toBeGreaterThan(200);
    await textOf(".cell").toMatch(/\d/);
    const broken = await page.locator(".number").evaluateAll((all) => all.map((one) => one.getClientRects().length));
    expect(new Set(broken)).toEqual(new Set([1]));
  },
);

test("a board has one size of number, and a square can be read by a tap", async () => {
  await visit("?n=10&k=9&row=2&column=2&view=steps&step=850", PHONE);
  const first = page.locator(".layer").first();
  await first.locator(".cell").nth(12).tap();
  await textOf(".reading").toMatch(/^Row 1, column 2: about 0\.\d{5}/);
  const texts = await first
    .locator(".cell span")
    .evaluateAll((spans) => spans.map((span) => `${span.textContent.length} ${getComputedStyle(span).fontSize}`));
  expect(new Set(texts).size).toBe(1);
  await page.locator(".minor .cells").tap();
  await textOf(".minor strong").toBe("f[8]");
});

test.each([360, 1280])("at %i pixels no text of the legend overprints another", async (width) => {
  await visit("?n=8&k=12345&row=6&column=4&map=where", { viewport: { width, height: 800 } });
  const boxes = await page
    .locator(".board g:has(> linearGradient) text")
    .evaluateAll((texts) => texts.map((text) => text.getBoundingClientRect().toJSON()));
  const overlaps = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  expect(boxes.length).toBe(4);
  expect(boxes.filter((a) => boxes.some((b) => overlaps(a, b)))).toEqual([]);
});

test.each([360, 1280])("at %i pixels no notice or error moves a button", async (width) => {
  await visit("?n=8&k=x&row=6&column=4", { viewport: { width, height: 800 } });
  const places = () =>
    page
      .locator("main button:not(.notice *)")
      .evaluateAll((buttons) =>
        buttons
          .filter((one) => one.checkVisibility())
          .map((one) => Math.round(one.getBoundingClientRect().y + scrollY)),
      );
  const before = await places();
  await press("Close");
  await press("Copy link");
  await type("Start row", "99");
  await expect.poll(() => button("Copy link").isDisabled()).toBe(true);
  expect(await places()).toEqual(before);
});
