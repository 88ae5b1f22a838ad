import type { JSX } from "preact";
import { describeWalk } from "../../text/describe.js";
import { formatFraction, formatNumber, formatWhole } from "../../text/format.js";
import { JobStatus } from "../parts/job-status.js";
import { type State, walkQuery } from "../state/state.js";
import { useJob } from "../work/use-job.js";

const LONGEST_FRACTION = 56;

export function Headline({ state }: { readonly state: State }): JSX.Element {
  const { moves, start } = state;
  const job = useJob("answer", { ...walkQuery(state), moves, from: start });
  const number = job.result ? formatNumber(job.result) : "";
  const fraction = job.result?.exact ? formatFraction(job.result.exact) : "";
  return (
    <section class="headline">
      <h2>
        The chance of being on the board after {formatWhole(moves)} random move{moves === 1n ? "" : "s"}
      </h2>
      <div class="result" aria-live="polite" aria-busy={job.busy}>
        <p id="probability" style={{ "--length": Math.max(11, number.length) }}>
          {number}
        </p>
        <p id="fraction" style={{ "--length": fraction.length + 10 }}>
          {fraction.includes("/") && fraction.length <= LONGEST_FRACTION && `exactly ${fraction.replace("/", " / ")}`}
        </p>
      </div>
      <JobStatus job={job} label="the answer" />
      <p class="aside">{describeWalk(walkQuery(state))}</p>
    </section>
  );
}
