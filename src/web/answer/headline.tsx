import type { JSX } from "preact";
import { describeWalk, formatFraction, formatNumber } from "../../engine/index.js";
import { JobStatus, wholeText } from "../parts/index.js";
import type { Page } from "../state/form.js";
import { canFall, timedWalk, walkQuery } from "../state/state.js";
import { useJob } from "../work/use-job.js";
import { Mean } from "./mean.js";

const LONGEST_FRACTION = 56;

export function Headline(page: Page): JSX.Element {
  const { state, isValid } = page;
  const job = useJob("answer", isValid ? timedWalk(state) : undefined);
  const answer = job.result;
  const number = answer ? formatNumber(answer) : "";
  const fraction = answer?.exact ? formatFraction(answer.exact) : "";
  const k = isValid ? wholeText(state.moves) : "k";
  return (
    <section class="headline">
      <h2>
        The chance of {canFall(state) ? "being on the board after" : "having been back on the start within"} {k} random
        move{k === "1" ? "" : "s"}
      </h2>
      <div class="result" aria-live="polite">
        <p id="probability" style={{ "--length": Math.max(11, number.length) }} aria-busy={job.busy}>
          {number}
        </p>
        <p id="fraction" style={{ "--length": fraction.length + 10 }}>
          {fraction.includes("/") && fraction.length <= LONGEST_FRACTION && `exactly ${fraction.replace("/", " / ")}`}
          {!isValid && <span class="error">No answer while a field is in error.</span>}
          {answer?.isStuck && (
            <span class="aside">It is stuck: with no move that lands on the board, it never leaves its start.</span>
          )}
        </p>
        <JobStatus job={job} label="the answer" />
      </div>
    </section>
  );
}

/** The walk in words. Its length changes with a tap on the board, so it never stands above that. */
export function Description(page: Page): JSX.Element {
  return (
    <div class="description">
      {!canFall(page.state) && <Mean {...page} />}
      <p class="aside" style={page.isValid ? {} : { visibility: "hidden" }}>
        {describeWalk(walkQuery(page.state))}
      </p>
    </div>
  );
}
