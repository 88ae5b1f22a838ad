// The verdict, and all that goes with it.
import type { JSX } from "preact";
import { errorLines, headlineOf, lessonQuery, printedLines, remarksOf, reveals } from "../../check/index.js";
import type { Page } from "../state/form.js";
import { formOf, PROBLEM_FIELDS } from "../state/form.js";
import { readLink, writeLink } from "../state/link.js";
import { LANGUAGES, type State } from "../state/state.js";
import { CaseBoards } from "./case-boards.js";
import type { Draft } from "./drafts.js";
import { Help } from "./help.js";
import { type Status, setStatus } from "./session.js";

interface Props {
  readonly page: Page;
  readonly status: Status;
  readonly draft: Draft;
  readonly isStale: boolean;
  readonly onApply: (mended: string) => void;
}

/** It opens within the page, in the learner's language, and Back returns to the verdict. */
function CaseLink({ query, page, draft }: { readonly query: string } & Pick<Props, "page" | "draft">): JSX.Element {
  const language = LANGUAGES.find((id) => id === draft.language.replace("javascript", "typescript"));
  const state: State = { ...readLink(`?${query}`).state, language, task: page.state.task };
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const form = formOf(state);
    page.change(
      Object.fromEntries([...PROBLEM_FIELDS, "view" as const, "language" as const].map((name) => [name, form[name]])),
    );
  }
  return (
    <a href={writeLink(state)} onClick={follow}>
      Watch a right solution at work
    </a>
  );
}

export function Result({ page, status, draft, isStale, onApply }: Props): JSX.Element {
  const { question, report, board, refusal, doing, shown = [] } = status;
  const { failure } = report ?? {};
  const message = report && errorLines(report, question?.file).join("\n");
  const printed = report ? printedLines(report) : [];
  const query = report && !report.hint && lessonQuery(report);
  return (
    <>
      {isStale && (report || refusal) && (
        <p class="stale">Out of date: the code or the exercise has changed since this check.</p>
      )}
      <p id="verdict" role="status" aria-label="Verdict" class={isStale ? "old" : report?.verdict}>
        {report
          ? headlineOf(report)
          : refusal &&
            `Not checked. ${refusal.replace(/^(?=[a-z]+ [a-z])./, (first) => first.toUpperCase()).replace(/\.?$/, ".")}`}
      </p>
      {message && <pre>{message}</pre>}
      {report && Array.from(remarksOf(report), (line) => <p key={line}>{line}</p>)}
      {printed.length > 0 && <pre>{["On that case it printed:", ...printed].join("\n")}</pre>}
      {report && question && report.verdict !== "right" && (
        <Help
          report={report}
          text={question.text}
          isStale={isStale}
          searching={doing !== undefined && reveals(report.helpLevel, "line")}
          shown={shown}
          onShow={(step) => setStatus({ shown: [...shown, step] })}
          onApply={onApply}
        />
      )}
      {doing && (
        <label class="aside">
          {doing}…
          <progress {...(status.share === undefined ? {} : { value: status.share })} />
        </label>
      )}
      {board && failure && <CaseBoards board={board} failure={failure} />}
      {query && <CaseLink query={query} page={page} draft={draft} />}
    </>
  );
}
