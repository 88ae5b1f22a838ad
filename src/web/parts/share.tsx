import type { JSX } from "preact";
import { commandLine } from "../state/command-line.js";
import type { Page } from "../state/form.js";
import { writeLink } from "../state/link.js";
import { isDrawn, mapOf } from "../state/state.js";
import { Command } from "./command.js";
import { CopyButton } from "./copy-button.js";

export function Share({ state, sound }: Page): JSX.Element {
  const ifSound = (text: string): string | undefined => (sound ? text : undefined);
  const mapsWhere = state.view === "answer" && mapOf(state) === "where" && isDrawn(state);
  return (
    <section class="share" aria-label="Share">
      <div class="buttons">
        <CopyButton label="Copy command" text={ifSound(commandLine(state))} />
        <CopyButton label="Copy link" text={ifSound(new URL(writeLink(state), location.href).href)} />
        {mapsWhere && <CopyButton label="Copy the map's command" text={ifSound(commandLine(state, "where"))} />}
      </div>
      <Command text={ifSound(commandLine(state))} />
    </section>
  );
}
