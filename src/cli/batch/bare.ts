// Numbers without names: four a line or one a line, perhaps after the number of cases.
import { type Entry, type InOrder, isNumeric } from "./entry.js";

interface Row {
  readonly line: number;
  readonly words: string[];
}

/** Where spaces, tabs or semicolons part the numbers, a comma between digits is inside one. */
export function wordsOf(text: string): string[] {
  const bare = text.replace(/(#|\/\/).*|[[\]()"]/g, " ").trim();
  if (bare === "") return [];
  const loose = bare.split(/,?[\s;]+,?/).filter(Boolean);
  return loose.length >= 4 || /^\d{1,3}(,\d{3}){1,2}$/.test(bare)
    ? loose.map((word) => word.replace(/,$/, ""))
    : bare.split(/[\s,;]+/).filter(Boolean);
}

export function readBare(lines: readonly string[], inOrder: InOrder): Entry[] {
  const rows = lines.map((text, i) => ({ line: i + 1, words: wordsOf(text) })).filter(({ words }) => words.length > 0);
  // A title is a line of words above the data; anything that is mostly numbers is a case, good or bad.
  const first = rows.findIndex(({ words }) => isNumeric(words[0]) || 2 * words.filter(isNumeric).length > words.length);
  if (first < 0) return [];
  const data = rows.slice(first);
  const single = data.filter(({ words }) => words.length === 1).length;
  return single > 1 && 2 * single > data.length ? oneALine(data, inOrder) : fourALine(data, inOrder);
}

function fourALine(rows: Row[], inOrder: InOrder): Entry[] {
  const counted = rows[0].words.length === 1 && /^\d+$/.test(rows[0].words[0]);
  const entries = rows.slice(Number(counted)).map(({ line, words }) => inOrder(line, words));
  if (counted && Number(rows[0].words[0]) !== entries.length) {
    entries.unshift({
      line: rows[0].line,
      error: `the count says ${rows[0].words[0]} cases, but ${entries.length} follow`,
    });
  }
  return entries;
}

function oneALine(rows: Row[], inOrder: InOrder): Entry[] {
  const counted = Number(rows[0].words[0]) * 4 === rows.length - 1;
  const entries: Entry[] = [];
  for (let at = Number(counted); at < rows.length; at += 4) {
    const group = rows.slice(at, at + 4);
    const { line } = group[0];
    if (group.length < 4)
      entries.push({ line, error: `the last case is cut short: it has ${group.length} of its 4 numbers` });
    else
      entries.push(
        inOrder(
          line,
          group.map(({ words }) => words.join(", ")),
        ),
      );
  }
  return entries;
}
