// From a link to Right: the statement, the starter, the hints, and the recursion that they lead to.
import { expect, test } from "vitest";
import { liftTimeLimits } from "../../support/clock.js";
import { slow } from "../../support/tiers.js";

const KEYS = "[[4, 6], [6, 8], [7, 9], [4, 8], [0, 3, 9], [], [0, 1, 7], [2, 6], [1, 3], [2, 4]]";

const DIALER_SCRIPT = `function knightDialer(n) {
  const [keys, memo] = [${KEYS}, new Map()];
  function ways(key, left) {
    if (left === 0) return 1;
    const id = 10 * left + key;
    if (!memo.has(id)) memo.set(id, keys[key].reduce((sum, to) => sum + ways(to, left - 1), 0) % 1000000007);
    return memo.get(id);
  }
  return keys.reduce((sum, _, key) => sum + ways(key, n - 1), 0) % 1000000007;
}`;

/** It has no memo, so the page cannot run it in parts. */
const DIALER_LAYERS = `function knightDialer(n) {
  function layer(left) {
    if (left === 0) return Array(10).fill(1);
    const before = layer(left - 1);
    return ${KEYS}.map((keys) => keys.reduce((sum, to) => sum + before[to], 0) % 1000000007);
  }
  return layer(n - 1).reduce((a, b) => a + b) % 1000000007;
}`;

const DIALER = `class Solution:
    def knightDialer(self, n):
        keys = ${KEYS}
        @cache
        def ways(key, left):
            return sum(ways(to, left - 1) for to in keys[key]) % (10**9 + 7) if left else 1
        return sum(ways(key, n - 1) for key in range(10)) % (10**9 + 7)`;

const SAME_PLACE = `class Solution:
    def numWays(self, steps, arrLen):
        @lru_cache(None)
        def ways(i, left):
            if i < 0 or i >= arrLen: return 0
            if left == 0: return int(i == 0)
            return (ways(i - 1, left - 1) + ways(i, left - 1) + ways(i + 1, left - 1)) % (10**9 + 7)
        return ways(0, steps)`;

const EXACT_STEPS = `class Solution:
    def numberOfWays(self, startPos, endPos, k):
        @cache
        def ways(at, left):
            if abs(at - endPos) > left: return 0
            if left == 0: return 1
            return (ways(at - 1, left - 1) + ways(at + 1, left - 1)) % (10**9 + 7)
        return ways(startPos, k)`;

const walker = (body) => `function knightProbability(n, k, row, column) {
  const memo = new Map();
  function f(r, c, left) {
    if (r < 0 || c < 0 || r >= n || c >= n) return 0;
    if (left === 0) return 1;
    ${body}
  }
  return f(row, column, k);
}`;

export function learningSuite(context) {
  async function open(query) {
    const { tab, address } = context();
    if (await tab.page.$(".check")) await tab.visit(`?view=check${query}`);
    else await tab.open(`${address}?view=check${query}`);
    await tab.page.setViewport({ width: 360, height: 640 });
    await tab.page.evaluate(liftTimeLimits);
    return tab;
  }

  test("on a phone, a camel's link gives the moves, a starter and one hint at a time, which lead to Right", async () => {
    const tab = await open("&set-piece=camel&set-max-n=8&set-max-k=8");
    await tab.textOf("#statement[open]").toMatch(/counted from 0.*k is from 0 to 8.*Example 1.*Example 2/);
    const [, pairs] = /camel's row and column: (.*?)\./.exec(await tab.text("#statement"));
    const leaps = JSON.parse(`[${pairs.replaceAll("(", "[").replaceAll(")", "]")}]`);
    expect(leaps).toContainEqual([-3, 1]);

    const hintsIn = (selector) => expect.poll(async () => (await tab.text(selector)).match(/Hint \d/g));
    await hintsIn("main").toBeNull();
    for (const shown of [["Hint 1"], ["Hint 1", "Hint 2"]]) {
      await tab.press("Give me a hint");
      await hintsIn("main").toEqual(shown);
      await tab.isInView("#hints-shown > :last-child").toBe(true);
    }

    await tab.page.select("#language", "javascript");
    await tab.press("Start in JavaScript");
    await tab.textOf(".cm-content").toMatch(/^\/\/ Camel.*function knightProbability/);
    await tab.isInView(".cm-line:last-child").toBe(true);
    for (const [code, hint] of [
      [undefined, "Hint 1"],
      [walker(""), "Hint 3"],
    ]) {
      expect(await tab.check(code)).toMatch(/^Wrong/);
      await tab.press("Show the hint");
      await hintsIn(".help").toEqual([hint]);
      await tab.isInView("[data-step=clues]").toBe(true);
    }

    const memoised = walker(`const key = [r, c, left].join();
    if (!memo.has(key)) memo.set(key, ${JSON.stringify(leaps)}.reduce((sum, [a, b]) => sum + f(r + a, c + b, left - 1), 0) / 8);
    return memo.get(key);`);
    // The lesson teaches the knight alone.
    expect(await tab.check(memoised.replace("r >= n", "r > n"))).toMatch(/^Wrong/);
    expect(await tab.page.$(".check a")).toBeNull();
    expect(await tab.check(memoised)).toMatch(/^Right on all/);
  });

  test("a recursion that no stack holds is right as far as it ran, and its slips are still found", async () => {
    const tab = await open("&exercise=935&set-max-k=100000");
    expect(await tab.check(DIALER_LAYERS)).toMatch(/^Right as far as it could be run/);
    await tab.textOf("[aria-label='The result']").toMatch(/too small for its recursion at n = \d{4}/);
    expect(await tab.check(DIALER_LAYERS.replace("a + b)", "a - b)"))).toMatch(/^Wrong.*n = 1:/);
    await tab.press("Show the clues");
    await tab.press("Show the line");
    await tab.textOf(".wrong-line").toContain("a - b");
  });

  test.each([
    ["935 in JavaScript", DIALER_SCRIPT],
    ["935 in Python", DIALER],
    ...slow(["1269 in Python", SAME_PLACE], ["2400 in Python", EXACT_STEPS]),
  ])("the usual memoised recursion for %s is right over the whole range", async (_, code) => {
    const tab = await open("");
    expect(await tab.check(code)).toMatch(/^Right on all/);
  });
}
