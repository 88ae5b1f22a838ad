import { c, cpp } from "./c.js";
import { go } from "./go.js";
import { java } from "./java.js";
import { javascript, typescript } from "./javascript.js";
import type { Language } from "./language.js";
import { python } from "./python.js";
import { rust } from "./rust.js";

export const LANGUAGES: ReadonlyMap<string, Language> = new Map([
  [".py", python],
  [".cpp", cpp],
  [".cc", cpp],
  [".cxx", cpp],
  [".c", c],
  [".java", java],
  [".js", javascript],
  [".mjs", javascript],
  [".cjs", javascript],
  [".ts", typescript],
  [".go", go],
  [".rs", rust],
]);
