// The check of one saved file.
import { dirname, resolve } from "node:path";
import { checkFile, type Listener, type Options } from "../../check/check.js";
import { type Hints, type Report, reveals, withheld } from "../../check/report.js";
import type { Progress } from "../../engine/index.js";
import { readText } from "../../files.js";
import { ProcessHost } from "./host.js";

/** A thousand times a usual solution. A notebook also holds its pictures. */
const [MOST_BYTES, MOST_NOTEBOOK_BYTES] = [1e6, 3e7];

export interface Request extends Listener {
  readonly options: Options;
  readonly repair: boolean;
  readonly hints: Hints;
  /** How many processes it may run at once. */
  readonly width?: number;
  /** Told the verdict before a repair is sought. May give a meter for that search. */
  judged?(report: Report): Progress | undefined;
}

export const readSaved = (file: string): Promise<string> =>
  readText(file, /\.ipynb$/i.test(file) ? MOST_NOTEBOOK_BYTES : MOST_BYTES);

export async function withHost<Result>(
  file: string,
  width: number | undefined,
  work: (host: ProcessHost) => Promise<Result>,
): Promise<Result> {
  const host = new ProcessHost(dirname(resolve(file)), width);
  try {
    return await work(host);
  } finally {
    host.close();
  }
}

export function checkSaved(file: string, request: Request): Promise<Report> {
  const { options, hints } = request;
  return withHost(file, request.width, async (host) => {
    const { report, repair } = await checkFile(host, file, await readSaved(file), options, request);
    const meter = request.judged?.(withheld(report, hints));
    return withheld(request.repair && reveals(hints, "line") ? await repair(meter) : report, hints);
  });
}
