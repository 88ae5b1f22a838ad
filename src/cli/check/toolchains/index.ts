import type { LanguageId } from "../../../check/languages/language.js";
import { c, cpp } from "./c.js";
import { go } from "./go.js";
import { java } from "./java.js";
import { javascript } from "./javascript.js";
import { python } from "./python.js";
import { rust } from "./rust.js";
import type { Toolchain } from "./toolchain.js";

export const TOOLCHAINS: Record<LanguageId, Toolchain> = {
  python,
  javascript,
  typescript: javascript,
  java,
  cpp,
  c,
  go,
  rust,
};
