// What tells one picture from another, in its title and in its file's name.
import { formatRegion } from "../../engine/index.js";
import { wholeText } from "../parts/notation.js";
import type { Problem } from "../state/state.js";

const MOST_LISTED = 4;
/** Room for the rest within the 255 bytes that file systems allow a name. */
const LONGEST_NAME = 120;

/** Stands for text that is too long to show. The multiplier and seed are FNV-1a's. */
function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (const letter of text) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** "knight, 8 × 8, from 6,4, edge rule fall, holes 2,3 4,4". */
export function settingOf({ piece, rows, columns, start, edge, holes }: Problem, hasStart: boolean): string {
  const listed = holes.map(formatRegion).join(" ");
  const parts = [
    piece,
    `${wholeText(rows)} × ${wholeText(columns)}`,
    hasStart && `from ${start.join()}`,
    `edge rule ${edge}`,
    holes.length > MOST_LISTED
      ? `${holes.length} holes or blocks (set ${hashOf(listed)})`
      : listed && `holes ${listed}`,
  ];
  return parts.filter(Boolean).join(", ");
}

export function fileNameOf(subject: string, problem: Problem, hasStart: boolean): string {
  const { piece, rows, columns, moves, start, edge, holes } = problem;
  const parts = [
    `knightwalk-${subject}-${rows}x${columns}-k${wholeText(moves)}-${piece}-${edge}`,
    hasStart && `from-${start.join()}`,
    holes.length > 0 && `holes-${holes.map(formatRegion).join("-")}`,
  ];
  const name = parts.filter(Boolean).join("-").replaceAll(",", "_").replaceAll(":", "to");
  return name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}-${hashOf(name)}` : name;
}

/** Lines of at most so many characters, broken at spaces where there are any. */
export function wrapped(text: string, characters: number): string[] {
  const most = Math.max(2, Math.floor(characters));
  return text.match(new RegExp(`\\S.{0,${most - 1}}(?= |$)|\\S{${most}}`, "g")) ?? [];
}
