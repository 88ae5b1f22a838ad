export type { Square } from "./model/box.js";
export type { Edge } from "./model/walk.js";
export type { Fraction } from "./numeric/fraction.js";
export { count } from "./questions/count.js";
export { expect } from "./questions/expect.js";
export { forward, knightProbability, memo, rolling, survivalTable, table } from "./questions/plain.js";
export { reach } from "./questions/reach.js";
export { survive } from "./questions/survive.js";
export type {
  Answer,
  CountQuery,
  ExactAnswer,
  ExpectQuery,
  Grid,
  Place,
  ReachQuery,
  Region,
  Residue,
  Series,
  SurviveQuery,
  WhereQuery,
} from "./questions/types.js";
export { where } from "./questions/where.js";
export type { LayerStep, SearchStep } from "./solvers/textbook/step.js";
export { formatAnswer } from "./text/format.js";
export { toJson } from "./text/records.js";
