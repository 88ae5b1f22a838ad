import type { JSX } from "preact";
import { commandLine } from "../state/command-line.js";
import type { Page } from "../state/form.js";
import { writeLink } from "../state/link.js";
import { isDrawn, mapOf } from "../state/state.js";
import { Command, CopyButton } from "./copying.js";

export function Share({ state, isValid }: Page): JSX.Element {
  const ifValid = (text: string): string | undefined => (isValid ? text : undefined);
  const mapsWhere = state.view === "answer" && mapOf(state) === "where" && isDrawn(state);
  return (
    <section class="share" aria-label="Share">
      <div class="buttons">
        <CopyButton label="Copy command" text={ifValid(commandLine(state))} />
        <CopyButton label="Copy link" text={ifValid(new URL(writeLink(state), location.href).href)} />
        {mapsWhere && <CopyButton label="Copy the map's command" text={ifValid(commandLine(state, "where"))} />}
      </div>
      <Command text={ifValid(commandLine(state))} />
    </section>
  );
}
