import { resolve } from "node:path";
import { defineConfig } from "vitest/config";
import { CHROMIUM } from "./test/support/tools.ts";

export default defineConfig({
  // The command reads its drivers from beside its bundle.
  plugins: [
    {
      name: "built-drivers",
      transform: (code, id) =>
        id.endsWith("/build-folder.ts") ? code.replace("__dirname", JSON.stringify(resolve("dist/cli"))) : null,
    },
  ],
  // The limits only catch a hang; speed is measured in the benchmark.
  test: {
    chaiConfig: { truncateThreshold: 300 },
    include: ["test/**/*.test.ts"],
    exclude: CHROMIUM ? [] : ["test/browser/**"],
    globalSetup: ["test/support/tools.ts"],
    setupFiles: ["test/support/seed.ts"],
    maxWorkers: 2,
    testTimeout: 180_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 60_000, interval: 20 } },
  },
});
