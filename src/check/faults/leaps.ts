import { KNIGHT_LEAPS, type Leap } from "../../text/terms.js";
import { type Fault, walks } from "./fault.js";

const listed = (leaps: Leap[]): string => leaps.map((leap) => `(${leap.join(", ")})`).join(" and ");

/** A knight with this table of leaps, which divides by `divisor` a move. */
export function leapsFault(table: readonly Leap[], divisor: number): Fault {
  const has = (leaps: readonly Leap[], leap: Leap): boolean => leaps.some((other) => `${other}` === `${leap}`);
  const missing = KNIGHT_LEAPS.filter((leap) => !has(table, leap));
  const extra = table.filter((leap, i) => !has(KNIGHT_LEAPS, leap) || has(table.slice(0, i), leap));
  const made = extra.map(
    (leap) => `the leap ${listed([leap])}${has(KNIGHT_LEAPS, leap) ? " twice" : ", which is no knight's"}`,
  );
  const never = `never ${extra.length > 0 ? "" : "makes the leap "}${listed(missing)}`;
  const clauses = [
    ...(extra.length > 0 ? [`makes ${made.join(" and ")}`] : []),
    ...(missing.length > 0 ? [never] : []),
  ];
  return {
    cause: "leaps",
    advice: `your knight ${clauses.join(", and ")}. Look at the table of leaps; if your loop reads where the knight came from, the signs are the other way.`,
    leaps: { missing, extra },
    predict: (problem) => walks(problem, table) / divisor ** problem.k,
  };
}
