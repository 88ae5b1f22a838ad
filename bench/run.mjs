import { cpus } from "node:os";
import { benchCheck } from "./check.mjs";
import { benchOthers } from "./others.mjs";
import { benchScale } from "./scale.mjs";
import { benchSmall } from "./small.mjs";

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}. This takes a few minutes.`);
benchScale(benchSmall());
benchOthers();
benchCheck();
