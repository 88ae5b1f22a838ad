// The exercise that the link sets, stated in a sentence, and a teacher's form for making such a link.
import type { JSX } from "preact";
import type { Exercise } from "../../check/exercises/exercise.js";
import { EXERCISE_IDS, exercisesOf } from "../../check/exercises/index.js";
import { parseSetting } from "../../check/exercises/setting.js";
import { HINTS, type Hints } from "../../check/report.js";
import { usageOf } from "../../check/source/entry.js";
import { checkChoice } from "../../engine/index.js";
import { CopyButton } from "../parts/copy-button.js";
import { TextField } from "../parts/text-field.js";
import type { Page } from "../state/form.js";
import { writeLink } from "../state/link.js";
import { DEFAULTS, type State, type TaskField } from "../state/state.js";

export interface Task {
  readonly exercises: readonly Exercise[];
  readonly hints: Hints;
  /** The same, as the command's options. */
  readonly options: string;
  /** Why there is no exercise. */
  readonly fault?: string;
}

export function taskOf({ task = {} }: State): Task {
  const holes = task["set-holes"]?.replace(/\s*([,:])\s*/g, "$1").split(/\s+/);
  const {
    exercise,
    "set-piece": piece,
    "set-board": board,
    "set-width": width,
    "set-question": question,
    "set-mod": mod,
    "set-max-n": maxN,
    "set-max-k": maxK,
  } = task;
  try {
    if (width) checkChoice("set-width", width, ["1"]);
    const exercises = exercisesOf(parseSetting({ exercise, piece, board, holes, width, question, mod, maxN, maxK }));
    const given = {
      exercise,
      piece,
      board,
      question,
      mod,
      "max-n": maxN,
      "max-k": maxK,
      order: width && "n,width,k,row,column",
    };
    const pairs = [...Object.entries(given), ...(holes ?? []).map((hole) => ["hole", hole])];
    // Each value has been checked, but some spellings need quotes.
    const options = pairs
      .flatMap(([name, text]) => (text ? ` --${name} ${/^[\w,:.+]+$/.test(text) ? text : `"${text}"`}` : []))
      .join("");
    return { exercises, options, hints: checkChoice("hints", task.hints ?? "repair", HINTS) };
  } catch (error) {
    return { exercises: [], options: "", hints: "verdict", fault: (error as Error).message };
  }
}

export function Statement({
  task: { exercises, fault },
  judged,
}: {
  readonly task: Task;
  readonly judged?: Exercise;
}): JSX.Element {
  const exercise = exercises.find(({ id }) => id === judged?.id) ?? exercises[0];
  if (fault)
    return (
      <p class="error" role="alert">
        This exercise cannot be set: {fault}.
      </p>
    );
  return (
    <p id="exercise" class="aside">
      {exercise.statement} Write <code>{usageOf(exercise)}</code>.
      {exercises.length > 1 &&
        ` LeetCode's ${exercises.flatMap(({ id }) => (id === exercise.id ? [] : id)).join(", ")} are told by their functions' names.`}
    </p>
  );
}

export function ExerciseForm({ task, ...page }: Page & { readonly task: Task }): JSX.Element {
  const choice = (name: TaskField, label: string, options: Record<string, string>): JSX.Element => (
    <div class="field">
      <label for={name}>{label}</label>
      <select
        id={name}
        value={page.form[name]}
        onChange={({ currentTarget }) => page.change({ [name]: currentTarget.value })}
      >
        {Object.entries(options)
          .sort(([a], [b]) => Number(b === "") - Number(a === ""))
          .map(([value, words]) => (
            <option key={value} value={value}>
              {words}
            </option>
          ))}
      </select>
    </div>
  );
  const link = new URL(writeLink({ ...DEFAULTS, view: "check", task: page.state.task }), location.href).href;
  return (
    <details class="set-exercise">
      <summary>For teachers: set the exercise</summary>
      <div class="pair">
        {choice("exercise", "LeetCode's number", {
          "": "by the function's name",
          ...Object.fromEntries(EXERCISE_IDS.map((id) => [id, id])),
        })}
        {choice("hints", "The most help", {
          "": "the repair",
          ...Object.fromEntries(HINTS.slice(0, -1).map((level) => [level, `the ${level}`])),
        })}
        <TextField {...page} name="set-piece" label="Its piece" hint="knight" />
        {choice("set-question", "Its question", { "": "the chance", count: "the number of walks" })}
        <TextField {...page} name="set-mod" label="Its modulus" hint="none" />
        {choice("set-width", "Its shape", { "": "a square", 1: "a rectangle" })}
        <TextField {...page} name="set-board" label="A fixed board" hint="8x8" />
        <TextField {...page} name="set-holes" label="That board's holes" hint="2,3 4,4" />
        <TextField {...page} name="set-max-n" label="The largest n" hint="as on LeetCode" />
        <TextField {...page} name="set-max-k" label="The largest k" hint="as on LeetCode" />
      </div>
      {task.fault && <p class="error">{task.fault}</p>}
      <CopyButton label="Copy the exercise's link" text={task.fault ? undefined : link} />
    </details>
  );
}
