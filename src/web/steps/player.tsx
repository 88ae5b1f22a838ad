import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button, useListener } from "../parts/index.js";
import type { Trace } from "../work/trace.js";
import { commandOf, type Situation } from "./keys.js";

interface Props extends Situation {
  readonly trace: Trace;
  /** Another trace is being made, and the step belongs to that one. */
  readonly isStale: boolean;
  readonly step: number;
  readonly onStep: (step: number) => void;
}

/** Slow enough to follow a short trace; a long one goes faster, to end within a few minutes. */
const stepMilliseconds = (steps: number): number => Math.max(150, Math.min(900, 60_000 / steps));

const ICONS = {
  play: "M8 5v14l11-7z",
  pause: "M7 5h4v14H7zm6 0h4v14h-4z",
  step: "M8.5 6.5 10 5l7 7-7 7-1.5-1.5L14 12z",
  layer: "M5.5 6.5 7 5l7 7-7 7-1.5-1.5L11 12zM16 5h2.2v14H16z",
};

const Icon = ({ path }: { readonly path: string }): JSX.Element => (
  <svg viewBox="0 0 24 24" aria-hidden="true">
    <path d={path} fill="currentColor" />
  </svg>
);

export function Player({ trace, isStale, step, isAsking, isEmbedded, onStep }: Props): JSX.Element {
  const last = trace.frames.length;
  const [playing, setPlaying] = useState(false);
  useLayoutEffect(() => {
    if (!playing) return;
    if (step === last || isStale || isAsking) return setPlaying(false);
    const timer = setTimeout(() => onStep(step + 1), stepMilliseconds(last));
    return () => clearTimeout(timer);
  }, [playing, step, last, isStale, isAsking]);
  useListener("keydown", onKeyDown);
  // After Back, one more step would write over the history's Forward.
  useListener("popstate", () => setPlaying(false));

  function onKeyDown(event: KeyboardEvent): void {
    const command = commandOf(event, { isAsking, isEmbedded });
    if (command) event.preventDefault();
    if (command === "toggle") toggle();
    if (command === "back") go(step - 1);
    if (command === "forward") go(step + 1);
  }
  function go(target: number): void {
    setPlaying(false);
    onStep(Math.max(0, Math.min(last, target)));
  }
  function toggle(): void {
    // Stepping to where it stands gives up a question.
    if (step === last || isAsking) onStep(step === last ? 0 : step);
    setPlaying(!playing);
  }
  const stepper = (label: string, icon: string, way: "back" | "forward", target: number): JSX.Element => (
    <Button class={`icon ${way}`} label={label} isOff={step === (way === "back" ? 0 : last)} onPress={() => go(target)}>
      <Icon path={icon} />
    </Button>
  );
  const unit = trace.method === "memo" ? "step" : "square";
  const earlierLayer = trace.layerEnds.findLast((end) => end < step) ?? 0;
  const laterLayer = trace.layerEnds.find((end) => end > step) ?? last;

  return (
    <div class="player">
      <div class="buttons">
        {stepper("Back one layer", ICONS.layer, "back", earlierLayer)}
        {stepper(`Back one ${unit}`, ICONS.step, "back", step - 1)}
        <Button class="icon primary" label={playing ? "Pause" : "Play"} onPress={toggle}>
          <Icon path={playing ? ICONS.pause : ICONS.play} />
        </Button>
        {stepper(`Forward one ${unit}`, ICONS.step, "forward", step + 1)}
        {stepper("Forward one layer", ICONS.layer, "forward", laterLayer)}
      </div>
      <input
        type="range"
        aria-label="Step"
        max={last}
        value={step}
        onInput={(event) => go(event.currentTarget.valueAsNumber)}
      />
      {/* As wide as at the last step, so that the slider keeps its place. */}
      <span id="position" class="aside" style={{ width: `${2 * String(last).length + 3}ch` }}>
        {step} of {last}
      </span>
    </div>
  );
}
