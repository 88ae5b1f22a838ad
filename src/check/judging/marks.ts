// A solution's mistakes sit where its own code changes course: on either side of each number that it compares with.
import { type Case, type Exercise, sum } from "../exercises/exercise.js";
import { COMPARISONS, descendants, inside, only } from "../languages/tree.js";
import type { Subject } from "./host.js";

/** No more combinations than this are looked at. */
const MOST_COMBINATIONS = 2000;

/** For each parameter, the values to try: those that it is compared with by name, or any that are compared at all. */
function marksIn(
  { source: { root, scopes }, entry }: Subject,
  exercise: Exercise,
  byName: boolean,
): Map<string, Set<number>> {
  const marks = new Map(exercise.parameters.map(({ name }) => [name, new Set<number>()]));
  for (const { left, operator, right } of only("binary", descendants(root))) {
    const isMembership = /\bin$/.test(operator.text);
    if (!isMembership && !COMPARISONS.includes(operator.text)) continue;
    // In a < b < c, the second comparison is of b.
    const sides = [left.kind === "binary" && COMPARISONS.includes(left.operator.text) ? left.right : left, right];
    for (const [side, other] of [sides, sides.toReversed()]) {
      const values = isMembership
        ? inside("number", side).map(({ value }) => value)
        : [scopes.constant(side) ?? Number.NaN];
      const named = entry ? entry.order[entry.names.indexOf(other.text)] : other.text;
      for (const { name, least, most, below } of exercise.parameters) {
        if (byName ? name !== named : marks.has(named) ? name !== named : below !== undefined) continue;
        for (const value of values.filter((one) => Number.isSafeInteger(one) && (byName || one > 2)))
          for (const near of [value - 1, value, value + 1])
            if (near >= least && near <= most) marks.get(name)?.add(near);
      }
    }
  }
  return marks;
}

/** Each value alone, and then in twos and threes as far as the work allows. */
export function markedCases(subject: Subject, exercise: Exercise, draw: (fixed: Case) => Case[]): Case[] {
  return [true, false].flatMap((byName) => {
    let combinations: Case[] = [{}];
    for (const [name, values] of marksIn(subject, exercise, byName))
      combinations = combinations.concat(
        combinations
          .slice(0, MOST_COMBINATIONS / (values.size + 1))
          .flatMap((fixed) => Array.from(values, (value) => ({ ...fixed, [name]: value }))),
      );
    const drawn = combinations.slice(1).map((fixed) => ({ size: Object.keys(fixed).length, cases: draw(fixed) }));
    const workOf = (cases: Case[]): number => sum(cases.map((one) => exercise.work(one)));
    let allowed = exercise.work(exercise.largest) * (byName ? 12 : 1);
    return drawn
      .sort((a, b) => a.size - b.size || workOf(a.cases) - workOf(b.cases))
      .flatMap(({ size, cases }) => {
        allowed -= size > 1 ? workOf(cases) : 0;
        return size === 1 || allowed >= 0 ? cases : [];
      });
  });
}
