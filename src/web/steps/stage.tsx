// The boards and the sum of one step or, in the learner's turn, the question about the next.
import { Fragment, type JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Square } from "../../index.js";
import { isOnBoard, sameSquare } from "../../text/terms.js";
import type { Trace } from "../work/trace.js";
import { LayerBoard } from "./layer-board.js";
import { markPicks, markValue, type Shown } from "./marking.js";
import { leapsFrom, type Scene, type Turn } from "./scene.js";

interface Props {
  readonly trace: Trace;
  readonly scene: Scene;
  readonly turn?: Turn;
  readonly onSolved: (turn: Turn) => void;
}

/** Give it a new key for each turn. */
export function Stage({ trace: { n, start }, scene, turn, onSolved }: Props): JSX.Element {
  const [picked, setPicked] = useState<Square[]>([]);
  const [valuing, setValuing] = useState(false);
  const [fault, setFault] = useState<string>();
  const field = useRef<HTMLInputElement>(null);
  const shown = useRef<Shown | undefined>(undefined);
  const keepShown = (notation: Shown | undefined): void => {
    shown.current = notation;
  };
  useEffect(() => field.current?.focus({ preventScroll: true }), [valuing]);

  const pick = (square: Square): void =>
    setPicked((now) =>
      now.some((one) => sameSquare(one, square)) ? now.filter((one) => !sameSquare(one, square)) : [...now, square],
    );
  function submit(event: Event, asked: Turn): void {
    event.preventDefault();
    const landings = leapsFrom(asked.from).filter((end) => isOnBoard(n, ...end)).length;
    const found = valuing
      ? markValue(asked, landings, field.current?.value ?? "", shown.current)
      : markPicks(asked, n, picked);
    setFault(found);
    if (found) return;
    if (valuing) onSolved(asked);
    else setValuing(true);
  }

  return (
    <>
      <div class={`layers ${n > 4 ? "large" : ""}`}>
        {scene.boards.map((board, i) => (
          <Fragment key={i}>
            {i > 0 && (
              <span class={`flow ${scene.reversed ? "reversed" : ""}`} aria-hidden="true">
                →
              </span>
            )}
            <LayerBoard
              board={board}
              start={start}
              picked={turn?.board === i ? picked : undefined}
              onShown={turn?.termsBoard === i ? keepShown : undefined}
              onPick={turn?.board === i && !valuing ? pick : undefined}
            />
          </Fragment>
        ))}
      </div>
      {turn ? (
        <form class="turn" onSubmit={(event) => submit(event, turn)}>
          {valuing ? (
            <label>
              {turn.valuePrompt} {Boolean(shown.current?.unit) && `In full, or in units of 1e${shown.current?.unit}: `}
              <input ref={field} type="text" autocomplete="off" placeholder="1/4 or 0.25" />
            </label>
          ) : (
            <p>{turn.pickPrompt} There may be none.</p>
          )}
          <button type="submit" class="primary">
            Check
          </button>
          <p id="feedback" class="error" role="status">
            {fault}
          </p>
        </form>
      ) : (
        <div id="working" class="formula" aria-live="polite">
          <span>{scene.working}</span>
          <span class="aside">{scene.aside}</span>
        </div>
      )}
    </>
  );
}
