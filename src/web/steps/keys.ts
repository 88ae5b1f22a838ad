// The keys that drive the player from anywhere on the page, as a presenter's clicker sends them.
import { wasClicked } from "../parts/clicked.js";

export type Command = "back" | "forward" | "toggle" | "nothing";

interface Situation {
  /** A question is open, and a stray key must not throw its picks away. */
  readonly held: boolean;
  readonly embedded: boolean;
}

/** Undefined leaves the key to the browser. */
export function commandOf(event: KeyboardEvent, { held, embedded }: Situation): Command | undefined {
  const { key, altKey, ctrlKey, metaKey, shiftKey } = event;
  const target = event.target as Element;
  const keeps = (selector: string): boolean => target.matches(selector) && !wasClicked(target);
  if (altKey || ctrlKey || metaKey) return undefined;
  if (key === "PageDown" || key === "PageUp") return key === "PageUp" ? "back" : "forward";
  if (key === " ") return keeps("button, select, summary, [type=text]") ? undefined : held ? "nothing" : "toggle";
  if (!key.startsWith("Arrow") || shiftKey || keeps("input, select, .cell")) return undefined;
  if (held) return target.matches("input") ? "nothing" : undefined;
  // A whole page needs some keys that scroll it.
  if (/Up|Down/.test(key) && !embedded && !wasClicked(target)) return undefined;
  return /Left|Up/.test(key) ? "back" : "forward";
}
