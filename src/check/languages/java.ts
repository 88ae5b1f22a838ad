import { parser } from "@lezer/java";
import { typeEdits } from "../repair/edits/types.js";
import { type Edit, edit, type Program } from "../repair/program.js";
import { braceScopes } from "../source/entry.js";
import type { Source } from "../source/source.js";
import { blank, descendants, insert, matches, type Patch, replace } from "../source/syntax.js";
import { declaredBeforeBrace, type Language, packedKey } from "./language.js";

/** The annotations that need no library. */
const BUILT_IN = /^@(Override|SuppressWarnings|Deprecated|FunctionalInterface|SafeVarargs)\b/;
const TEST = /^@(org\.|Test|Before|After|Parameterized|Repeated|Nested|Rule)/;
const OUTSIDE =
  /\b(File\w*|Paths?|RandomAccessFile|Runtime|Process\w*|\w*Socket\w*|UR[LI]|HttpClient|ClassLoader|forName|loadLibrary|native)\b|\bnew\s+(Print(Writer|Stream)|Formatter)\s*\(\s*(?!System|new\b|\s)/;

/** Without its package, its project's imports and `public`, a class may stand in a file of any name. */
function adapt({ code, root }: Source): Patch[] {
  const loose = matches(code, /\bpackage\s[^;]*;|\bimport\s+(?!(static\s+)?java)[^;]*;|\bpublic\b/g).filter(
    ({ from }) => braceScopes(code, from).length === 0,
  );
  // A test goes with its annotation, as its library is not there.
  const foreign = descendants(root)
    .filter(({ type, text }) => /Annotation$/.test(type) && !BUILT_IN.test(text))
    .map((node) =>
      TEST.test(node.text) && node.parent?.parent && !/knightProbability\s*\(\s*int/.test(node.parent.parent.text)
        ? node.parent.parent
        : node,
    );
  return [...loose, ...foreign].map(blank);
}

function* traps(program: Program): Generator<Edit> {
  yield* typeEdits(program);
  for (const node of program.nodes) {
    const [, filled, row] = /^Arrays\.fill\((\w+),\s*(new .*)\)$/.exec(node.text) ?? [];
    if (filled)
      yield edit(
        0.3,
        replace(node, `Arrays.setAll(${filled}, index -> ${row})`),
        "fill puts one array into every row.",
      );
    const [, map, key, value] = /^(\w+)\.put\((.+?),\s*([^,]+)\)$/.exec(node.text) ?? [];
    if (map)
      yield edit(
        1.2,
        replace(node, `${map}.merge(${key}, ${value}, Double::sum)`),
        "put replaces what other moves have added.",
      );
    const [, parts] = /^new int\[\]\s*\{(.*)\}$/.exec(node.text) ?? [];
    if (parts && /Map<int\[\]/.test(program.source.code))
      yield edit(
        0.6,
        [
          replace(node, `List.of(${parts})`),
          ...matches(program.source.code, /int\[\](?=\s*,\s*Double|\s*key)/g).map((type) =>
            replace(type, "List<Integer>"),
          ),
        ],
        "Two arrays are never the same key.",
      );
    if (node.type === "AssignmentExpression" && /^(\w+)\s*=\s*\1$/.test(node.text))
      yield edit(0.3, insert(node.from, "this."), "The parameter hides the field of the same name.");
    if (node.type === "static" && node.parent?.parent?.type === "FieldDeclaration")
      yield edit(0.8, replace({ ...node, to: node.to + 1 }, ""), "A static field keeps its value between calls.");
  }
}

export const java: Language = {
  id: "java",
  parser,
  declaredWith: declaredBeforeBrace,
  declaration: /\bclass\s+(\w+)/g,
  readsInput: /\bSystem\s*\.\s*in\b/,
  adapt,
  idioms: {
    reachesOutside: ({ code }) => OUTSIDE.test(code),
    compiled: true,
    tick: "knightwalk.Steps.kwTick();",
    power: (base, exponent) => `Math.pow(${base}, ${exponent})`,
    key: (names) => [names.join(' + "," + '), packedKey(names)],
    copy: (name) => [`Arrays.stream(${name}).map(double[]::clone).toArray(double[][]::new)`],
    total: (name) => [`Arrays.stream(${name}).flatMapToDouble(Arrays::stream).sum()`],
    clear: (name) => [`${name}.clear();`, `for (double[] line : ${name}) Arrays.fill(line, 0);`],
    traps,
  },
};
