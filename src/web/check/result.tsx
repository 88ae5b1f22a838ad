// The verdict, and all that goes with it.
import type { JSX } from "preact";
import { errorLines, headlineOf, type LanguageId, lessonQuery, printedLines, remarksOf } from "../../check/index.js";
import { Meter } from "../parts/index.js";
import { formOf, type Page, PROBLEM_FIELDS } from "../state/form.js";
import { readLink, writeLink } from "../state/link.js";
import { LANGUAGES, type State } from "../state/state.js";
import { CaseBoards } from "./case-boards.js";
import { Help, type HelpProps } from "./help.js";

interface Props extends HelpProps {
  readonly page: Page;
  readonly language: LanguageId;
}

/** It opens within the page, in the learner's language, and Back returns to the verdict. */
function LessonLink({ query, page, language: own }: Props & { readonly query: string }): JSX.Element {
  const language = LANGUAGES.find((id) => id === own.replace("javascript", "typescript"));
  const state: State = { ...readLink(`?${query}`).state, language, task: page.state.task };
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const [form, names] = [formOf(state), [...PROBLEM_FIELDS, "view", "language"] as const];
    page.change(Object.fromEntries(names.map((name) => [name, form[name]])));
  }
  return (
    <a href={writeLink(state)} onClick={follow}>
      Watch a right solution at work
    </a>
  );
}

const asSentence = (text: string): string =>
  text.replace(/^(?=[a-z]+ [a-z])./, (first) => first.toUpperCase()).replace(/\.?$/, ".");

export function Result(props: Props): JSX.Element {
  const { question, report, board, refusal, doing, share, isStale } = props;
  const message = report && errorLines(report, question?.file).join("\n");
  const printed = report ? printedLines(report) : [];
  const query = report && !report.hint && lessonQuery(report);
  return (
    <>
      {isStale && (report || refusal) && (
        <p class="stale">Out of date: the code or the exercise has changed since this check.</p>
      )}
      <p id="verdict" role="status" aria-label="Verdict" class={isStale ? "old" : report?.verdict}>
        {report ? headlineOf(report) : refusal && `Not checked. ${asSentence(refusal)}`}
      </p>
      {message && <pre>{message}</pre>}
      {report && Array.from(remarksOf(report), (line) => <p key={line}>{line}</p>)}
      {printed.length > 0 && <pre>{["On that case it printed:", ...printed].join("\n")}</pre>}
      {report && report.verdict !== "right" && <Help {...props} report={report} />}
      {doing && <p class="aside">{doing}…</p>}
      {doing && <Meter label={doing} share={share} />}
      {board && <CaseBoards {...board} />}
      {query && <LessonLink {...props} query={query} />}
    </>
  );
}
