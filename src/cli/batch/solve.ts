import { survive } from "../../index.js";
import type { Progress } from "../../numeric/progress.js";
import type { Answer, Residue, Series, SurviveQuery } from "../../questions/types.js";
import { depth } from "../../solvers/knight/clip.js";
import type { Case } from "./case.js";

type Solver = (problem: Case, onProgress?: Progress) => Answer | Residue;

/** The problem's own range. */
const [LARGEST_SHARED, MOST_SHARED_MOVES] = [25, 100];

/**
 * Answers cases in one arithmetic. Stepping in integers passes every smaller k on its way, so in the
 * problem's own range one pass serves all the cases from a start and its mirror images.
 */
export function solverFor({ exact, mod, method }: Pick<SurviveQuery, "exact" | "mod" | "method">): Solver {
  // Options that are wrong for every case are refused once, before any input is read.
  survive({ exact, mod, method, moves: 0, from: [0, 0] });
  const passes = new Map<string, Series<Answer | Residue>>();

  return ({ n, k, row, column }, onProgress) => {
    if ((!exact && mod === undefined) || n > LARGEST_SHARED || k < 0 || k > MOST_SHARED_MOVES) {
      return survive({ board: n, moves: k, from: [row, column], exact, mod, method, onProgress });
    }
    const [a, b] = [row, column].map((line) => depth(n, line)).sort((x, y) => x - y);
    const key = `${n} ${a} ${b}`;
    const pass =
      passes.get(key) ?? survive({ board: n, moves: MOST_SHARED_MOVES, from: [a, b], exact, mod, each: true });
    passes.set(key, pass);
    return pass.series[Number(k)];
  };
}
