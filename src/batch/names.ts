// What a column, a key or a label means.

export const KNIGHT_PARAMETERS: readonly string[] = ["n", "k", "row", "column"];
export const RULES: readonly string[] = ["width", "piece", "edge", "holes"];

/** An unsupported name, such as `to`, would change the question in a way that a batch does not answer. */
export type Role = "parameter" | "rule" | "answer" | "unsupported" | "other";

/** The names of each field of exercise 688, as `simplified` leaves them. */
const FIELD_NAMES = {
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
  Object.entries(FIELD_NAMES).flatMap(([field, names]) => names.split(" ").map((name) => [name, field] as const)),
);

const UNSUPPORTED = /^(to|mod|modulo|modulus|(to|target|end|dest|destination|goal)(row|col|column|square|[rcxy]))$/;
const ANSWER_WORDS = [
  /^(p|exp|ans|out|res|got|want|actual|value|exact|target|truth|chance|yours|true|correct|gold|solution|survival)$/,
  /^(pred|prediction|probs?|residue|lösung|soll|ausgabe|ergebnis|antwort|salida|saída|sortie|résultat)$/,
  /^(respuesta|resposta|вывод|ответ|результат|вероятность)$/,
  /^(expect|answer|output|result|probab|esperad|attendu|erwart|wahrschein|ожид)/,
  /输出|輸出|预期|預期|答案|结果|概率|出力|期待|출력/,
];
/** Beside one of these, a word such as "expected" is about something else. */
const OTHER_WORDS = [
  /^(id|file|path|url|name|type|format|status|time|runtime|memory|space|ms|seconds|error|diff|tolerance|log|log10)$/,
  /^(count|score|points|accepted|acceptance|submissions|beats|likes|dislikes|difficulty|stdout|标准输出|標準輸出)$/,
];
const SURE_ANSWER = /^(expected(output|answer|value|result|probability)?|output|answer|result|probability|prob|p)$/;

/** "Board size (n)" and "board_size" both become "boardsize". */
export const simplified = (name: string): string => name.toLowerCase().replace(/\([^()]*\)|[\s_\-"'*#:.]/g, "");

function hasWord(name: string, patterns: readonly RegExp[]): boolean {
  const spaced = name.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").toLowerCase();
  const words = spaced.match(/[\p{L}\d]+/gu) ?? [];
  return words.some((word) => patterns.some((pattern) => pattern.test(word)));
}

/** The parameter or rule of exercise 688 that a name stands for. */
export const fieldNamed = (name: string): string | undefined => FIELDS.get(simplified(name));
export const namesOtherThing = (name: string): boolean => hasWord(name, OTHER_WORDS);
/** Whether a name means an answer whatever stands under it. */
export const isSureAnswer = (name: string): boolean => SURE_ANSWER.test(simplified(name));

/** The role of a name that is no parameter and no rule. */
export function roleOfOther(name: string): Role {
  if (UNSUPPORTED.test(simplified(name))) return "unsupported";
  return hasWord(name, ANSWER_WORDS) && !namesOtherThing(name) ? "answer" : "other";
}
