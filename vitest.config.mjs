import { defineConfig } from "vitest/config";

export default defineConfig({
  // The limits only catch a hang; speed is measured in the benchmark.
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: ["test/support/browser.ts"],
    setupFiles: ["test/support/seed.ts"],
    testTimeout: 180_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
