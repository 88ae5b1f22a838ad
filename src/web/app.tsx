import type { JSX } from "preact";
import { AnswerView } from "./answer/answer-view.js";
import { Choice } from "./parts/choice.js";
import { Piece } from "./parts/piece.js";
import { Share } from "./parts/share.js";
import { useAddress } from "./state/use-address.js";
import { StepsView } from "./steps/steps-view.js";

export function App(): JSX.Element {
  const [{ state, faults }, change] = useAddress();
  return (
    <>
      <header>
        <h1>
          <svg viewBox="0 0 100 100" aria-hidden="true">
            <Piece piece="knight" x={50} y={50} size={100} />
          </svg>
          knightwalk
        </h1>
        <Choice
          legend="View"
          options={{ answer: "Answer", steps: "Step by step" }}
          value={state.view}
          onChoose={(view) => change({ view })}
        />
      </header>
      <main>
        {faults.length > 0 && (
          <div class="notice" role="alert">
            <strong>This link is damaged.</strong> The page shows defaults in place of these parts:
            <ul>
              {faults.map((fault) => (
                <li key={fault}>{fault}</li>
              ))}
            </ul>
          </div>
        )}
        {state.view === "answer" ? (
          <AnswerView state={state} change={change} />
        ) : (
          <StepsView state={state} change={change} />
        )}
        <Share state={state} />
      </main>
    </>
  );
}
