import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import solved from "../../../examples/solutions/forward.py?raw";
import { LANGUAGE_IDS, LANGUAGES } from "../../check/languages/index.js";
import type { LanguageId } from "../../check/languages/language.js";
import { headlineOf, messageOf, printedLines, remarksOf } from "../../check/report.js";
import { readDocument } from "../../check/source/document.js";
import { CopyButton } from "../parts/copy-button.js";
import { writeLink } from "../state/link.js";
import { DEFAULTS, isSteppable, type State } from "../state/state.js";
import { CaseBoards } from "./case-boards.js";
import { type Draft, retyped, storeDraft, storedDraft } from "./draft.js";
import { Editor } from "./editor.js";
import { Help, type HelpStep } from "./help.js";
import { useCheck } from "./use-check.js";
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

export function CheckView(): JSX.Element {
  const [draft, setDraft] = useState(storedDraft);
  const [shown, setShown] = useState<HelpStep[]>([]);
  const [remark, setRemark] = useState("");
  const { status, start, stop, clear } = useCheck();
  const checkButton = useRef<HTMLButtonElement>(null);
  const { doing, share, report, board, refusal, stopped } = status;
  const { title, extensions } = LANGUAGES[draft.language];
  // Code that is copied from a chat comes in a Markdown fence.
  const file = `solution${/^\s*```/m.test(draft.text) ? ".md" : extensions[0]}`;
  const runsHere = RUN_HERE.includes(draft.language);

  function change(next: Draft, said = ""): void {
    setDraft(next);
    storeDraft(next);
    setRemark(said);
    clear();
  }
  function check(): void {
    setShown([]);
    setRemark(draft.text.trim() === "" ? "Paste a solution first, or try the example." : "");
    if (runsHere && draft.text.trim() !== "") start(file, draft.text);
  }
  async function onDrop(event: DragEvent): Promise<void> {
    const [dropped] = event.dataTransfer?.files ?? [];
    if (!dropped) return;
    event.preventDefault();
    event.stopPropagation();
    try {
      if (dropped.size > MOST_BYTES) throw new RangeError(`it is past the limit of ${MOST_BYTES / 1e6} MB`);
      const saved = legacyHookDecode(new Uint8Array(await dropped.arrayBuffer()));
      const source = /\.txt$/i.test(dropped.name) ? undefined : (await readDocument(dropped.name, saved)).source;
      change(
        source
          ? { text: source.text.replace(/^\n+/, ""), language: source.language.id }
          : retyped(draft, saved.replace(/\r\n?/g, "\n")),
      );
    } catch (error) {
      setRemark(`That file cannot be used: ${(error as Error).message}.`);
    }
  }

  const { failure, repair } = report ?? {};
  const removed = repair?.diff.filter(({ sign }) => sign === "-").map(({ line }) => line) ?? [];
  const message = report && messageOf(report, undefined);
  const printed = report ? printedLines(report) : [];
  const problem: State | undefined = failure && {
    ...DEFAULTS,
    rows: failure.problem.n,
    columns: failure.problem.n,
    moves: BigInt(failure.problem.k),
    start: [failure.problem.row, failure.problem.column],
  };
  return (
    <div class="check">
      <section aria-label="The code" onDropCapture={onDrop} onDragOver={(event) => event.preventDefault()}>
        <div class="heading">
          <div class="buttons">
            <label for="check-language">Language</label>
            <select
              id="check-language"
              value={draft.language}
              onChange={({ currentTarget }) => change({ ...draft, language: currentTarget.value as LanguageId })}
            >
              {LANGUAGE_IDS.map((id) => (
                <option key={id} value={id}>
                  {LANGUAGES[id].title}
                </option>
              ))}
            </select>
          </div>
          <button type="button" onClick={() => change({ text: EXAMPLE, language: "python" })}>
            Try an example with a slip
          </button>
        </div>
        <Editor
          text={draft.text}
          language={draft.language}
          markedLines={repair && shown.includes("line") ? [...new Set([repair.line, ...removed])] : []}
          onChange={(text) => change(retyped(draft, text))}
          onSubmit={check}
        />
        <div class="buttons">
          <button ref={checkButton} type="button" class="primary" onClick={check}>
            Check
          </button>
          <button type="button" aria-disabled={!doing} onClick={stop}>
            Stop
          </button>
          <span class="aside">Your code runs in this browser, and is sent nowhere.</span>
        </div>
      </section>

      <section aria-label="The result">
        <p id="verdict" role="status" aria-label="Verdict" class={report?.verdict}>
          {report
            ? headlineOf(report)
            : refusal &&
              `Error. Not checked. ${refusal.replace(/^./, (first) => first.toUpperCase()).replace(/\.?$/, ".")}`}
        </p>
        <p aria-live="polite">{remark || (stopped && "Stopped.")}</p>
        {(!runsHere || refusal) && (
          <div class="command">
            <p>
              {!runsHere && `This page cannot run ${title}. `}To check it on your computer, save it as {file} and run:
            </p>
            <code>knightwalk check {file}</code>
            <CopyButton label="Copy command" text={`knightwalk check ${file}`} />
          </div>
        )}
        {!report && !doing && !refusal && runsHere && (
          <p class="aside">
            Write knightProbability(n, k, row, column), as on LeetCode. It is tried on over 600 cases. If one fails, you
            can ask for clues, then for the line that is wrong, and then for its repair.
          </p>
        )}
        {message && <pre>{message}</pre>}
        {report && Array.from(remarksOf(report), (line) => <p key={line}>{line}</p>)}
        {printed.length > 0 && <pre>{["On that case it printed:", ...printed].join("\n")}</pre>}
        {board && failure && <CaseBoards board={board} failure={failure} />}
        {problem && (
          <a href={writeLink({ ...problem, view: isSteppable(problem) ? "steps" : "answer" })}>
            {isSteppable(problem) ? "Open this case in the lesson" : "Open this case's answer"}
          </a>
        )}
        {report && report.verdict !== "right" && (
          <Help
            report={report}
            searching={doing !== undefined && failure !== undefined}
            shown={shown}
            onShow={(step) => setShown([...shown, step])}
            onApply={(text) => {
              change({ ...draft, text }, "The repair is applied. Check it again.");
              checkButton.current?.focus();
            }}
          />
        )}
        {doing && (
          <label class="aside">
            {doing}…
            <progress {...(share === undefined ? {} : { value: share })} />
          </label>
        )}
      </section>
    </div>
  );
}
