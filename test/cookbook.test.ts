import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { knightwalk } from "./support/command.js";

const recipes = [...readFileSync("docs/cookbook.md", "utf8").matchAll(/^\|.*\| `(.+)` \| `(.+)` \|$/gm)];

test.each(recipes.map(([, command, answer]) => [command, answer]))("knightwalk %s prints %s", (command, answer) => {
  expect(knightwalk(command).stdout).toBe(`${answer}\n`);
});
