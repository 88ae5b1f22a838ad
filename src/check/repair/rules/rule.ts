// A rule finds one kind of slip, and says what is wrong with it.
import type { LanguageId } from "../../languages/language.js";
import type { Span } from "../../languages/patches.js";
import type { Program } from "../program.js";

/** In the order in which they are tried: a known trap of a language or of the problem, down to a blind guess. */
export const RANKS = ["trap", "slip", "lapse", "guess"] as const;

export interface Rule {
  readonly id: string;
  readonly rank: (typeof RANKS)[number];
  /** What was wrong, and why the change mends it. {0} and the like stand for a fix's words. */
  readonly why: string;
  /** Code with «the slip → its mending», for each group of languages. These are the rule's tests. */
  readonly examples: Readonly<Record<string, string>>;
  /** The examples' exercise. Default: 688. */
  readonly exercise?: string;
  /** Left out, any language. */
  readonly only?: readonly LanguageId[];
  /** The causes that it can undo. It is tried sooner for those, and no other rule but a trap is tried for a wrong idea. */
  readonly cures?: readonly string[];
  /** The suspected cause that its success bears out. */
  readonly confirms?: string;
  find(program: Program): Iterable<Fix>;
}

export interface Fix {
  readonly patches: readonly Span[];
  readonly words: readonly string[];
  /** The fixes of one group are also tried together, as one slip is often made twice. */
  readonly group?: string;
  /** It is less likely than most of its rule's, by one rank. */
  readonly isRemote?: boolean;
}

export const fix = (patches: Span | readonly Span[], ...words: (string | Span)[]): Fix => ({
  patches: [patches].flat(),
  words: words.map((word) => (typeof word === "string" ? word : word.text)),
});

export const SCRIPTS: readonly LanguageId[] = ["javascript", "typescript"];
export const TYPED: readonly LanguageId[] = ["java", "cpp", "c", "go", "rust"];
