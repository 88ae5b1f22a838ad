// What a column, a key or a label means.
import { shown } from "../../engine/index.js";

export const ARGUMENTS = ["n", "k", "row", "column"] as const;
/** The fields that make a case another problem than the plain one. */
export const RULES = ["width", "piece", "edge", "holes"] as const;
export type Parameter = (typeof ARGUMENTS)[number] | (typeof RULES)[number];

/** Names as `reduce` leaves them. */
const NAMES: Record<Parameter, string> = {
  n: "n size board boardsize side rows height numrows nrows",
  k: "k moves steps nummoves numberofmoves movecount",
  row: "row r startrow x startx fila linha ligne zeile riga строка 行",
  column: "column col c startcolumn startcol y starty columna coluna colonne spalte colonna столбец 列",
  width: "m width w columns cols numcols numcolumns ncols",
  piece: "piece leaper figure piecetype",
  edge: "edge edges edgerule boundary",
  holes: "holes hole obstacles obstacle blocked walls",
};
const FIELDS = new Map(
  Object.entries(NAMES).flatMap(([field, names]) =>
    names.split(" ").map((name) => [name, field as Parameter] as const),
  ),
);

/** These would change the question in a way that a batch does not answer. */
const UNSUPPORTED = /^(to|mod|modulo|modulus|(to|target|end|dest|destination|goal)(row|col|column|square|[rcxy]))$/;
const ANSWER_WORD =
  /^(p|exp|ans|out|res|got|want|actual|value|exact|target|truth|chance|yours|true|correct|gold|solution|survival|pred|prediction|lösung|soll|probs?|(expect|answer|output|result|probab|esperad|attendu|erwart|wahrschein).*|ausgabe|ergebnis|antwort|salida|saída|sortie|résultat|respuesta|resposta|вывод|ответ|результат|вероятность|ожид.*|.*(输出|輸出|预期|預期|答案|结果|概率|出力|期待|출력).*)$/;
/** Beside one of these, a word such as "expected" is about something else. */
const OTHER_WORD =
  /^(id|file|path|url|name|type|format|status|time|runtime|memory|ms|seconds|error|diff|tolerance|log|log10|count|score|points|accepted|acceptance|submissions|beats|likes|dislikes|difficulty|stdout|标准输出|標準輸出)$/;

/** "Board size (n)" and "board_size" both become "boardsize". */
const reduce = (name: string): string => name.toLowerCase().replace(/\([^()]*\)|[\s_\-"'*#:.]/g, "");
const wordsIn = (name: string): string[] =>
  name
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .match(/[\p{L}\d]+/gu) ?? [];

export const fieldNamed = (name: string): Parameter | undefined => FIELDS.get(name) ?? FIELDS.get(reduce(name));
export const isArgument = (field: unknown): boolean => (ARGUMENTS as readonly unknown[]).includes(field);
export const isRule = (field: unknown): boolean => (RULES as readonly unknown[]).includes(field);
export const namesOtherThing = (name: string): boolean => wordsIn(name).some((word) => OTHER_WORD.test(word));

/** Names that are sure to mean an answer, whatever stands under them. */
export const isSureAnswer = (name: string): boolean =>
  /^(expected(output|answer|value|result|probability)?|output|answer|result|probability|prob|p)$/.test(reduce(name));
/** These mean n only where nothing else does. */
export const isSpareName = (name: string): boolean => /^(rows|height|numrows|nrows)$/.test(reduce(name));

export type Role = Parameter | "answer" | "unsupported" | undefined;
/** A million cases use the same few names. */
const known = new Map<string, Role>();
const MOST_KNOWN = 1000;

export function roleOf(name: string): Role {
  if (known.has(name)) return known.get(name);
  let role: Role = fieldNamed(name);
  if (!role && UNSUPPORTED.test(reduce(name))) role = "unsupported";
  else if (!role && !namesOtherThing(name) && wordsIn(name).some((word) => ANSWER_WORD.test(word))) role = "answer";
  if (known.size < MOST_KNOWN) known.set(name, role);
  return role;
}

/** Refuses names that leave the question in doubt. */
export function checkNames(names: readonly string[]): void {
  const roles = names.map(roleOf);
  for (const [i, role] of roles.entries()) {
    const name = names[i];
    if (role === "unsupported") {
      throw new RangeError(
        `${shown(name)} would change the question: a batch answers survival, and takes --mod as an option`,
      );
    }
    const earlier = role && role !== "answer" ? roles.indexOf(role) : i;
    if (earlier < i)
      throw new RangeError(`${shown(names[earlier])} and ${shown(name)} both mean ${role}: rename or remove one`);
  }
}
