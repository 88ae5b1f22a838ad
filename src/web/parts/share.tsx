import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { commandLine } from "../state/command-line.js";
import { writeLink } from "../state/link.js";
import type { State } from "../state/state.js";

export function Share({ state }: { readonly state: State }): JSX.Element {
  const command = commandLine(state);
  const link = new URL(writeLink(state), location.href).href;
  const [said, setSaid] = useState({ link, words: "" });

  async function copy(what: string, text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setSaid({ link, words: `${what} copied.` });
    } catch {
      setSaid({ link, words: "This browser does not let the page copy. Select the text and copy it yourself." });
    }
  }
  return (
    <section class="share" aria-label="Share">
      <code>{command}</code>
      <div class="buttons">
        <button type="button" onClick={() => copy("Command", command)}>
          Copy command
        </button>
        <button type="button" onClick={() => copy("Link", link)}>
          Copy link
        </button>
        <span class="aside" role="status">
          {said.link === link && said.words}
        </span>
      </div>
    </section>
  );
}
