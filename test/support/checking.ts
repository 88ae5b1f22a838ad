// The check without its command. JavaScript runs in this process, under a limit on its steps in place of a clock.
import "../../src/check/languages/javascript/driver/script.js";
import { checkFile, DEFAULT_OPTIONS, exercisesOf, reportFields } from "../../src/check/index.js";
import { ProcessHost } from "../../src/check/process-host.js";
import { stepCounters } from "../../src/check/syntax/instrument.js";
import { runnable } from "../../src/check/syntax/source.js";
import { HAS_SANDBOX } from "./tools.js";

/** Several times what a right solution takes on its largest case. */
const MOST_STEPS = 1e7;

function inProcess(texts, versions) {
  const surroundings = { compile: (code, names) => new Function(...names, code), names: { console: { log() {} } } };
  return {
    open() {
      let answer;
      return {
        async send(input) {
          try {
            answer ??= await globalThis.kwOpen({ texts, versions }, surroundings);
            return { kind: "text", text: await answer(input), seconds: 0 };
          } catch (error) {
            return { kind: "error", message: `${error}`, isLoading: !answer };
          }
        },
        restart() {
          answer = undefined;
        },
      };
    },
  };
}

function stepLimited({ source, entry }) {
  const runner = inProcess([runnable(source, entry)(stepCounters(source))], true);
  return {
    open() {
      const channel = runner.open();
      async function send(input) {
        const text = (await channel.send(`0 ${MOST_STEPS} ${input}`)).text.replace(/ @[\d,]*$/, "");
        if (text === "failed: too many steps") return { kind: "slow" };
        return text.startsWith("failed: ")
          ? { kind: "error", message: text.slice(8) }
          : { kind: "text", text, seconds: 0 };
      }
      return { ...channel, send };
    },
  };
}

const IN_PROCESS = {
  lanes: 1,
  isSandboxed: true,
  build: async (subject, text) => (subject.stopsAtOverflow ? inProcess([text], false) : stepLimited(subject)),
  buildVersions: async (_, texts) => inProcess(texts, true),
};

/** A range that shows a shape to be understood, or a slip to be mended, for little more than the compiler's time. */
export const SMALL = { size: 7, moves: 6 };

/** The fields of --json. With `real`, JavaScript runs in a process of its own too. */
export async function reportOn(
  name,
  text,
  { repair = false, setting = {}, real = false, wrap = (host) => host, ...options } = {},
) {
  const confinement = HAS_SANDBOX ? "sandbox" : "none";
  const host = real || !/\.[jt]s$/.test(name) ? new ProcessHost({ file: `test/${name}` }, confinement, 1) : IN_PROCESS;
  try {
    const all = { ...DEFAULT_OPTIONS, timeLimit: 600, exercises: exercisesOf(setting), ...options };
    const checked = await checkFile(wrap(host), name, text, all);
    const trials = [...(checked.solution?.trials ?? [])];
    const report = repair ? await checked.repair() : checked.report;
    return { ...reportFields(report, name), unrepaired: report.unrepaired, diff: report.repair?.diff, trials };
  } finally {
    host.close?.();
  }
}
