// Help, one step at a time, so that a learner can stop early: the clues, the line, and then the repair.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { outcomeOf } from "../../check/diagnosis/words.js";
import { describeCase } from "../../check/exercises/exercise.js";
import type { Report } from "../../check/report.js";

const HELP_STEPS = ["clues", "line", "repair"] as const;
export type HelpStep = (typeof HELP_STEPS)[number];

interface Props {
  readonly report: Report;
  /** The code that was checked. */
  readonly text: string;
  /** The editor holds other code by now. */
  readonly isStale: boolean;
  readonly searching: boolean;
  readonly shown: readonly HelpStep[];
  readonly onShow: (step: HelpStep) => void;
  readonly onApply: (mended: string) => void;
}

/** A reason quotes code between backticks. */
const withCode = (sentence: string): (string | JSX.Element)[] =>
  sentence.split(/(?<!\w)`(`[^`]*`|[^`]+)`/).map((part, i) => (i % 2 ? <code key={i}>{part}</code> : part));

export function Help({ report, text, isStale, searching, shown, onShow, onApply }: Props): JSX.Element {
  const { exercise, clues, diagnosis, line, repair, unrepaired } = report;
  const offered = { clues: clues.length > 0 || diagnosis, line: line || searching, repair };
  const next = HELP_STEPS.find((step) => offered[step] && !shown.includes(step));
  const isOff = next ? next === "line" && searching : isStale;
  const cause = diagnosis && <li class="cause">Cause: {diagnosis.advice}</li>;
  const leads = diagnosis?.isIdea || diagnosis?.isOther;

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
          <ul data-step="clues">
            {leads && cause}
            {clues.map(({ law, trials }) => (
              <li key={law}>
                {law}
                {trials.map((trial, i) => (
                  <span key={i} class="aside">
                    {describeCase(exercise, trial.problem)}: {outcomeOf(trial)}
                  </span>
                ))}
              </li>
            ))}
            {!leads && cause}
          </ul>
        )}
        {line && shown.includes("line") && (
          <div data-step="line">
            <p>
              {report.search === "found" ? "Look at " : "The error arose at "}
              <strong>line {line}</strong>
              {!isStale && ", which is marked in the editor"}:
            </p>
            <pre>{text.split("\n")[line - 1]?.trim()}</pre>
          </div>
        )}
        {repair && shown.includes("repair") && (
          <div data-step="repair">
            <p>{withCode(repair.why)}</p>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long lines scroll, and the keyboard must reach them. */}
            <pre class="diff" tabIndex={0}>
              {repair.diff.map(({ sign, line: number, text: code }, i) => {
                const Tag = sign === "+" ? "ins" : sign === "-" ? "del" : "span";
                const margin = Math.min(
                  ...repair.diff.map((one) => (one.text.trim() ? one.text.search(/\S/) : Infinity)),
                );
                return (
                  <Tag key={i}>{`${(sign === "+" ? "" : `${number}`).padStart(3)} ${sign} ${code.slice(margin)}`}</Tag>
                );
              })}
            </pre>
            <p>With this change it is right on all {repair.cases} cases tried.</p>
          </div>
        )}
        {!next && unrepaired && <p>{unrepaired}</p>}
      </div>
      {/* One button throughout, so that the keyboard keeps its place. */}
      {(next || repair) && (
        <button
          type="button"
          class="primary"
          aria-disabled={isOff}
          onClick={() => isOff || (next ? onShow(next) : repair && onApply(repair.mended))}
        >
          {next ? `Show the ${next}` : "Apply the repair"}
        </button>
      )}
    </div>
  );
}
