import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";

export const PROGRAM = resolve("dist/cli/knightwalk.cjs");

/** Runs the built command line. */
export function knightwalk(words, input = "", nodeFlags = []) {
  const args = typeof words === "string" ? words.split(" ") : words;
  return spawnSync(process.execPath, [...nodeFlags, PROGRAM, ...args], { encoding: "utf8", input, maxBuffer: 2 ** 28 });
}

/** Starts `explore` on a free port. */
export async function startExplorer(program = PROGRAM) {
  const server = spawn(process.execPath, [program, "explore", "--port", "0"]);
  const [printed] = await once(server.stdout, "data");
  return { server, address: `${printed}`.trim() };
}
