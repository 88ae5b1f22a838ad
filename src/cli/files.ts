import { createReadStream } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { LimitError } from "../text/terms.js";

const FILE_ERRORS: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

export function fileError(verb: "read" | "write", file: string, error: unknown): RangeError {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return new RangeError(`cannot ${verb} ${JSON.stringify(file)}: ${FILE_ERRORS[code] ?? message}`);
}

/** A file's text or, without a name, standard input's: UTF-8, or UTF-16 by its byte order mark. */
export async function readText(file: string | undefined, mostBytes: number): Promise<string> {
  const name = file ?? "standard input";
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of file === undefined ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > mostBytes) break;
    }
  } catch (error) {
    throw fileError("read", name, error);
  }
  if (length > mostBytes) throw new LimitError(`${JSON.stringify(name)} is past the limit of ${mostBytes / 1e6} MB`);
  const text = legacyHookDecode(Buffer.concat(chunks));
  if (text.includes("\0")) {
    throw new RangeError(`${JSON.stringify(name)} is not text: save it as UTF-8, and a spreadsheet as CSV`);
  }
  return text;
}
