import { shown } from "../../model/checks.js";

export const ARGUMENTS = ["n", "k", "row", "column"] as const;
export type Argument = (typeof ARGUMENTS)[number];
export type FieldName = Argument | "expected";
export type CaseFields = Partial<Record<FieldName, string>>;

/** A case as it was written, or what is wrong at that line, or a row that fills only other columns. */
export type Entry =
  | { readonly line: number; readonly fields: CaseFields }
  | { readonly line: number; readonly error: string }
  | { readonly line: number; readonly remark: true };

/** Names as `fieldNamed` reduces them. x and y may be either way round: the board is symmetric. */
const NAMES: Record<FieldName, string> = {
  n: "n size board boardsize side",
  k: "k moves steps nummoves numberofmoves movecount",
  row: "row r startrow x startx fila linha ligne zeile riga строка 行",
  column: "column col c startcolumn startcol y starty columna coluna colonne spalte colonna столбец 列",
  // In order of preference, where a file has several.
  expected:
    "expected expectedoutput expectedanswer expectedvalue expectedresult expectedprobability output answer result probability prob p",
};

const FIELDS = new Map(
  Object.entries(NAMES).flatMap(([field, names]) =>
    names.split(" ").map((name) => [name, field as FieldName] as const),
  ),
);
const PREFERENCE = [...FIELDS.keys()];

/** "Board size (n)" and "board_size" both become "boardsize". */
const reduce = (name: string): string => name.toLowerCase().replace(/\(.*\)|[\s_\-"'*#:.]/g, "");

export function fieldNamed(name: string): FieldName | undefined {
  return FIELDS.get(name) ?? FIELDS.get(reduce(name));
}

/** Where each field stands among some names. Two names for one argument are ambiguous. */
export function locateFields(names: readonly string[]): Map<FieldName, number> {
  const places = new Map<FieldName, number>();
  const rank = (i: number): number => PREFERENCE.indexOf(reduce(names[i]));
  for (const [i, name] of names.entries()) {
    const field = fieldNamed(name);
    if (!field) continue;
    const earlier = places.get(field);
    if (earlier !== undefined && (field !== "expected" || rank(i) === rank(earlier))) {
      throw new RangeError(`${shown(names[earlier])} and ${shown(name)} both mean ${field}: rename or remove one`);
    }
    if (earlier === undefined || rank(i) < rank(earlier)) places.set(field, i);
  }
  return places;
}

export const isNumeric = (text: string): boolean => /^[-+−]?[.,]?\d/.test(text.trim());

/** Makes a case of numbers that came without names. */
export type InOrder = (line: number, words: readonly string[]) => Entry;
