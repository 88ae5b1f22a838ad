// The model solution beside the animation, with its running line marked.
import type { JSX } from "preact";
import type { TextbookMethod } from "../../engine/index.js";
import { Choice } from "../parts/choice.js";
import { CopyButton } from "../parts/copy-button.js";
import type { Language } from "../state/state.js";
import type { Scene, Statement } from "./scene.js";

const SOLUTIONS = import.meta.glob<string>("../../../examples/solutions/*", {
  query: "?raw",
  import: "default",
  eager: true,
});
const NAMES: Record<Language, string> = {
  python: "Python",
  java: "Java",
  cpp: "C++",
  typescript: "TypeScript",
  go: "Go",
};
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

interface Props {
  readonly method: TextbookMethod;
  readonly language: Language;
  /** Undefined while no step is shown. */
  readonly scene?: Pick<Scene, "statement" | "variables">;
  readonly onLanguage: (language: Language) => void;
  /** An embedded lesson has no Check view to go to. */
  readonly onCheck?: () => void;
}

export function CodePanel({ method, language, scene, onLanguage, onCheck }: Props): JSX.Element {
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
    scene?.statement === "write" && scene.variables.h === 0 ? lines.findIndex((line) => line.endsWith("] = 1")) : -1;
  const running = baseCase >= 0 ? baseCase : lines.findIndex((line) => scene && STATEMENTS[scene.statement].test(line));
  return (
    <section class="code" aria-label="The code">
      <Choice legend="Language" options={NAMES} value={language} onChoose={onLanguage} />
      <p id="variables">
        {Object.entries(scene?.variables ?? {}).map(([name, value]) => (
          <span key={name}>
            {name} {/^[\d/]+$/.test(`${value}`) ? "=" : "≈"} <b>{value}</b>
          </span>
        ))}
      </p>
      <pre>
        {lines.map((line, i) => (
          <code
            key={i}
            class={/^(#|\/\/)/.test(line) ? "comment" : undefined}
            aria-current={i === running ? "step" : undefined}
            style={{ "--indent": line.search(/\S|$/) }}
          >
            {`${line}\n`}
          </code>
        ))}
      </pre>
      <div class="buttons">
        <CopyButton label="Copy code" text={code} />
        {onCheck && (
          <button type="button" onClick={onCheck}>
            Check your own solution
          </button>
        )}
      </div>
    </section>
  );
}
