// From a file or a command to a solution that can be asked, and the line that says how.
import { dirname, extname, resolve } from "node:path";
import { shown } from "../../text/terms.js";
import { type Argument, type Case, LEETCODE } from "../cases/order.js";
import { readText } from "../files.js";
import { codeOf, findEntry, fullName, orderOf, renameEarlier } from "./entry.js";
import { LANGUAGES } from "./languages/index.js";
import type { Build, Language, Source } from "./languages/language.js";
import { type Layout, type Manner, Solution } from "./solution.js";
import { CompileError, type Workshop } from "./workshop.js";

export interface Options extends Omit<Manner, "order" | "layout"> {
  readonly order?: readonly Argument[];
  readonly functionName?: string;
}

export interface Opened {
  readonly solution: Solution;
  /** What is called, and how. */
  readonly called: string;
}

/** A thousand times a usual solution. */
const MOST_BYTES = 1e6;
/** All four numbers differ, and the answer, 3/16, is not one that a misreading would give by luck. */
const PROBE: Case = { n: 5, k: 3, row: 1, column: 2 };
const LAYOUTS: Layout[] = [false, true].flatMap((counted) =>
  ([4, 2, 1] as const).map((perLine) => ({ perLine, counted })),
);

const counting = ({ oneBased }: Options): string => `with squares counted from ${Number(oneBased)}`;

export async function readSolution(file: string): Promise<{ language: Language; source: Source }> {
  const saved = await readText(file, MOST_BYTES);
  const language = LANGUAGES.get(extname(file).toLowerCase());
  if (!language) {
    const known = [...LANGUAGES.keys()].join(" ");
    throw new RangeError(`${shown(file)} must end in one of ${known}; for another language use --run "COMMAND"`);
  }
  // Code that is copied from a web page brings its no-break spaces along.
  const text = renameEarlier(saved.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " "), language);
  return { language, source: { text, code: codeOf(text, language), folder: dirname(resolve(file)) } };
}

export async function openFile(
  language: Language,
  source: Source,
  options: Options,
  workshop: Workshop,
): Promise<Opened> {
  const entry = findEntry(source.code, language, options.functionName);
  const order = options.order ?? (entry ? orderOf(entry) : LEETCODE);
  const asProgram = async (): Promise<Opened> =>
    openProgram(await language.build(source, undefined, workshop), { ...options, order });
  if (!entry) return asProgram();

  const build = await language.build(source, entry, workshop);
  const remark =
    /^knight/.test(entry.name) && `${order}` !== `${LEETCODE}` ? " (LeetCode passes n, k, row, column)" : "";
  const opened = {
    solution: new Solution(build, { ...options, order }),
    called: `Calling ${fullName(entry)}(${order.join(", ")}), ${counting(options)}${remark}.`,
  };
  if (options.functionName !== undefined || !language.readsInput.test(source.code)) return opened;

  // A function may work only after its program has set things up. Then the program is the solution.
  const probe = new Solution(build, opened.solution.manner);
  const { verdict } = await probe.ask(PROBE);
  probe.restart();
  if (verdict === "right") return opened;
  try {
    const program = await asProgram();
    if ((await program.solution.ask(PROBE)).verdict === "right") return program;
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
  }
  return { ...opened, solution: new Solution(await language.build(source, entry, workshop), opened.solution.manner) };
}

/** Tries the usual layouts of input. It takes the first that is answered rightly, or else with a chance at all. */
export async function openProgram(build: Build, options: Options): Promise<Opened> {
  const order = options.order ?? LEETCODE;
  let best = { layout: LAYOUTS[0], score: 0 };
  let timeouts = 0;
  for (const layout of LAYOUTS) {
    // Misread input can keep a program busy, but waiting is dear: after that, only a count is still tried.
    if (timeouts > Number(layout.counted)) continue;
    const candidate = new Solution(build, { ...options, order, layout });
    const { verdict, value } = await candidate.ask(PROBE);
    candidate.restart();
    const score = verdict === "right" ? 3 : value > 0 && value < 1 ? 2 : Number(verdict === "wrong");
    if (score > best.score) best = { layout, score };
    if (verdict === "right") break;
    if (verdict === "slow") timeouts++;
  }
  const { layout } = best;
  const lines = { 4: "on one line", 2: "two a line", 1: "one a line" }[layout.perLine];
  const input = `${layout.counted ? "the count 1 and then " : ""}${order.join(", ")} ${lines}`;
  return {
    solution: new Solution(build, { ...options, order, layout }),
    called: `Running the program for each case: it is given ${input}, ${counting(options)}, and its last number is the answer.`,
  };
}
