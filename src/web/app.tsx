import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { AnswerView } from "./answer/answer-view.js";
import { Choice } from "./parts/choice.js";
import { Notice } from "./parts/notice.js";
import { Piece } from "./parts/piece.js";
import { Share } from "./parts/share.js";
import { useModule } from "./parts/use-module.js";
import { EXAMPLE, type Page } from "./state/form.js";
import { isSteppable } from "./state/state.js";
import { usePage } from "./state/use-page.js";

/** The lesson and its code are fetched when they are first shown. */
function Lesson(page: Page): JSX.Element {
  const loaded = useModule(() => import("./steps/steps-view.js"));
  if (loaded === "failed") return <p role="alert">The lesson could not be loaded. Reload the page.</p>;
  return loaded ? <loaded.StepsView {...page} /> : <div class="steps" aria-busy="true" />;
}

/** So are the editor and the check. */
function Check(page: Page): JSX.Element {
  const loaded = useModule(() => import("./check/check-view.js"));
  if (loaded === "failed") return <p role="alert">The check could not be loaded. Reload the page.</p>;
  return loaded ? <loaded.CheckView {...page} /> : <div aria-busy="true" />;
}

const VIEW_PARTS = { answer: AnswerView, steps: Lesson, check: Check };

/** An embedded page has no header to change the view with. */
function OtherView({ state, change }: Page): JSX.Element {
  const [label, patch] =
    state.view === "steps"
      ? ["Back to the answer", { view: "answer" }]
      : isSteppable(state)
        ? ["See it step by step", { view: "steps" }]
        : ["See the 3 × 3 example step by step", EXAMPLE];
  return (
    <button type="button" class="other-view" onClick={() => change(patch)}>
      {label}
    </button>
  );
}

export function App(): JSX.Element {
  const [page, faults] = usePage();
  const { view, embed } = page.state;
  const View = VIEW_PARTS[view];
  // The way to the example is a button far down the page.
  const scrolledFor = useRef(view);
  useEffect(() => {
    if (scrolledFor.current !== view) scrollTo(0, 0);
    scrolledFor.current = view;
  }, [view]);
  return (
    <>
      <header class={embed && "unseen"}>
        <h1>
          <svg viewBox="0 0 100 100" aria-hidden="true">
            <Piece piece="knight" x={50} y={50} size={100} />
          </svg>
          <span>knightwalk</span>
        </h1>
        {!embed && (
          <Choice
            legend="View"
            options={{ answer: "Answer", steps: "Step by step", check: "Check yours" }}
            value={view}
            onChoose={(chosen) => page.change({ view: chosen })}
          />
        )}
      </header>
      <main class={`${view}-view`}>
        <View {...page} />
        {view !== "check" && (embed ? <OtherView {...page} /> : <Share {...page} />)}
        <Notice faults={faults} />
      </main>
    </>
  );
}
