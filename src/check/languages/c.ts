// C and C++.
import { parser } from "@lezer/cpp";
import { typeEdits } from "../repair/edits/types.js";
import { type Edit, edit, type Program } from "../repair/program.js";
import { insert, replace, sibling } from "../source/syntax.js";
import { declaredBeforeBrace, type Language, packedKey } from "./language.js";

const SPELT_OPERATORS: Record<string, string> = { and: "&& ", or: "||", not: "!  " };
const OUTSIDE =
  /\b(f?open\w*|freopen|[io]?fstream|filesystem|system|popen|v?fork|exec\w*|posix_spawn\w*|socket|connect|unlink|rmdir|mkdir|creat|kill|syscall|dlopen|asm|__asm__|CreateFile\w*|CreateProcess\w*)\b|(?<![.>\w])(remove|rename)\s*\(/;

/** Hides what the preprocessor would leave out, and spells operators as the parser knows them. */
function mask(text: string): string {
  /** For each open #if, whether its present branch is on; undefined where that is not known. */
  const open: (boolean | undefined)[] = [];
  const lines = text.split("\n").map((line) => {
    const [, word, condition] = /^\s*#\s*(if\w*|else|elif|endif)\b\s*(\w*)/.exec(line) ?? [];
    if (word?.startsWith("if"))
      open.push(word === "if" ? { 0: false, false: false, 1: true, true: true }[condition] : undefined);
    else if (word) {
      const was = open.pop();
      if (word !== "endif") open.push(was ? false : was === false && word === "else" ? true : undefined);
    }
    return word || open.includes(false) ? " ".repeat(line.length) : line;
  });
  return lines.join("\n").replace(/\b(and|or|not)\b/g, (word) => SPELT_OPERATORS[word]);
}

function* traps(program: Program): Generator<Edit> {
  yield* typeEdits(program);
  for (const node of program.nodes) {
    const [first, last] = [node.children[0], node.children.at(-1)];
    if (node.type === "ParameterDeclaration" && last?.type === "Identifier" && !/^(int|double)\b/.test(node.text))
      yield edit(0.6, insert(sibling(last, -1)?.to ?? last.from, "&"), "Without & every call works on a copy.");
    if (node.type === "ForRangeLoop")
      for (const type of node.children.filter(({ text }) => text === "auto"))
        yield edit(0.9, insert(type.to, "&"), "Without & the loop changes a copy.");
    if (first?.text === "static")
      yield edit(0.8, replace({ ...first, to: first.to + 1 }, ""), "A static variable keeps its value between calls.");
    // An array is zeroed only if it has an initialiser.
    if (
      node.type === "ArrayDeclarator" &&
      /^(Field)?Declaration$/.test(node.parent?.type ?? "") &&
      !node.parent?.text.includes("=")
    )
      yield edit(0.9, insert(node.to, " = {0}"), "The array starts with whatever was in memory.");
    // memset fills bytes, and -1 in each makes a double NaN, which equals nothing.
    if (node.type === "BinaryExpression" && first && /\]\s*[!=]=\s*-1(\.0*)?$/.test(node.text))
      yield edit(
        0.8,
        replace(node, node.text.includes("!=") ? `${first.text} >= 0` : `!(${first.text} >= 0)`),
        "memset with -1 makes a double NaN, not -1.",
      );
  }
}

const dialect = (id: "c" | "cpp"): Language => ({
  id,
  parser,
  mask,
  declaredWith: declaredBeforeBrace,
  declaration: /\b(?:class|struct)\s+(\w+)\s*[{:]/g,
  readsInput: /\bcin\b|\bscanf(_s)?\b|\bstdin\b|\bgetchar\b/,
  idioms: {
    reachesOutside: ({ code, text }) => OUTSIDE.test(code) || /^\s*#\s*include\s*"(?!bits)/m.test(text),
    compiled: true,
    tick: "kwTick();",
    power: (base, exponent) => `pow(${base}, ${exponent})`,
    key: (names) => [names.map((name) => `to_string(${name})`).join(' + "," + '), packedKey(names)],
    copy: () => [],
    total: (name) => [
      `accumulate(${name}.begin(), ${name}.end(), 0.0, [](double sum, auto& row) { return accumulate(row.begin(), row.end(), sum); })`,
    ],
    clear: (name) => [
      `${name}.clear();`,
      `memset(${name}, 0, sizeof ${name});`,
      `for (auto& line : ${name}) fill(line.begin(), line.end(), 0);`,
    ],
    traps,
  },
});

export const c: Language = dialect("c");
export const cpp: Language = dialect("cpp");
