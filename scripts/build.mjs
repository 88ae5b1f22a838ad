// Builds dist/: the library, its types, the command line and the explorer.
import "./node-version.cjs";
import { execFileSync } from "node:child_process";
import {
  appendFileSync,
  cpSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { build as bundle } from "rolldown";
import { build as buildPage } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { buildKernels } from "./build-kernels.mjs";

/** The licence of each package that is inside a bundle. */
function licencesOf({ output }) {
  const paths = output.flatMap(({ moduleIds = [] }) => moduleIds.map((id) => id.replaceAll("\\", "/")));
  const folders = new Set(paths.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const texts = [...folders].sort().map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    return `${folder.split("node_modules/").at(-1)}\n\n${readFileSync(`${folder}/${file}`)}`;
  });
  return texts.join("\n\n");
}

rmSync("dist", { recursive: true, force: true });
await buildKernels();
const queues = await bundle({
  input: "src/check/languages/javascript/driver/queues.js",
  output: { file: "src/check/languages/javascript/driver/queues.generated.cjs", format: "cjs", minify: true },
});

const library = await bundle({ input: "src/index.ts", platform: "neutral", output: { file: "dist/index.js" } });
writeFileSync("dist/licences.txt", licencesOf(library));
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.types.json"], { stdio: "inherit" });

// Start-up is nearly all loading. So the command line is one minified CommonJS file, and commander
// goes without child_process, which it needs only for subcommands that are programs of their own.
const commandLine = await bundle({
  input: "src/cli/main.ts",
  platform: "node",
  // jsonc-parser's "main" finds its own parts at run time, which a bundle cannot follow.
  resolve: { mainFields: ["module", "main"] },
  plugins: [
    {
      name: "no-child-process",
      resolveId: (id, importer) => (id === "node:child_process" && importer.includes("commander") ? "\0empty" : null),
      load: (id) => (id === "\0empty" ? "" : null),
    },
  ],
  output: {
    dir: "dist/cli",
    format: "cjs",
    minify: true,
    entryFileNames: "main.cjs",
    chunkFileNames: "[name].cjs",
  },
});
// An old Node cannot even parse the bundle, so the command starts in a file of its own.
const nodeRange = JSON.stringify(JSON.parse(readFileSync("package.json", "utf8")).engines.node);
const nodeCheck = readFileSync("scripts/node-version.cjs", "utf8").replace(/require.*engines\.node/, nodeRange);
writeFileSync("dist/cli/knightwalk.cjs", `#!/usr/bin/env node\n${nodeCheck}require("./main.cjs");\n`, { mode: 0o755 });
for (const folder of readdirSync("src/check/languages").filter((name) => !name.endsWith(".ts")))
  cpSync(`src/check/languages/${folder}/driver`, "dist/cli/drivers", { recursive: true });
renameSync("dist/cli/drivers/queues.generated.cjs", "dist/cli/drivers/queues.cjs");
cpSync("node_modules/lodash/lodash.min.js", "dist/cli/drivers/lodash.cjs");
writeFileSync(
  "dist/cli/licences.txt",
  `${licencesOf(commandLine)}\n\n${licencesOf(queues)}\n\nlodash\n\n${readFileSync("node_modules/lodash/LICENSE")}`,
);

const PYODIDE = "pyodide.mjs pyodide.asm.mjs pyodide.asm.wasm pyodide-lock.json python_stdlib.zip".split(" ");
const sizes = Object.fromEntries(PYODIDE.map((name) => [name, statSync(`node_modules/pyodide/${name}`).size]));
// Plot's one entry point brings every map projection and colour scheme, a fifth of its weight, and the curve uses none.
const UNUSED = ["d3-geo", "d3-scale-chromatic"];
const namesIn = async (name) => Object.keys(await import(name)).map((one) => `export const ${one} = () => {};`);
const leanPlot = {
  name: "lean-plot",
  enforce: "pre",
  resolveId: (id) => (UNUSED.includes(id) ? `\0${id}` : null),
  load: async (id) => (UNUSED.includes(id.slice(1)) ? (await namesIn(id.slice(1))).join("\n") : null),
};
const page = { configFile: false, logLevel: "warn", root: "src/web", define: { PYODIDE_FILES: sizes } };
// For `explore --save`. A page that is opened from disk may load no other file.
await buildPage({
  ...page,
  mode: "single",
  plugins: [leanPlot, viteSingleFile()],
  build: { outDir: "../../dist/single", emptyOutDir: true, license: { fileName: "licences.txt" } },
});
for (const name of PYODIDE) cpSync(`node_modules/pyodide/${name}`, `dist/web/${name}`);
await buildPage({
  ...page,
  plugins: [leanPlot],
  // Relative paths in one flat folder, so that any static host can serve it from anywhere.
  base: "./",
  build: {
    outDir: "../../dist/web",
    emptyOutDir: false,
    chunkSizeWarningLimit: 1000,
    assetsDir: "",
    license: { fileName: "licences.txt" },
  },
});
appendFileSync(
  "dist/web/licences.txt",
  "\n## pyodide (MPL-2.0)\n\nUnchanged, with CPython (PSF-2.0) inside it. Source and licences: https://github.com/pyodide/pyodide\n",
);
for (const folder of ["web", "single"]) appendFileSync(`dist/${folder}/licences.txt`, `\n${licencesOf(queues)}`);
