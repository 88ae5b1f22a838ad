// What a learner starts from: the statement, and the hints, one at a time.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Exercise, HINT_TOPICS, handoutOf, hintOf, reveals, usageOf } from "../../check/index.js";
import { Button, Menu, Unbroken } from "../parts/index.js";
import { HELP, type Task } from "./exercise.js";

interface Props {
  readonly task: Task;
  /** The exercise that the last check took the code for. It is shown until another is chosen. */
  readonly judged?: Exercise;
  readonly isOpen: boolean;
  /** The buttons that put code into the editor. */
  readonly starts: (exercise: Exercise) => ComponentChildren;
}

const paragraphsOf = (texts: readonly string[]): JSX.Element[] =>
  texts.map((text) => (
    <p key={text}>
      <Unbroken text={text} />
    </p>
  ));

export function Statement({ task: { exercises, hints }, judged, isOpen, starts }: Props): JSX.Element {
  const [chosenId, setChosenId] = useState(judged?.id);
  useLayoutEffect(() => judged && setChosenId(judged.id), [judged?.id]);
  const exercise = exercises.find(({ id }) => id === chosenId) ?? exercises[0];
  const { title, paragraphs } = useMemo(() => handoutOf(exercise), [exercise]);
  const [hintCounts, setHintCounts] = useState<Record<string, number>>({});
  const count = reveals(hints, "clues") ? (hintCounts[exercise.id] ?? 0) : 0;
  return (
    <>
      <details id="statement" open={isOpen}>
        <summary>
          {title}: write <code>{usageOf(exercise)}</code>
        </summary>
        {exercises.length > 1 && (
          <Menu
            name="shown-exercise"
            label="Exercise"
            options={exercises.map((one) => [one.id, `${one.id}. ${one.teaching.title}`])}
            value={exercise.id}
            onChoose={setChosenId}
          />
        )}
        {paragraphsOf(paragraphs)}
      </details>
      {hints !== "repair" && <strong>This link limits help: a check shows {HELP[hints]}.</strong>}
      <div class="buttons">
        {starts(exercise)}
        {reveals(hints, "clues") && (
          <Button
            label="Give me a hint"
            isOff={count === HINT_TOPICS.length}
            onPress={() => setHintCounts({ ...hintCounts, [exercise.id]: count + 1 })}
          />
        )}
      </div>
      <div id="hints-shown" aria-live="polite">
        {paragraphsOf(HINT_TOPICS.slice(0, count).map((topic) => hintOf(exercise, topic)))}
      </div>
    </>
  );
}
