// Compiles assembly/ and embeds the result, so that the library loads it without any file or fetch.
import { writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

export async function buildKernels() {
  let binary;
  const flags = ["-O3", "--enable", "simd", "--runtime", "stub", "--noAssert", "--importMemory", "--noExportMemory"];
  const { error, stderr } = await asc.main(["assembly/index.ts", "--outFile", "kernels.wasm", ...flags], {
    writeFile: (_name, contents) => {
      binary = contents;
    },
  });
  if (error) throw new Error(stderr.toString());
  const source = `export const binary: string = "${Buffer.from(binary).toString("base64")}";\n`;
  writeFileSync("src/engine/numeric/kernels/binary.generated.ts", source);
}
