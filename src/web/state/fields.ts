// The state as text. The form's fields and a link's parameters are read by the same code.

import type { Square } from "../../index.js";
import { formatWhole } from "../../text/format.js";
import { parseBounded, parsePlace, parseWhole } from "../../text/parse.js";
import { holeSquares } from "../../text/rules.js";
import { checkChoice, checkLine, checkMoves, checkSide, EDGES, pieceOf, TEXTBOOK_METHODS } from "../../text/terms.js";
import { isHole, MAPS, SCALES, type State, VIEWS, walkQuery } from "./state.js";

export interface Field {
  format(state: State): string;
  /** Throws an error that says what is wrong with the text. */
  parse(text: string, state: State): Partial<State>;
}

const parseSide = (text: string): number => checkSide(Number(parseWhole("board size n", text)));

function startField(name: string, axis: 0 | 1): Field {
  return {
    format: ({ start }) => `${start[axis]}`,
    parse(text, state) {
      const line = checkLine(name, Number(parseWhole(name, text)), axis === 0 ? state.rows : state.columns);
      const start: Square = axis === 0 ? [line, state.start[1]] : [state.start[0], line];
      if (isHole(state, start)) throw new RangeError(`${start.join()} is a hole, so the piece cannot start there`);
      return { start };
    },
  };
}

function choiceField(name: "edge" | "view" | "map" | "scale" | "method", choices: readonly string[]): Field {
  return { format: (state) => state[name], parse: (text) => ({ [name]: checkChoice(name, text, choices) }) };
}

/** In the order in which a link is read: a square can be checked only once the board is known. */
export const FIELDS = {
  n: {
    format: ({ rows }) => formatWhole(rows),
    parse(text, { rows, columns }) {
      const side = parseSide(text);
      return rows === columns ? { rows: side, columns: side } : { rows: side };
    },
  },
  width: { format: ({ columns }) => formatWhole(columns), parse: (text) => ({ columns: parseSide(text) }) },
  k: {
    format: ({ moves }) => formatWhole(moves),
    parse: (text) => ({ moves: BigInt(checkMoves(parseWhole("moves k", text))) }),
  },
  row: startField("row", 0),
  column: startField("column", 1),
  piece: {
    format: ({ piece }) => piece,
    parse(text) {
      // A + typed into an address arrives as a space.
      const piece = text
        .trim()
        .toLowerCase()
        .replace(/\s*([+,])\s*/g, "$1")
        .replace(/\s+/g, "+");
      pieceOf(piece);
      return { piece };
    },
  },
  edge: choiceField("edge", EDGES),
  holes: {
    format: ({ holes }) => holes.join(" "),
    parse(text, state) {
      const places = text
        .replace(/\s*,\s*/g, ",")
        .split(/[\s;]+/)
        .filter(Boolean);
      const holes = holeSquares(
        { ...walkQuery(state), holes: places.map((place) => parsePlace("hole", place)) },
        40_000,
      );
      if (isHole({ holes }, state.start))
        throw new RangeError(`hole ${state.start.join()} is the square where the piece starts`);
      return { holes };
    },
  },
  view: choiceField("view", VIEWS),
  map: choiceField("map", MAPS),
  scale: choiceField("scale", SCALES),
  method: choiceField("method", TEXTBOOK_METHODS),
  step: { format: ({ step }) => `${step}`, parse: (text) => ({ step: parseBounded("step", text, 0, 1e9) }) },
} satisfies Record<string, Field>;
