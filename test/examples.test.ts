import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

test.each([
  ["out-of-boundary-paths", "6"],
  ["knight-dialer", "136006598"],
  ["moving-robots", "23.120740"],
])("%s prints its judge's sample answer", (name, answer) => {
  expect(execFileSync(process.execPath, [`examples/${name}.mjs`], { encoding: "utf8" })).toBe(`${answer}\n`);
});
