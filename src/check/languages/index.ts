// The languages by name. Each grammar is loaded only when it is needed.
import type { Language, LanguageId } from "../syntax/language.js";

interface Listing {
  readonly title: string;
  /** The first is the usual one. */
  readonly extensions: readonly string[];
  /** What shows that some code is in this language, if it is in none of those before. */
  readonly signs: RegExp;
  load(): Promise<Language>;
}

export const LANGUAGES: Record<LanguageId, Listing> = {
  python: {
    title: "Python",
    extensions: [".py"],
    signs: /^\s*def \w+\s*\(|^class \w+(\(.*\))?:\s*$|\binput\(\)/m,
    load: async () => (await import("./python/language.js")).python,
  },
  go: {
    title: "Go",
    extensions: [".go"],
    signs: /^\s*func \w+\(/m,
    load: async () => (await import("./go/language.js")).go,
  },
  rust: {
    title: "Rust",
    extensions: [".rs"],
    signs: /^\s*(pub )?fn \w+\(/m,
    load: async () => (await import("./rust/language.js")).rust,
  },
  cpp: {
    title: "C++",
    extensions: [".cpp", ".cc", ".cxx"],
    signs: /\bpublic:|\bvector\s*<|\bstd::|\bnamespace std\b|#include\s*<(\w+|bits.*)>/,
    load: async () => (await import("./c/language.js")).cpp,
  },
  java: {
    title: "Java",
    extensions: [".java"],
    signs: /\bclass\b[\s\S]*\b(double|void) \w+\s*\((int|String)\b|\bpublic (static )?double\b/,
    load: async () => (await import("./java/language.js")).java,
  },
  c: {
    title: "C",
    extensions: [".c"],
    signs: /\b(double|int) \w+\s*\((int\b|void|\))/,
    load: async () => (await import("./c/language.js")).c,
  },
  typescript: {
    title: "TypeScript",
    extensions: [".ts"],
    signs: /\w\??\s*:\s*number\b/,
    load: async () => (await import("./javascript/language.js")).typescript,
  },
  javascript: {
    title: "JavaScript",
    extensions: [".js", ".mjs", ".cjs"],
    signs: /\bfunction\b|=>|\b(const|let|var) \w/,
    load: async () => (await import("./javascript/language.js")).javascript,
  },
};

export const LANGUAGE_IDS = Object.keys(LANGUAGES) as LanguageId[];
export const EXTENSIONS: ReadonlyMap<string, LanguageId> = new Map(
  LANGUAGE_IDS.flatMap((id) => LANGUAGES[id].extensions.map((extension) => [extension, id] as const)),
);

export const loadLanguage = (id: LanguageId): Promise<Language> => LANGUAGES[id].load();
export const guessLanguage = (text: string): LanguageId | undefined =>
  LANGUAGE_IDS.find((id) => LANGUAGES[id].signs.test(text));

/** By a tag such as Markdown's: "python3", "C++17", "js" or "golang". */
export function languageNamed(tag: string): LanguageId | undefined {
  const name = tag.toLowerCase().replace(/(\d+|lang)$/, "");
  return EXTENSIONS.get(`.${name}`) ?? LANGUAGE_IDS.find((id) => LANGUAGES[id].title.toLowerCase() === name);
}
