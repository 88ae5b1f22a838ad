// Tables of leaps: a list of pairs, or two lists side by side.
import { KNIGHT_LEAPS, type Leap } from "../../../text/terms.js";
import { descendants, insert, type Node, type Patch, replace } from "../../source/syntax.js";
import { type Edit, edit, itemsOf, LIST, type Program } from "../program.js";

const WHY = "The table must hold each of the knight's 8 leaps once.";
const isStep = ({ text }: Node): boolean => /^[-+]?\s*\d$/.test(text);
const stepOf = ({ text }: Node): number => Number(text.replace(/\s/g, ""));
const stepsIn = (node: Node): Node[] =>
  descendants(node, (one) => one.parent !== undefined && isStep(one.parent)).filter(isStep);

/** A different leap for each entry, with the fewest numbers changed. */
function bestLeaps(entries: readonly Node[][]): Leap[] {
  let best = { changes: Infinity, leaps: [] as Leap[] };
  function extend(leaps: Leap[], changes: number): void {
    if (changes >= best.changes) return;
    const entry = entries[leaps.length];
    if (!entry) best = { changes, leaps };
    for (const leap of entry ? KNIGHT_LEAPS : [])
      if (!leaps.includes(leap))
        extend([...leaps, leap], changes + entry.filter((step, axis) => stepOf(step) !== leap[axis]).length);
  }
  extend([], 0);
  return best.leaps;
}

function mended(entries: readonly Node[][], append: (missing: Leap[]) => Patch[]): Edit[] {
  const leaps = bestLeaps(entries);
  const changes = entries.flatMap((entry, i) =>
    entry.flatMap((step, axis) => (stepOf(step) === leaps[i][axis] ? [] : replace(step, `${leaps[i][axis]}`))),
  );
  const missing = KNIGHT_LEAPS.filter((leap) => !leaps.includes(leap));
  const patches = [...changes, ...(missing.length > 0 ? append(missing) : [])];
  return patches.length > 0 ? [edit(0.2, patches, WHY)] : [];
}

export function* leapEdits(program: Program): Generator<Edit> {
  const lists = program.nodes.filter(({ type }) => LIST.test(type) || type === "ArgumentList").map(itemsOf);
  for (const items of lists.filter((list) => list.length >= 4 && list.every((item) => stepsIn(item).length === 2))) {
    const last = items.at(-1) as Node;
    const written = (leap: Leap): string => last.text.replace(/[-+]?\d(\D+?)[-+]?\d/, `${leap[0]}$1${leap[1]}`);
    if (items.length <= 8)
      yield* mended(items.map(stepsIn), (missing) => [
        insert(last.to, missing.map((leap) => `, ${written(leap)}`).join("")),
      ]);
    else
      for (const [i, item] of items.entries())
        yield edit(
          0.5,
          i > 0 ? { from: items[i - 1].to, to: item.to, text: "" } : { from: item.from, to: items[1].from, text: "" },
          WHY,
        );
  }
  const flat = lists.filter((list) => list.length >= 4 && list.length <= 8 && list.every(isStep));
  for (const [i, rows] of flat.entries()) {
    const both = [rows, flat[i + 1]];
    if (both[1]?.length !== rows.length) continue;
    yield* mended(
      rows.map((step, j) => [step, both[1][j]]),
      (missing) =>
        both.map((list, axis) => insert((list.at(-1) as Node).to, missing.map((leap) => `, ${leap[axis]}`).join(""))),
    );
  }
}
