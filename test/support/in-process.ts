// Checks JavaScript and TypeScript by plain function calls, which is quick. It has no time limit.
import { checkFile, DEFAULT_OPTIONS } from "../../src/check/check.js";
import { reportFields } from "../../src/cli/check/output.js";

function runnerOf(texts, versions) {
  let steps = 0;
  const tick = () => {
    if (--steps < 0) throw "too many steps";
  };
  return {
    open() {
      const loaded = new Map();
      const load = (version) =>
        new Function("exports", "kwFound", "kwTick", texts[version])({}, (call) => loaded.set(version, call), tick);
      async function send(input) {
        const numbers = input.trim().split(" ").map(Number);
        const [version, limit] = versions ? numbers.splice(0, 2) : [0, 0];
        steps = limit;
        try {
          if (!loaded.has(version)) load(version);
          const value = loaded.get(version)(...numbers);
          return { kind: "text", text: typeof value === "string" ? `'${value}'` : `${value}`, seconds: 0 };
        } catch (error) {
          return { kind: "error", message: `${error}` };
        }
      }
      return { send, restart: () => loaded.clear() };
    },
  };
}

const host = {
  width: 1,
  build: async (_, text) => runnerOf([text], false),
  buildVersions: async (_, texts) => runnerOf(texts, true),
};

/** The fields of --json. */
export async function reportInProcess(name, text, { repair = false, ...options } = {}) {
  const checked = await checkFile(host, name, text, { ...DEFAULT_OPTIONS, ...options });
  return reportFields(repair ? await checked.repair() : checked.report, name);
}
