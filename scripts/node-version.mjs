// Stops a build at once on a Node that its tools do not run on, where they would fail obscurely.
import { readFileSync } from "node:fs";

const range = JSON.parse(readFileSync("package.json", "utf8")).engines.node;
const [major, minor] = process.versions.node.split(".").map(Number);
const fits = range.split("||").some((part) => {
  const [, sign, least, leastMinor] = /(\^|>=)(\d+)\.(\d+)/.exec(part);
  return major === Number(least) ? minor >= Number(leastMinor) : sign === ">=" && major > Number(least);
});
if (!fits) {
  console.error(`knightwalk needs Node ${range}; this is ${process.versions.node}.`);
  process.exit(2);
}
