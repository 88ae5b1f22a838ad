// Small helpers for lists, which the whole checker shares.

/** The whole numbers from `first` to `last`, both included. */
export const span = (first: number, last: number): number[] =>
  Array.from({ length: Math.max(0, last - first + 1) }, (_, i) => first + i);

export const sum = (values: Iterable<number>): number => [...values].reduce((a, b) => a + b, 0);
export const product = (values: readonly number[]): number => values.reduce((a, b) => a * b, 1);

/** The first item for each key. */
export function uniqueBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Item[] {
  const firsts = new Map<unknown, Item>();
  for (const item of items) {
    const key = keyOf(item);
    if (!firsts.has(key)) firsts.set(key, item);
  }
  return [...firsts.values()];
}

/** Every way to take one item from each list. */
export function combinations<Item>(lists: readonly (readonly Item[])[]): Item[][] {
  let chosen: Item[][] = [[]];
  for (const list of lists) chosen = chosen.flatMap((earlier) => list.map((item) => [...earlier, item]));
  return chosen;
}
