import type { JSX } from "preact";
import { formatNumber } from "../../engine/index.js";
import { JobStatus } from "../parts/index.js";
import type { Page } from "../state/form.js";
import { canFall, walkQuery } from "../state/state.js";
import { useJob } from "../work/use-job.js";

/** The expected time until the piece falls or, if it cannot, returns. */
export function Mean({ state, isValid }: Page): JSX.Element {
  const job = useJob("mean", isValid ? { ...walkQuery(state), from: state.start } : undefined);
  const mean = job.result;
  const until = canFall(state) ? "until it falls" : "until it returns to its start";
  return (
    <>
      {!canFall(state) && <p>It cannot fall, so it survives for certain.</p>}
      <p id="mean" aria-busy={job.busy}>
        {mean?.reason && `The mean time ${until} is infinite: ${mean.reason}.`}
        {mean && !mean.reason && `Mean number of moves ${until}: `}
        {mean && !mean.reason && <strong>{formatNumber(mean, 7)}</strong>}
      </p>
      <JobStatus job={job} label="the mean" />
    </>
  );
}
