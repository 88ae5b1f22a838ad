import type { Build, Order, Toolchain } from "./toolchain.js";

function start({ entry, folder, workshop }: Order, mode: string): Build {
  for (const name of ["driver.cjs", "lodash.cjs"]) workshop.write(name, workshop.driver(name));
  return { command: workshop.command(process.execPath, ["driver.cjs", mode, folder]), driven: entry && 3 };
}

export const javascript: Toolchain = {
  async build(order, text): Promise<Build> {
    order.workshop.write("solution.js", text);
    return start(order, order.entry ? "function" : "program");
  },
  async buildVersions(order, texts): Promise<Build | undefined> {
    order.workshop.write("versions.json", JSON.stringify(texts));
    return order.entry && start(order, "versions");
  },
};
