import { divisorFaults, movesFaults, overflowFaults } from "./arithmetic.js";
import { boundsFaults } from "./bounds.js";
import { chance, type Fault } from "./fault.js";
import { layerFaults, memoKeyFaults } from "./storage.js";

const OTHER_ORDER: Fault = {
  cause: "order",
  advice:
    "it takes its four numbers as n, row, column, k, as GeeksforGeeks gives them. If that is meant, add --order geeksforgeeks.",
  predict: ({ n, k, row, column }) => (k < n ? chance({ n, k: column, row: k, column: row }) : undefined),
};

/** All but the tables of leaps, which are too many to list, and are measured instead. */
export const knownFaults = (): Fault[] => [
  ...boundsFaults(),
  ...movesFaults(),
  ...divisorFaults(),
  ...memoKeyFaults(),
  ...overflowFaults(),
  ...layerFaults(),
  OTHER_ORDER,
];
