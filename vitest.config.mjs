import { defineConfig } from "vitest/config";
import { CHROMIUM } from "./test/support/tools.ts";

export default defineConfig({
  // The limits only catch a hang; speed is measured in the benchmark.
  test: {
    include: ["test/**/*.test.ts"],
    exclude: CHROMIUM ? [] : ["test/browser/**"],
    globalSetup: ["test/support/tools.ts"],
    setupFiles: ["test/support/seed.ts"],
    maxWorkers: 2,
    testTimeout: 180_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
