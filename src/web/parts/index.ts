// What the views share.
export { ARROWS } from "./arrows.js";
export { Button } from "./button.js";
export { Choice } from "./choice.js";
export { Command, CopyButton } from "./copying.js";
export { Fault, Menu, TextField } from "./fields.js";
export { heat, inkOn } from "./heat.js";
export { useListener, useModule, useWidth } from "./hooks.js";
export { JobStatus, Meter } from "./job-status.js";
export { decimalNotation, type Notation, SMALLEST_TEXT, sizeFor, wholeText } from "./notation.js";
export { Notice } from "./notice.js";
export { KnightIcon, Piece } from "./piece.js";
export { ProblemForm, RulesForm } from "./problem-form.js";
export { Share } from "./share.js";
export { Unbroken } from "./unbroken.js";
