// `knightwalk batch` on a million random cases in each format, from start to end, and its memory on ten million.
import { spawnSync } from "node:child_process";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import { assertClose, figure, PROGRAM, printTable, race, ratio, withRival } from "./measure.mjs";

// Extra certificates slow every start of Node, and take memory.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

function millionCases() {
  const generator = mersenne(688);
  const cases = Array.from({ length: 1e6 }, () => {
    const n = uniformInt(generator, 1, 25);
    return [n, ...[100, n - 1, n - 1].map((most) => uniformInt(generator, 0, most))];
  });
  const textOf = (lineOf, header = "") => Buffer.from(`${header}${cases.map(lineOf).join("\n")}\n`);
  return {
    bare: textOf((numbers) => numbers.join(" ")),
    csv: textOf((numbers) => numbers.join(), "n,k,row,column\n"),
    jsonLines: textOf(([n, k, row, column]) => JSON.stringify({ n, k, row, column })),
  };
}

/** Linux counts the parent's memory into a child's peak, so the child is started by a small one. */
function peakMegabytes(input) {
  const report = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";
  const command = ["-c", 'cat | "$@"', "sh", process.execPath, "--import", report, PROGRAM, "batch"];
  const { stderr } = spawnSync("sh", command, { env, input, stdio: ["pipe", "ignore", "pipe"] });
  return (1024 * Number(/\d+\s*$/.exec(stderr)?.[0])) / 1e6;
}

export function benchBatch() {
  const inputs = millionCases();
  const lastAnswers = [];
  const timed = (command, args, input) => () => {
    const started = performance.now();
    const { stdout } = spawnSync(command, args, { env, input, maxBuffer: 2 ** 28 });
    lastAnswers.push(Number(/\S+\s*$/.exec(stdout.subarray(-100))[0]));
    return performance.now() - started;
  };
  const ours = (input) => timed(process.execPath, [PROGRAM, "batch"], input);
  const contest = (program) => {
    const c = program ? timed(program, [], inputs.bare) : () => undefined;
    return race({ c, bare: ours(inputs.bare), csv: ours(inputs.csv), jsonLines: ours(inputs.jsonLines) }, 7);
  };
  const { c, bare, csv, jsonLines } = withRival(contest, "lookup");
  for (const answer of lastAnswers) assertClose(answer, lastAnswers[0]);
  printTable(
    "A batch of a million cases, in milliseconds",
    ["format", "time", "yardstick", "its time", "ratio"],
    [
      ["bare numbers", figure(bare), "C, from one table", figure(c), `${ratio(c, bare)} as fast`],
      ["CSV", figure(csv), "bare numbers", figure(bare), `${ratio(csv, bare)} as long`],
      ["JSON Lines", figure(jsonLines), "bare numbers", figure(bare), `${ratio(jsonLines, bare)} as long`],
    ],
  );
  const megabytes = peakMegabytes(Buffer.concat(Array(10).fill(inputs.bare)));
  console.log(`\nTen million bare cases from a pipe take ${figure(megabytes)} MB at their peak.`);
}
