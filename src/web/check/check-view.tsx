import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import solved from "../../../examples/solutions/forward.py?raw";
import type { Exercise, LanguageId } from "../../check/index.js";
import {
  DOCUMENT_EXTENSIONS,
  exercisesOf,
  LANGUAGES,
  loadLanguage,
  readDocument,
  starterOf,
} from "../../check/index.js";
import { Button, Command, CopyButton, Fault } from "../parts/index.js";
import type { Page } from "../state/form.js";
import { DraftMenus } from "./draft-menus.js";
import {
  type Code,
  type Draft,
  editDraft,
  isBlank,
  isUnsaved,
  openDraft,
  startDraft,
  useDrafts,
  withLanguage,
} from "./drafts.js";
import { Editor } from "./editor.js";
import { ExerciseForm, taskOf } from "./exercise.js";
import { Result } from "./result.js";
import { skipCheck, startCheck, stopCheck, useStatus } from "./session.js";
import { Statement } from "./statement.js";
import "../styles/check.css";

const EXAMPLE: Code = {
  text: solved.replace(/^#.*\n/, "").replace(/(?<=current = ).*/, "[[0.0] * n] * n"),
  language: "python",
};
const MOST_BYTES = 3e7;
const SCRIPTS: readonly LanguageId[] = ["javascript", "typescript"];
/** The single saved file has no room for Pyodide. */
const RUN_HERE = import.meta.env.MODE === "single" ? SCRIPTS : [...SCRIPTS, "python"];

async function codeIn(file: File): Promise<Code> {
  const extensions = [...DOCUMENT_EXTENSIONS, ".txt"];
  if (file.size > MOST_BYTES) throw new RangeError(`it is past the limit of ${MOST_BYTES / 1e6} MB`);
  if (!extensions.some((ending) => file.name.toLowerCase().endsWith(ending)))
    throw new RangeError(`its name must end in one of ${extensions.join(" ")}`);
  const text = legacyHookDecode(new Uint8Array(await file.arrayBuffer())).replace(/\r\n?/g, "\n");
  if (/\.txt$/i.test(file.name)) return withLanguage(text);
  const { source } = await readDocument(file.name, text, exercisesOf({}));
  return { text: source.text.replace(/^\n+/, ""), language: source.language.id };
}

export function CheckView(page: Page): JSX.Element {
  const status = useStatus();
  const { draft, drafts } = useDrafts();
  const [switches, setSwitches] = useState(0);
  const [starter, setStarter] = useState<string>();
  const [remark, setRemark] = useState("");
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

  function replace(code: Code, said = ""): void {
    const isKept = !isBlank(draft) && draft.text !== code.text;
    startDraft(code);
    setRemark(isKept ? `${said} Your earlier code is under "Drafts".` : said);
  }
  function edit(text: string, isReplaced: boolean): void {
    setRemark("");
    if (isReplaced) replace(withLanguage(text));
    else editDraft(withLanguage(text));
  }
  async function start(exercise: Exercise): Promise<void> {
    const language = await loadLanguage(draft.language).catch(() => undefined);
    if (!language) return setRemark("The starter could not be loaded. Reload the page.");
    const text = starterOf(language, exercise);
    replace({ text, language: draft.language });
    setStarter(text);
  }
  function open(other: Draft): void {
    openDraft(other);
    setSwitches(switches + 1);
    setRemark("");
  }
  function apply(text: string): void {
    replace({ ...draft, text }, "The change is made. Check it again.");
    document.getElementById("check")?.focus();
  }
  // A function that was chosen stays so while the code has it.
  const chosen =
    question?.functionName && draft.text.includes(question.functionName) ? question.functionName : undefined;
  function check(functionName = chosen): void {
    const asked = { file, text: draft.text, exercises: task.exercises, setting, hints: task.hints, functionName };
    setRemark("");
    if (isBlank(draft)) skipCheck({ question: asked, refusal: `Paste a solution first, or press "Start in ${title}"` });
    else if (task.fault) skipCheck({ question: asked, refusal: `This exercise cannot be set: ${task.fault}` });
    else if (!runsHere) skipCheck({ question: asked, refusal: `This page cannot run ${title}` });
    else void startCheck(asked);
  }
  // On a narrow screen the result stands below the editor. It comes into view when it is new, and after Back.
  const mayScroll = useRef(page.isRevisit);
  useLayoutEffect(() => {
    const { top = 0 } = result.current?.getBoundingClientRect() ?? {};
    if (mayScroll.current && question && !isStale && (top > 0.6 * innerHeight || top < 0))
      result.current?.scrollIntoView({ block: "start" });
    mayScroll.current = true;
  }, [question, report?.verdict, refusal]);

  async function onDrop(event: DragEvent): Promise<void> {
    const [dropped] = event.dataTransfer?.files ?? [];
    if (!dropped) return;
    event.preventDefault();
    event.stopPropagation();
    await codeIn(dropped).then(replace, (error: Error) => setRemark(`That file cannot be used: ${error.message}.`));
  }

  const removed = report?.repair?.diff.filter(({ sign }) => sign === "-").map(({ line }) => line) ?? [];
  const isMarked = !isStale && report?.line && (shown.includes("line") || !report.failure);
  const command = `knightwalk check ${file}${task.options}`;
  return (
    <div class="check">
      <section aria-label="The code" onDropCapture={onDrop} onDragOver={(event) => event.preventDefault()}>
        {task.fault && <Fault text={`This exercise cannot be set: ${task.fault}.`} />}
        {!task.fault && (
          <Statement
            task={task}
            judged={report?.exercise}
            isOpen={page.isAssigned}
            language={title}
            onStart={start}
            onExample={() => replace(EXAMPLE)}
          />
        )}
        <DraftMenus draft={draft} drafts={drafts} onOpen={open} />
        <Editor
          key={switches}
          text={draft.text}
          language={draft.language}
          markedLines={isMarked ? [...new Set([report.line?.number ?? 1, ...removed])] : []}
          showsEnd={draft.text === starter}
          onChange={edit}
          onSubmit={check}
        />
        <div class="buttons">
          <Button id="check" class="primary" label="Check" onPress={check} />
          <Button label="Stop" isOff={!doing} onPress={stopCheck} />
          <span class="aside">Your code is sent nowhere.</span>
        </div>
        <p aria-live="polite">{remark || (stopped && "Stopped.")}</p>
        {isUnsaved(draft) && !isBlank(draft) && (
          <p class="error">This browser does not let the page save your code. Copy it before you close the tab.</p>
        )}
      </section>

      <section aria-label="The result" ref={result}>
        <Result {...status} page={page} language={draft.language} isStale={isStale} onApply={apply} />
        {choices && (
          <div class="buttons">
            {choices.map((name) => (
              <Button key={name} label={`Call ${name}`} aria-pressed={name === chosen} onPress={() => check(name)} />
            ))}
          </div>
        )}
        {(!runsHere || status.needsComputer) && (
          <>
            <p>
              {!runsHere && (isStale || !refusal) && `This page cannot run ${title}. `}
              To check it on your computer, save it as {file} and run:
            </p>
            <Command text={command} />
            <CopyButton label="Copy command" text={command} />
          </>
        )}
        {!question && runsHere && task.hints === "repair" && (
          <p class="aside">
            Your function is tried on many cases. If one fails, you can ask for help, one step at a time.
          </p>
        )}
      </section>
      {!page.isAssigned && <ExerciseForm {...page} task={task} />}
    </div>
  );
}
