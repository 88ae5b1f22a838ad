// The tests that only Chromium runs. They share one browser and one tab, as starting those takes longer than most tests.
import { describe } from "vitest";
import "../support/page.js";

for (const name of ["answer", "truth", "lesson", "layout", "class", "check"])
  describe(name, () => import(`./chromium/${name}.ts`));
