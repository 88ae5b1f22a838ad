import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { PROGRAM } from "./command.js";

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "knightwalk-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function edited(name, original, edits) {
  let text = original;
  for (let i = 0; i < edits.length; i += 2) {
    const next = text.replace(edits[i], edits[i + 1]);
    expect(next, `${edits[i]} is in ${name}`).not.toBe(text);
    text = next;
  }
  return text;
}

/** A model solution, after replacing each pattern by the text that follows it. */
export const model = (name, ...edits) => edited(name, readFileSync(`examples/solutions/${name}`, "utf8"), edits);

/** A name that ends in / is an empty folder. */
export function folderOf(files) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(name.endsWith("/") ? join(folder, name) : dirname(join(folder, name)), { recursive: true });
    if (!name.endsWith("/")) writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** Saves a solution in a folder of its own and checks it from there. */
export function checkText(name, text, options = [], env = {}) {
  const folder = scratchFolder();
  writeFileSync(join(folder, name), text);
  const args = [PROGRAM, "check", ...options, ...(options.includes("--run") ? [] : ["--", name])];
  return new Promise((resolve) => {
    execFile(process.execPath, args, { cwd: folder, env: { ...process.env, ...env } }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr, folder }),
    );
  });
}

/** The command's report, with a time limit that a busy machine does not reach. */
export async function commandReport(name, text, ...options) {
  const limit = options.includes("--time-limit") ? [] : ["--time-limit", "60"];
  const { status, stdout, stderr } = await checkText(name, text, ["--json", "--no-repair", ...limit, ...options]);
  expect(stderr).toBe("");
  const report = JSON.parse(stdout);
  expect(status).toBe(report.verdict === "right" ? 0 : 1);
  return report;
}
