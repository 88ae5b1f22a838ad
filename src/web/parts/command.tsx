import type { JSX } from "preact";

/** Someone who started from a clone has no knightwalk command. */
export function Command({ text }: { readonly text: string | undefined }): JSX.Element {
  return (
    <>
      <code class="command">{text ?? "…"}</code>
      <p class="aside">
        In a clone of the repository, write <kbd>npm start --</kbd> for <kbd>knightwalk</kbd>.
      </p>
    </>
  );
}
