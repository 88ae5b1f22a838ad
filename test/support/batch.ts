// Runs a batch, or just its readers, in this process.
import { Command } from "commander";
import { PAUSE, runBatch } from "../../src/batch/index.js";
import { Input } from "../../src/batch/read/input.js";
import { numbersOf, testSet, usualOrder } from "../../src/check/index.js";
import { optionsOf } from "../../src/cli/batch.js";
import { OPTIONS } from "../../src/cli/options.js";
import { exercisesIn } from "../../src/cli/setting.js";
import { formatRegion } from "../../src/engine/index.js";

/**
 * Each case as "n k row column rules claims", or as "line N: its error". Claims that came late are put back beside
 * their case. `early` counts the entries that came before the end of the text.
 */
export function readBatch(pieces, pausing = false) {
  const entries = [];
  const lines = [];
  const passedOver = [];
  const textsOf = (claims) => claims.map(({ text }) => ` ${text}`).join("");
  const sink = {
    take({ line, error, numbers, rules = {}, claims }) {
      const named = Object.entries({ ...rules, holes: rules.holes?.map(formatRegion).join(" ") });
      const given = named.filter(([, value]) => value !== undefined).map((rule) => rule.join("="));
      entries.push(error ? `line ${line}: ${error}` : [...numbers, ...given].join(" ") + textsOf(claims));
      lines.push(line);
    },
    takeLate({ line }, claim) {
      entries[lines.lastIndexOf(line)] += textsOf([claim]);
    },
    passOver: (_, name) => passedOver.push(name),
    note() {},
  };
  const input = new Input({ order: ["n", "k", "row", "column"] }, sink);
  for (const piece of pieces) {
    input.add(piece);
    if (pausing) input.add(PAUSE);
  }
  const early = entries.length;
  input.finish();
  return { entries, lines, early, passedOver };
}

function flagsOf(words) {
  const command = new Command();
  for (const option of Object.values(OPTIONS)) command.addOption(option);
  return command.parse(words.split(" ").filter(Boolean), { from: "user" }).opts();
}

/** A set as `cases` writes it, without the search for cases that catch known faults, which takes most of its time. */
export function randomSet(words, count) {
  const flags = flagsOf(words);
  const { exercises, order = usualOrder(exercises[0]) } = exercisesIn(flags);
  const lineOf = (problem) => numbersOf(exercises[0], problem, order, flags.oneBased).join(" ");
  return `${count}\n${Array.from(testSet(exercises[0], [], count, 7), lineOf).join("\n")}\n`;
}

/** What the command would print. `onLongCase` is given the output so far, whenever a long case begins. */
export async function answerBatch(pieces, flags = "", onLongCase = () => {}) {
  const options = await optionsOf(flagsOf(flags));
  let stdout = "";
  let stderr = "";
  const terminal = {
    printBytes(bytes) {
      stdout += Buffer.from(bytes);
    },
    note(line) {
      stderr += `${line}\n`;
    },
    progressMeter() {
      onLongCase(stdout);
    },
    isOutputClosed: () => false,
  };
  const status = await runBatch(pieces.values(), options, terminal).catch((error) => {
    if (!(error instanceof RangeError)) throw error;
    terminal.note(error.message);
    return 2;
  });
  return { status, stdout, stderr };
}
