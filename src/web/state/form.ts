// The page's one state is what was typed. The problem and its errors are derived from that, afresh
// each time, so no field can show one thing while the answer is for another.
import {
  checkChoice,
  checkLine,
  checkMoves,
  checkSide,
  EDGES,
  formatRegion,
  holesOf,
  LARGEST_SIDE,
  parseBounded,
  parseSquares,
  parseWhole,
  pieceOf,
  TEXTBOOK_METHODS,
} from "../../engine/index.js";
import { wholeText } from "../parts/notation.js";
import {
  DEFAULTS,
  isHole,
  LANGUAGES,
  MAPS,
  SCALES,
  type State,
  slides,
  TASK_FIELDS,
  type TaskField,
  usualEdge,
  VIEWS,
} from "./state.js";

const parseLine = (name: string, text: string, lines: number): number =>
  checkLine(name, Number(parseWhole(name, text)), lines);

const forEachTaskField = <Value>(make: (name: TaskField) => Value): Record<TaskField, Value> =>
  Object.fromEntries(TASK_FIELDS.map((name) => [name, make(name)])) as Record<TaskField, Value>;

/** Each reads its text, given the fields above it, or throws an error that says what is wrong. */
const READERS = {
  n(text) {
    const side = checkSide(Number(parseWhole("board size n", text)));
    return { rows: side, columns: side };
  },
  width: (text) => (text.trim() === "" ? {} : { columns: parseBounded("columns", text, 1, LARGEST_SIDE) }),
  k: (text) => ({ moves: BigInt(checkMoves(parseWhole("moves k", text))) }),
  row: (text, { rows, start }) => ({ start: [parseLine("row", text, rows), start[1]] }),
  column: (text, { columns, start }) => ({ start: [start[0], parseLine("column", text, columns)] }),
  piece(text) {
    // A + typed into an address arrives as a space.
    const piece = text
      .trim()
      .toLowerCase()
      .replace(/\s*([+,])\s*/g, "$1")
      .replace(/\s+/g, "+");
    pieceOf(piece);
    return { piece, edge: usualEdge(piece) };
  },
  edge(text, { piece }) {
    const edge = checkChoice("edge", text || usualEdge(piece), EDGES);
    if (slides(piece) && edge !== "legal")
      throw new RangeError(`edge must be legal, as a ${piece} has no move off the board`);
    return { edge };
  },
  holes(text, { rows, columns, start }) {
    const holes = holesOf({ board: [rows, columns], holes: parseSquares("hole", text) });
    if (isHole({ holes }, start)) throw new RangeError(`hole ${start.join()} is the square where the piece starts`);
    return { holes };
  },
  view: (text) => ({ view: checkChoice("view", text, VIEWS) }),
  map: (text) => ({ map: checkChoice("map", text, MAPS) }),
  scale: (text) => ({ scale: checkChoice("scale", text, SCALES) }),
  method: (text) => ({ method: checkChoice("method", text, TEXTBOOK_METHODS) }),
  step: (text) => ({ step: parseBounded("step", text, 0, 1e9) }),
  language: (text) =>
    checkChoice("language", text, LANGUAGES) === "python" ? {} : { language: text as State["language"] },
  embed: (text) => (checkChoice("embed", text, ["0", "1"]) === "1" ? { embed: true } : {}),
  ...forEachTaskField(
    (name) =>
      (text: string, { task }: State) =>
        text.trim() === "" ? {} : { task: { ...task, [name]: text.trim() } },
  ),
} satisfies Record<string, (text: string, above: State) => Partial<State>>;

export type FieldName = keyof typeof READERS;
export type Form = Readonly<Record<FieldName, string>>;
export type Errors = Partial<Record<FieldName, string>>;
export type Change = (patch: Partial<Form>) => void;

export const FIELD_NAMES = Object.keys(READERS) as FieldName[];
/** A square can be judged only on a board that is known. */
const ON_THE_BOARD: readonly FieldName[] = ["row", "column", "holes"];

/** A field that is left out or in error keeps its default in the state. */
export function readForm(form: Partial<Form>, judgeAll = false): Pick<Page, "state" | "errors" | "isValid"> {
  const errors: Errors = {};
  let state = DEFAULTS;
  for (const name of FIELD_NAMES) {
    const text = form[name];
    const unknown =
      ON_THE_BOARD.includes(name) && (errors.n || errors.width || (name === "holes" && (errors.row || errors.column)));
    try {
      if (text !== undefined && (judgeAll || !unknown))
        state = { ...state, ...READERS[name](text.toLowerCase(), state) } as State;
    } catch (error) {
      errors[name] = (error as Error).message;
    }
    // The default start is the nearest square on the board.
    if (name === "width") {
      const [row, column] = DEFAULTS.start;
      state = { ...state, start: [Math.min(row, state.rows - 1), Math.min(column, state.columns - 1)] };
    }
  }
  return { state, errors, isValid: Object.keys(errors).length === 0 };
}

/** The form's state, with the fields in error as they were before. So the board still follows a click on it. */
export function validPartOf(form: Form, before: State): State {
  const old = formOf(before);
  const withOld = (names: readonly FieldName[]): Form => ({
    ...form,
    ...Object.fromEntries(names.map((name) => [name, old[name]])),
  });
  const { errors } = readForm(form);
  const { state, isValid } = readForm(withOld(FIELD_NAMES.filter((name) => name in errors)));
  return isValid ? state : readForm(withOld(PROBLEM_FIELDS)).state;
}

/** A board that shrinks takes the start along, and drops the holes that no longer fit or that the start lands on. */
export function fitted(form: Form): Form {
  const { state, isValid } = readForm({ n: form.n, width: form.width });
  if (!isValid) return form;
  const within = (text: string, lines: number): string => (Number(text) >= lines ? `${lines - 1}` : text);
  const moved = { ...form, row: within(form.row, state.rows), column: within(form.column, state.columns) };
  const fits = (holes: string): boolean => !readForm({ ...moved, holes }).errors.holes;
  if (fits(form.holes)) return moved;
  try {
    return { ...moved, holes: parseSquares("hole", form.holes).map(formatRegion).filter(fits).join(" ") };
  } catch {
    // Text that cannot be read stays in its field, with its error.
    return moved;
  }
}

/** An empty width follows n, and an empty edge rule follows the piece. */
export function formOf(state: State): Form {
  const { rows, columns, moves, start, piece, edge, holes, view, map, scale, method, step } = state;
  return {
    n: wholeText(rows),
    width: columns === rows ? "" : wholeText(columns),
    k: wholeText(moves),
    row: `${start[0]}`,
    column: `${start[1]}`,
    piece,
    edge: edge === usualEdge(piece) ? "" : edge,
    holes: holes.map(formatRegion).join(" "),
    view,
    map,
    scale,
    method,
    step: `${step}`,
    language: state.language ?? "python",
    embed: state.embed ? "1" : "0",
    ...forEachTaskField((name) => state.task?.[name] ?? ""),
  };
}

export const PROBLEM_FIELDS: readonly FieldName[] = ["n", "width", "k", "row", "column", "piece", "edge", "holes"];
export const PLAIN_RULES: Partial<Form> = { width: "", piece: "knight", edge: "", holes: "" };
/** The worked example, which ends at 1/16. */
export const EXAMPLE: Partial<Form> = { ...PLAIN_RULES, n: "3", k: "2", row: "0", column: "0", view: "steps" };

/** Another problem or method starts at step 0. */
export function edited(form: Form, patch: Partial<Form>): Form {
  const keepsStep = Object.keys(patch).every((name) => ["view", "map", "scale", "language"].includes(name));
  return { ...form, step: keepsStep ? form.step : "0", ...patch };
}

/** What every part of the page is given. */
export interface Page {
  readonly form: Form;
  readonly errors: Errors;
  /** The form's problem. While a field is in error it has that field's last valid value, and only lays the page out. */
  readonly state: State;
  /** Whether there is no error, and so whether any answer may be shown. */
  readonly isValid: boolean;
  /** Whether the exercise came with the link, and was not set on this page. */
  readonly isAssigned: boolean;
  /** Whether Back or Forward led here. */
  readonly isRevisit: boolean;
  readonly change: Change;
}
