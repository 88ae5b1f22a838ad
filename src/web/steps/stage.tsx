// The boards and the sum of one step or, in the learner's turn, the question about the next.
import { Fragment, type JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isOnBoard, type Square, sameSquare } from "../../engine/index.js";
import { Unbroken } from "../parts/unbroken.js";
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

/** Two boards of this side fit a phone, with their numbers. */
const LARGEST_PAIRED = 4;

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
  // A narrow screen has room for one large board: the one that is asked about or read, unless the learner wants the other.
  const [enlarged, setEnlarged] = useState<number>();
  const read = Math.max(
    0,
    scene.boards.findIndex((board) => board.leapsFrom),
  );
  const wanted = enlarged ?? (turn ? (valuing ? turn.termsBoard : turn.board) : read);
  const major = Math.min(wanted, scene.boards.length - 1);
  useEffect(() => field.current?.focus({ preventScroll: true }), [valuing]);

  const pick = (square: Square): void =>
    setPicked((now) =>
      now.some((one) => sameSquare(one, square)) ? now.filter((one) => !sameSquare(one, square)) : [...now, square],
    );
  // No form is used, as a sandboxed frame may forbid one to be sent.
  function submit(event: Event, asked: Turn): void {
    event.preventDefault();
    const landings = leapsFrom(asked.from).filter((end) => isOnBoard(n, ...end)).length;
    const found = valuing
      ? markValue(asked, landings, field.current?.value ?? "", shown.current)
      : markPicks(asked, n, picked);
    setFault(found);
    if (found) return;
    setEnlarged(undefined);
    if (valuing) onSolved(asked);
    else setValuing(true);
  }

  return (
    <>
      <div class={`layers ${n > LARGEST_PAIRED ? "large" : ""}`}>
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
              onEnlarge={n > LARGEST_PAIRED && i !== major ? () => setEnlarged(i) : undefined}
            />
          </Fragment>
        ))}
      </div>
      {turn ? (
        <div class="turn">
          {valuing ? (
            <label>
              <Unbroken
                text={`${turn.valuePrompt} ${shown.current?.unit ? `In full, or in units of 1e${shown.current.unit}: ` : ""}`}
              />
              <input
                ref={field}
                type="text"
                autocomplete="off"
                placeholder="1/4 or 0.25"
                enterkeyhint="done"
                onKeyDown={(event) => event.key === "Enter" && submit(event, turn)}
              />
            </label>
          ) : (
            <p>{turn.pickPrompt} There may be none.</p>
          )}
          <button type="button" class="primary" onClick={(event) => submit(event, turn)}>
            Check
          </button>
          <p id="feedback" class="error" role="status">
            <Unbroken text={fault ?? ""} />
          </p>
        </div>
      ) : (
        <div id="working" class="formula" aria-live="polite">
          <span>
            <Unbroken text={scene.working} />
          </span>
          <span class="aside">
            <Unbroken text={scene.aside} />
          </span>
        </div>
      )}
    </>
  );
}
