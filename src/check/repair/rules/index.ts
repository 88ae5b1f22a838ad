// The table of rules. Within a rank, the earlier is tried first.
import { ARITHMETIC } from "./arithmetic.js";
import { EDGES } from "./edges.js";
import { GUESSES } from "./guesses.js";
import { LAYERS } from "./layers.js";
import { LEAPS } from "./leaps.js";
import { MEMO } from "./memo.js";
import { MODULUS } from "./modulus.js";
import { NAMES } from "./names.js";
import { OFFSETS } from "./offsets.js";
import type { Rule } from "./rule.js";
import { STATEMENTS } from "./statements.js";
import { TYPES } from "./types.js";
import { VARIABLES } from "./variables.js";

export const RULES: readonly Rule[] = [
  NAMES,
  LEAPS,
  MODULUS,
  ARITHMETIC,
  TYPES,
  MEMO,
  LAYERS,
  VARIABLES,
  EDGES,
  OFFSETS,
  STATEMENTS,
  GUESSES,
].flat();
