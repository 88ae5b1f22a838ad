import type { Sink } from "./entry.js";
import { isJson, readJson } from "./json.js";
import { readStatement } from "./statement.js";
import { findHeader, readTable } from "./table.js";

/** Tells the format from the text itself, so that a pipe works as well as a file. */
export function readEntries(text: string, sink: Sink): void {
  if (isJson(text)) readJson(text, sink);
  else {
    const header = findHeader(text);
    if (header) readTable(text, header, sink);
    else readStatement(text, sink);
  }
}
