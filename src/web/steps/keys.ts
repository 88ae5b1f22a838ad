// The keys that drive the player from anywhere on the page, as a presenter's clicker sends them.
import { wasClicked } from "../parts/pointer.js";

export type Command = "back" | "forward" | "toggle" | "nothing";

export interface Situation {
  /** A question is open, and a stray key must not throw its picks away. */
  readonly isAsking: boolean;
  readonly isEmbedded?: boolean;
}

/** Undefined leaves the key to the browser. */
export function commandOf(event: KeyboardEvent, { isAsking, isEmbedded }: Situation): Command | undefined {
  const { key, altKey, ctrlKey, metaKey, shiftKey } = event;
  const target = event.target as Element;
  const keeps = (selector: string): boolean => target.matches(selector) && !wasClicked(target);
  if (altKey || ctrlKey || metaKey) return undefined;
  if (key === "PageDown" || key === "PageUp") return key === "PageUp" ? "back" : "forward";
  if (key === " " && !keeps("button, select, summary, [type=text]")) return isAsking ? "nothing" : "toggle";
  if (!key.startsWith("Arrow") || shiftKey || keeps("input, select, .cell")) return undefined;
  if (isAsking) return target.matches("input") ? "nothing" : undefined;
  // A whole page needs some keys that scroll it.
  if ((key === "ArrowUp" || key === "ArrowDown") && !isEmbedded && !wasClicked(target)) return undefined;
  return key === "ArrowLeft" || key === "ArrowUp" ? "back" : "forward";
}
