// The check of one saved file.
import { dirname, resolve } from "node:path";
import { checkFile, type Listener } from "../../check/check.js";
import type { Options } from "../../check/open.js";
import type { Report } from "../../check/report.js";
import type { Progress } from "../../text/terms.js";
import { readText } from "../files.js";
import { ProcessHost } from "./host.js";

/** A thousand times a usual solution. A notebook also holds its pictures. */
const [MOST_BYTES, MOST_NOTEBOOK_BYTES] = [1e6, 3e7];

export interface Request extends Listener {
  readonly options: Options;
  readonly repair: boolean;
  /** Told the verdict before a repair is sought. May give a meter for that search. */
  judged?(report: Report): Progress | undefined;
}

export async function checkSaved(file: string, request: Request): Promise<Report> {
  const saved = await readText(file, /\.ipynb$/i.test(file) ? MOST_NOTEBOOK_BYTES : MOST_BYTES);
  const host = new ProcessHost(dirname(resolve(file)));
  try {
    const { report, repair } = await checkFile(host, file, saved, request.options, request);
    const meter = request.judged?.(report);
    return request.repair ? await repair(meter) : report;
  } finally {
    host.close();
  }
}
