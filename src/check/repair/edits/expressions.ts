// Slips inside an expression: an operator, a constant, a variable, an offset of one, or the division by 8.
import { ancestors, insert, isFunction, type Node, replace, sibling } from "../../source/syntax.js";
import {
  ARGUMENTS,
  ASSIGNMENT,
  argumentsOf,
  CALL,
  type Edit,
  edit,
  grouped,
  indexOf,
  itemsOf,
  LIST,
  NUMBER,
  operatorOf,
  type Program,
} from "../program.js";

/** For each operator, those that it may have been meant for, with their costs. */
const OPERATORS: Record<string, Record<string, number>> = {
  "<": { "<=": 1, ">": 2.4, ">=": 2.2 },
  "<=": { "<": 1, ">=": 2.4, ">": 2.2, "==": 2.6 },
  ">": { ">=": 1, "<": 2.4, "<=": 2.2, "!=": 2.6 },
  ">=": { ">": 1, "<=": 2.4, "<": 2.2, "==": 2.6 },
  "==": { "!=": 2, ">=": 2, "<": 2.2, ">": 2.4 },
  "===": { "!==": 2, ">=": 2, "<": 2.2, ">": 2.4, "==": 2.6 },
  "!=": { "==": 2, ">": 2.4, ">=": 2.4, "<": 2.4 },
  "!==": { "===": 2, ">": 2.4, "!=": 2.2, "<": 2.4 },
  "&&": { "||": 1.3 },
  "||": { "&&": 1.3 },
  and: { or: 1.3 },
  or: { and: 1.3 },
  "&": { and: 1.5, "&&": 1.5, "%": 2.5 },
  "|": { or: 1.5, "||": 1.5 },
  "+": { "-": 1.5, "*": 2.4 },
  "-": { "+": 1.5 },
  "*": { "/": 1.6, "+": 2.2 },
  "/": { "*": 1.8, "%": 2.6 },
  "//": { "%": 2.4 },
  "%": { "/": 2.2 },
  "**": { "*": 2.4 },
  "=": { "+=": 1, "*=": 2.8 },
  "+=": { "=": 1.1, "-=": 2 },
  "-=": { "+=": 1.6 },
  "*=": { "+=": 1.4, "/=": 1.8 },
  "/=": { "*=": 2 },
};
const ROUNDING = /^(int|round|(Math\.|math\.|std::)?(floor|round|trunc|ceil)|parseInt|static_cast<\w+>)$/;
const OTHER_WORD: Record<string, string> = {
  min: "max",
  max: "sum",
  any: "all",
  all: "any",
  len: "sum",
  pop: "popleft",
  break: "continue",
  true: "false",
  false: "true",
  True: "False",
  False: "True",
  keys: "values",
};

const isComparison = (node: Node | undefined): boolean =>
  node?.type === "BinaryExpression" && /^[<>]=?$/.test(operatorOf(node)?.text ?? "");

function* binaryEdits(program: Program, node: Node): Generator<Edit> {
  const operator = operatorOf(node);
  if (!operator) return;
  const [left, right] = [node.children[0], node.children.at(-1) as Node];
  const limit = NUMBER.test(left.type) || NUMBER.test(right.type) ? "constant" : "variable";
  for (const [other, cost] of Object.entries(OPERATORS[operator.text] ?? {}))
    if (!/^(and|or)$/.test(other) || program.isPython)
      yield {
        ...edit(cost, replace(operator, other)),
        group: cost < 1.5 ? `${operator.text} ${other} ${/[<>]/.test(other) && limit}` : undefined,
      };
  if (operator.text.startsWith("//"))
    yield {
      ...edit(0.4, replace(operator, operator.text.slice(1)), "// rounds the quotient down."),
      division: true,
      group: "//",
    };
  if (node.type !== "BinaryExpression") return;

  const { power } = program.idioms;
  if (operator.text === "^")
    yield edit(0.3, replace(node, power(left.text, right.text)), "^ is exclusive or, not a power.");
  if (/^(\*\*?|\^)$/.test(operator.text) && [left, right].some(({ text }) => /^(8|0?\.125)(\.0*)?$/.test(text))) {
    const [base, exponent] = NUMBER.test(left.type) ? [left, right] : [right, left];
    yield edit(0.8, replace(node, power(base.text, exponent.text)), "Each move multiplies the number of walks by 8.");
  }
  if (/^(<<|>>)$/.test(operator.text))
    yield edit(
      1,
      replace(node, operator.text === "<<" ? power("2", right.text) : `${left.text} / ${2 ** Number(right.text)}`),
    );
  if (isComparison(node) && isComparison(left) && !program.isPython)
    yield {
      ...edit(0.3, insert(left.to, ` && ${left.children.at(-1)?.text}`), "a < b < c compares true or false with c."),
      group: "chain",
    };
  if (operator.text === "/") {
    for (const divisor of ["8", `${power("8", program.parameter("k"))}`])
      yield edit(1.9, replace(right, divisor === "8" && program.idioms.compiled ? "8.0" : divisor));
    yield edit(2.4, replace(node, `${grouped(right.text)} / ${grouped(left.text)}`));
  }
  // A square that is numbered as row * n + column.
  if (operator.text === "/" && !NUMBER.test(right.type) && !program.idioms.compiled)
    yield edit(
      1.6,
      program.isPython ? replace(operator, "//") : replace(node, `Math.floor(${node.text})`),
      "A row is a whole number.",
    );
  if (operator.text === "+" && program.isUse(left) && program.isUse(right))
    yield edit(2.3, insert(left.to, ` * ${program.sideAt(node)}`));
  if (operator.text === "<" && right.text === program.sideAt(node))
    yield edit(2.3, insert(right.to, ` * ${right.text}`));
  // Parentheses that were left out.
  if (/^[-+]$/.test(operator.text) && right.type === "BinaryExpression" && /^[*/]$/.test(operatorOf(right)?.text ?? ""))
    yield edit(1.2, [insert(node.from, "("), insert(right.children[0].to, ")")]);
  if (/^[-+*]$/.test(operator.text) && left.type === "BinaryExpression" && /^[*/%]/.test(operatorOf(left)?.text ?? ""))
    yield edit(1.7, [insert((left.children.at(-1) as Node).from, "("), insert(node.to, ")")]);
  if (/^(and|or|&&|\|\|)$/.test(operator.text) && /^(!|not )/.test(left.text))
    yield edit(1.4, [insert(left.from + (left.text.startsWith("!") ? 1 : 4), "("), insert(node.to, ")")]);
  if (isComparison(node)) return;
  yield {
    ...edit(right.text === "1" ? 0.95 : NUMBER.test(right.type) ? 1.7 : 2.5, replace(node, left.text)),
    group: `drop ${operator.text} ${right.text}`,
  };
  yield edit(NUMBER.test(left.type) ? 1.9 : 2.7, replace(node, right.text));
}

function* numberEdits(program: Program, node: Node): Generator<Edit> {
  const value = Number.parseFloat(node.text);
  const list = ancestors(node).findLast(({ type }) => LIST.test(type));
  const listed = list?.text.match(/\d+/g)?.length ?? 0;
  // A table of leaps has edits of its own, unless it is a ring of nine.
  if (Number.isNaN(value) || (listed >= 7 && listed !== 9)) return;
  // Where a count begins or ends, 0 and 1 are easily mixed up.
  const isStart =
    ARGUMENTS.test(node.parent?.type ?? "") || /^={2,3}$/.test((node.parent && operatorOf(node.parent)?.text) ?? "");
  const isNegated = node.parent?.type === "UnaryExpression";
  const isWhole = /^\d+$/.test(node.text);
  const others = isWhole
    ? [value + 1, value - 1, 8, 0, 1, ...(value > 8 ? [25, 101] : [])]
    : [1 - value, 0.125, 8, 1, 0];
  for (const [rank, other] of others.entries()) {
    const text = isWhole || !Number.isInteger(other) ? `${other}` : `${other}.0`;
    const cost =
      isStart && other + value === 1 ? 1.15 : other === 8 && value > 2 ? 1.2 : rank < 2 ? 1.6 + rank / 20 : 2.4;
    if (other !== value && !(other === 0 && isNegated))
      yield { ...edit(cost, replace(node, text)), group: value > 2 ? `${value} ${other}` : undefined };
  }
  if (listed > 2 || /^[-+]$/.test(sibling(node, -1)?.text ?? "")) yield edit(2.2, replace(node, `${3 - value}`));
  if (isNegated && listed === 0) yield edit(1.9, replace(node.parent as Node, "0"));
  if (value === 100)
    yield { ...edit(0.6, replace(node, "101"), "k runs from 0 to 100, which takes 101 places."), group: "places" };
  if (listed > 2) yield edit(2.2, insert(node.from, "-"));
  else
    for (const name of program
      .variablesAt(node, "number")
      .filter((name) => value > 2 || /^([nk]|row|col\w*)$/i.test(name)))
      yield edit(value > 2 ? 2.6 : 3.2, replace(node, name));
}

/** Names that people mix up: those declared side by side, or alike but for a letter. */
function areTwins(program: Program, a: string, b: string): boolean {
  const side = new RegExp(`\\b(${a}\\W+(\\w+ )?${b}|${b}\\W+(\\w+ )?${a})\\b`.replaceAll("$", "\\$"));
  return side.test(program.source.code) || (a.length > 1 && a.length === b.length && a.slice(0, -1) === b.slice(0, -1));
}

function* variableEdits(program: Program, node: Node): Generator<Edit> {
  const shape = program.shapeOf(node.text);
  if (shape === "function") return;
  const isReturned = ancestors(node).some(({ type }) => type === "ReturnStatement");
  const isBound = program.definitions.some((definition) => definition.text === node.text);
  for (const [rank, other] of program.variablesAt(node, shape).entries()) {
    const cost =
      (!isBound
        ? 1
        : shape === "container"
          ? isReturned
            ? 1.1
            : 1.6
          : areTwins(program, node.text, other)
            ? 1.9
            : 2.7) +
      rank / 50;
    if (other !== node.text) yield { ...edit(cost, replace(node, other)), group: `${node.text} ${other}` };
  }
  if (shape === "number") for (const constant of ["0", "1", "8"]) yield edit(3.1, replace(node, constant));
}

/** Where a number bounds a loop, sizes a table, indexes one or is passed on. */
function mayBeOffByOne(program: Program, node: Node): boolean {
  const { parent } = node;
  const isNumber =
    (program.isUse(node) && program.shapeOf(node.text) === "number") ||
    /^(len\([^()]*\)|[\w.]+\.(length|size\(\))|(self|this)\.\w+)$/.test(node.text);
  // Beside a constant, it is the constant that would be changed.
  const hasConstant =
    parent?.type === "BinaryExpression" &&
    /^[<>=!]/.test(operatorOf(parent)?.text ?? "") &&
    parent.children.some(({ type }) => NUMBER.test(type));
  if (!parent || !isNumber || hasConstant) return false;
  return (
    ARGUMENTS.test(parent.type) ||
    /^(Subscript|Dimension|Property|BinaryExpression|(Init|Variable)Decl.*)$/.test(parent.type) ||
    indexOf(parent)?.index.includes(node) === true
  );
}

function* callEdits(node: Node): Generator<Edit> {
  const given = argumentsOf(node);
  const callee = node.text.slice(0, node.text.indexOf("("));
  for (const [i, first] of given.entries())
    for (const second of given.length <= 6 ? given.slice(i + 1) : [])
      yield edit(second === given[i + 1] ? 1.7 : 2.1, [replace(first, second.text), replace(second, first.text)]);
  // A number of moves that stands two places off.
  for (const [i, moved] of given.entries()) {
    if (i + 2 >= given.length) break;
    const [a, b, c] = given.slice(i, i + 3).map(({ text }) => text);
    for (const order of [
      [b, c, a],
      [c, a, b],
    ])
      yield edit(2, replace({ ...moved, to: given[i + 2].to }, order.join(", ")));
  }
  if (given.length > 0 && ROUNDING.test(callee))
    yield {
      ...edit(0.7, replace(node, grouped(given[0].text)), "Rounding loses the small chances."),
      ...(given[0].text.includes("/") && { division: true }),
    };
  else if (given.length > 0) yield edit(2.8, replace(node, given[0].text));
  if (given.length > 1) yield edit(2.6, { from: given[given.length - 2].to, to: given[given.length - 1].to, text: "" });
  if (/\.toFixed$/.test(node.children[0].text))
    yield edit(0.7, replace(node, node.children[0].children[0].text), "toFixed gives a string.");
}

/** A value that is added, stored or returned, and may lack its division or its weight. */
function* valueEdits(program: Program, value: Node, returned: boolean): Generator<Edit> {
  const { power, compiled } = program.idioms;
  if (NUMBER.test(value.type) || /^([[{]|new )/.test(value.text)) return;
  yield {
    ...edit(
      1.5,
      replace(value, `${grouped(value.text)} / ${compiled ? "8.0" : "8"}`),
      "Each of the 8 leaps has a chance of 1/8.",
    ),
    group: `${value.text} / 8`,
  };
  if (!returned) return;
  yield edit(
    1.6,
    replace(value, `${grouped(value.text)} / ${power("8", program.parameter("k"))}`),
    "There are 8 to the power k walks in all.",
  );
  yield edit(2.2, replace(value, `1 - ${grouped(value.text)}`));
  if (ancestors(value).find(isFunction) !== program.entry?.node) return;
  const start = `[${program.parameter("row")}][${program.parameter("column")}]`;
  for (const name of program.variablesAt(value, "container"))
    for (const board of [name, `${name}[${program.parameter("k")}]`])
      for (const text of [board + start, ...program.idioms.total(board)]) yield edit(2.1, replace(value, text));
}

export function* expressionEdits(program: Program): Generator<Edit> {
  for (const node of program.nodes) {
    const { type, text, children } = node;
    const last = itemsOf(node).findLast((child) => child.text !== ";") as Node;
    if (type === "BinaryExpression" || ASSIGNMENT.test(type)) yield* binaryEdits(program, node);
    if (NUMBER.test(type)) yield* numberEdits(program, node);
    if (program.isUse(node) || (/^(self|this)\.\w+$/.test(text) && sibling(node, 1)?.type !== "ArgList"))
      yield* variableEdits(program, node);
    if (CALL.test(type)) yield* callEdits(node);
    if (type === "ReturnStatement" && children.length > 1) yield* valueEdits(program, last, true);
    if (ASSIGNMENT.test(type)) yield* valueEdits(program, last, false);
    if (CALL.test(type) && /\.(put|set|merge)\(/.test(text) && argumentsOf(node)[1])
      yield* valueEdits(program, argumentsOf(node)[1], false);
    if (Object.hasOwn(OTHER_WORD, text) && children.length === 0)
      yield edit(text === "break" ? 1 : 2.2, replace(node, OTHER_WORD[text]));

    if (mayBeOffByOne(program, node)) {
      const inProduct = node.parent?.type === "BinaryExpression" && /^[*/%]/.test(operatorOf(node.parent)?.text ?? "");
      const isMoves = text === program.parameter("k");
      for (const [offset, cost] of [
        ["+ 1", 1.4],
        ["- 1", 1.5],
      ] as const)
        yield {
          ...edit(
            isMoves ? cost - 0.2 : cost + 0.3,
            replace(node, inProduct ? `(${text} ${offset})` : `${text} ${offset}`),
          ),
          group: `${text} ${offset}`,
        };
    }
    const [, sign, stepped, late] = /^(--|\+\+)?([\w.]+)(--|\+\+)?$/.exec(text) ?? [];
    if ((sign || late) && children.length > 1) {
      const step = sign ?? late;
      if (!/Statement$|^ForSpec$/.test(node.parent?.type ?? "")) {
        yield edit(0.6, replace(node, `${stepped} ${step[0]} 1`), `${text} changes the variable itself.`);
        yield edit(1, replace(node, sign ? stepped + step : step + stepped));
      } else yield edit(1.8, replace(node, text.replace(step, step === "--" ? "++" : "--")));
    }
    if (
      type === "UnaryExpression" &&
      !(
        NUMBER.test(last.type) &&
        (ancestors(node)
          .findLast((outer) => LIST.test(outer.type))
          ?.text.match(/\d+/g)?.length ?? 9) !== 9
      )
    )
      yield edit(1.8, replace(node, last.text));
    if (type === "IfStatement" && children[1]) {
      const condition = program.isPython ? children[1] : children[1].children[1];
      if (condition)
        yield edit(2.2, replace(condition, `${program.isPython ? "not " : "!"}${grouped(condition.text)}`));
    }
    // Two indexes in each other's place.
    const outer = indexOf(node);
    const inner = outer && indexOf(outer.table);
    const third = inner && indexOf(inner.table);
    for (const other of [inner, third])
      if (outer?.index[0] && other?.index[0])
        yield {
          ...edit(1.9, [replace(outer.index[0], other.index[0].text), replace(other.index[0], outer.index[0].text)]),
          group: `swap ${text}`,
        };
    if (type === "ArrayCreationExpression") {
      const sizes = children.filter((child) => child.type === "Dimension");
      for (const other of sizes.slice(1))
        yield edit(1.5, [replace(sizes[0], other.text), replace(other, sizes[0].text)]);
    }
  }
}
