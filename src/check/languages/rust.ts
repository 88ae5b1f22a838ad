import { parser } from "@lezer/rust";
import { matches, replace } from "../source/syntax.js";
import { declaredBeforeBrace, type Language } from "./language.js";

/** A repository of many solutions declares the struct once, elsewhere. */
const MAIN_OR_STRUCT = /(?<=\bfn\s+)main\b|^use\s+(crate|super)::([\w:]+::)?Solution;/gm;

export const rust: Language = {
  id: "rust",
  parser,
  declaredWith: declaredBeforeBrace,
  declaration: /\bfn\s+(knight_probability)\b/g,
  readsInput: /\bstdin\b/,
  adapt: ({ code }, entry) =>
    entry ? matches(code, MAIN_OR_STRUCT).map((found) => replace(found, found.text === "main" ? "own_main" : "")) : [],
};
