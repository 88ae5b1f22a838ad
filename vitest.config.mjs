import { resolve } from "node:path";
import { defineConfig } from "vitest/config";
import { CHROMIUM } from "./test/support/tools.ts";

const [PAGE, PORTABLE] = ["test/browser/*.test.ts", "test/portable.test.ts"];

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
    // Loading the source afresh for each file takes a tenth of the run, so only the files that need it do.
    projects: [
      { extends: true, test: { name: "apart", include: [...(CHROMIUM ? [PAGE] : []), PORTABLE] } },
      {
        extends: true,
        test: { name: "shared", include: ["test/**/*.test.ts"], exclude: [PAGE, PORTABLE], isolate: false },
      },
    ],
    // Node reads these certificates at every start, which triples its time, and no test uses TLS.
    env: { NODE_EXTRA_CA_CERTS: "" },
    globalSetup: ["test/support/tools.ts"],
    setupFiles: ["test/support/seed.ts"],
    maxWorkers: 2,
    testTimeout: 180_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 60_000, interval: 20 } },
  },
});
