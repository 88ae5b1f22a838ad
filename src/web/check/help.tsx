// Help, one step at a time, so that a learner can stop early: the clues, the line, and then the repair.
import type { JSX } from "preact";
import { describeCase } from "../../check/cases/order.js";
import { outcomeOf, type Report } from "../../check/report.js";

export const HELP_STEPS = ["clues", "line", "repair"] as const;
export type HelpStep = (typeof HELP_STEPS)[number];

interface Props {
  readonly report: Report;
  readonly searching: boolean;
  readonly shown: readonly HelpStep[];
  readonly onShow: (step: HelpStep) => void;
  readonly onApply: (mended: string) => void;
}

export function Help({ report, searching, shown, onShow, onApply }: Props): JSX.Element {
  const { clues, diagnosis, repair, unrepaired } = report;
  const offered = { clues: clues.length > 0 || diagnosis, line: repair || searching, repair };
  const next = HELP_STEPS.find((step) => offered[step] && !shown.includes(step));
  const waits = next === "line" && !repair;
  return (
    <div class="help">
      <div aria-live="polite">
        {shown.includes("clues") && (
          <ul>
            {clues.map(({ law, trials }) => (
              <li key={law}>
                {law}
                {trials.map((trial, i) => (
                  <span key={i} class="aside">
                    {describeCase(trial.problem)}: {outcomeOf(trial)}
                  </span>
                ))}
              </li>
            ))}
            {diagnosis && <li class="cause">Cause: {diagnosis.advice}</li>}
          </ul>
        )}
        {repair && shown.includes("line") && (
          <p>
            Look at <strong>line {repair.line}</strong>, which is marked in the editor.
          </p>
        )}
        {repair && shown.includes("repair") && (
          <>
            <pre class="diff">
              {repair.diff.map(({ sign, text }, i) => {
                const Tag = sign === "+" ? "ins" : "del";
                const margin = Math.min(...repair.diff.map((one) => one.text.search(/\S|$/)));
                return <Tag key={i}>{`${sign} ${text.slice(margin)}`}</Tag>;
              })}
            </pre>
            <p>{repair.why} With this change it passes every case.</p>
          </>
        )}
        {!next && unrepaired && <p>{unrepaired}</p>}
      </div>
      {/* One button throughout, so that the keyboard keeps its place. */}
      {(next || repair) && (
        <button
          type="button"
          class="primary"
          aria-disabled={waits}
          onClick={() => (next ? waits || onShow(next) : repair && onApply(repair.mended))}
        >
          {next ? `Show the ${next}` : "Apply the repair"}
        </button>
      )}
    </div>
  );
}
