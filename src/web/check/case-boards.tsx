// The failing case from every start: the solution's answers beside the right ones.
import type { JSX } from "preact";
import type { Trial } from "../../check/index.js";
import { answerOf, number } from "../../check/index.js";
import type { Board } from "./session.js";

interface Props {
  readonly board: Board;
  readonly failure: Trial;
}

const brief = (value: number): string => number(value, 4).replace(/^0\./, ".");
const right = (trial: Trial): string =>
  typeof trial.expected === "bigint" ? `${trial.expected}` : brief(trial.expected);

function yours(trial: Trial): string {
  if (trial.verdict === "error" || trial.verdict === "slow") return trial.verdict;
  if (typeof trial.expected === "bigint" && trial.whole !== undefined) return `${trial.whole}`;
  return Number.isFinite(trial.value) ? brief(trial.value) : answerOf(trial).slice(0, 9);
}

export function CaseBoards({ board: { rows, columns, trials }, failure }: Props): JSX.Element {
  const table = (title: string, textOf: (trial: Trial) => string): JSX.Element => (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide board scrolls, and the keyboard must reach it.
    <div class="scrolls" tabIndex={0}>
      <table>
        <caption>{title}</caption>
        <tbody>
          <tr>
            <td class="corner" />
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
          {rows.map((row, i) => (
            <tr key={row}>
              <th scope="row">{row}</th>
              {trials[i].map((trial, j) => (
                <td
                  key={columns[j]}
                  class={`${trial && trial.verdict !== "right" ? "differs" : ""} ${trial === failure ? "start" : ""}`}
                >
                  {trial ? textOf(trial) : "hole"}
                  {trial && trial.verdict !== "right" && <span class="unseen"> (differs)</span>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
  return (
    <figure class="case">
      <div class="both">
        {table("Yours", yours)}
        {table("Right", right)}
      </div>
      <figcaption class="aside">
        The failing case again, from its own start and those around it. Squares that differ are marked.
      </figcaption>
    </figure>
  );
}
