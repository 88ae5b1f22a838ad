import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import solved from "../../../examples/solutions/forward.py?raw";
import { exercisesOf } from "../../check/exercises/index.js";
import { LANGUAGE_IDS, LANGUAGES } from "../../check/languages/index.js";
import type { LanguageId } from "../../check/languages/language.js";
import { DOCUMENT_EXTENSIONS, readDocument } from "../../check/source/document.js";
import { Command } from "../parts/command.js";
import { CopyButton } from "../parts/copy-button.js";
import type { Page } from "../state/form.js";
import { allDrafts, type Code, type Draft, opened, retyped, saved } from "./drafts.js";
import { Editor } from "./editor.js";
import { ExerciseForm, Statement, taskOf } from "./exercise.js";
import { Result } from "./result.js";
import { setDraft, startCheck, stopCheck, useSession } from "./session.js";
import "../styles/check.css";

const EXAMPLE = solved
  .replace(/^#.*\n/, "")
  .replace("current = [[0.0] * n for _ in range(n)]", "current = [[0.0] * n] * n");
const MOST_BYTES = 3e7;
/** The single saved file has no room for Pyodide. */
const RUN_HERE: readonly LanguageId[] = [
  "javascript",
  "typescript",
  ...(import.meta.env.MODE === "single" ? [] : ["python" as const]),
];

async function codeIn(file: File, draft: Draft): Promise<Code> {
  const extensions = [...DOCUMENT_EXTENSIONS, ".txt"];
  if (file.size > MOST_BYTES) throw new RangeError(`it is past the limit of ${MOST_BYTES / 1e6} MB`);
  if (!extensions.some((ending) => file.name.toLowerCase().endsWith(ending)))
    throw new RangeError(`its name must end in one of ${extensions.join(" ")}`);
  const text = legacyHookDecode(new Uint8Array(await file.arrayBuffer()));
  if (/\.txt$/i.test(file.name)) return retyped(draft, text.replace(/\r\n?/g, "\n"));
  const { source } = await readDocument(file.name, text, exercisesOf({}));
  return { text: source.text.replace(/^\n+/, ""), language: source.language.id };
}

function labelOf({ text, language, time }: Draft): string {
  const when = time ? `, ${new Date(time).toLocaleString([], { dateStyle: "short", timeStyle: "medium" })}` : "";
  return `${text === EXAMPLE ? "The example" : LANGUAGES[language].title}, ${text.trimEnd().split("\n").length} lines${when}`;
}

export function CheckView(page: Page): JSX.Element {
  const { draft, status } = useSession();
  const [remark, setRemark] = useState("");
  const checkButton = useRef<HTMLButtonElement>(null);
  const result = useRef<HTMLElement>(null);
  const setting = JSON.stringify(page.state.task ?? {});
  const task = useMemo(() => taskOf(page.state), [setting]);
  const { question, doing, report, refusal, choices, stopped, shown = [] } = status;
  const { title, extensions } = LANGUAGES[draft.language];
  // Code that is copied from a chat comes in a Markdown fence.
  const file = `solution${/^\s*```/m.test(draft.text) ? ".md" : extensions[0]}`;
  const runsHere = RUN_HERE.includes(draft.language);
  const isStale =
    question !== undefined && (question.text !== draft.text || question.file !== file || question.setting !== setting);
  const others = allDrafts().filter(({ key, text }) => key !== draft.key && text.trim() !== "");

  /** Only typing takes the place of what was there. */
  function change(next: Code, said?: string): void {
    const isKept = said !== undefined && draft.text.trim() !== "" && draft.text !== next.text;
    setDraft(saved(draft, next, said !== undefined));
    setRemark(`${said ?? ""}${isKept ? ` Your earlier code is under "Other drafts".` : ""}`.trim());
  }
  // On a narrow screen the result stands below the editor.
  const showResult = (): void => {
    const { top = 0 } = result.current?.getBoundingClientRect() ?? {};
    if (top > 0.6 * innerHeight || top < 0) result.current?.scrollIntoView({ block: "start" });
  };
  function check(
    functionName = choices && draft.text.includes(question?.functionName ?? "\0") ? question?.functionName : undefined,
  ): void {
    const isEmpty = draft.text.trim() === "";
    setRemark(isEmpty ? "Paste a solution first, or try the example." : "");
    if (runsHere && !isEmpty && !task.fault)
      void startCheck({ file, text: draft.text, exercises: task.exercises, setting, hints: task.hints, functionName });
    if (!isEmpty) showResult();
  }
  const announced = useRef(report?.trials ?? refusal);
  useLayoutEffect(() => {
    const now = report?.trials ?? refusal;
    if (now && now !== announced.current && !isStale) showResult();
    announced.current = now;
  }, [report?.trials, refusal]);

  async function onDrop(event: DragEvent): Promise<void> {
    const [dropped] = event.dataTransfer?.files ?? [];
    if (!dropped) return;
    event.preventDefault();
    event.stopPropagation();
    await codeIn(dropped, draft).then(
      (code) => change(code, ""),
      (error: Error) => setRemark(`That file cannot be used: ${error.message}.`),
    );
  }

  const removed = report?.repair?.diff.filter(({ sign }) => sign === "-").map(({ line }) => line) ?? [];
  const isMarked = !isStale && report?.line && (shown.includes("line") || !report.failure);
  const command = `knightwalk check ${file}${task.options}`;
  return (
    <div class="check">
      <section aria-label="The code" onDropCapture={onDrop} onDragOver={(event) => event.preventDefault()}>
        <Statement task={task} judged={report?.exercise} />
        <div class="heading">
          <div class="buttons">
            <select
              aria-label="Language"
              value={draft.language}
              onChange={({ currentTarget }) => change({ ...draft, language: currentTarget.value as LanguageId })}
            >
              {LANGUAGE_IDS.map((id) => (
                <option key={id} value={id}>
                  {LANGUAGES[id].title}
                </option>
              ))}
            </select>
            {others.length > 0 && (
              <select
                aria-label="Other drafts"
                class="drafts"
                value=""
                onChange={({ currentTarget }) =>
                  setDraft(opened(others.find(({ key }) => key === currentTarget.value) ?? draft))
                }
              >
                <option value="">Other drafts</option>
                {others.map((other) => (
                  <option key={other.key} value={other.key}>
                    {labelOf(other)}
                  </option>
                ))}
              </select>
            )}
          </div>
          {task.options === "" && task.hints === "repair" && (
            <button type="button" onClick={() => change({ text: EXAMPLE, language: "python" }, "")}>
              Try an example with a slip
            </button>
          )}
        </div>
        <Editor
          text={draft.text}
          language={draft.language}
          markedLines={isMarked ? [...new Set([report.line as number, ...removed])] : []}
          onChange={(text) => change(retyped(draft, text))}
          onSubmit={check}
        />
        <div class="buttons">
          <button ref={checkButton} type="button" class="primary" onClick={() => check()}>
            Check
          </button>
          <button type="button" aria-disabled={!doing} onClick={stopCheck}>
            Stop
          </button>
          <span class="aside">Your code is sent nowhere.</span>
        </div>
        <p aria-live="polite">{remark || (stopped && "Stopped.")}</p>
      </section>

      <section aria-label="The result" ref={result}>
        <Result
          page={page}
          status={status}
          draft={draft}
          isStale={isStale}
          onApply={(text) => {
            change({ ...draft, text }, "The repair is applied. Check it again.");
            checkButton.current?.focus();
          }}
        />
        {choices && (
          <div class="buttons">
            {choices.map((name) => (
              <button
                key={name}
                type="button"
                aria-pressed={name === question?.functionName}
                onClick={() => check(name)}
              >
                Call {name}
              </button>
            ))}
          </div>
        )}
        {(!runsHere || /\bpage\b/.test(refusal ?? "")) && (
          <div class="command">
            <p>
              {!runsHere && `This page cannot run ${title}. `}To check it on your computer, save it as {file} and run:
            </p>
            <Command text={command} />
            <CopyButton label="Copy command" text={command} />
          </div>
        )}
        {!question && runsHere && (
          <p class="aside">
            Your function is tried on hundreds of cases. If one fails, you can ask for help, one step at a time.
          </p>
        )}
      </section>
      <ExerciseForm {...page} task={task} />
    </div>
  );
}
