import { spawnSync } from "node:child_process";
import { resolve } from "node:path";

export const PROGRAM = resolve("dist/cli/knightwalk.cjs");

/** Runs the built command line. */
export function knightwalk(words, input = "", nodeFlags = []) {
  const args = typeof words === "string" ? words.split(" ") : words;
  return spawnSync(process.execPath, [...nodeFlags, PROGRAM, ...args], { encoding: "utf8", input, maxBuffer: 2 ** 28 });
}
