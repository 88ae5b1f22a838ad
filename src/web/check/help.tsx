// Help, one step at a time, so that a learner can stop early: the clues, the line, and then the repair.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { cluePassages, diffLines, mistakeSentences, outcomeOfRepair, type Report, reveals } from "../../check/index.js";
import { Button } from "../parts/index.js";
import { type Status, setStatus } from "./session.js";

const HELP_STEPS = ["clues", "line", "repair"] as const;

export interface HelpProps extends Status {
  /** The editor holds other code by now. */
  readonly isStale: boolean;
  readonly onApply: (mended: string) => void;
}

/** A reason quotes code between backticks. */
const withCode = (sentence: string): (string | JSX.Element)[] =>
  sentence.split(/(?<!\w)`(`[^`]*`|[^`]+)`/).map((part, i) => (i % 2 ? <code key={i}>{part}</code> : part));

export function Help(props: HelpProps & { readonly report: Report }): JSX.Element {
  const { report, question, doing, shown = [], isStale, onApply } = props;
  const { line, repair, unrepaired, hint } = report;
  const searching = doing !== undefined && reveals(report.helpLevel, "line");
  const clues = [...cluePassages(report)];
  const mistakes = mistakeSentences(report);
  const offered = { clues: clues.length > 0, line: line || searching, repair: repair || mistakes.length > 0 };
  const next = HELP_STEPS.find((step) => offered[step] && !shown.includes(step));
  const change = repair?.next ? "first step" : "repair";
  const titles = { clues: hint ? "hint" : "clues", line: "line", repair: repair ? change : "mistakes" };

  // What was just shown, and the button for the next step, come into view together.
  const help = useRef<HTMLDivElement>(null);
  const scrolledFor = useRef(shown.length);
  useLayoutEffect(() => {
    if (shown.length > scrolledFor.current)
      for (const part of [help.current?.lastElementChild, help.current?.querySelector(`[data-step=${shown.at(-1)}]`)])
        part?.scrollIntoView({ block: "nearest" });
    scrolledFor.current = shown.length;
  }, [shown.length]);

  return (
    <div class="help" ref={help}>
      <div aria-live="polite">
        {shown.includes("clues") && (
          <div data-step="clues">
            {clues.map((clue, i) =>
              typeof clue === "string" ? <p key={i}>{withCode(clue)}</p> : <pre key={i}>{clue.join("\n")}</pre>,
            )}
          </div>
        )}
        {line && shown.includes("line") && (
          <div data-step="line">
            <p>
              {line.source === "run" ? "It goes wrong at " : "Look at "}
              <strong>line {line.number}</strong>
              {!isStale && ", which is marked in the editor"}:
            </p>
            <pre>{question?.text.split("\n")[line.number - 1]?.trim()}</pre>
          </div>
        )}
        {repair && shown.includes("repair") && (
          <div data-step="repair">
            <p>{withCode(repair.why)}</p>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long lines scroll, and the keyboard must reach them. */}
            <pre class="diff" tabIndex={0}>
              {diffLines(repair).map((code, i) => {
                const Tag = /^ *\+/.test(code) ? "ins" : /^ *\d+ -/.test(code) ? "del" : "span";
                return <Tag key={i}>{code}</Tag>;
              })}
            </pre>
            <p>{outcomeOfRepair(report, repair)}</p>
          </div>
        )}
        {shown.includes("repair") && mistakes.map((mistake) => <p key={mistake}>{withCode(mistake)}</p>)}
        {!next && unrepaired && <p>{unrepaired}</p>}
      </div>
      {/* One button throughout, so that the keyboard keeps its place. */}
      {(next || repair) && (
        <Button
          class="primary"
          label={next ? `Show the ${titles[next]}` : `Apply the ${change}`}
          isOff={next ? next === "line" && searching : isStale}
          onPress={() => (next ? setStatus({ shown: [...shown, next] }) : repair && onApply(repair.mended))}
        />
      )}
    </div>
  );
}
