import { cpus } from "node:os";
import { benchBatch } from "./batch.mjs";
import { benchCheck } from "./check.mjs";
import { benchLong } from "./long.mjs";
import { benchOthers } from "./others.mjs";
import { benchScale } from "./scale.mjs";
import { benchSmall } from "./small.mjs";

const PARTS = {
  plain: () => benchScale(benchSmall()),
  long: benchLong,
  others: benchOthers,
  batch: benchBatch,
  check: benchCheck,
};
const names = Object.keys(PARTS);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : names;
const unknown = chosen.find((name) => !names.includes(name));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are ${names.join(", ")}.`);
  process.exit(2);
}
console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}. This takes a few minutes.`);
for (const name of chosen) PARTS[name]();
