// The check without its command. Its clock counts the cases that are asked, so no result depends on the machine's speed.
import { checkFile, DEFAULT_OPTIONS } from "../../src/check/check.js";
import "../../src/check/drivers/script.js";
import { exercisesOf } from "../../src/check/exercises/index.js";
import { ProcessHost } from "../../src/cli/check/host.js";
import { reportFields } from "../../src/cli/check/output.js";

/** JavaScript and TypeScript by plain function calls, with no time limit. */
function inProcess(texts, versions) {
  const surroundings = { compile: (code, names) => new Function(...names, code), names: { console: { log() {} } } };
  function open() {
    let answer;
    async function send(input) {
      const loading = !answer;
      try {
        answer ??= await globalThis.kwOpen({ texts, versions }, surroundings);
        return { kind: "text", text: await answer(input), seconds: 0 };
      } catch (error) {
        return { kind: "error", message: `${error}`, loading: loading && !answer };
      }
    }
    const restart = () => {
      answer = undefined;
    };
    return { send, restart };
  }
  return { open };
}

function hostFor(name, real) {
  const processes = real || !/\.[jt]s$/.test(name) ? new ProcessHost(process.cwd(), 1) : undefined;
  let asked = 0;
  const counted = (runner, milliseconds = 1) =>
    runner && {
      ...runner,
      open(seconds) {
        const channel = runner.open(seconds);
        return {
          ...channel,
          send(input) {
            asked += milliseconds;
            return channel.send(input);
          },
        };
      },
    };
  return {
    width: 1,
    now: () => asked / 1000,
    build: async (subject, text) =>
      counted(processes ? await processes.build(subject, text) : inProcess([text], false), subject.entry ? 2 : 50),
    buildVersions: async (subject, texts) =>
      counted(processes ? await processes.buildVersions(subject, texts) : inProcess(texts, true)),
    close: () => processes?.close(),
  };
}

/** A range that shows a shape to be understood, or a slip to be mended, for little more than the compiler's time. */
export const SMALL = { size: 7, moves: 6 };

/** The fields of --json. With `real`, JavaScript runs in a process of its own too. */
export async function reportOn(
  name,
  text,
  { repair = false, setting = {}, real = false, wrap = (host) => host, ...options } = {},
) {
  const host = hostFor(name, real);
  try {
    const all = { ...DEFAULT_OPTIONS, seconds: 0, timeLimit: 600, exercises: exercisesOf(setting), ...options };
    const checked = await checkFile(wrap(host), name, text, all);
    const report = repair ? await checked.repair() : checked.report;
    return {
      ...reportFields(report, name),
      unrepaired: report.unrepaired,
      diff: report.repair?.diff,
      trials: report.trials,
    };
  } finally {
    host.close();
  }
}
