// Nothing moves under a finger, or covers the board, on any phone.
import { expect, test } from "vitest";

const WIDTHS = [393, 412, 414, ...Array.from({ length: 23 }, (_, i) => 320 + 5 * i)];
const SIZES = [...WIDTHS.map((width) => [width, 640]), [640, 360]];

/** Runs in a page, and shows the explorer in a frame. A frame changes its size at once, where a window takes long. */
async function openFrame(link, sizes) {
  const frame = Object.assign(document.createElement("iframe"), {
    src: link,
    scrolling: "no",
    width: 360,
    height: 640,
  });
  document.body.replaceChildren(frame);
  await new Promise((resolve) => frame.addEventListener("load", resolve));
  const inner = frame.contentWindow;
  const find = (selector) => inner.document.querySelector(selector);
  async function settled() {
    do await new Promise((resolve) => setTimeout(resolve, 10));
    while (
      !find("main") ||
      find(".board[aria-busy=true], .description [aria-busy=true], main > [aria-busy=true], .playback[aria-busy=true]")
    );
  }
  window.phone = {
    async visit(search) {
      inner.history.pushState(null, "", search);
      inner.dispatchEvent(new Event("popstate"));
    },
    click: (selector) => find(selector).click(),
    makeHole: () => find(".board").dispatchEvent(new KeyboardEvent("keydown", { key: "h" })),
    /** At each size, the left, top, right and bottom of each match. */
    async boxes(selector) {
      await settled();
      const entries = sizes.map(([width, height]) => {
        Object.assign(frame, { width, height });
        const boxes = [...inner.document.querySelectorAll(selector)].map((one) => one.getBoundingClientRect());
        const sides = boxes.map(({ left, top, right, bottom }) => [
          left,
          top + inner.scrollY,
          right,
          bottom + inner.scrollY,
        ]);
        return [`${width} × ${height}`, sides.map((box) => box.map(Math.round))];
      });
      return Object.fromEntries(entries);
    },
  };
}

export function phonesSuite(context) {
  const phone = (action, argument) =>
    context().tab.page.evaluate((name, one) => window.phone[name](one), action, argument);
  async function expectStill(selector, ...changes) {
    const before = await phone("boxes", selector);
    expect(before["320 × 640"].length, selector).toBeGreaterThan(1);
    for (const change of changes) {
      await phone(...change);
      expect(await phone("boxes", selector), `${change}`).toEqual(before);
    }
  }

  test("from 320 to 430 pixels, and at 640 × 360, no tap moves what is tapped, and no sum covers a board", async () => {
    const { tab, address } = context();
    const long = "?n=8&k=3000&row=6&column=4";
    await tab.open(`${address}licences.txt`);
    await tab.page.evaluate(openFrame, `${address}${long}`, SIZES);
    const MAP = ".board, .map label, .map button";
    // A hole, a refused hole, and a start from which the readout is short.
    await expectStill(
      MAP,
      ["visit", `${long}&holes=1,1`],
      ["makeHole"],
      ["visit", `${long}&holes=4,3+4,5+5,2+5,6+7,2+7,6`],
    );
    const legal = "?n=8&k=3&row=0&column=0&edge=legal";
    await phone("visit", legal);
    await expectStill(MAP, ["visit", `${legal}&holes=1,2+2,1`]);

    const lesson = (step) => `?n=8&k=40&view=steps&method=rolling&step=${step}`;
    await phone("visit", lesson(0));
    await expectStill(".heading button, .player :is(button, input)", ["visit", lesson(2559)]);
    for (const [size, [boards, sum]] of Object.entries(await phone("boxes", ".layers, #working"))) {
      expect(sum[1] >= boards[3] || sum[0] >= boards[2], `the sum is clear of the boards at ${size}`).toBe(true);
      expect(Math.max(boards[3], sum[3]), size).toBeLessThanOrEqual(Number(size.slice(-3)));
    }
    await phone("click", ".heading > button");
    await expectStill(".picking .cells, .turn button", ["click", ".picking .cell"], ["click", ".turn button"]);
  });
}
