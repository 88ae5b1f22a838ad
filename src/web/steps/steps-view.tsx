import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, Choice, JobStatus, Notice, ProblemForm, Unbroken } from "../parts/index.js";
import { EXAMPLE, type Page } from "../state/form.js";
import { isPlainProblem, isSteppable, LARGEST_STEPPED, MOST_STEPPED_MOVES } from "../state/state.js";
import type { Trace } from "../work/trace.js";
import { useJob } from "../work/use-job.js";
import { backwardQuiz, backwardScene } from "./backward.js";
import { CallStack } from "./call-stack.js";
import { CodePanel } from "./code-panel.js";
import { forwardQuiz, forwardScene } from "./forward.js";
import { METHODS } from "./methods.js";
import { aboutText } from "./numbers.js";
import { Player } from "./player.js";
import type { Quiz, Scene } from "./scene.js";
import { searchQuiz, searchScene } from "./search.js";
import { Stage } from "./stage.js";

/** What a step shows, and the question about the next. */
function lessonAt(trace: Trace, step: number): [Scene, Quiz | undefined] {
  if (trace.method === "memo") return [searchScene(trace, step), searchQuiz(trace, step)];
  if (trace.method === "forward") return [forwardScene(trace, step), forwardQuiz(trace, step)];
  return [backwardScene(trace, step), backwardQuiz(trace, step)];
}

function whyNoSteps({ state, isValid, errors }: Page): string | undefined {
  if (!isValid) return `No steps while a field is in error: ${Object.values(errors)[0]}.`;
  if (isSteppable(state)) return undefined;
  return isPlainProblem(state)
    ? `Step by step takes n up to ${LARGEST_STEPPED} and k up to ${MOST_STEPPED_MOVES}.`
    : "The textbook methods solve the plain problem: a knight that may fall off a square board without holes.";
}

export function StepsView(page: Page): JSX.Element {
  const { state, change } = page;
  const { method, rows, moves, start } = state;
  const obstacle = whyNoSteps(page);
  const job = useJob("trace", obstacle ? undefined : { method, n: rows, k: Number(moves), start });
  const trace = job.latest;
  const last = trace?.frames.length ?? 0;
  const step = Math.min(state.step, last);
  // A question, and the praise for its answer, each belong to one step of one trace.
  const [turn, setTurn] = useState<{ trace?: Trace; step?: number; solved?: boolean }>({});
  const isTurn = turn.trace === trace && turn.step === step;
  const [plainScene, next] = trace ? lessonAt(trace, step) : [];
  const quiz = isTurn && !turn.solved ? next : undefined;
  const scene = quiz?.scene ?? plainScene;
  useEffect(() => setTurn((now) => (now.step === step ? now : {})), [step]);
  const toggleTurn = (): void => setTurn(quiz ? {} : { trace, step });
  function goTo(target: number, solved = false): void {
    setTurn(solved ? { trace, step: target, solved } : {});
    change({ step: `${target}` });
    if (solved) document.getElementById("your-turn")?.focus({ preventScroll: true });
  }
  function showExample(): void {
    change(EXAMPLE);
    scrollTo(0, 0);
  }
  const praise = isTurn && turn.solved ? `Right! ${next ? "Press Your turn for the next." : ""}` : "";
  const ending = trace && step === last ? `Done: the knight survives with chance ${aboutText(trace.value, 13)}.` : "";
  const isPastEnd = trace && !job.busy && state.step > last;
  const { idea, recurrence, time, memory } = METHODS[method];

  return (
    <div class="steps" aria-busy={job.busy && !trace}>
      <section class="stage" aria-label="The method at work">
        <div class="heading">
          <Choice
            legend="Method"
            options={{ table: "Table", rolling: "Rolling", forward: "Forward", memo: "Memo" }}
            value={method}
            onChoose={(chosen) => change({ method: chosen })}
          />
          <Button
            id="your-turn"
            label="Your turn"
            isOff={!next}
            aria-pressed={quiz !== undefined}
            onPress={toggleTurn}
          />
        </div>
        <JobStatus job={job} label="the steps" />
        {obstacle && (
          <div class="undrawn">
            <p>{obstacle}</p>
            <Button label="See the 3 × 3 example" onPress={showExample} />
          </div>
        )}
        {trace && scene && (
          <div class="playback" aria-busy={job.busy}>
            <Player
              trace={trace}
              isStale={job.busy}
              step={step}
              isAsking={quiz !== undefined}
              isEmbedded={state.embed}
              onStep={goTo}
            />
            <Stage key={quiz?.step ?? 0} trace={trace} scene={scene} quiz={quiz} onSolved={(to) => goTo(to, true)} />
            <Unbroken id="outcome" role="status" text={praise + ending} />
            {trace.method === "memo" && <CallStack trace={trace} step={quiz ? quiz.step - 1 : step} />}
          </div>
        )}
        <Notice faults={isPastEnd ? [`step ${state.step} is past the last, ${last}, which is shown`] : []} />
      </section>
      <CodePanel {...page} scene={job.busy ? undefined : scene} />
      {!state.embed && (
        <div class="background">
          <section class="lesson">
            <h2>The {method} method</h2>
            <p>{idea}</p>
            <p class="formula">{recurrence.join("\n")}</p>
            <dl class="facts">
              <dt>Time</dt>
              <dd>{time}</dd>
              <dt>Memory</dt>
              <dd>{memory}</dd>
            </dl>
          </section>
          <section class="lesson" aria-label="The problem">
            <ProblemForm {...page} />
            <Button label="The 3 × 3 example, ending at 1/16" onPress={showExample} />
          </section>
        </div>
      )}
    </div>
  );
}
