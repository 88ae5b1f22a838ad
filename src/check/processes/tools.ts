// What this machine has: a sandbox that works, and a compiler for each language.
import { statSync } from "node:fs";
import { dirname, isAbsolute } from "node:path";
import { MachineError } from "../judging/host.js";
import { type Tool, temporaryFolder } from "./build-folder.js";
import { runToEnd } from "./launch.js";
import { type Confinement, IS_WINDOWS, onPath } from "./sandbox.js";
import type { Toolchain } from "./toolchain.js";

const TRIVIAL_SECONDS = 10;

/** Why there is no sandbox, and how to get one. Undefined if a trivial program has run in it. */
export async function whyNoSandbox(): Promise<string | undefined> {
  if (IS_WINDOWS) return "Windows has none that check can use. Run it under WSL, with bubblewrap installed there";
  const isLinux = process.platform !== "darwin";
  if (isLinux && onPath("bwrap").length === 0)
    return "bubblewrap is not installed. On Debian or Ubuntu: sudo apt install bubblewrap";
  const cwd = temporaryFolder();
  const access = { confinement: "sandbox" as const, reads: [], writes: [cwd] };
  const trivial = { file: "/bin/sh", args: ["-c", "echo works"], cwd, access };
  const { stdout, stderr } = await runToEnd(trivial, TRIVIAL_SECONDS);
  if (stdout === "works\n") return undefined;
  const advice =
    ". Most containers forbid it. So does Ubuntu 24.04, until: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0";
  return `it does not work here (${stderr.trim().split("\n")[0]})${isLinux ? advice : ""}`;
}

/** Whether any user may enter each folder on the way to a file, and run it. */
const isPublic = (path: string): boolean =>
  (statSync(path).mode & 0o001) !== 0 && (dirname(path) === path || isPublic(dirname(path)));

async function search({ commands, inspect, install }: Toolchain, confinement: Confinement): Promise<Tool> {
  const files = commands.flatMap((command) => (isAbsolute(command) ? command : onPath(command)));
  let isPrivate = false;
  for (const file of files) {
    const tool = await inspect(file);
    if (tool && (confinement !== "unprivileged" || isPublic(tool.file))) return tool;
    isPrivate ||= tool !== undefined;
  }
  const names = commands.join(" or ");
  if (isPrivate) throw new MachineError(`only root can run ${names}: install ${install} for all users`);
  throw new MachineError(`${names} ${files.length > 0 ? "does not work" : "is not on the PATH"}: install ${install}`);
}

const found = new Map<string, Promise<Tool>>();

export function findTool(toolchain: Toolchain, confinement: Confinement): Promise<Tool> {
  const key = `${toolchain.commands} ${confinement}`;
  const tool = found.get(key) ?? search(toolchain, confinement);
  found.set(key, tool);
  return tool;
}
