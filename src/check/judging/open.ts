// From a source or a program to a solution that can be asked, and the line that says how.
import type { Case, Exercise } from "../exercises/exercise.js";
import { CompileError, runnable, type Source } from "../languages/language.js";
import { type Entry, findEntry, fullName, usualOrder } from "../source/entry.js";
import type { Host, Runner, Subject } from "./host.js";
import { type Format, numbersIn, Solution, type Terms } from "./solution.js";

/** The terms that the user sets. */
export interface Request extends Omit<Terms, "order" | "format"> {
  readonly order?: readonly string[];
  readonly functionName?: string;
}

export interface Opened {
  readonly solution: Solution;
  /** Left out for a program that has no source. */
  readonly subject?: Subject;
  /** What is called, and how. */
  readonly called: string;
}

/** A probe whose numbers differ, so that a misreading does not give its answer by luck. */
export function tellingProbe({ probes }: Exercise): Case {
  const variety = (problem: Case): number => new Set(Object.values(problem)).size;
  return probes.reduce((best, problem) => (variety(problem) >= variety(best) ? problem : best));
}

const counting = ({ exercise, oneBased }: Request): string =>
  exercise.parameters.some(({ below }) => below) ? `, with squares counted from ${Number(oneBased)}` : "";

export function subjectOf(source: Source, entry: Entry | undefined, { exercise, order }: Request): Subject {
  const mostOf = (wanted: string): number => exercise.parameters.find(({ name }) => name === wanted)?.most ?? 0;
  const used = order ?? entry?.order ?? usualOrder(exercise);
  return { source, entry: entry && { ...entry, order: used }, isWide: used.map((name) => mostOf(name) >= 2 ** 31) };
}

export async function openSource(host: Host, source: Source, request: Request): Promise<Opened> {
  const { exercise, functionName } = request;
  const entry = findEntry(source, exercise, functionName);
  const order = request.order ?? entry?.order ?? usualOrder(exercise);
  async function open(called: Entry | undefined): Promise<Opened> {
    const subject = subjectOf(source, called, request);
    const runner = await host.build(subject, runnable(source, called)());
    if (!called) return { ...(await openProgram(runner, { ...request, order })), subject };
    const usual = `${usualOrder(exercise).join(", ")}`;
    const remark =
      Object.keys(exercise.functions)[0] === called.name && order.join(", ") !== usual
        ? ` (LeetCode passes ${usual})`
        : "";
    return {
      solution: new Solution(runner, { ...request, order }),
      subject,
      called: `Calling ${fullName(called)}(${order.join(", ")})${counting(request)}${remark}.`,
    };
  }
  const opened = await open(entry);
  if (!entry || functionName !== undefined || !source.language.readsInput.test(source.code)) return opened;

  // A function may work only after its program has set things up. Then the program is the solution.
  const isRight = async ({ solution }: Opened): Promise<boolean> => {
    const { verdict } = await solution.under({}).ask(tellingProbe(exercise));
    solution.restart();
    return verdict === "right";
  };
  if (await isRight(opened)) return opened;
  try {
    const program = await open(undefined);
    if (await isRight(program)) return program;
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
  }
  return opened;
}

/** Tries the usual formats of input. It takes the first that is answered rightly, or else with a likely number at all. */
export async function openProgram(runner: Runner, request: Request): Promise<Opened> {
  const { exercise, tolerance } = request;
  const order = request.order ?? usualOrder(exercise);
  const probe = tellingProbe(exercise);
  const isAnswer = (value: number): boolean =>
    Math.abs(value - Number(exercise.answer(probe))) <= (exercise.isChance ? tolerance : 0);
  const solutionFor = (format: Format): Solution => new Solution(runner, { ...request, order, format });
  const widths = [...new Set([order.length, Math.min(2, order.length), 1])];
  const formats = [false, true].flatMap((counted) => widths.map((perLine) => ({ perLine, counted, trailing: 0 })));
  let best: { format: Format; score: number } = { format: formats[0], score: 0 };
  let timeouts = 0;
  for (const format of formats) {
    // Misread input can keep a program busy, but waiting costs time: after that, only a count is still tried.
    if (timeouts > Number(format.counted)) continue;
    const candidate = solutionFor(format);
    const reply = await candidate.channel.send(candidate.inputOf([probe]));
    candidate.restart();
    if (reply.kind === "slow") timeouts++;
    if (reply.kind !== "text") continue;
    // The answer is the last number that looks like one, so that "0.1875 after 3 moves" is read rightly.
    const printed = numbersIn(reply.text).reverse();
    const likely = exercise.isChance ? printed.findIndex((word) => /\.\d/.test(word) && Number(word) <= 1) : 0;
    const right = printed
      .slice(0, likely + 4)
      .map(Number)
      .findIndex(isAnswer);
    const score =
      right >= 0 ? 3 : Number(printed[likely]) > 0 && (Number(printed[likely]) < 1 || !exercise.isChance) ? 2 : 1;
    if (score > best.score) best = { format: { ...format, trailing: Math.max(0, right >= 0 ? right : likely) }, score };
    if (score === 3) break;
  }

  let { format } = best;
  if (best.score === 3) {
    const candidate = solutionFor(format);
    const { verdict, value } = await candidate.askAfresh(probe, exercise.probes[1]);
    candidate.restart();
    // A program that reads a count and one case only gives the first answer again.
    format = {
      ...format,
      several: !isAnswer(value) && (verdict === "right" || (format.counted && verdict === "wrong")),
    };
  }
  const lines = format.perLine === order.length ? "on one line" : format.perLine === 2 ? "two a line" : "one a line";
  const input = `${format.counted ? "the number of cases and then " : ""}${order.join(", ")} ${lines}`;
  const answer =
    format.trailing > 0 ? `the number that it prints ${format.trailing} before its last` : "its last number";
  const runs = format.several ? "for each case, and for several at once" : "for each case";
  return {
    solution: solutionFor(format),
    called: `Running the program ${runs}: it is given ${input}${counting(request)}, and ${answer} is the answer.`,
  };
}
