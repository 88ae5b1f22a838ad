import { formatRegion } from "../../engine/index.js";
import { wholeText } from "../parts/notation.js";
import { canFall, DEFAULTS, isSteppable, type State, usualEdge } from "./state.js";

/** The command that prints the page's answer or, for "where", its map. Every word has been checked, so none needs quotes. */
export function commandLine(state: State, question = canFall(state) ? "survive" : "reach"): string {
  const { rows, columns, moves, start, piece, edge, holes, view, method } = state;
  const rules = [
    ...(question === "reach" ? [`--to ${start.join()}`] : []),
    ...(piece === DEFAULTS.piece ? [] : [`--piece ${piece}`]),
    ...(edge === usualEdge(piece) ? [] : [`--edge ${edge}`]),
    ...holes.map((hole) => `--hole ${formatRegion(hole)}`),
  ];
  const [n, width, k] = [rows, columns, moves].map(wholeText);
  if (question === "survive" && rows === columns && rules.length === 0) {
    return `knightwalk ${n} ${k} ${start.join(" ")}${view === "steps" && isSteppable(state) ? ` --method ${method}` : ""}`;
  }
  const board = rows === columns ? n : `${n}x${width}`;
  return [`knightwalk ${question} --board ${board} --moves ${k} --from ${start.join()}`, ...rules].join(" ");
}
