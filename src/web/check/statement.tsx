// What a learner starts from: the statement, and the hints, one at a time.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Exercise, HINT_TOPICS, handoutOf, hintOf, reveals, usageOf } from "../../check/index.js";
import { Button, Menu, Unbroken } from "../parts/index.js";
import { HELP, type Task } from "./exercise.js";

interface Props {
  readonly task: Task;
  /** The exercise that the last check took the code for. It is shown until another is chosen. */
  readonly judged?: Exercise;
  readonly isOpen: boolean;
  /** The starter's language. */
  readonly language: string;
  readonly onStart: (exercise: Exercise) => void;
  readonly onExample: () => void;
}

const paragraphsOf = (texts: readonly string[]): JSX.Element[] =>
  texts.map((text) => (
    <p key={text}>
      <Unbroken text={text} />
    </p>
  ));

export function Statement({ task, judged, isOpen, language, onStart, onExample }: Props): JSX.Element {
  const { exercises, hints, options } = task;
  const [chosenId, setChosenId] = useState(judged?.id);
  useLayoutEffect(() => judged && setChosenId(judged.id), [judged?.id]);
  const exercise = exercises.find(({ id }) => id === chosenId) ?? exercises[0];
  const { title, paragraphs } = useMemo(() => handoutOf(exercise), [exercise]);
  const [hintCounts, setHintCounts] = useState<Record<string, number>>({});
  const hasHints = reveals(hints, "clues");
  const count = hasHints ? (hintCounts[exercise.id] ?? 0) : 0;
  const nextHint = (): void => setHintCounts({ ...hintCounts, [exercise.id]: count + 1 });
  useLayoutEffect(() => {
    document.querySelector("#hints-shown > :last-child")?.scrollIntoView({ block: "nearest" });
  }, [count]);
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
        <Button label={`Start in ${language}`} onPress={() => onStart(exercise)} />
        {hasHints && <Button label="Give me a hint" isOff={count === HINT_TOPICS.length} onPress={nextHint} />}
        {options === "" && <Button label="Try an example with a slip" onPress={onExample} />}
      </div>
      <div id="hints-shown" aria-live="polite">
        {paragraphsOf(HINT_TOPICS.slice(0, count).map((topic) => hintOf(exercise, topic)))}
      </div>
    </>
  );
}
