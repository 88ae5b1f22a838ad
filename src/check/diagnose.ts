// Why a solution fails, from its behaviour alone.
import type { Leap } from "../text/terms.js";
import { bySize, type Case, describeCase } from "./cases/order.js";
import { centre, corners, LEETCODE_RANGE, span } from "./cases/sets.js";
import { type Fault, sum } from "./faults/fault.js";
import { knownFaults } from "./faults/index.js";
import { leapsFault } from "./faults/leaps.js";
import { duration, outcomeOf } from "./report.js";
import type { Solution, Trial } from "./solution.js";

export type Diagnosis = Pick<Fault, "cause" | "advice" | "leaps" | "tentative">;

/** Where the models differ from the truth and from one another. Few moves, so that any solution is quick. */
const EVIDENCE: Case[] = [
  ...span(1, 9).flatMap((k) => [{ n: 3, k, row: 0, column: k % 2 }]),
  centre(3, 2),
  ...[1, 2, 3].flatMap((k) => corners(5, k)),
  ...span(0, 4).flatMap((k) => [centre(9, k), { n: 6, k, row: 1, column: 3 }, { n: 7, k, row: 5, column: 2 }]),
];
/** A model must foretell at least this many wrong answers. */
const LEAST_EVIDENCE = 3;
/** Rounding to five decimals, and single precision. */
const [ABSOLUTE_FIT, RELATIVE_FIT] = [5.1e-6, 1e-5];

function fits(fault: Fault, { problem, value, verdict }: Trial): boolean {
  const predicted = fault.predict(problem);
  if (predicted === undefined) return true;
  if (Number.isNaN(predicted)) return verdict !== "slow" && !Number.isFinite(value);
  return Math.abs(value - predicted) <= ABSOLUTE_FIT + RELATIVE_FIT * Math.abs(predicted);
}

/** The one cause whose model gives every answer seen, if there is just one. */
export async function diagnoseByModels(solution: Solution, failure: Trial): Promise<Diagnosis | undefined> {
  const { n, k } = failure.problem;
  const seen = [...solution.trials.filter(({ problem }) => problem.k <= 2 && problem.n <= 4), failure];
  // An overflow shows only from the failure's own number of moves on.
  const around =
    k <= 5 ? [] : [k - 1, k, k + 1].flatMap((h) => [n, 13, LEETCODE_RANGE.n].map((side) => centre(side, h)));
  const table = failure.verdict === "wrong" && k <= 2 ? await measureLeaps(solution) : [];
  let faults = [...table, ...knownFaults()].filter((fault) => seen.every((trial) => fits(fault, trial)));
  for (const problem of [...EVIDENCE, ...around.filter((one) => one.k <= LEETCODE_RANGE.k)]) {
    if (faults.length === 0) return undefined;
    const trial = await solution.ask(problem);
    if (trial.verdict === "slow") return undefined;
    seen.push(trial);
    faults = faults.filter((fault) => fits(fault, trial));
  }
  const failures = seen.filter(({ verdict }) => verdict !== "right");
  faults = faults.filter(
    (fault) => failures.filter(({ problem }) => fault.predict(problem) !== undefined).length >= LEAST_EVIDENCE,
  );
  return new Set(faults.map(({ cause }) => cause)).size === 1 ? faults[0] : undefined;
}

/**
 * After one move the answer is the share of the leaps that land. One line nearer an edge, just the
 * leaps of one length drop out, so differences along both axes give each leap's own share.
 */
async function measureLeaps(solution: Solution): Promise<Fault[]> {
  const [reach, n] = [3, 7];
  const answers: number[][] = span(0, n - 1).map(() => []);
  for (const row of span(0, n - 1)) {
    for (const column of span(0, n - 1)) {
      const { value } = await solution.ask({ n, k: 1, row, column });
      if (!Number.isFinite(value)) return [];
      answers[row][column] = value;
    }
  }
  // Lines with signs, whose sum keeps only the leaps that move this far along the axis.
  const picking = (step: number): [line: number, sign: number][] => {
    if (step === 0)
      return [
        [0, 1],
        [n - 1, 1],
        [reach, -1],
      ];
    return step < 0
      ? [
          [-step, 1],
          [-step - 1, -1],
        ]
      : [
          [n - 1 - step, 1],
          [n - step, -1],
        ];
  };
  const shares = span(-reach, reach).flatMap((a) =>
    span(-reach, reach).map((b) => {
      const terms = picking(a).flatMap(([row, s]) => picking(b).map(([column, t]) => s * t * answers[row][column]));
      return { leap: [a, b] as Leap, share: sum(terms) };
    }),
  );
  // It divides by 8, or by the length of its table.
  for (const divisor of [8, 7, 9, 6, 10, 4]) {
    const counts = shares.map(({ share }) => share * divisor);
    if (counts.some((count) => count < -0.5 || count > 3.5 || Math.abs(count - Math.round(count)) > 1e-3)) continue;
    const table = shares.flatMap(({ leap }, i) => span(1, Math.round(counts[i])).map(() => leap));
    const fault = leapsFault(table, divisor);
    const changes = [fault.leaps?.missing.length ?? 0, fault.leaps?.extra.length ?? 0];
    // With over half of the table changed, it is another piece or another fault.
    return Math.max(...changes) > 0 && Math.max(...changes) <= 4 && [8, table.length].includes(divisor) ? [fault] : [];
  }
  return [];
}

/** For a case that is right alone: finds an earlier call after which it fails. */
export async function diagnoseState(
  solution: Solution,
  history: Case[],
  failure: Trial,
): Promise<Diagnosis | undefined> {
  const failsAfter = async (calls: Case[]): Promise<Trial | undefined> => {
    const trial = await solution.askAfresh(...calls, failure.problem);
    return trial.verdict === "right" ? undefined : trial;
  };
  let calls = history;
  let repeated = await failsAfter(calls);
  // What does not happen again is chance, not state.
  if (!repeated) return undefined;
  while (calls.length > 1) {
    const [early, late] = [calls.slice(0, calls.length >> 1), calls.slice(calls.length >> 1)];
    const afterLate = await failsAfter(late);
    const next = afterLate ?? (await failsAfter(early));
    if (!next) break;
    [calls, repeated] = [afterLate ? late : early, next];
  }
  const first =
    calls.length === 1 ? describeCase(calls[0]) : `${calls.length} other cases, from ${describeCase(calls[0])} on`;
  return {
    cause: "state",
    advice: [
      "it keeps something between calls. Look for a global, a static or class variable, or a default argument. Alone the case is right, but not second:",
      `  first   ${first}`,
      `  second  ${describeCase(failure.problem)}: ${outcomeOf(repeated)}`,
    ].join("\n"),
  };
}

/** A knight has 8 leaps, of which 3 or more stay on any board where the time can matter. */
const LEAST_GROWTH = 2.5;

/** Times the failing start with more and more moves. Gives the first trial that is too slow, and perhaps the cause. */
export async function diagnoseGrowth(solution: Solution, failure: Trial): Promise<[Trial, Diagnosis | undefined]> {
  const { timeLimit } = solution.manner;
  const deadline = performance.now() + 3000 * timeLimit;
  const rungs: Trial[] = [];
  let top = failure;
  for (const k of span(0, failure.problem.k - 1)) {
    if (performance.now() > deadline) return [failure, undefined];
    const problem = { ...failure.problem, k };
    const known = solution.trials.find((trial) => bySize(trial.problem, problem) === 0);
    const trial = known ?? (await solution.ask(problem));
    if (trial.verdict !== "right") {
      if (trial.verdict === failure.verdict) top = trial;
      break;
    }
    rungs.push(trial);
  }
  if (rungs.length < 4) return [top, undefined];
  // The fastest rung is what a call costs anyway.
  const overhead = Math.min(...rungs.map(({ seconds }) => seconds));
  const last: Trial[] = [];
  for (const rung of rungs.slice(-3)) {
    // One pause of the machine can fake a growth or hide it, so a short time is taken twice.
    const again = rung.seconds < timeLimit / 4 ? await solution.ask(rung.problem) : rung;
    last.push(again.verdict === "right" && again.seconds < rung.seconds ? again : rung);
  }
  const [a, b, c] = last.map(({ seconds }) => seconds - overhead);
  // The last rung must be near the limit: an endless loop at one k is no growth.
  if (!(c > timeLimit / 40 && c > LEAST_GROWTH * b && c > LEAST_GROWTH ** 2 * a)) return [top, undefined];
  const times = last.map(({ problem, seconds }) => `${duration(seconds)} at k = ${problem.k}`).join(", ");
  const advice = `it follows every path: the last move multiplied its time by ${(c / b).toFixed(1)} (${times}). Keep one value for each square and number of moves, in a memo or a table.`;
  return [top, { cause: "exponential", advice }];
}
