import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Choice } from "../parts/choice.js";
import { JobStatus } from "../parts/job-status.js";
import { Notice } from "../parts/notice.js";
import { ProblemForm } from "../parts/problem-form.js";
import { Unbroken } from "../parts/unbroken.js";
import { EXAMPLE, type Page } from "../state/form.js";
import { isHelpLimited, isPlainProblem, isSteppable, LARGEST_STEPPED, MOST_STEPPED_MOVES } from "../state/state.js";
import type { Trace } from "../work/trace.js";
import { useJob } from "../work/use-job.js";
import { backwardScene, backwardTurn } from "./backward.js";
import { CallStack } from "./call-stack.js";
import { CodePanel } from "./code-panel.js";
import { forwardScene, forwardTurn } from "./forward.js";
import { METHODS } from "./methods.js";
import { chanceText, isShort } from "./numbers.js";
import { Player } from "./player.js";
import type { Scene, Turn } from "./scene.js";
import { searchScene, searchTurn } from "./search.js";
import { Stage } from "./stage.js";

function sceneAt(trace: Trace, step: number): Scene {
  return trace.method === "memo"
    ? searchScene(trace, step)
    : (trace.method === "forward" ? forwardScene : backwardScene)(trace, step);
}

function turnAt(trace: Trace, step: number): Turn | undefined {
  return trace.method === "memo"
    ? searchTurn(trace, step)
    : (trace.method === "forward" ? forwardTurn : backwardTurn)(trace, step);
}

function whyNoSteps({ state, sound, errors }: Page): string | undefined {
  if (!sound) return `No steps while a field is in error: ${Object.values(errors)[0]}.`;
  if (isSteppable(state)) return undefined;
  return isPlainProblem(state)
    ? `Step by step takes n up to ${LARGEST_STEPPED} and k up to ${MOST_STEPPED_MOVES}.`
    : "The textbook methods solve the plain problem: a knight that may fall off a square board without holes.";
}

export function StepsView(page: Page): JSX.Element {
  const { state, change } = page;
  const { method, rows, moves, start, language = "python" } = state;
  const obstacle = whyNoSteps(page);
  const job = useJob("trace", obstacle ? undefined : { method, n: rows, k: Number(moves), start });
  const trace = job.result;
  const last = trace?.frames.length ?? 0;
  const step = Math.min(state.step, last);
  // A question, and the praise for its answer, each belong to one step of one trace.
  const [quiz, setQuiz] = useState<{ trace?: Trace; step?: number; solved?: boolean }>({});
  const atQuiz = quiz.trace === trace && quiz.step === step;
  const next = trace && turnAt(trace, step);
  const turn = atQuiz && !quiz.solved ? next : undefined;
  const scene = trace && (turn?.scene ?? sceneAt(trace, step));
  useEffect(() => setQuiz((now) => (now.step === step ? now : {})), [step]);
  const turnButton = useRef<HTMLButtonElement>(null);
  const goTo = (target: number): void => change({ step: `${target}` });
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
          <button
            ref={turnButton}
            type="button"
            aria-disabled={!next}
            aria-pressed={turn !== undefined}
            onClick={() => setQuiz(turn ? {} : { trace, step })}
          >
            Your turn
          </button>
        </div>
        <JobStatus job={job} label="the steps" />
        {obstacle && (
          <div class="undrawn">
            <p>{obstacle}</p>
            <button type="button" onClick={() => change(EXAMPLE)}>
              See the 3 × 3 example
            </button>
          </div>
        )}
        {trace && scene && (
          <div class="playback" aria-busy={job.busy}>
            <Player
              trace={trace}
              step={step}
              held={turn !== undefined}
              embedded={state.embed ?? false}
              onStep={(target) => {
                setQuiz({});
                goTo(target);
              }}
            />
            <Stage
              key={turn?.step ?? 0}
              trace={trace}
              scene={scene}
              turn={turn}
              onSolved={(solved) => {
                setQuiz({ trace, step: solved.step, solved: true });
                goTo(solved.step);
                turnButton.current?.focus({ preventScroll: true });
              }}
            />
            <p id="outcome" role="status">
              {atQuiz && quiz.solved && `Right! ${next ? "Press Your turn for the next." : ""}`}
              {step === last && (
                <Unbroken
                  text={`Done: the knight survives with chance ${isShort(trace.value) ? "" : "about "}${chanceText(trace.value, 13)}.`}
                />
              )}
            </p>
            {trace.method === "memo" && <CallStack trace={trace} step={turn ? turn.step - 1 : step} />}
          </div>
        )}
        <Notice
          faults={
            trace && !job.busy && state.step > last
              ? [`step ${state.step} is past the last, ${last}, which is shown`]
              : []
          }
        />
      </section>
      {isHelpLimited(state) ? (
        <p class="aside">This link limits help, so the model solution is not shown.</p>
      ) : (
        <CodePanel
          method={method}
          language={language}
          scene={
            trace && scene && !job.busy
              ? {
                  statement: scene.statement,
                  variables: { n: trace.n, k: trace.k, row: start[0], column: start[1], ...scene.variables },
                }
              : undefined
          }
          onCheck={state.embed ? undefined : () => change({ view: "check" })}
          onLanguage={(chosen) => change({ language: chosen })}
        />
      )}
      {!state.embed && (
        <div class="background">
          <section class="lesson">
            <h2>The {method} method</h2>
            <p>{idea}</p>
            <p class="formula">
              {recurrence.map((line) => (
                <span key={line}>{line}</span>
              ))}
            </p>
            <dl class="facts">
              <dt>Time</dt>
              <dd>{time}</dd>
              <dt>Memory</dt>
              <dd>{memory}</dd>
            </dl>
          </section>
          <section class="lesson" aria-label="The problem">
            <ProblemForm {...page} />
            <button
              type="button"
              onClick={() => {
                change(EXAMPLE);
                scrollTo(0, 0);
              }}
            >
              The 3 × 3 example, ending at 1/16
            </button>
          </section>
        </div>
      )}
    </div>
  );
}
