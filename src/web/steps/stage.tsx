// The boards and the sum of one step or, in the learner's turn, the question about the next.
import { Fragment, type JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isOnBoard, type Square, sameSquare } from "../../engine/index.js";
import { Button, Unbroken } from "../parts/index.js";
import type { Trace } from "../work/trace.js";
import { feedbackOnSquares, feedbackOnValue, isPreciseEnough, termsText } from "./feedback.js";
import { LayerBoard } from "./layer-board.js";
import { notationOf } from "./numbers.js";
import { leapsFrom, type Quiz, type Scene } from "./scene.js";

interface Props {
  readonly trace: Trace;
  readonly scene: Scene;
  readonly quiz?: Quiz;
  /** Told the step that shows the answer. */
  readonly onSolved: (step: number) => void;
}

/** Two boards of this side fit a phone, with their numbers. */
const LARGEST_PAIRED = 4;

/** Give it a new key for each quiz. */
export function Stage({ trace: { n, start }, scene, quiz, onSolved }: Props): JSX.Element {
  const [picked, setPicked] = useState<Square[]>([]);
  const [asksValue, setAsksValue] = useState(false);
  const [feedback, setFeedback] = useState<string>();
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus({ preventScroll: true }), [asksValue]);

  // A narrow screen has room for one large board: the one that is asked about or read, unless the learner wants the other.
  const [enlarged, setEnlarged] = useState<number>();
  const askedAbout = asksValue ? quiz?.termsBoard : quiz?.board;
  const read = scene.boards[1]?.leapsFrom ? 1 : 0;
  const large = Math.min(enlarged ?? askedAbout ?? read, scene.boards.length - 1);

  // The quiz goes by the numbers that the learner sees. If the board rounds them too much, the question gives them.
  const [termsWidth, setTermsWidth] = useState(0);
  const written = quiz && notationOf(scene.boards[quiz.termsBoard].values, termsWidth / n);
  const notation = written && isPreciseEnough(quiz.terms, written) ? written : undefined;
  function valueQuestion({ valuePrompt, terms }: Quiz): string {
    if (notation?.unit) return `${valuePrompt} In full, or in units of 1e${notation.unit}: `;
    if (notation || !terms.some(Boolean)) return `${valuePrompt} `;
    return `${valuePrompt} Use ${termsText(terms.filter(Boolean))}, which the board cannot show. `;
  }

  function pick(square: Square): void {
    const others = picked.filter((one) => !sameSquare(one, square));
    setPicked(others.length < picked.length ? others : [...picked, square]);
  }
  // No form is used, as a sandboxed frame may forbid one to be sent.
  function submit(asked: Quiz, event?: Event): void {
    event?.preventDefault();
    const landings = leapsFrom(asked.from).filter((end) => isOnBoard(n, ...end));
    const fault = asksValue
      ? feedbackOnValue(asked, landings.length, field.current?.value ?? "", notation)
      : feedbackOnSquares(asked.from, landings, picked);
    setFeedback(fault);
    if (fault) return;
    setEnlarged(undefined);
    if (asksValue) onSolved(asked.step);
    else setAsksValue(true);
  }

  return (
    <>
      <div class={`layers ${n > LARGEST_PAIRED ? "large" : ""}`}>
        {scene.boards.map((board, i) => (
          <Fragment key={i}>
            {i > 0 && (
              <span class="flow" aria-hidden="true">
                {scene.reversed ? "←" : "→"}
              </span>
            )}
            <LayerBoard
              board={board}
              start={start}
              picked={quiz?.board === i ? picked : undefined}
              onWidth={quiz?.termsBoard === i ? setTermsWidth : undefined}
              onPick={quiz?.board === i && !asksValue ? pick : undefined}
              onEnlarge={n > LARGEST_PAIRED && i !== large ? () => setEnlarged(i) : undefined}
            />
          </Fragment>
        ))}
      </div>
      {quiz ? (
        <div class="turn">
          {asksValue ? (
            <label>
              <Unbroken text={valueQuestion(quiz)} />
              <input
                ref={field}
                type="text"
                autocomplete="off"
                placeholder="1/4 or 0.25"
                enterkeyhint="done"
                onKeyDown={(event) => event.key === "Enter" && submit(quiz, event)}
              />
            </label>
          ) : (
            <p>{quiz.pickPrompt} There may be none.</p>
          )}
          <Button class="primary" label="Check" onPress={() => submit(quiz)} />
          <Unbroken id="feedback" role="status" text={feedback} />
        </div>
      ) : (
        <div id="working" class="formula" aria-live="polite">
          <Unbroken text={scene.calculation} />
          <Unbroken class="aside" text={scene.remark} />
        </div>
      )}
    </>
  );
}
