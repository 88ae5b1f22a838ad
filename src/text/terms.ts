// The names, limits and checks that typed text is held to. With the public API, it is all that the command line and the page know.

export { ask } from "../api/ask.js";
export { QUESTIONS, type QuestionName } from "../api/tasks.js";
export type { AnyQuery } from "../api/types.js";
export { sameSquare } from "../model/box.js";
export {
  checkChoice,
  checkLine,
  checkMoves,
  checkSide,
  LARGEST_SIDE,
  LimitError,
  MOST_MOVES,
  shown,
} from "../model/checks.js";
export { KNIGHT_LEAPS, type Leap, PIECE_NAMES, pieceOf } from "../model/pieces.js";
export { defaultEdge, EDGES } from "../model/walk.js";
export { type Progress, phase, throttled } from "../numeric/progress.js";
export { TEXTBOOK_METHODS, type TextbookMethod } from "../routes/route.js";
export { isOnBoard } from "../solvers/textbook/layer.js";
