// `npm test` leaves out the slow repeats of what it covers. `npm run test:all` has them all.
import { test } from "vitest";

export const ALL = process.env.TIER === "all";
export const slowTest = test.runIf(ALL);
/** Cases for the full run only, to be spread into a list. */
export const slow = (...cases) => (ALL ? cases : []);
