// What a learner starts from: the statement, a starter, and the hints, one at a time.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Exercise, HINT_TOPICS, handoutOf, hintOf, reveals, usageOf } from "../../check/index.js";
import { Menu } from "../parts/menu.js";
import { HELP, type Task } from "./exercise.js";

interface Props {
  readonly task: Task;
  /** The exercise that the last check took the code for. */
  readonly judged?: Exercise;
  readonly isOpen: boolean;
  readonly onStart: (exercise: Exercise) => void;
}

function Hints({ exercise }: { readonly exercise: Exercise }): JSX.Element {
  const [count, setCount] = useState(0);
  const isDone = count === HINT_TOPICS.length;
  return (
    <>
      <div aria-live="polite">
        {HINT_TOPICS.slice(0, count).map((topic) => (
          <p key={topic}>{hintOf(exercise, topic)}</p>
        ))}
      </div>
      <button type="button" aria-disabled={isDone} onClick={() => isDone || setCount(count + 1)}>
        {count === 0 ? "Stuck? Show a hint" : "Show the next hint"}
      </button>
    </>
  );
}

export function Statement({ task: { exercises, hints }, judged, isOpen, onStart }: Props): JSX.Element {
  const [choice, setChoice] = useState({ id: "", judged });
  const id = (choice.judged === judged && choice.id) || (judged?.id ?? choice.id);
  const exercise = exercises.find((one) => one.id === id) ?? exercises[0];
  const { title, paragraphs } = useMemo(() => handoutOf(exercise), [exercise]);
  return (
    <>
      <details id="statement" class="statement" open={isOpen}>
        <summary>
          {title}: write <code>{usageOf(exercise)}</code>
        </summary>
        {exercises.length > 1 && (
          <Menu
            name="shown-exercise"
            label="Exercise"
            options={exercises.map((one) => [one.id, `${one.id}. ${one.teaching.title}`])}
            value={exercise.id}
            onChoose={(chosen) => setChoice({ id: chosen, judged })}
          />
        )}
        {paragraphs.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
        <button type="button" onClick={() => onStart(exercise)}>
          Start from an empty solution
        </button>
        {reveals(hints, "clues") && <Hints key={exercise.id} exercise={exercise} />}
      </details>
      {hints !== "repair" && <strong>This link limits help: a check shows {HELP[hints]}.</strong>}
    </>
  );
}
