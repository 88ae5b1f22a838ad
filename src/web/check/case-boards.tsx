// The failing case from every start: the solution's answers beside the right ones.
import type { JSX } from "preact";
import type { Solution, Trial } from "../../check/index.js";
import { answerOf, mostOf, nearestCase, number, parametersOfKind, span, withValues } from "../../check/index.js";

/** A hole has no trial. */
export interface Board {
  readonly rows: readonly number[];
  readonly columns: readonly number[];
  readonly trials: readonly (Trial | undefined)[][];
  readonly failure: Trial;
}

const MOST_LINES_DRAWN = 7;
const BOARD_MILLISECONDS = 3000;

export async function boardAround(solution: Solution, failure: Trial): Promise<Board | undefined> {
  const { exercise } = solution.terms;
  const { values } = failure.problem;
  const lines = parametersOfKind(exercise, "line");
  if (lines.length !== 2) return undefined;
  const [rows, columns] = lines.map((line) => {
    const size = mostOf(line, values) + 1;
    const first = Math.max(0, Math.min(size - MOST_LINES_DRAWN, values[line.name] - (MOST_LINES_DRAWN >> 1)));
    return span(first, Math.min(size, first + MOST_LINES_DRAWN) - 1);
  });
  const deadline = performance.now() + BOARD_MILLISECONDS;
  const trials = rows.map((): (Trial | undefined)[] => []);
  for (const [i, row] of rows.entries()) {
    for (const column of columns) {
      if (performance.now() > deadline) return undefined;
      const start = { [lines[0].name]: row, [lines[1].name]: column };
      const [problem] = nearestCase(exercise, withValues(failure.problem, start));
      const isFailure = lines.every(({ name }) => start[name] === values[name]);
      trials[i].push(isFailure ? failure : problem && (await solution.ask(problem)));
    }
  }
  return { rows, columns, trials, failure };
}

const brief = (value: number): string => number(value, 4).replace(/^0\./, ".");
const right = (trial: Trial): string =>
  typeof trial.expected === "bigint" ? `${trial.expected}` : brief(trial.expected);

function yours(trial: Trial): string {
  if (trial.verdict === "error" || trial.verdict === "slow") return trial.verdict;
  if (typeof trial.expected === "bigint" && trial.whole !== undefined) return `${trial.whole}`;
  return Number.isFinite(trial.value) ? brief(trial.value) : answerOf(trial).slice(0, 9);
}

export function CaseBoards({ rows, columns, trials, failure }: Board): JSX.Element {
  const cell = (trial: Trial | undefined, key: number, textOf: (trial: Trial) => string): JSX.Element => (
    <td key={key} class={`${trial && trial.verdict !== "right" ? "differs" : ""} ${trial === failure ? "start" : ""}`}>
      {trial ? textOf(trial) : "hole"}
      {trial && trial.verdict !== "right" && <span class="unseen"> (differs)</span>}
    </td>
  );
  const table = (title: string, textOf: (trial: Trial) => string): JSX.Element => (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide board scrolls, and the keyboard must reach it.
    <div class="scrolls" tabIndex={0}>
      <table>
        <caption class="aside">{title}</caption>
        <tbody>
          <tr>
            <td />
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
          {rows.map((row, i) => (
            <tr key={row}>
              <th scope="row">{row}</th>
              {trials[i].map((trial, j) => cell(trial, j, textOf))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
  return (
    <figure class="case">
      <div class="buttons">
        {table("Yours", yours)}
        {table("Right", right)}
      </div>
      <figcaption class="aside">
        The failing case again, from its own start and those around it. Squares that differ are marked.
      </figcaption>
    </figure>
  );
}
