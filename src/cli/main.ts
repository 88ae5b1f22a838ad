import { CommanderError } from "commander";
import { joinPairs } from "./pairs.js";
import { buildProgram } from "./program.js";
import { expandShortForm } from "./short-form.js";
import { note } from "./terminal.js";

const REFUSED = 2;

async function main(): Promise<void> {
  try {
    const words = expandShortForm(joinPairs(process.argv.slice(2)));
    await buildProgram(words).parseAsync(words, { from: "user" });
  } catch (error) {
    // Commander has printed its own message, or the help.
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : REFUSED;
    else {
      note(`knightwalk: ${error instanceof Error ? error.message : error}`);
      process.exitCode = REFUSED;
    }
  }
}

void main();
