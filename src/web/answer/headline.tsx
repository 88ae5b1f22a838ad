import type { JSX } from "preact";
import { describeWalk, formatFraction, formatNumber, formatWhole } from "../../engine/index.js";
import { JobStatus } from "../parts/job-status.js";
import type { Page } from "../state/form.js";
import { canFall, walkQuery } from "../state/state.js";
import { useJob } from "../work/use-job.js";
import { Mean } from "./mean.js";

const LONGEST_FRACTION = 56;

export function Headline(page: Page): JSX.Element {
  const { state, sound } = page;
  const { moves, start } = state;
  const job = useJob("answer", sound ? { ...walkQuery(state), moves, from: start } : undefined);
  const answer = job.busy ? undefined : job.result;
  const number = answer ? formatNumber(answer) : "";
  const fraction = answer?.exact ? formatFraction(answer.exact) : "";
  return (
    <section class="headline">
      <h2>
        The chance of {canFall(state) ? "being on the board after" : "having been back on the start within"}{" "}
        {sound ? formatWhole(moves) : "k"} random move
        {moves === 1n && sound ? "" : "s"}
      </h2>
      <div class="result" aria-live="polite">
        <p id="probability" style={{ "--length": Math.max(11, number.length) }} aria-busy={job.busy}>
          {number}
        </p>
        <p id="fraction" style={{ "--length": fraction.length + 10 }}>
          {fraction.includes("/") && fraction.length <= LONGEST_FRACTION && `exactly ${fraction.replace("/", " / ")}`}
          {!sound && <span class="error">No answer while a field is in error.</span>}
          {answer?.isStuck && (
            <span class="aside">It is stuck: with no move that lands on the board, it never leaves its start.</span>
          )}
        </p>
        <JobStatus job={job} label="the answer" />
      </div>
      {!canFall(state) && <Mean {...page} />}
      <p class="aside" style={sound ? {} : { visibility: "hidden" }}>
        {describeWalk(walkQuery(state))}
      </p>
    </section>
  );
}
