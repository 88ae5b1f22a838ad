import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ProblemForm, RulesForm } from "../parts/problem-form.js";
import type { StateProps } from "../parts/text-field.js";
import { EXAMPLE, isPlainProblem } from "../state/state.js";
import { Curve } from "./curve.js";
import { Headline } from "./headline.js";
import { HeatMap } from "./heat-map.js";

export function AnswerView(props: StateProps): JSX.Element {
  // A link with other rules opens with them in view.
  const [open] = useState(() => !isPlainProblem(props.state));
  return (
    <>
      <div class="answer">
        <Headline state={props.state} />
        <HeatMap {...props} />
        <section class="settings" aria-label="The problem">
          <ProblemForm {...props} />
          <details open={open}>
            <summary>Other pieces, edges and boards</summary>
            <RulesForm {...props} />
          </details>
          <button type="button" onClick={() => props.change(EXAMPLE)}>
            See how it is found: the 3 × 3 example, step by step
          </button>
        </section>
      </div>
      <Curve {...props} />
    </>
  );
}
