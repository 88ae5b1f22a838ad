// The mistakes that are Java's own.
import { code, fix, pointAt, type Rule } from "../../repair/rule.js";
import { keysIn, partsOfKey } from "../../repair/rules/memo.js";
import { CHAINED_COMPARISON, selfAssignment, shallowCopies } from "../../repair/rules/shared-traps.js";
import { grouped } from "../../syntax/language.js";
import { compact, insert, replace } from "../../syntax/patches.js";
import { ancestors, as, inside } from "../../syntax/tree.js";

export const JAVA_TRAPS: Rule[] = [
  CHAINED_COMPARISON,
  {
    id: "java-shared-rows",
    rank: "trap",
    cures: ["in-place"],
    mends: { java: "Arrays.«fill(table, new double[n]) → setAll(table, index -> new double[n])»;" },
    leaves: { java: "Arrays.fill(table, 0);" },
    *find(program) {
      for (const call of program.calls("fill").filter(({ items }) => /^new .*\[/.test(items[1]?.text ?? ""))) {
        const patches = [replace(call.callee.children[1], "setAll"), insert(call.items[1].from, "index -> ")];
        yield fix(patches, `${code(call)} puts one and the same row into every place. Each row must be made anew.`, {
          isCertain: true,
        });
      }
      yield* shallowCopies(program, /\.clone\(\)$|^Arrays\.copyOf\(/);
    },
  },
  {
    id: "key-by-identity",
    rank: "trap",
    cures: ["exponential"],
    mends: {
      java: "Map<«int[] → List<Integer>», Double> memo = null; «int[] → List<Integer>» state = «new int[] {row, k} → List.of(row, k)»; memo.put(state, knightProbability(n, k - 1, row, column));",
    },
    leaves: {
      java: "Map<List<Integer>, Double> memo = null; memo.put(List.of(row, k), knightProbability(n, k - 1, row, column));",
    },
    *find(program) {
      const isInMap = (type: (typeof program.nodes)[0]): boolean =>
        ancestors(type).some((outer) => outer.kind === "type" && outer.text.includes("Map"));
      const keyTypes = program.all("type").filter((type) => compact(type) === "int[]" && isInMap(type));
      for (const { keys } of keysIn(program)) {
        const arrays = keys.filter(({ text }) => /^new int\s*\[|^\{/.test(text));
        const declared = arrays.flatMap(({ node }) => as("assign", node?.parent)?.declared ?? []);
        const lists = arrays.map((key) =>
          replace(
            key,
            `List.of(${partsOfKey(key)
              ?.map(({ text }) => text)
              .join(", ")})`,
          ),
        );
        const types = [...declared, ...keyTypes].map((type) => replace(type, "List<Integer>"));
        const why =
          "A HashMap takes two arrays for different keys, even if they hold the same numbers. A List is compared by its content.";
        if (arrays.length > 0) yield fix([...lists, ...types], why, { isCertain: true });

        const made = as("call", keys[0].node)?.callee.text;
        const owner = inside("owner", program.source.root).find(
          ({ name, text }) => name === made && !/^[\w\s]*\brecord\b/.test(text),
        );
        const lacking = ["equals", "hashCode"].filter(
          (method) => owner && !inside("function", owner).some(({ name }) => name?.text === method),
        );
        if (owner && lacking.length > 0)
          yield pointAt(
            owner,
            `${code(owner.name)} is the memo's key, but has no ${lacking.map(code).join(" and no ")} of its own. A HashMap needs both to find an equal key again.`,
          );
      }
    },
  },
  selfAssignment("java", "this."),
  {
    id: "missing-cast",
    rank: "trap",
    mendsCompileErrors: true,
    mends: { java: "int limit = «1e9 + 7 → (int) (1e9 + 7)»;" },
    leaves: { java: "int limit = 7;" },
    exampleError: "possible lossy conversion from double to int",
    *find(program) {
      const [, from] =
        /(?:lossy conversion from|incompatible types:) (long|double|Long)(?: cannot be converted)? to int/.exec(
          program.error?.message ?? "",
        ) ?? [];
      const values = [...program.all("return"), ...program.all("assign")].flatMap(({ value }) =>
        value && program.isOnErrorLine(value) ? value : [],
      );
      const cast = from === "Long" ? "(int) (long)" : "(int)";
      if (from)
        yield* values.map((value) =>
          fix(
            replace(value, `${cast} ${grouped(value.text.replace(/^\(int\)\s*/, ""))}`),
            `Java puts a ${code(from)} into an \`int\` only with the cast ${code(cast)}.`,
            { isCertain: true },
          ),
        );
    },
  },
];
