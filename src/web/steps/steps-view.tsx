import type { JSX } from "preact";
import { Choice } from "../parts/choice.js";
import { JobStatus } from "../parts/job-status.js";
import { ProblemForm } from "../parts/problem-form.js";
import type { StateProps } from "../parts/text-field.js";
import { EXAMPLE, isPlainProblem } from "../state/state.js";
import { useJob } from "../work/use-job.js";
import { BackwardStep } from "./backward-step.js";
import { ForwardStep } from "./forward-step.js";
import { METHODS } from "./methods.js";
import { chanceText } from "./numbers.js";
import { Player } from "./player.js";
import { SearchStep } from "./search-step.js";

/** Beyond these the squares' numbers cannot be read, and there are too many steps to watch. */
const [LARGEST_SIDE, MOST_MOVES] = [10, 50];

export function StepsView({ state, change }: StateProps): JSX.Element {
  const { method, rows, moves, start } = state;
  const plain = isPlainProblem(state);
  const small = rows <= LARGEST_SIDE && moves <= MOST_MOVES;
  const job = useJob("trace", plain && small ? { method, n: rows, k: Number(moves), start } : undefined);
  const trace = job.result;
  const step = Math.min(state.step, trace?.frames.length ?? 0);
  const { idea, recurrence, time, memory } = METHODS[method];

  return (
    <div class="steps">
      <section class="stage" aria-label="The method at work">
        <Choice
          legend="Method"
          options={{ table: "Table", rolling: "Rolling", forward: "Forward", memo: "Memo" }}
          value={method}
          onChoose={(chosen) => change({ method: chosen })}
        />
        <JobStatus job={job} label="the steps" />
        {!(plain && small) && (
          <p class="undrawn">
            {plain
              ? `Step by step takes n up to ${LARGEST_SIDE} and k up to ${MOST_MOVES}. Choose a smaller problem, or the 3 × 3 example.`
              : "The textbook methods solve the plain problem: a knight that may fall off a square board without holes. Try the 3 × 3 example."}
          </p>
        )}
        {trace && (
          <div class="playback" aria-busy={job.busy}>
            <Player trace={trace} step={step} onStep={(next) => change({ step: next })} />
            {trace.method === "memo" && <SearchStep trace={trace} step={step} />}
            {trace.method === "forward" && <ForwardStep trace={trace} step={step} />}
            {(trace.method === "table" || trace.method === "rolling") && <BackwardStep trace={trace} step={step} />}
            <p id="outcome" role="status">
              {step === trace.frames.length && `Done: the knight survives with chance ${chanceText(trace.value, 13)}.`}
            </p>
          </div>
        )}
      </section>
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
        <button type="button" class="primary" onClick={() => change(EXAMPLE)}>
          The 3 × 3 example, ending at 1/16
        </button>
        <ProblemForm state={state} change={change} />
      </section>
    </div>
  );
}
