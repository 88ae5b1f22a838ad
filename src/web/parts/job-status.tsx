import type { JSX } from "preact";
import type { JobState } from "../work/use-job.js";
import { Fault } from "./fields.js";

/** Without a share, the bar only shows that work goes on. */
export const Meter = ({ label, share }: { readonly label: string; readonly share?: number }): JSX.Element => (
  <progress aria-label={label} {...(share === undefined ? {} : { value: share })} />
);

export const JobStatus = ({ job, label }: { readonly job: JobState<unknown>; readonly label: string }): JSX.Element => (
  <div class="status">
    {job.busy && <Meter label={`Working out ${label}`} share={job.share} />}
    {job.error && <Fault text={`Cannot show ${label}: ${job.error}.`} />}
  </div>
);
