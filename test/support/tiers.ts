// `npm test` leaves out the slow repeats of what it covers. `npm run test:all` has them all.
import { test } from "vitest";

// npm names the script that is running. Vitest's `--mode` would not do: it does not reach the projects.
export const ALL = process.env.npm_lifecycle_event === "test:all";
export const slowTest = test.runIf(ALL);
/** Cases for the full run only, to be spread into a list. */
export const slow = (...cases) => (ALL ? cases : []);
