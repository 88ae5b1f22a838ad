// Stops the build and the command at once on a Node where they would fail obscurely. So it uses no recent syntax.
const range = require("../package.json").engines.node;
const [major, minor] = process.versions.node.split(".").map(Number);
const fits = range.split("||").some((part) => {
  const [, sign, least, leastMinor] = /(\^|>=)(\d+)\.(\d+)/.exec(part);
  return major === Number(least) ? minor >= Number(leastMinor) : sign === ">=" && major > Number(least);
});
if (!fits) {
  console.error(`knightwalk needs Node ${range}; this is ${process.versions.node}.`);
  process.exit(2);
}
