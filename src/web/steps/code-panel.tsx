// The model solution beside the animation, with its running line marked.
import type { JSX } from "preact";
import { Button, Choice, CopyButton } from "../parts/index.js";
import type { Page } from "../state/form.js";
import { isHelpLimited, type Language } from "../state/state.js";
import { chanceText, equals } from "./numbers.js";
import type { Scene, Statement } from "./scene.js";

const SOLUTIONS = import.meta.glob<string>("../../../examples/solutions/*", {
  query: "?raw",
  import: "default",
  eager: true,
});
const NAMES = { python: "Python", java: "Java", cpp: "C++", typescript: "TypeScript", go: "Go" };
const EXTENSIONS: Record<Language, string> = { python: "py", java: "java", cpp: "cpp", typescript: "ts", go: "go" };

/** The solutions share their names and their order of statements, so one pattern finds a statement in all of them. */
const STATEMENTS: Record<Statement, RegExp> = {
  first: /\[row\]\[column\] = 1|\[1\.0\]|, 1\.0\)|\.fill\(line, 1\)|layer\((n, )?1\)/,
  call: /return f\(k,/,
  hit: /return (cache|value)/,
  miss: /total :?= 0/,
  write: /\/ 8/,
  answer: /return (f[[(]k|previous|sum|total|Arrays)/,
};

/** There is no scene while no step is shown. */
export function CodePanel({ state, change, scene }: Page & { readonly scene?: Scene }): JSX.Element {
  if (isHelpLimited(state)) return <p class="aside">This link limits help, so the model solution is not shown.</p>;
  const { method, language = "python", rows, moves, start, embed } = state;
  const variables = scene ? { n: rows, k: Number(moves), row: start[0], column: start[1], ...scene.variables } : {};
  const extension = EXTENSIONS[language];
  const code = SOLUTIONS[`../../../examples/solutions/${method}.${extension}`];
  // Two spaces a level, as the panel is narrow.
  const narrowed = (indent: string): string => (extension === "ts" ? indent : indent.replace(/ {4}|\t/g, "  "));
  const lines = code
    .trimEnd()
    .replace(/^[ \t]+/gm, narrowed)
    .split("\n");
  // Go has no conditional expression, and so stores the base case on a line of its own.
  const baseCase =
    scene?.statement === "write" && scene.variables?.h === 0 ? lines.findIndex((line) => line.endsWith("] = 1")) : -1;
  const running = baseCase >= 0 ? baseCase : lines.findIndex((line) => scene && STATEMENTS[scene.statement].test(line));
  return (
    <section class="code" aria-label="The code">
      <Choice legend="Language" options={NAMES} value={language} onChoose={(chosen) => change({ language: chosen })} />
      <p id="variables">
        {Object.entries<number>(variables).map(([name, value]) => (
          <span key={name}>
            {name} {equals([value])} <b>{chanceText(value)}</b>
          </span>
        ))}
      </p>
      <pre>
        {lines.map((line, i) => (
          <code
            key={i}
            class={/^(#|\/\/)/.test(line) ? "aside" : undefined}
            aria-current={i === running ? "step" : undefined}
            style={{ "--indent": line.search(/\S|$/) }}
          >
            {`${line}\n`}
          </code>
        ))}
      </pre>
      <div class="buttons">
        <CopyButton label="Copy code" text={code} />
        {!embed && <Button label="Check your own solution" onPress={() => change({ view: "check" })} />}
      </div>
    </section>
  );
}
