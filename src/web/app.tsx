import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { AnswerView } from "./answer/answer-view.js";
import { Button, Choice, KnightIcon, Notice, Share, useModule } from "./parts/index.js";
import { EXAMPLE, type Form, type Page } from "./state/form.js";
import { isSteppable } from "./state/state.js";
import { usePage } from "./state/use-page.js";

/** A view whose code is fetched when it is first shown. */
function lazyView(load: () => Promise<{ View: (page: Page) => JSX.Element }>): (page: Page) => JSX.Element {
  return function LazyView(page) {
    const loaded = useModule(load);
    if (loaded === "failed") return <p role="alert">This view could not be loaded. Reload the page.</p>;
    return loaded ? <loaded.View {...page} /> : <div aria-busy="true" />;
  };
}

const VIEWS = {
  answer: AnswerView,
  steps: lazyView(async () => ({ View: (await import("./steps/steps-view.js")).StepsView })),
  check: lazyView(async () => ({ View: (await import("./check/check-view.js")).CheckView })),
};

/** An embedded page has no header to change the view with. */
function OtherView({ state, change }: Page): JSX.Element {
  const button = (label: string, to: Partial<Form>): JSX.Element => <Button label={label} onPress={() => change(to)} />;
  if (state.view === "steps") return button("Back to the answer", { view: "answer" });
  if (isSteppable(state)) return button("See it step by step", { view: "steps" });
  return button("See the 3 × 3 example step by step", EXAMPLE);
}

export function App(): JSX.Element {
  const page = usePage();
  const { view, embed } = page.state;
  const View = VIEWS[view];
  // A button far down the page can change the view.
  useLayoutEffect(() => scrollTo(0, 0), [view]);
  return (
    <>
      <header class={embed && "unseen"}>
        <h1>
          <KnightIcon />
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
        <Notice faults={page.faults} />
      </main>
    </>
  );
}
