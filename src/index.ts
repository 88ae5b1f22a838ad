export { matrix } from "./api/matrix.js";
export { forward, knightProbability, memo, rolling, survivalTable, table } from "./api/plain.js";
export { count, expect, reach, survive, where } from "./api/questions.js";
export type {
  CountQuery,
  ExpectQuery,
  Grid,
  MatrixQuery,
  Outcome,
  Place,
  ReachQuery,
  Region,
  Series,
  SurviveQuery,
  Targets,
  TransitionMatrix,
  WhereQuery,
} from "./api/types.js";
export type { Square } from "./model/box.js";
export type { Edge } from "./model/walk.js";
export type { Fraction } from "./numeric/fraction.js";
export type { Answer, ExactAnswer, Residue, Simulation } from "./routes/answers.js";
export type { Formula } from "./routes/formula.js";
export type { LayerStep, SearchStep } from "./solvers/textbook/step.js";
export { formatAnswer } from "./text/format.js";
export { toJson } from "./text/records.js";
