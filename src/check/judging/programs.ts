// How a whole program wants its input, and which exercise it is for. Both are found by trying.
import { nearestCase, withMoves, withValues } from "../exercises/case.js";
import { type Exercise, usualOrder } from "../exercises/exercise.js";
import { probesOf, tellingProbe } from "./draw.js";
import type { Runner } from "./host.js";
import { type Format, inputOf, numbersIn, Solution, type Terms } from "./solution.js";

/** How well a program's output fits, from the worst up. */
const FITS = ["nothing", "any output", "likely", "right"] as const;
type Fit = (typeof FITS)[number];

/** The answer is the last number that looks like one, so that "0.1875 after 3 moves" is read rightly. */
function fitOf(output: string, expected: number, { exercise, tolerance }: Terms): { fit: Fit; trailing: number } {
  const { isChance } = exercise;
  const words = numbersIn(output).reverse();
  const likely = isChance ? words.findIndex((word) => /\.\d/.test(word) && Number(word) <= 1) : 0;
  const right = words
    .slice(0, likely + 4)
    .findIndex((word) => Math.abs(Number(word) - expected) <= (isChance ? tolerance : 0));
  if (right >= 0) return { fit: "right", trailing: right };
  const value = Number(words[likely]);
  return { fit: value > 0 && (value < 1 || !isChance) ? "likely" : "any output", trailing: Math.max(0, likely) };
}

/** Tries the usual formats of input, and takes the first that fits best. */
async function findFormat(runner: Runner, terms: Terms, isLikeliest: boolean): Promise<{ format: Format; fit: Fit }> {
  const { exercise, order, timeLimit } = terms;
  const probe = tellingProbe(exercise);
  const expected = Number(exercise.answer(probe));
  const widths = [...new Set([order.length, Math.min(2, order.length), 1])];
  const formats = [false, true].flatMap((isCounted) => widths.map((perLine) => ({ perLine, isCounted, trailing: 0 })));
  let best: { format: Format; fit: Fit } = { format: formats[0], fit: "nothing" };
  let timeouts = 0;
  for (const format of formats) {
    // Misread input can keep a program busy, and waiting costs time: after that, only a count is still tried,
    // and only for the likeliest exercise.
    if (timeouts > Number(isLikeliest && format.isCounted)) continue;
    const channel = runner.open(timeLimit);
    const reply = await channel.send(inputOf({ ...terms, format }, [probe]));
    channel.restart();
    // An endless loop may also end when its counter overflows.
    if (reply.kind === "slow" || (reply.kind === "error" && terms.language?.errors.kinds.overflow?.test(reply.message)))
      timeouts++;
    if (reply.kind !== "text") continue;
    const { fit, trailing } = fitOf(reply.text, expected, terms);
    if (FITS.indexOf(fit) > FITS.indexOf(best.fit)) best = { format: { ...format, trailing }, fit };
    if (fit === "right") break;
  }
  if (best.fit !== "right") return best;

  const solution = new Solution(runner, { ...terms, format: best.format });
  const second =
    probesOf(exercise).findLast((other) => Math.abs(Number(exercise.answer(other)) - expected) > 0.01) ?? probe;
  const { verdict, value } = await solution.askAfresh(second, [probe]);
  solution.restart();
  // A program that reads one case only gives the first answer again.
  const isRepeated = Math.abs(value - expected) <= terms.tolerance;
  const takesSeveral = !isRepeated && (verdict === "right" || (best.format.isCounted && verdict === "wrong"));
  return { format: { ...best.format, takesSeveral }, fit: "right" };
}

/** Whether the last number of its input makes any difference to what it prints, or it prints a chance where one is asked. */
async function readsEveryNumber(solution: Solution): Promise<boolean> {
  const { exercise, order } = solution.terms;
  // With a few moves, even a wrong answer depends on the start.
  const probe = withMoves(tellingProbe(exercise), 3);
  const last = order[order.length - 1];
  const answers = new Set<string>();
  let isChance = false;
  const varied = [0, 1, 2].map((value) =>
    last === exercise.moves.name ? withMoves(probe, value + 4) : withValues(probe, { [last]: value }),
  );
  for (const problem of varied.flatMap((one) => nearestCase(exercise, one))) {
    const { verdict, text, value } = await solution.probe(problem);
    isChance ||= exercise.isChance && value > 0 && value < 1;
    if (verdict === "right" || verdict === "wrong") answers.add(text);
  }
  solution.restart();
  return isChance || answers.size > 1;
}

export interface ProgramRequest extends Omit<Terms, "exercise" | "order" | "format"> {
  readonly exercises: readonly Exercise[];
  readonly order?: readonly string[];
}

/**
 * Takes the exercise that the program answers rightly. Failing that, it takes one that its code speaks of, or the one
 * with the most numbers that the program reads all of. `isGuess` says that it came to that.
 */
export async function openProgram(
  runner: Runner,
  request: ProgramRequest,
  code: string,
): Promise<{ solution: Solution; isGuess: boolean }> {
  const { exercises } = request;
  const spokenOf = exercises.filter(({ signature }) => signature.topic.test(code));
  const guesses: Solution[] = [];
  const answering: Solution[] = [];
  for (const exercise of new Set([...spokenOf, ...exercises])) {
    const terms = { ...request, exercise, order: request.order ?? usualOrder(exercise) };
    const { format, fit } = await findFormat(runner, terms, guesses.length === 0);
    const solution = new Solution(runner, { ...terms, format });
    // Only one exercise has a fraction for its answer.
    if (fit === "right" || (fit === "likely" && exercise.isChance)) return { solution, isGuess: false };
    // A program that never answers would keep each other exercise waiting too.
    if (spokenOf.length === 1 && fit === "nothing" && guesses.length === 0) return { solution, isGuess: false };
    guesses.push(solution);
    if (fit !== "nothing") answering.push(solution);
  }
  if (exercises.length === 1 || spokenOf.length === 1) return { solution: guesses[0], isGuess: false };
  for (const solution of answering.toSorted((a, b) => b.terms.order.length - a.terms.order.length))
    if (await readsEveryNumber(solution)) return { solution, isGuess: true };
  return { solution: guesses[0], isGuess: true };
}
