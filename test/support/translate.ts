// Writes a rule's example, which is in a small part of JavaScript, in another language.
const FOR = /for \(let (\w+) = (\w+); \1 < (\w+); \1\+\+\)/g;
const DECLARATION = /\b(?:let|const) (\w+) = /g;
const LIST = /\b(?:let|const) (\w+) = (\[.*\]);/g;
const GUARDED = /\bif \((.*?)\) (return [^;]*;)/g;
const HEADING = /\b(if|while) \((.*?)\) \{/g;

const braced = (list) => list.replaceAll("[", "{").replaceAll("]", "}");
const depthOf = (list) => /^\[+/.exec(list)[0].length;
const withBlocks = (code) => code.replace(GUARDED, "if ($1) { $2 }").replace(HEADING, "$1 $2 {");

function python(code) {
  const words = withBlocks(code.replace(FOR, "for $1 in range($2, $3)"))
    .replace(DECLARATION, "$1 = ")
    .replaceAll("&&", "and")
    .replaceAll("||", "or");
  let depth = 0;
  return words
    .match(/[^{};]+[{;]|}/g)
    .flatMap((piece) => {
      if (piece === "}") depth--;
      const line = "  ".repeat(depth) + piece.trim().replace(/ \{$/, ":").replace(/;$/, "");
      if (piece.endsWith("{")) depth++;
      return piece === "}" ? [] : line;
    })
    .join("\n");
}

const cLike = (type, array) => (code) =>
  code
    .replace(LIST, (_, name, list) => `${array(name, depthOf(list))} = ${braced(list)};`)
    .replaceAll("for (let ", "for (int ")
    .replace(DECLARATION, `${type} $1 = `);
const cArray = (name, depth) => `int ${name}${"[10]".repeat(depth)}`;

export const TRANSLATORS = {
  js: (code) => code,
  ts: (code) => code,
  py: python,
  java: cLike("var", (name, depth) => `int${"[]".repeat(depth)} ${name}`),
  cpp: cLike("auto", cArray),
  c: cLike("int", cArray),
  go: (code) =>
    withBlocks(code.replace(FOR, "for $1 := $2; $1 < $3; $1++"))
      .replace(LIST, (_, name, list) => `${name} := ${"[]".repeat(depthOf(list))}int${braced(list)};`)
      .replace(DECLARATION, "$1 := ")
      .replaceAll("while ", "for ")
      .replace(/;$/gm, ""),
  rs: (code) => withBlocks(code.replace(FOR, "for $1 in $2..$3")).replace(DECLARATION, "let mut $1 = "),
};
