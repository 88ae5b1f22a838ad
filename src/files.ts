import { createReadStream } from "node:fs";
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { LimitError } from "./engine/index.js";

const FILE_ERRORS: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

export function fileError(verb: "read" | "write", file: string, error: unknown): RangeError {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return new RangeError(`cannot ${verb} ${JSON.stringify(file)}: ${FILE_ERRORS[code] ?? message}`);
}

/** A file's text or, without a name, standard input's, as it arrives: UTF-8, or UTF-16 by its byte order mark. */
export async function* textPieces(file: string | undefined): AsyncGenerator<string> {
  const name = file ?? "standard input";
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  try {
    for await (const chunk of file === undefined ? process.stdin : createReadStream(file)) {
      decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? "utf-8");
      const text = decoder.decode(chunk, { stream: true });
      if (text.includes("\0"))
        throw new RangeError(`${JSON.stringify(name)} is not text: save it as UTF-8, and a spreadsheet as CSV`);
      yield text;
    }
  } catch (error) {
    throw error instanceof RangeError ? error : fileError("read", name, error);
  }
  const unfinished = decoder?.decode();
  if (unfinished) yield unfinished;
}

export async function readText(file: string | undefined, mostBytes: number): Promise<string> {
  let text = "";
  for await (const piece of textPieces(file)) {
    text += piece;
    if (text.length > mostBytes)
      throw new LimitError(`${JSON.stringify(file ?? "standard input")} is past the limit of ${mostBytes / 1e6} MB`);
  }
  return text;
}
