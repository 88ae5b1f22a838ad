// Installs and builds what is missing or out of date, so that `npm start` and `npm test` work in a
// fresh clone. It writes to standard error only, which leaves standard output to the answer.
import "./node-version.cjs";
import { execSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const run = (command) => execSync(command, { stdio: ["ignore", 2, 2] });

const install = () => run("npm ci --include=dev --ignore-scripts --loglevel=warn");

if (modified("node_modules/.package-lock.json") < modified("package-lock.json")) install();

const sources = ["assembly", "examples", "src", "scripts"].flatMap((folder) =>
  readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
);
// The page is built last, so its absence also shows a build that was cut short.
const built = modified("dist/web/index.html");
if ([...sources, "package.json", "package-lock.json"].some((path) => modified(path) > built)) {
  // Under a Node that the bundler does not support, npm leaves out its binary and says nothing.
  await import("rolldown").catch(install);
  run("node scripts/build.mjs");
}
