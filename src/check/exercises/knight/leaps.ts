// A table of leaps with one missing, doubled or mistyped. These are too many to list, so the table is measured.
import type { Leap } from "../../../engine/index.js";
import { type Case, type Model, span, sum } from "../exercise.js";
import { type Walk, walks } from "./walk.js";

const listed = (leaps: Leap[]): string => leaps.map((leap) => `(${leap.join(", ")})`).join(" and ");

/** A piece with this table of leaps, which divides by `divisor` a move. */
export function leapsModel(walk: Walk, table: readonly Leap[], divisor: number): Model {
  const has = (leaps: readonly Leap[], leap: Leap): boolean => leaps.some((other) => `${other}` === `${leap}`);
  const missing = walk.leaps.filter((leap) => !has(table, leap));
  const extra = table.filter((leap, i) => !has(walk.leaps, leap) || has(table.slice(0, i), leap));
  const made = extra.map(
    (leap) => `the leap ${listed([leap])}${has(walk.leaps, leap) ? " twice" : `, which is no ${walk.piece}'s`}`,
  );
  const never = `never ${extra.length > 0 ? "" : "makes the leap "}${listed(missing)}`;
  const clauses = [
    ...(extra.length > 0 ? [`makes ${made.join(" and ")}`] : []),
    ...(missing.length > 0 ? [never] : []),
  ];
  return {
    cause: "leaps",
    advice: `your ${walk.piece} ${clauses.join(", and ")}. Look at the table of leaps; if your loop reads where the ${walk.piece} came from, the signs are the other way.`,
    leaps: { missing, extra },
    predict: (problem) => walks(walk, problem, table) / divisor ** problem.k,
  };
}

/**
 * After one move the answer is the share of the leaps that land. One line nearer an edge, just the leaps of one
 * length drop out, so differences along both axes give each leap's own share. The board's side is 2 * reach + 1.
 */
export async function measureLeaps(walk: Walk, reach: number, ask: (start: Case) => Promise<number>): Promise<Model[]> {
  const last = 2 * reach;
  const answers: number[][] = span(0, last).map(() => []);
  for (const row of span(0, last)) {
    for (const column of span(0, last)) {
      answers[row][column] = await ask({ row, column });
      if (!Number.isFinite(answers[row][column])) return [];
    }
  }
  // The lines whose sum, less those of the second list, keeps only the leaps that move this far along the axis.
  const picking = (step: number): [line: number, sign: number][] => {
    const [plus, minus] =
      step === 0 ? [[0, last], reach] : step < 0 ? [[-step], -step - 1] : [[last - step], last + 1 - step];
    return [...plus.map((line): [number, number] => [line, 1]), [minus, -1]];
  };
  const shares = span(-reach, reach).flatMap((a) =>
    span(-reach, reach).map((b) => {
      const terms = picking(a).flatMap(([row, s]) => picking(b).map(([column, t]) => s * t * answers[row][column]));
      return { leap: [a, b] as Leap, share: sum(terms) };
    }),
  );
  // It divides as it should, or by the length of its table.
  const usual = walk.divisor;
  for (const divisor of usual === 1 ? [1] : [0, -1, 1, -2, 2, -usual / 2].map((more) => usual + more)) {
    const counts = shares.map(({ share }) => share * divisor);
    if (counts.some((count) => count < -0.5 || count > 3.5 || Math.abs(count - Math.round(count)) > 1e-3)) continue;
    const table = shares.flatMap(({ leap }, i) => span(1, Math.round(counts[i])).map(() => leap));
    const model = leapsModel(walk, table, divisor);
    const changes = Math.max(model.leaps?.missing.length ?? 0, model.leaps?.extra.length ?? 0);
    // With over half of the table changed, it is another piece or another fault.
    return changes > 0 && changes <= walk.leaps.length / 2 && [usual, table.length].includes(divisor) ? [model] : [];
  }
  return [];
}
