// The code in the editor, and the drafts that were there before. They are kept in this browser alone, and never in a link.
import { guessLanguage, LANGUAGE_IDS } from "../../check/languages/index.js";
import type { LanguageId } from "../../check/languages/language.js";

export interface Code {
  readonly text: string;
  readonly language: LanguageId;
}

export interface Draft extends Code {
  /** Its key in the storage. */
  readonly key: string;
  /** When it was last changed. */
  readonly time: number;
}

/** The key of the first draft, and the start of each other's. */
const KEY = "knightwalk.draft";
/** A change of this many characters is a paste, and may bring another language. */
const PASTED = 40;
/** Where the browser forbids storage or has no room, drafts last until the page is closed. */
const unsaved = new Map<string, Draft>();

function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function stored(key: string): Draft | undefined {
  const { text, language, time = 0 } = attempt(() => JSON.parse(localStorage.getItem(key) ?? "")) ?? {};
  return (
    unsaved.get(key) ??
    (typeof text === "string" && LANGUAGE_IDS.includes(language) ? { text, language, key, time } : undefined)
  );
}

/** The latest first. */
export function allDrafts(): Draft[] {
  const keys = new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...unsaved.keys()]);
  return [...keys].flatMap((key) => (key.startsWith(KEY) && stored(key)) || []).sort((a, b) => b.time - a.time);
}

/** The one that this tab had, or else the latest. */
export function firstDraft(): Draft {
  const own = attempt(() => sessionStorage.getItem(KEY));
  return (own && stored(own)) || allDrafts()[0] || { text: "", language: "python", key: KEY, time: 0 };
}

export function opened(draft: Draft): Draft {
  attempt(() => sessionStorage.setItem(KEY, draft.key));
  return draft;
}

/** Saves new code in a draft's place. With `keepsOld`, or if another tab has changed that draft, it gets a place of its own. */
export function saved(old: Draft, { text, language }: Code, keepsOld: boolean): Draft {
  const there = stored(old.key)?.text ?? "";
  const isTaken = there.trim() !== "" && (keepsOld || there !== old.text);
  // Another tab has taken this draft's place, so the old code is only in this editor.
  if (keepsOld && there !== old.text && old.text.trim() !== "") saved(old, old, false);
  const twin = isTaken ? allDrafts().find((other) => other.text === text) : undefined;
  const key = twin?.key ?? (isTaken ? `${KEY}.${crypto.getRandomValues(new Uint32Array(2)).join("")}` : old.key);
  const draft = { text, language, key, time: Date.now() };
  unsaved.set(key, draft);
  attempt(() => {
    localStorage.setItem(key, JSON.stringify({ text, language, time: draft.time }));
    unsaved.delete(key);
  });
  return opened(draft);
}

/** A language that was chosen by hand stays while the code looks as it did. */
export function retyped({ text, language }: Code, typed: string): Code {
  const guess = guessLanguage(typed);
  const isNew = guess !== guessLanguage(text) || typed.length - text.length > PASTED;
  return { text: typed, language: guess && isNew ? guess : language };
}
