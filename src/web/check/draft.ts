// The code in the editor. It is kept in this browser alone, and never in a link.
import { guessLanguage, LANGUAGE_IDS } from "../../check/languages/index.js";
import type { LanguageId } from "../../check/languages/language.js";

export interface Draft {
  readonly text: string;
  readonly language: LanguageId;
}

const KEY = "knightwalk.draft";
/** A change of this many characters is a paste, and may bring another language. */
const PASTED = 40;

export function storedDraft(): Draft {
  try {
    const { text, language } = JSON.parse(localStorage.getItem(KEY) ?? "");
    if (typeof text === "string" && LANGUAGE_IDS.includes(language)) return { text, language };
  } catch {
    // There is none, or the browser forbids storage.
  }
  return { text: "", language: "python" };
}

export function storeDraft(draft: Draft): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(draft));
  } catch {
    // The draft then lasts until the page is closed.
  }
}

/** A language that was chosen by hand stays while the code looks as it did. */
export function retyped({ text, language }: Draft, typed: string): Draft {
  const guess = guessLanguage(typed);
  const isNew = guess !== guessLanguage(text) || typed.length - text.length > PASTED;
  return { text: typed, language: guess && isNew ? guess : language };
}
