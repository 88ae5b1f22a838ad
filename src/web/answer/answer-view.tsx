import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, ProblemForm, RulesForm } from "../parts/index.js";
import { EXAMPLE, type Page } from "../state/form.js";
import { isDrawn, isPlainProblem } from "../state/state.js";
import { Curve } from "./curve.js";
import { Description, Headline } from "./headline.js";
import { HeatMap } from "./heat-map.js";

export function AnswerView(page: Page): ComponentChildren {
  // A link with other rules opens with them in view.
  const [open, setOpen] = useState(() => !isPlainProblem(page.state));
  const faulty = ["width", "piece", "edge", "holes"].some((name) => name in page.errors);
  if (page.state.embed && isDrawn(page.state)) return <HeatMap {...page} />;
  if (page.state.embed) return [<Headline key="answer" {...page} />, <Description key="walk" {...page} />];
  return (
    <>
      <div class="answer">
        <Headline {...page} />
        <HeatMap {...page} />
        <Description {...page} />
        <section class="settings" aria-label="The problem">
          <ProblemForm {...page} />
          <Button label="See how it is found: the 3 × 3 example, step by step" onPress={() => page.change(EXAMPLE)} />
          <details open={open || faulty} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
            <summary>Other pieces, edges and boards</summary>
            <RulesForm {...page} />
          </details>
        </section>
      </div>
      <Curve {...page} />
    </>
  );
}
