// In languages with types: whole numbers where chances belong, and types that are too narrow.
import type { Diagnosis } from "../../diagnosis/diagnosis.js";
import { holds, insert, replace, type Span } from "../../syntax/patches.js";
import type { Variable } from "../../syntax/scopes.js";
import {
  ancestors,
  around,
  as,
  descendants,
  inside,
  type Node,
  type Of,
  ORDERINGS,
  operation,
  termsOf,
} from "../../syntax/tree.js";
import type { Editable } from "../editable.js";
import { code, type Fix, fix, type Rule } from "../rule.js";
import { ROUNDS_DOWN } from "./chances.js";
import { remainders } from "./modulus.js";

export const OVERFLOWS: Diagnosis = { cause: "overflow", advice: "a value outgrows its type." };
/** The types of so many statements are widened in twos and threes. */
const MOST_COMBINED = 7;

/** What counts squares or moves is used as an index, or compared. */
function isCounter(program: Editable, variable: Variable | undefined): boolean {
  function counts(use: Node): boolean {
    const outer =
      [use, ...ancestors(use)].find(({ parent }) => !operation(parent, "+", "-") && parent?.kind !== "index") ?? use;
    const isIndex = ancestors(use).some((one) => one.kind === "index" && !holds(one.table, use));
    return isIndex || (program.shapeOf(use) === "number" && operation(outer.parent, ...ORDERINGS) !== undefined);
  }
  return (
    variable !== undefined && (program.roleOf(variable.definitions[0]) !== undefined || variable.uses.some(counts))
  );
}

/** For each statement or parameter, the patches that widen its types. */
function widenings(program: Editable): Span[][] {
  const byOwner = new Map<Node, Span[]>();
  for (const type of program.all("type")) {
    const wider = program.write.wider?.(type.text)[program.exercise.isChance ? "real" : "whole"];
    if (!wider || (type.parent?.kind === "type" && type.parent.text === type.text)) continue;
    const parameter = around("function", type)?.parameters.find(({ node }) => holds(node, type));
    const owner = parameter?.node ?? program.statementOf(type);
    const isResult = owner.kind === "function";
    const declared =
      parameter?.name ?? (isResult ? undefined : descendants(owner).find((one) => as("name", one)?.defines));
    // In a map, only the last type is the value's.
    const isKey = ancestors(type).some(
      (outer) => outer.kind === "type" && /map/i.test(outer.text) && /\w/.test(outer.text.slice(type.to - outer.from)),
    );
    const isCast = ancestors(type)
      .slice(0, 2)
      .some(({ kind }) => kind === "unary");
    const isTableOfMoves = !isResult && inside("number", owner).filter(({ value }) => value < 0).length > 1;
    if (isKey || (!isCast && (isTableOfMoves || isCounter(program, program.scopes.of(declared))))) continue;
    byOwner.set(owner, [...(byOwner.get(owner) ?? []), replace(type, wider)]);
  }
  return [...byOwner.values()].slice(0, MOST_COMBINED);
}

/** Where 64 bits do not go into 32 unasked, a remainder must say that it fits. */
function narrowing({ write: { narrowed } }: Editable, node: Of<"binary">): Span[] {
  const isCast = ancestors(node).find(({ kind }) => kind !== "group")?.kind === "unary";
  return narrowed && !isCast ? [insert(node.from, narrowed[0]), insert(node.to, narrowed[1])] : [];
}

export const TYPES: Rule[] = [
  {
    id: "integer-division",
    rank: "trap",
    confirms: ROUNDS_DOWN,
    mendsCompileErrors: true,
    mends: { any: "return row * (1 / «8 → 8.0»);" },
    leaves: { any: "return row / 8.0;" },
    *find(program) {
      if (!program.exercise.isChance) return;
      for (const node of program.operations("/")) {
        const { left, right } = node;
        if (inside("number", node).some(({ isWhole }) => !isWhole)) continue;
        const patch =
          right.kind === "number"
            ? insert(right.to, ".0")
            : replace(left, program.write.toReal?.(left.text) ?? left.text);
        const isZero = left.kind === "number" && right.kind === "number" && left.value < right.value;
        if (isZero)
          yield fix(patch, `${code(node)} divides whole numbers, and so is 0.`, { isCertain: true, group: "zero" });
        else yield fix(patch, `${code(node)} is now worked out in floating point.`, { group: "division" });
      }
    },
  },
  {
    id: "wider-type",
    rank: "likely",
    cures: ["overflow"],
    mends: {
      "java cpp c": "«int → double» total = 0; total += row / 8.0; return total;",
      go: "var total «float32 → float64»",
      rs: "let total: «f32 → f64» = 0.0;",
    },
    leaves: { "java cpp c": "int step = 0; while (step < k) step++;" },
    *find(program) {
      const { text } = program.source;
      function widen(patches: Span[], isRemote: boolean): Fix[] {
        const why = `The type ${code(text.slice(patches[0].from, patches[0].to))} becomes ${code(patches[0])}.`;
        const declared = patches.flatMap((patch) =>
          inside("name", program.statementOf(program.nodes.find(({ from }) => from === patch.from) as Node)),
        );
        const names = declared.filter(({ defines }) => defines).map(({ id }) => id);
        const casts = remainders(program)
          .filter(
            ({ left, parent }) =>
              inside("name", left).some(({ id }) => names.includes(id)) &&
              !names.includes(as("assign", parent)?.target.text ?? ""),
          )
          .flatMap((node) => narrowing(program, node));
        return [
          fix(patches, why, { isRemote }),
          ...(casts.length > 0 ? [fix([...patches, ...casts], why, { isRemote })] : []),
        ];
      }
      const units = widenings(program);
      if (units.length > 3) yield* widen(units.flat(), true);
      for (const [i, first] of units.entries()) {
        yield* widen(first, false);
        if (first.length > 1) for (const one of first) yield* widen([one], false);
        for (const [j, second] of units.slice(i + 1).entries()) {
          yield* widen([...first, ...second], true);
          for (const third of units.slice(i + j + 2)) yield* widen([...first, ...second, ...third], true);
        }
      }
    },
  },
  {
    id: "work-in-64-bits",
    rank: "likely",
    cures: ["overflow"],
    confirms: OVERFLOWS,
    exercise: "935",
    mends: {
      "cpp c": "return («n → (long long) n» + n + n) % 1000000007;",
      java: "return «(n * n) % 1000000007 → (int) (((long) n * n) % 1000000007)»;",
    },
    leaves: { any: "return n % 1000000007;" },
    *find(program) {
      const { long } = program.write;
      if (!long || !program.exercise.modulus) return;
      const widen = (node: Node): Span[] => {
        const [first, second] = termsOf(node, "+", "*");
        return second ? [replace(first, long(first.text))] : [];
      };
      const why = (node: Node): string => `${code(node)} is now worked out in 64 bits.`;
      for (const node of remainders(program).filter(({ left }) => widen(left).length > 0)) {
        const [before, after] = narrowing(program, node);
        yield fix(widen(node.left), why(node.left), { group: "plain" });
        if (before) yield fix([before, ...widen(node.left), after], why(node.left), { group: "narrowed" });
      }
      for (const value of program.values().filter((one) => program.isOnErrorLine(one)))
        yield fix(widen(value), why(value));
    },
  },
  {
    id: "cast-before-remainder",
    rank: "trap",
    cures: ["overflow"],
    confirms: OVERFLOWS,
    exercise: "935",
    mends: { "java cpp c": "return (int) « → (»n % 1000000007« → )»;" },
    leaves: { "java cpp c": "return (int) (n % 1000000007);" },
    *find(program) {
      for (const node of remainders(program)) {
        const cast = as("unary", node.left);
        if (cast?.operator.text !== "as" || !/^\(\s*int\s*\)/.test(cast.text)) continue;
        const patches = [insert(cast.operand.from, "("), insert(node.to, ")")];
        yield fix(
          patches,
          `In ${code(node)} the cast comes first, and cuts the value to 32 bits. The brackets take the remainder first.`,
        );
      }
    },
  },
];
