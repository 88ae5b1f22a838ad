import { createReadStream } from "node:fs";
import { LimitError } from "../../model/checks.js";

/** 100,000 cases take 1 to 15 MB, and up to 800,000 lines, by their format. */
const MOST_BYTES = 50e6;
const MOST_LINES = 4e6;
const SUPERSCRIPTS = /[⁰¹²³⁴-⁹]+/g;

const READ_ERRORS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

export async function readSource(file: string | undefined): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of file === undefined ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > MOST_BYTES) break;
    }
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new RangeError(`cannot read ${JSON.stringify(file ?? "standard input")}: ${READ_ERRORS[code] ?? message}`);
  }
  if (length > MOST_BYTES) throw new LimitError(`the input is past the limit of ${MOST_BYTES / 1e6} MB: split it`);
  return Buffer.concat(chunks);
}

/** The lines of a file, with look-alike characters (no-break spaces, full-width signs) made plain. */
export function decodeLines(bytes: Uint8Array): string[] {
  const encoding =
    bytes[0] === 0xfe || bytes[0] === 0 ? "utf-16be" : bytes[0] === 0xff || bytes[1] === 0 ? "utf-16le" : "utf-8";
  const text = new TextDecoder(encoding).decode(bytes);
  if (text.includes("\0")) throw new RangeError("the input is not text: save a spreadsheet as CSV first");
  const lines = text
    // Or 10⁹ would become 109.
    .replace(SUPERSCRIPTS, "^$&")
    .normalize("NFKC")
    .replace(/\p{Cf}|\cZ/gu, "")
    // A Markdown fence, which comes along when text is copied from a chat or a README.
    .replace(/^```\w*/gm, "")
    .split(/\r*\n|\r/);
  if (lines.length > MOST_LINES) throw new LimitError(`the input is past the limit of ${MOST_LINES} lines: split it`);
  return lines;
}
