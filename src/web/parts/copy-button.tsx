import type { JSX } from "preact";
import { useState } from "preact/hooks";

/** What came of copying is shown on top of the button, which so keeps its size and place. */
export function CopyButton({ label, text }: { readonly label: string; readonly text?: string }): JSX.Element {
  const [said, setSaid] = useState<{ text?: string; words: string }>({ words: "" });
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
      <button type="button" disabled={text === undefined} onClick={copy} onBlur={() => setSaid({ words: "" })}>
        {label}
      </button>
      <span role="status">{said.text === text && said.words}</span>
    </span>
  );
}
