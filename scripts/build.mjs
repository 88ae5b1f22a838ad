// Builds dist/: the library, its types, the command line and the explorer.
import { execFileSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { build as bundle } from "rolldown";
import { buildKernels } from "./build-kernels.mjs";

rmSync("dist", { recursive: true, force: true });
await buildKernels();

await bundle({ input: "src/index.ts", platform: "neutral", output: { file: "dist/index.js" } });
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.types.json"], { stdio: "inherit" });

// CommonJS, because Node's loader for ES modules would add a fifth to a one-answer run.
await bundle({
  input: { knightwalk: "src/cli/main.ts" },
  platform: "node",
  external: [/^commander/, /^csv-parse/],
  output: { dir: "dist/cli", format: "cjs", entryFileNames: "[name].cjs", chunkFileNames: "[name].cjs" },
});
chmodSync("dist/cli/knightwalk.cjs", 0o755);
