// Text that is there to be copied.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./button.js";

/** What came of copying is shown on top of the button, which so keeps its size and place. */
export function CopyButton({ label, text }: { readonly label: string; readonly text?: string }): JSX.Element {
  const [said, setSaid] = useState<{ text?: string; words: string }>();
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text ?? "");
      setSaid({ text, words: "Copied" });
    } catch {
      setSaid({ text, words: "This browser does not let the page copy: select the text" });
    }
  }
  return (
    <span class="copy">
      <Button label={label} isOff={text === undefined} onPress={copy} onBlur={() => setSaid(undefined)} />
      <span role="status">{said?.text === text && said?.words}</span>
    </span>
  );
}

/** Someone who started from a clone has no knightwalk command. */
export const Command = ({ text }: { readonly text: string | undefined }): JSX.Element => (
  <>
    <code class="command">{text ?? "…"}</code>
    <p class="aside">
      In a clone of the repository, write <kbd>npm start --</kbd> for <kbd>knightwalk</kbd>.
    </p>
  </>
);
