// One student's mark.
import { copyFileSync, rmSync } from "node:fs";
import { basename, relative } from "node:path";
import {
  ChoiceError,
  type Exercise,
  GROUPS,
  type Group,
  groupsOf,
  NoSolutionError,
  type Report,
  sum,
} from "../check/index.js";
import { type CheckRequest, checkSaved } from "../check/node.js";
import { shown } from "../engine/index.js";
import { rankAttempts } from "./attempts.js";
import type { Student } from "./sites.js";
import { restoreNames, type Staged, stage } from "./staging.js";

export interface MarkingRequest extends CheckRequest {
  /** It is the teacher's, whatever a student's code may look like. */
  readonly exercise: Exercise;
  /** The groups in which it has cases, each with its share of 100 points. */
  readonly shares: readonly { readonly name: Group; readonly points: number }[];
}

export interface Mark {
  readonly student: Student;
  /** The file that was judged, as the teacher knows it, and under its own name. */
  readonly file?: string;
  readonly ownName?: string;
  /** The names of the other attempts. */
  readonly others: readonly string[];
  readonly report?: Report;
  /** Without a report: why nothing was judged. */
  readonly reason?: string;
  /** From 0 to 1, or null where the marker's machine was at fault. */
  readonly score: number | null;
}

/** A group's share of 100 points, and what became of its cases. */
export type Points = Report["groups"][number] & { readonly points: number; readonly earned: number };

const USUAL_WEIGHTS = "10,30,25,35";
/** A class shares the processors, so the search for a repair gets this share of its usual work. */
const PATIENCE = 0.4;
const ARCHIVE = /\.(zip|rar|7z|tar|tgz|gz|bz2|xz|jar)$/i;
/** The ending that staging gives to typed text. */
const TYPED = /(?<=\.html)\.md$/;
const HEADER = /\.(h|hpp|hh)$/i;

export function markingRequest(request: CheckRequest, weightsText = USUAL_WEIGHTS): MarkingRequest {
  const weights = weightsText
    .split(",")
    .map((text) => (/^\s*(\d+\.?\d*|\.\d+)%?\s*$/.test(text) ? Number.parseFloat(text) : Number.NaN));
  if (weights.length !== GROUPS.length || !(sum(weights) > 0 && sum(weights) < Infinity))
    throw new RangeError(
      `weights must be four numbers from 0 up, not all 0, for the groups ${GROUPS.join(", ")}; got ${shown(weightsText)}`,
    );
  const [exercise] = request.options.exercises;
  const names = groupsOf(exercise);
  const weightOf = (count: number): number => sum(names.slice(0, count).map((name) => weights[GROUPS.indexOf(name)]));
  if (weightOf(names.length) === 0)
    throw new RangeError(`exercise ${exercise.id} has no case in the groups that --weights ${weightsText} counts`);
  // A group without cases gives its share to the others. Rounding the running total keeps the sum at 100.
  const hundredths = (count: number): number => Math.round((1e4 * weightOf(count)) / weightOf(names.length));
  const shares = names.map((name, i) => ({ name, points: (hundredths(i + 1) - hundredths(i)) / 100 }));
  const options = { ...request.options, exercises: [exercise], isMarking: true, patience: PATIENCE };
  return { ...request, options, exercise, shares, lanes: 1 };
}

/** Code that was not run loses every group. */
export function pointsOf(report: Report | undefined, { shares }: MarkingRequest): Points[] {
  return shares.map(({ name, points }) => {
    const { verdict = "error", failure } = report?.groups.find((group) => group.name === name) ?? {};
    return { name, verdict, failure, points, earned: verdict === "right" ? points : 0 };
  });
}

const scoreOf = (points: readonly Points[]): number => Math.round(100 * sum(points.map(({ earned }) => earned))) / 1e4;

function whyNothing({ origins, faults }: Staged): string {
  const names = [...origins.keys()].map((path) => basename(path).replace(TYPED, ""));
  const archives = names.filter((name) => ARCHIVE.test(name));
  if (faults.length > 0) return faults.join("; ");
  if (archives.length > 0) return `${archives.join(", ")} was not opened: only a zip file is, and none inside another`;
  return names.length > 0
    ? `no solution in a language that check knows, only ${names.slice(0, 5).join(", ")}`
    : "nothing was sent";
}

async function checkChosen(file: string, root: string, request: MarkingRequest): Promise<Report> {
  try {
    return await checkSaved({ file, root }, request);
  } catch (error) {
    if (!(error instanceof ChoiceError)) throw error;
    // Nobody is there to choose among its functions, so the last is taken.
    const options = { ...request.options, functionName: error.names.at(-1) };
    return checkSaved({ file, root }, { ...request, options });
  }
}

async function markStaged(student: Student, staged: Staged, request: MarkingRequest): Promise<Mark> {
  const { root, origins } = staged;
  // A class in C++ may stand whole in its header, which is then checked as a file of C++.
  const headers = new Map([...origins.keys()].filter((path) => HEADER.test(path)).map((path) => [`${path}.cxx`, path]));
  for (const [copy, header] of headers) copyFileSync(header, copy);
  const ranked = await rankAttempts(root, [...origins.keys(), ...headers.keys()], request.options);
  for (const copy of headers.keys()) if (copy !== ranked[0]?.file) rmSync(copy);
  const [best, ...rest] = ranked.map(({ file, isAttempt }) => ({ file, isAttempt, own: headers.get(file) ?? file }));
  if (!best) return { student, others: [], reason: whyNothing(staged), score: 0 };
  restoreNames(student, staged, best.file);

  const others = rest.filter(({ isAttempt }) => isAttempt).map(({ own }) => relative(root, own));
  const known = { student, file: origins.get(best.own), ownName: relative(root, best.own).replace(TYPED, ""), others };
  try {
    const report = await checkChosen(best.file, root, request);
    return { ...known, report, score: scoreOf(pointsOf(report, request)) };
  } catch (error) {
    const message = (error as Error).message.replaceAll(`${root}/`, "");
    const isTheirs = error instanceof NoSolutionError;
    return { ...known, reason: [...staged.faults, message].join("; "), score: isTheirs ? 0 : null };
  }
}

/** Never throws: any fault but the student's own gives no mark. */
export async function markStudent(student: Student, request: MarkingRequest): Promise<Mark> {
  let staged: Staged | undefined;
  try {
    staged = await stage(student);
    return await markStaged(student, staged, request);
  } catch (error) {
    return { student, others: [], reason: (error as Error).message, score: null };
  } finally {
    if (staged) rmSync(staged.root, { recursive: true, force: true });
  }
}
