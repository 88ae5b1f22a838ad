// The exercise that the link sets, and a teacher's form for making such a link.
import type { JSX } from "preact";
import {
  EXERCISE_IDS,
  type Exercise,
  exercisesOf,
  HELP_LEVELS,
  type HelpLevel,
  parseSetting,
} from "../../check/index.js";
import { checkChoice } from "../../engine/index.js";
import { CopyButton, Menu, TextField } from "../parts/index.js";
import type { Page } from "../state/form.js";
import { writeLink } from "../state/link.js";
import { DEFAULTS, type State, type TaskField } from "../state/state.js";

export interface Task {
  readonly exercises: readonly Exercise[];
  readonly hints: HelpLevel;
  /** The same, as the command's options. */
  readonly options: string;
  /** Why there is no exercise. */
  readonly fault?: string;
}

export function taskOf({ task = {} }: State): Task {
  const holes = task["set-holes"]?.replace(/\s*([,:])\s*/g, "$1").split(/\s+/);
  const { exercise, "set-piece": piece, "set-board": board, "set-question": question, "set-mod": mod } = task;
  const { "set-width": width, "set-max-n": maxN, "set-max-k": maxK } = task;
  const setting = { exercise, piece, board, question, mod };
  try {
    if (width) checkChoice("set-width", width, ["1"]);
    const exercises = exercisesOf(parseSetting({ ...setting, holes, width, maxN, maxK }));
    const order = width && "n,width,k,row,column";
    const given = { ...setting, "max-n": maxN, "max-k": maxK, order, hints: task.hints };
    const pairs = [...Object.entries(given), ...(holes ?? []).map((hole) => ["hole", hole])];
    // Each value has been checked, but some spellings need quotes.
    const options = pairs
      .flatMap(([name, text]) => (text ? ` --${name} ${/^[\w,:.+]+$/.test(text) ? text : `"${text}"`}` : []))
      .join("");
    return { exercises, options, hints: checkChoice("hints", task.hints ?? "repair", HELP_LEVELS) };
  } catch (error) {
    return { exercises: [], options: "", hints: "verdict", fault: (error as Error).message };
  }
}

/** What a check shows under each limit on help. */
export const HELP: Record<HelpLevel, string> = {
  verdict: "only the verdict",
  case: "the verdict and a failing case",
  clues: "a failing case and clues",
  line: "clues and the wrong line",
  repair: "everything, up to the repair",
};

export function ExerciseForm({ task, ...page }: Page & { readonly task: Task }): JSX.Element {
  /** `usual` names what an empty field means. */
  const menu = (name: TaskField, label: string, usual: string, others: [string, string][]): JSX.Element => (
    <Menu
      name={name}
      label={label}
      options={[["", usual], ...others]}
      value={page.form[name]}
      onChoose={(value) => page.change({ [name]: value })}
    />
  );
  const numbers = EXERCISE_IDS.map((id): [string, string] => [id, id]);
  const limits = HELP_LEVELS.slice(0, -1).map((level): [string, string] => [level, HELP[level]]);
  const link = new URL(writeLink({ ...DEFAULTS, view: "check", task: page.state.task }), location.href).href;
  return (
    <details class="set-exercise">
      <summary>For teachers: set the exercise</summary>
      <div class="pair">
        {menu("exercise", "LeetCode's number", "by the function's name", numbers)}
        {menu("hints", "A check shows", HELP.repair, limits)}
        <TextField {...page} name="set-piece" label="Its piece" hint="knight" />
        {menu("set-question", "Its question", "the chance", [["count", "the number of walks"]])}
        <TextField {...page} name="set-mod" label="Its modulus" hint="none" />
        {menu("set-width", "Its shape", "a square", [["1", "a rectangle"]])}
        <TextField {...page} name="set-board" label="A fixed board" hint="8x8" />
        <TextField {...page} name="set-holes" label="That board's holes" hint="2,3 4,4" />
        <TextField {...page} name="set-max-n" label="The largest n" hint="as on LeetCode" />
        <TextField {...page} name="set-max-k" label="The largest k" hint="as on LeetCode" />
      </div>
      {task.fault && <p class="error">{task.fault}</p>}
      <p class="aside">
        Students who open the link do not see this form. But a link is no lock: whoever edits it gets all the help.
      </p>
      <CopyButton label="Copy the exercise's link" text={task.fault ? undefined : link} />
    </details>
  );
}
