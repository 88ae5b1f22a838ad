import { cpus } from "node:os";
import { benchCheck } from "./check.mjs";
import { benchLong } from "./long.mjs";
import { benchOthers } from "./others.mjs";
import { benchScale } from "./scale.mjs";
import { benchSmall } from "./small.mjs";

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}. This takes a few minutes.`);
const PARTS = { plain: () => benchScale(benchSmall()), long: benchLong, others: benchOthers, check: benchCheck };
const chosen = process.argv.slice(2);
for (const [name, run] of Object.entries(PARTS)) if (chosen.length === 0 || chosen.includes(name)) run();
