// The engine's entry: the library's own functions, and the names, limits, parsers and formats that the other parts share.

export { ask } from "./api/ask.js";
export { matrix } from "./api/matrix.js";
export { forward, knightProbability, memo, rolling, survivalTable, table } from "./api/plain.js";
export { count, expect, reach, survive, where } from "./api/questions.js";
export { QUESTIONS, type QuestionName } from "./api/tasks.js";
export type {
  AnyQuery,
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
export { type Square, sameSquare } from "./model/box.js";
export {
  checkChoice,
  checkLine,
  checkMoves,
  checkSide,
  LARGEST_SIDE,
  LimitError,
  MOST_MOVES,
  shown,
} from "./model/checks.js";
export { KNIGHT_LEAPS, type Leap, PIECE_NAMES, pieceOf } from "./model/pieces.js";
export { defaultEdge, EDGES, type Edge } from "./model/walk.js";
export type { Fraction } from "./numeric/fraction.js";
export { type Progress, phase, throttled } from "./numeric/progress.js";
export type { Answer, ExactAnswer, Residue, Simulation } from "./routes/answers.js";
export type { Formula } from "./routes/formula.js";
export { TEXTBOOK_METHODS, type TextbookMethod } from "./routes/route.js";
export { isOnBoard } from "./solvers/textbook/layer.js";
export type { LayerStep, SearchStep } from "./solvers/textbook/step.js";
export { type Decimal, nearestDouble, parseDecimal } from "./text/decimal.js";
export { describeAsked, describeSetting, describeWalk } from "./text/describe.js";
export {
  formatAnswer,
  formatDecimals,
  formatFraction,
  formatNumber,
  formatRegion,
  formatSignificant,
  formatWhole,
} from "./text/format.js";
export { formulaLines } from "./text/formula.js";
export {
  looseTolerance,
  parseBoard,
  parseBounded,
  parsePlace,
  parsePositive,
  parseRegion,
  parseSeed,
  parseSquares,
  parseTolerance,
  parseWhole,
} from "./text/parse.js";
export { cornersOf, type Hole, holeBetween, holesOf, isPlainQuery, longestMoveOf } from "./text/query.js";
export { answerColumns, csvLine, csvLines, fieldsOf, type OutputRow, placedAnswers, toJson } from "./text/records.js";
