// A rule proposes edits of one kind, each with a sentence that is true of the code.
import type { Cause, Diagnosis } from "../diagnosis/diagnosis.js";
import { patchedText, replace, type Span } from "../syntax/patches.js";
import type { Editable } from "./editable.js";

/**
 * In the order in which they are tried. A trap is a known mistake, and its rule checks what its sentence claims. The
 * other ranks are blind edits, from the likeliest down, and their sentences say only what changes.
 */
export const RANKS = ["trap", "likely", "possible", "guess"] as const;

export interface Rule {
  readonly id: string;
  readonly rank: (typeof RANKS)[number];
  /** The causes that it can undo. It is tried sooner for those. */
  readonly cures?: readonly Cause[];
  /** The cause that its success bears out, where the answers alone did not show one. */
  readonly confirms?: Diagnosis;
  /** It is also tried on code that does not compile. */
  readonly mendsCompileErrors?: boolean;
  /**
   * Its tests, by file ending: code with «the slip → its mending», and code that it must leave alone. `any` is plain
   * JavaScript, which the tests translate into every language.
   */
  readonly mends: Readonly<Record<string, string>>;
  readonly leaves: Readonly<Record<string, string>>;
  /** The examples' exercise. Default: 688. */
  readonly exercise?: string;
  /** What the compiler says of the example that it mends. */
  readonly exampleError?: string;
  find(program: Editable): Iterable<Fix>;
}

export interface Fix {
  readonly patches: readonly Span[];
  readonly why: string;
  /** The fixes of one group are also tried together, as one slip is often made twice. */
  readonly group?: string;
  /** It is less likely than most of its rule's, by one rank. */
  readonly isRemote?: boolean;
  /** It is a mistake whatever else the code does, so it is pointed out even where no repair is found. */
  readonly isCertain?: boolean;
}

type Traits = Omit<Fix, "patches" | "why">;
const LONGEST_QUOTE = 70;

/** Some code, as a sentence quotes it. */
export function code(quoted: string | Pick<Span, "text">): string {
  const line = (typeof quoted === "string" ? quoted : quoted.text).trim().replace(/\s+/g, " ");
  return `\`${line.length > LONGEST_QUOTE && !line.includes("`") ? `${line.slice(0, LONGEST_QUOTE)}…` : line}\``;
}

export const fix = (patches: Span | readonly Span[], why: string, traits: Traits = {}): Fix => ({
  patches: [patches].flat(),
  why,
  ...traits,
});

/** A blind edit inside some code, which its sentence shows before and after. */
export function change(shown: Span, patches: Span | readonly Span[], traits: Traits = {}): Fix {
  const all = [patches].flat();
  const from = Math.min(shown.from, ...all.map((patch) => patch.from));
  const after = from < shown.from ? all[0].text : patchedText(shown, all);
  return fix(all, `${code(shown)} becomes ${code(after)}.`, traits);
}

/** A mistake that no small edit mends. */
export const pointAt = (place: Span, why: string): Fix => fix(replace(place, place.text), why, { isCertain: true });
