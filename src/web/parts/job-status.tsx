import type { JSX } from "preact";
import type { JobState } from "../work/use-job.js";

/** A progress bar, which the style sheet shows only after a moment, or the reason for a refusal. */
export function JobStatus({ job, label }: { readonly job: JobState<unknown>; readonly label: string }): JSX.Element {
  return (
    <div class="status">
      {job.busy && (
        <progress aria-label={`Working out ${label}`} {...(job.share === undefined ? {} : { value: job.share })} />
      )}
      {job.error && (
        <p class="error" role="alert">
          Cannot show {label}: {job.error}.
        </p>
      )}
    </div>
  );
}
