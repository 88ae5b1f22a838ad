// The list of rules: those for every language, and each language's own traps.
import { C_TRAPS, CPP_TRAPS } from "../../languages/c/traps.js";
import { GO_TRAPS } from "../../languages/go/traps.js";
import { JAVA_TRAPS } from "../../languages/java/traps.js";
import { JAVASCRIPT_TRAPS } from "../../languages/javascript/traps.js";
import { PYTHON_TRAPS } from "../../languages/python/traps.js";
import { RUST_TRAPS } from "../../languages/rust/traps.js";
import type { Language, LanguageId } from "../../syntax/language.js";
import type { Rule } from "../rule.js";
import { CHANCES } from "./chances.js";
import { EDGES } from "./edges.js";
import { EXPRESSIONS } from "./expressions.js";
import { LAYERS } from "./layers.js";
import { MEMO } from "./memo.js";
import { MODULUS } from "./modulus.js";
import { MOVES } from "./moves.js";
import { NAMES } from "./names.js";
import { STATEMENTS } from "./statements.js";
import { TYPES } from "./types.js";
import { VARIABLES } from "./variables.js";

const COMMON = [NAMES, MOVES, MODULUS, CHANCES, MEMO, LAYERS, VARIABLES, EDGES, STATEMENTS, EXPRESSIONS].flat();

const OWN: Record<LanguageId, readonly Rule[]> = {
  python: PYTHON_TRAPS,
  javascript: JAVASCRIPT_TRAPS,
  typescript: JAVASCRIPT_TRAPS,
  java: [...JAVA_TRAPS, ...TYPES],
  cpp: [...C_TRAPS, ...CPP_TRAPS, ...TYPES],
  c: [...C_TRAPS, ...TYPES],
  go: [...GO_TRAPS, ...TYPES],
  rust: [...RUST_TRAPS, ...TYPES],
};

export const rulesFor = ({ id }: Pick<Language, "id">): Rule[] => [...OWN[id], ...COMMON];
