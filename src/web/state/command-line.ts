import { formatWhole } from "../../text/format.js";
import { DEFAULTS, type State } from "./state.js";

/** The command that prints what the page shows. Every word has been checked, so none needs quotes. */
export function commandLine({ rows, columns, moves, start, piece, edge, holes, view, map, method }: State): string {
  const rules = [
    ...(piece === DEFAULTS.piece ? [] : [`--piece ${piece}`]),
    ...(edge === DEFAULTS.edge ? [] : [`--edge ${edge}`]),
    ...holes.map((hole) => `--hole ${hole.join()}`),
  ];
  const question = view === "answer" ? map : "survive";
  const [n, width, k] = [rows, columns, moves].map(formatWhole);
  if (question === "survive" && rows === columns && rules.length === 0) {
    return `knightwalk ${n} ${k} ${start.join(" ")}${view === "steps" ? ` --method ${method}` : ""}`;
  }
  const board = rows === columns ? n : `${n}x${width}`;
  return [`knightwalk ${question} --board ${board} --moves ${k} --from ${start.join()}`, ...rules].join(" ");
}
