import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

test("moving-robots prints its judge's sample answer", () => {
  expect(execFileSync(process.execPath, ["examples/moving-robots.mjs"], { encoding: "utf8" })).toBe("23.120740\n");
});
