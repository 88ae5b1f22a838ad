import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Trace } from "../work/trace.js";
import { commandOf } from "./keys.js";

interface Props {
  readonly trace: Trace;
  readonly step: number;
  /** The learner is thinking, so nothing plays. */
  readonly held: boolean;
  readonly embedded: boolean;
  readonly onStep: (step: number) => void;
}

/** Slow enough to follow a short trace; a long one goes faster, to end within a few minutes. */
const pace = (steps: number): number => Math.max(150, Math.min(900, 60_000 / steps));

const ICONS = {
  play: "M8 5v14l11-7z",
  pause: "M7 5h4v14H7zm6 0h4v14h-4z",
  step: "M8.5 6.5 10 5l7 7-7 7-1.5-1.5L14 12z",
  layer: "M5.5 6.5 7 5l7 7-7 7-1.5-1.5L11 12zM16 5h2.2v14H16z",
};

export function Player({ trace, step, held, embedded, onStep }: Props): JSX.Element {
  const last = trace.frames.length;
  const [playing, setPlaying] = useState(false);
  useLayoutEffect(() => setPlaying(false), [trace]);
  useLayoutEffect(() => setPlaying((now) => now && !held), [held]);
  useLayoutEffect(() => {
    if (step === last) setPlaying(false);
    const timer = playing && step < last ? setTimeout(() => onStep(step + 1), pace(last)) : undefined;
    return () => clearTimeout(timer);
  }, [playing, step, last]);
  // After Back, one more step would write over the history's Forward.
  useLayoutEffect(() => {
    const stop = (): void => setPlaying(false);
    addEventListener("popstate", stop);
    return () => removeEventListener("popstate", stop);
  }, []);
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const command = commandOf(event, { held, embedded });
      if (!command) return;
      event.preventDefault();
      if (command === "toggle") toggle();
      else if (command !== "nothing") go(command === "back" ? step - 1 : step + 1);
    };
    // On the way down, so that a square of a board can see that its key is taken.
    addEventListener("keydown", onKeyDown, true);
    return () => removeEventListener("keydown", onKeyDown, true);
  });

  function go(target: number): void {
    setPlaying(false);
    onStep(Math.max(0, Math.min(last, target)));
  }
  function toggle(): void {
    // Stepping to where it stands gives up a question.
    if (step === last || held) onStep(step === last ? 0 : step);
    setPlaying(!playing);
  }
  // At either end a button stays focusable, so that the keyboard does not lose its place.
  const button = (label: string, icon: string, target: number, backward: boolean): JSX.Element => (
    <button
      type="button"
      class="icon"
      title={label}
      aria-label={label}
      aria-disabled={step === (backward ? 0 : last)}
      onClick={() => go(target)}
    >
      <Icon path={icon} mirrored={backward} />
    </button>
  );
  const unit = trace.method === "memo" ? "step" : "square";

  return (
    <div class="player">
      <div class="buttons">
        {button("Back one layer", ICONS.layer, trace.stops.findLast((stop) => stop < step) ?? 0, true)}
        {button(`Back one ${unit}`, ICONS.step, step - 1, true)}
        <button
          type="button"
          class="icon primary"
          title={playing ? "Pause" : "Play"}
          aria-label={playing ? "Pause" : "Play"}
          onClick={toggle}
        >
          <Icon path={playing ? ICONS.pause : ICONS.play} mirrored={false} />
        </button>
        {button(`Forward one ${unit}`, ICONS.step, step + 1, false)}
        {button("Forward one layer", ICONS.layer, trace.stops.find((stop) => stop > step) ?? last, false)}
      </div>
      <input
        type="range"
        aria-label="Step"
        min={0}
        max={last}
        value={step}
        onInput={({ currentTarget }) => go(currentTarget.valueAsNumber)}
      />
      <span id="position" class="aside">
        {step} of {last}
      </span>
    </div>
  );
}

function Icon({ path, mirrored }: { path: string; mirrored: boolean }): JSX.Element {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} fill="currentColor" transform={mirrored ? "matrix(-1 0 0 1 24 0)" : undefined} />
    </svg>
  );
}
