// The failing case from every start: the solution's answers beside the right ones.
import type { JSX } from "preact";
import { answerOf, number } from "../../check/report.js";
import type { Trial } from "../../check/solution.js";

interface Props {
  readonly board: readonly Trial[][];
  readonly failure: Trial;
}

const brief = (value: number): string => number(value, 4).replace(/^0\./, ".");
const yours = (trial: Trial): string =>
  trial.verdict === "error"
    ? "error"
    : trial.verdict === "slow"
      ? "slow"
      : Number.isFinite(trial.value)
        ? brief(trial.value)
        : answerOf(trial).slice(0, 9);

export function CaseBoards({ board, failure }: Props): JSX.Element {
  const table = (title: string, textOf: (trial: Trial) => string): JSX.Element => (
    <table>
      <caption>{title}</caption>
      <tbody>
        <tr>
          <td class="corner" />
          {board[0].map(({ problem: { column } }) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
        {board.map((line) => (
          <tr key={line[0].problem.row}>
            <th scope="row">{line[0].problem.row}</th>
            {line.map((trial) => (
              <td
                key={trial.problem.column}
                class={`${trial.verdict === "right" ? "" : "differs"} ${trial === failure ? "start" : ""}`}
              >
                {textOf(trial)}
                {trial.verdict !== "right" && <span class="unseen"> (differs)</span>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
  const { n, k } = failure.problem;
  return (
    <figure class="case">
      <div>
        {table("Yours", yours)}
        {table("Right", ({ expected }) => brief(expected))}
      </div>
      <figcaption class="aside">
        The answer from each start{board.length < n && " near the failing one"}, for n = {n} and k = {k}. Squares that
        differ are marked.
      </figcaption>
    </figure>
  );
}
