// Compiles assembly/ and the helper thread's script, and embeds them, so that the library needs no other file.
import { writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";
import { build } from "rolldown";

const FOLDER = "src/engine/numeric/kernels";
const FLAGS = ["-O3", "--enable", "simd", "--runtime", "stub", "--noAssert", "--importMemory", "--noExportMemory"];
/** A module says whether its memory is shared, so threads need one of their own. 65,536 pages are the most there can be. */
const SHARED_FLAGS = ["--enable", "threads", "--sharedMemory", "--maximumMemory", "65536"];

async function compile(flags) {
  let binary;
  const { error, stderr } = await asc.main(["assembly/index.ts", "--outFile", "kernels.wasm", ...flags], {
    writeFile: (_name, contents) => {
      binary = contents;
    },
  });
  if (error) throw new Error(stderr.toString());
  return Buffer.from(binary).toString("base64");
}

/** The script is kept as a string, which no later bundler or transpiler will rewrite. */
async function bundleHelper() {
  const { output } = await build({
    input: `${FOLDER}/helper-thread.ts`,
    write: false,
    output: { format: "iife", name: "thread", minify: true },
  });
  return `${output[0].code}thread.help(require("node:worker_threads").workerData);`;
}

export async function buildKernels() {
  const texts = {
    binary: await compile(FLAGS),
    sharedBinary: await compile([...FLAGS, ...SHARED_FLAGS]),
    helperScript: await bundleHelper(),
  };
  const lines = Object.entries(texts).map(
    ([name, text]) => `export const ${name}: string = ${JSON.stringify(text)};\n`,
  );
  writeFileSync(`${FOLDER}/binary.generated.ts`, lines.join(""));
}
