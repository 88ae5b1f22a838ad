import { braceScopes, type Entry } from "../entry.js";
import { CompileError, type Workshop } from "../workshop.js";
import { type Build, edit, type Language, type Source } from "./language.js";

const READS_INPUT = /\bstdin\b|\breadFileSync\s*\(|\bcreateInterface\b/;

/** Tests for a framework that is not there. */
const TESTS = /^(test|it|describe)\s*[.(]/m;

/** Sucrase keeps every line in its place. Its change of modules makes code strict, so scripts are spared it. */
async function toScript({ text, code }: Source, typed: boolean): Promise<string> {
  const modular = /^\s*(import|export)\b/m.test(code);
  if (!typed && !modular) return text;
  const { transform } = await import("sucrase");
  try {
    const transforms = [...(typed ? ["typescript" as const] : []), ...(modular ? ["imports" as const] : [])];
    return transform(text, { transforms, disableESTransforms: true }).code;
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    throw new CompileError(`solution.js:${loc?.line ?? 1}: ${message}`);
  }
}

/** The author's own trial calls could fill a cache, fail, or never end. `f.skipped?.(…)` calls nothing. */
function withoutTrials(source: Source, { name, index: defined }: Entry): Source {
  const call = new RegExp(`(?<=^(?!\\s).*)\\b${name.replace(/[$.]/g, "\\$&")}(?=\\()`, "gm");
  const after = source.code.indexOf("\n", defined);
  return edit(source, call, (match, index) =>
    after >= 0 && index > after && braceScopes(source.code, index).length === 0 ? `${match}.skipped?.` : match,
  );
}

function dialect(typed: boolean): Language {
  return {
    trivia: /\/\/.*|\/\*[\s\S]*?\*\/|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`(?:[^`\\]|\\.)*`/g,
    definition:
      /(?<![\w$.])(?:(?<owner>\w+)\.prototype\.)?(?<name>[\w$.]+)\s*(?:=\s*(?:function\b\s*\w*\s*)?)?\((?<list>(?:[^()]|\([^()]*\))*)\)\s*(?::\s*[\w |]+)?(?:=>|\{)/g,
    declaration: /\b(?:class|const|let|var|function)\s+(\w+)(?=\s*(?:[({]|=\s*(?:function|[([])))/g,
    readsInput: READS_INPUT,

    async build(source: Source, entry: Entry | undefined, workshop: Workshop): Promise<Build> {
      const loaded = entry ? withoutTrials(source, entry) : source;
      workshop.write("solution.js", await toScript(loaded, typed));
      workshop.write("driver.cjs", workshop.driver("driver.cjs"));
      const job = {
        folder: source.folder,
        name: entry?.name,
        owner: entry?.scopes.at(-1)?.name,
        hasTrials: loaded.text !== source.text || READS_INPUT.test(source.code) || TESTS.test(source.code),
      };
      return { command: workshop.command(process.execPath, ["driver.cjs", JSON.stringify(job)]), driven: entry && 3 };
    },
  };
}

export const javascript: Language = dialect(false);
export const typescript: Language = dialect(true);
