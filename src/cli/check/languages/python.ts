import { delimiter } from "node:path";
import type { Scope } from "../entry.js";
import { runToEnd } from "../processes.js";
import { missingTool, type Tool, type Workshop } from "../workshop.js";
import type { Build, Language } from "./language.js";

const PYTHON: Tool = { names: ["python3", "python", "py"], source: "Python 3 from python.org" };
/** Starting Python for each case takes half a minute in all, so only a program that uses these is run that way. */
const NEEDS_OWN_PROCESS = /\bopen\s*\(|\b(os|threading|atexit|fileinput|fileno)\b/;
const LOOKUP_SECONDS = 30;
const PYTHON_2 =
  /Missing parentheses in call to 'print'|'(xrange|raw_input|iteritems|itervalues|iterkeys|has_key|maxint)'/;

/** The interpreter itself: a name on the PATH may be Python 2, a slow launcher, or Windows' link to its store. */
async function interpreter(workshop: Workshop): Promise<string> {
  const script = "import sys; assert sys.version_info[0] == 3; sys.stdout.buffer.write(sys.executable.encode())";
  for (const name of PYTHON.names) {
    // From the user's folder, by which a version manager chooses.
    const command = { ...workshop.command(name, ["-I", "-c", script]), cwd: process.cwd() };
    const { fault, stdout } = await runToEnd(command, "", LOOKUP_SECONDS);
    if (!fault) return stdout;
  }
  throw missingTool(PYTHON);
}

function indentScopes(code: string, index: number): Scope[] {
  const lines = code.slice(0, index).split("\n").reverse();
  const scopes: Scope[] = [];
  let indent = lines[0].search(/\S/);
  for (const line of lines) {
    const depth = line.search(/[^\s)]/);
    if (depth < 0 || depth >= indent || /^\s*\)/.test(line)) continue;
    indent = depth;
    const name = /^\s*class\s+(\w+)/.exec(line)?.[1];
    scopes.unshift({ kind: name ? "class" : "", name: name ?? "" });
  }
  return scopes;
}

export const python: Language = {
  trivia: /#.*|"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/g,
  definition: /\bdef\s+(?=\w)(?<name>\w+)\s*\((?<list>(?:[^()]|\([^()]*\))*)\)/g,
  scopes: indentScopes,
  readsInput: /\b(raw_)?input\s*\(|\bstdin\b|\bopen\s*\(\s*0\b/,

  async build({ text, code, folder }, entry, workshop): Promise<Build> {
    // It is saved as UTF-8, whatever it says of itself.
    workshop.write("solution.py", text.replace(/^((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+/, "$1utf-8"));
    workshop.write("driver.py", workshop.driver("driver.py"));
    const path = entry ? [...entry.scopes.map(({ name }) => name), entry.name] : [];
    const driven = entry || !NEEDS_OWN_PROCESS.test(code);
    const args = driven ? ["driver.py", ...path] : ["solution.py"];
    const search = [folder, process.env.PYTHONPATH].filter(Boolean).join(delimiter);
    // -B: no __pycache__ beside what it imports.
    const env = { PYTHONPATH: search, PYTHONUTF8: "1" };
    return {
      command: workshop.command(await interpreter(workshop), ["-B", ...args], env),
      driven: driven ? 0 : undefined,
    };
  },

  advise: (message) =>
    PYTHON_2.test(message)
      ? "This is Python 2, and check runs Python 3: write print(x), range for xrange and items() for iteritems()."
      : undefined,
};
