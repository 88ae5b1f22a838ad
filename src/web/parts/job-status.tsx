import type { JSX } from "preact";
import type { Calculation } from "../work/use-job.js";

/** The library's advice, where the page has nothing to follow it with. */
const NO_SUCH_CHOICE = ", or for the last alone";

/** A progress bar, which the style sheet shows only after a moment, or the reason for a refusal. */
export function JobStatus({ job, label }: { readonly job: Calculation<unknown>; readonly label: string }): JSX.Element {
  return (
    <div class="status">
      {job.busy && (
        <progress aria-label={`Working out ${label}`} {...(job.share === undefined ? {} : { value: job.share })} />
      )}
      {job.error && (
        <p class="error" role="alert">
          Cannot show {label}: {job.error.replace(NO_SUCH_CHOICE, "")}.
        </p>
      )}
    </div>
  );
}
