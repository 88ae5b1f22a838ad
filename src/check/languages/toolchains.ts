import type { Toolchain } from "../processes/toolchain.js";
import type { LanguageId } from "../syntax/language.js";
import { c, cpp } from "./c/toolchain.js";
import { go } from "./go/toolchain.js";
import { java } from "./java/toolchain.js";
import { javascript } from "./javascript/toolchain.js";
import { python } from "./python/toolchain.js";
import { rust } from "./rust/toolchain.js";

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
