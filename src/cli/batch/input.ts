// A batch's text as it arrives, with word of when the writer is not about to finish.
import { fstatSync, statSync } from "node:fs";
import { textPieces } from "../../files.js";

export const PAUSE = Symbol("pause");
export type Piece = string | typeof PAUSE;

/** A file sent down a pipe neither stops for this long, nor takes this long in all. */
const QUIET_MILLISECONDS = 100;
const OPEN_MILLISECONDS = 1000;

export async function* arriving(file: string | undefined): AsyncGenerator<Piece> {
  const pieces = textPieces(file);
  let next = await pieces.next();
  const isFile = (file === undefined ? fstatSync(0) : statSync(file)).isFile();
  const started = Date.now();
  let live = false;
  while (!next.done) {
    yield next.value;
    const coming = pieces.next();
    if (!isFile && !live) live = Date.now() - started > OPEN_MILLISECONDS || (await isSlow(coming));
    // Its fault is thrown below, after what has come is answered.
    coming.catch(() => {});
    if (live) yield PAUSE;
    next = await coming;
  }
}

function isSlow(coming: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    // On a busy machine the time may run out with the text already there, so the pipe gets one more turn.
    const timer = setTimeout(() => setImmediate(resolve, true), QUIET_MILLISECONDS);
    const arrive = (): void => {
      clearTimeout(timer);
      resolve(false);
    };
    coming.then(arrive, arrive);
  });
}
