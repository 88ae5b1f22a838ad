import { parser } from "@lezer/go";
import { blank, matches, replace } from "../source/syntax.js";
import { declaredBeforeBrace, type Language } from "./language.js";

export const go: Language = {
  id: "go",
  parser,
  declaredWith: (parameters, source) =>
    parameters.parent?.type === "FunctionDecl" ? declaredBeforeBrace(parameters, source) : undefined,
  nameAt: 0,
  // Go allows any number of init and _.
  declaration: /^(?:func|var|type)\s+(?!(?:init|_)\b)(\w+)/gm,
  readsInput: /\bos\.Stdin\b|\bfmt\.Scan/,
  adapt: ({ code }, entry) => [
    ...matches(code, /^[ \t]*package[ \t]+\w+;?/gm).map(blank),
    ...(entry ? matches(code, /(?<=\bfunc\s+)main\b/g).map((name) => replace(name, "ownMain")) : []),
  ],
};
