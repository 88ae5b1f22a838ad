// How much check helps with a corpus of wrong solutions: `npm run bench:help -- held-out`. Default: the open part.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { figure, PROGRAM, printTable } from "./measure.mjs";

/** A line counts as the mistake's if it is within so many lines of one that the label names. */
const NEAR = 2;
const KINDS = { 1: "one slip", 2: "two slips", 3: "three slips", idea: "a wrong idea" };

const folder = resolve("bench/corpus", process.argv[2] ?? "open");
const labels = JSON.parse(readFileSync(join(folder, "truth.json"), "utf8"));

const results = Object.entries(labels).map(([name, { faults, lines }]) => {
  const started = performance.now();
  const { stdout } = spawnSync(process.execPath, [PROGRAM, "check", join(folder, name), "--json"], {
    encoding: "utf8",
  });
  const seconds = (performance.now() - started) / 1000;
  const report = stdout.startsWith("{") ? JSON.parse(stdout) : { verdict: "refused" };
  const isNear = (line) => lines.some((one) => Math.abs(one - line) <= NEAR);
  const pointedTo = [report.line, ...(report.mistakes ?? []).map(({ line }) => line)];
  const isMended = Boolean(report.repair);
  const isHelped = isMended || Boolean(report.cause) || pointedTo.some(isNear);
  const outcome = isMended ? "mended" : isHelped ? "helped" : "not helped";
  console.error(`${name}: ${report.verdict}, ${outcome}, ${figure(seconds)} s`);
  return { name, kind: KINDS[faults], report, seconds, isMended, isHelped };
});

const share = (some, test) =>
  `${some.filter(test).length} (${Math.round((100 * some.filter(test).length) / some.length)}%)`;
const median = (some) => some.map(({ seconds }) => seconds).sort((a, b) => a - b)[some.length >> 1];
const times = (some) =>
  some.length > 0 ? `${figure(median(some))}, ${figure(Math.max(...some.map(({ seconds }) => seconds)))}` : "";

const kinds = [
  ...Object.values(KINDS).map((kind) => [kind, results.filter((one) => one.kind === kind)]),
  ["all", results],
];
printTable(
  "Help",
  ["mistake", "files", "given a cause or its line", "mended", "called right, or refused"],
  kinds.map(([kind, some]) => [
    kind,
    some.length,
    share(some, ({ isHelped }) => isHelped),
    share(some, ({ isMended }) => isMended),
    some.filter(({ report }) => report.verdict === "right" || report.verdict === "refused").length,
  ]),
);

const endings = [...new Set(results.map(({ name }) => name.split(".")[1]))].sort();
printTable(
  "Seconds for the whole check: the median and the most",
  ["language", "mended", "not mended"],
  endings.map((ending) => {
    const some = results.filter(({ name }) => name.endsWith(`.${ending}`));
    return [ending, times(some.filter(({ isMended }) => isMended)), times(some.filter(({ isMended }) => !isMended))];
  }),
);

const winners = results.flatMap(({ report }) => (report.repair ?? report.partial)?.rules ?? []);
const rules = readdirSync("src/check", { recursive: true })
  .filter((path) => /(rules.\w+|traps)\.ts$/.test(path))
  .flatMap((path) => readFileSync(join("src/check", path), "utf8").match(/(?<=\bid: ")[\w-]+/g) ?? []);
const winsOf = (rule) => winners.filter((winner) => winner === rule).length;
const ranked = rules.toSorted((a, b) => winsOf(b) - winsOf(a));
console.log(
  `Rules that won: ${ranked.flatMap((rule) => (winsOf(rule) > 0 ? `${rule} ${winsOf(rule)}` : [])).join(", ")}.`,
);
console.log(`Rules that never won: ${ranked.filter((rule) => winsOf(rule) === 0).join(", ") || "none"}.`);
