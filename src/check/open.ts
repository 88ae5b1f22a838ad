// From a source or a program to a solution that can be asked, and the line that says how.
import { knightProbability } from "../index.js";
import { type Argument, type Case, LEETCODE } from "./cases/order.js";
import { CompileError, type Host, type Runner } from "./host.js";
import { type Format, type Manner, numbersIn, Solution } from "./solution.js";
import { type EntryPoint, findEntry, fullName, orderOf } from "./source/entry.js";
import { adaptations, runnable, type Source } from "./source/source.js";

export interface Options extends Omit<Manner, "order" | "format"> {
  readonly order?: readonly Argument[];
  readonly functionName?: string;
  readonly seed: number;
}

export interface Opened {
  readonly solution: Solution;
  /** Left out for a program. */
  readonly entry?: EntryPoint;
  /** What is called, and how. */
  readonly called: string;
}

/** All four numbers differ, and the answer, 3/16, is not one that a misreading would give by luck. */
const PROBE: Case = { n: 5, k: 3, row: 1, column: 2 };
const PROBE_ANSWER = knightProbability(PROBE.n, PROBE.k, PROBE.row, PROBE.column);
const SECOND_PROBE: Case = { n: 5, k: 1, row: 0, column: 1 };
const FORMATS: Format[] = [false, true].flatMap((counted) =>
  ([4, 2, 1] as const).map((perLine) => ({ perLine, counted, trailing: 0 })),
);

const counting = ({ oneBased }: Options): string => `with squares counted from ${Number(oneBased)}`;

export async function openSource(host: Host, source: Source, options: Options): Promise<Opened> {
  const entry = findEntry(source, options.functionName);
  const order = options.order ?? (entry ? orderOf(entry) : LEETCODE);
  const build = (called: EntryPoint | undefined): Promise<Runner> =>
    host.build({ source, entry: called }, runnable(source, adaptations(source, called)));
  const asProgram = async (): Promise<Opened> => openProgram(await build(undefined), { ...options, order });
  if (!entry) return asProgram();

  const runner = await build(entry);
  const remark =
    /^knight/.test(entry.name) && `${order}` !== `${LEETCODE}` ? " (LeetCode passes n, k, row, column)" : "";
  const opened = {
    solution: new Solution(runner, { ...options, order }),
    entry,
    called: `Calling ${fullName(entry)}(${order.join(", ")}), ${counting(options)}${remark}.`,
  };
  if (options.functionName !== undefined || !source.language.readsInput.test(source.code)) return opened;

  // A function may work only after its program has set things up. Then the program is the solution.
  const probe = new Solution(runner, opened.solution.manner);
  const { verdict } = await probe.ask(PROBE);
  probe.restart();
  if (verdict === "right") return opened;
  try {
    const program = await asProgram();
    if ((await program.solution.ask(PROBE)).verdict === "right") return program;
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
  }
  return opened;
}

/** Tries the usual formats of input. It takes the first that is answered rightly, or else with a chance at all. */
export async function openProgram(runner: Runner, options: Options): Promise<Opened> {
  const order = options.order ?? LEETCODE;
  const solutionFor = (format: Format): Solution => new Solution(runner, { ...options, order, format });
  let best = { format: FORMATS[0], score: 0 };
  let timeouts = 0;
  for (const format of FORMATS) {
    // Misread input can keep a program busy, but waiting is dear: after that, only a count is still tried.
    if (timeouts > Number(format.counted)) continue;
    const candidate = solutionFor(format);
    const reply = await candidate.channel.send(candidate.inputOf([PROBE]));
    candidate.restart();
    if (reply.kind === "slow") timeouts++;
    if (reply.kind !== "text") continue;
    // The answer is the last number that looks like a chance, so that "0.1875 after 3 moves" is read rightly.
    const printed = numbersIn(reply.text).reverse();
    const chance = printed.findIndex((word) => /\.\d/.test(word) && Number(word) <= 1);
    const right = printed
      .slice(0, chance + 4)
      .findIndex((word) => Math.abs(Number(word) - PROBE_ANSWER) <= options.tolerance);
    const score = right >= 0 ? 3 : Number(printed[chance]) > 0 && Number(printed[chance]) < 1 ? 2 : 1;
    if (score > best.score) best = { format: { ...format, trailing: Math.max(0, right >= 0 ? right : chance) }, score };
    if (score === 3) break;
  }

  let { format } = best;
  if (best.score === 3) {
    const candidate = solutionFor(format);
    const { verdict, value } = await candidate.askAfresh(PROBE, SECOND_PROBE);
    candidate.restart();
    // A program that reads a count and one case only gives the first answer again.
    const goesOn = format.counted && verdict === "wrong" && Math.abs(value - PROBE_ANSWER) > options.tolerance;
    format = { ...format, several: verdict === "right" || goesOn };
  }
  const lines = { 4: "on one line", 2: "two a line", 1: "one a line" }[format.perLine];
  const input = `${format.counted ? "the number of cases and then " : ""}${order.join(", ")} ${lines}`;
  const answer =
    format.trailing > 0 ? `the number that it prints ${format.trailing} before its last` : "its last number";
  const runs = format.several ? "for each case, and for several at once" : "for each case";
  return {
    solution: solutionFor(format),
    called: `Running the program ${runs}: it is given ${input}, ${counting(options)}, and ${answer} is the answer.`,
  };
}
