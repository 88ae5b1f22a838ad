// The code in the editor, and the drafts that were there before. They are kept in this browser alone, and never in a link.
// Tabs share the drafts in localStorage. Each also has a copy of its own in sessionStorage, which no other can change.
import { useState } from "preact/hooks";
import { guessLanguage, LANGUAGE_IDS, type LanguageId } from "../../check/index.js";

export interface Code {
  readonly text: string;
  readonly language: LanguageId;
}

export interface Draft extends Code {
  /** Its key in localStorage. */
  readonly key: string;
  /** When it was last changed. The earliest drafts that users hold have no time, and get 0. */
  readonly time: number;
}

/** Every draft's key starts with this, or is this. */
const KEY = "knightwalk.draft";
/** A change of this many characters is a paste, and may bring another language. */
const PASTED = 40;
/** Where the browser forbids storage or has no room, drafts last until the page is closed. */
const unsaved = new Map<string, Draft>();

export const isBlank = ({ text }: Code): boolean => text.trim() === "";
export const isUnsaved = ({ key }: Draft): boolean => unsaved.has(key);
const newKey = (): string => `${KEY}.${crypto.getRandomValues(new Uint32Array(2)).join("")}`;

/** Any use of a storage can throw. */
function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function read(storage: "localStorage" | "sessionStorage", key: string): Draft | undefined {
  const { text, language, time = 0 } = attempt(() => JSON.parse(window[storage].getItem(key) ?? "")) ?? {};
  return typeof text === "string" && LANGUAGE_IDS.includes(language) ? { text, language, key, time } : undefined;
}

function write(draft: Draft): Draft {
  const { key, ...record } = draft;
  try {
    if (isBlank(draft)) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(record));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, draft);
  }
  return draft;
}

/** The latest first. */
function storedDrafts(): Draft[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const saved = keys.filter((key) => key.startsWith(KEY) && !unsaved.has(key));
  const drafts = [...saved.flatMap((key) => read("localStorage", key) ?? []), ...unsaved.values()];
  return drafts.filter((draft) => !isBlank(draft)).sort((a, b) => b.time - a.time);
}

const copiesOf = ({ text }: Code): Draft[] => storedDrafts().filter((other) => other.text === text);

/** Stores a draft again if another tab has changed or deleted it. */
const keep = (draft: Draft): Draft => copiesOf(draft)[0] ?? write({ ...draft, key: newKey() });

let current: Draft;
let redraw = (): void => {};

function show(draft: Draft): void {
  current = draft;
  attempt(() => sessionStorage.setItem(KEY, JSON.stringify(draft)));
  redraw();
}

show(keep(read("sessionStorage", KEY) ?? storedDrafts()[0] ?? { text: "", language: "python", key: KEY, time: 0 }));
addEventListener("pagehide", () => keep(current));

/** The draft in the editor, and all the drafts with it among them. */
export function useDrafts(): { draft: Draft; drafts: Draft[] } {
  const [, setDrawn] = useState(current);
  redraw = () => setDrawn(current);
  const others = storedDrafts().filter(({ text }) => text !== current.text);
  const distinct = others.filter((draft, i) => others.findIndex(({ text }) => text === draft.text) === i);
  return { draft: current, drafts: [current, ...distinct].sort((a, b) => b.time - a.time) };
}

/** Changes the draft in its place, unless another tab has put other code there. */
export function editDraft({ text, language }: Code): void {
  const isOwn = copiesOf(current).some(({ key }) => key === current.key);
  show(write({ text, language, key: isOwn ? current.key : newKey(), time: Date.now() }));
}

/** Puts other code into the editor, and keeps what was there as a draft of its own. */
export function startDraft(code: Code): void {
  keep(current);
  show(write({ text: code.text, language: code.language, key: copiesOf(code)[0]?.key ?? newKey(), time: Date.now() }));
}

export function openDraft(draft: Draft): void {
  keep(current);
  show(keep(draft));
}

export function deleteDraft(): void {
  for (const copy of copiesOf(current)) write({ ...copy, text: "" });
  editDraft({ ...current, text: "" });
}

/** New text with its language. One that was chosen by hand stays while the code looks as it did. */
export function withLanguage(text: string): Code {
  const guess = guessLanguage(text);
  const isNew = guess !== guessLanguage(current.text) || text.length - current.text.length > PASTED;
  return { text, language: guess && isNew ? guess : current.language };
}
