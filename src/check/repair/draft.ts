// A file with the edits that have been made in it so far.
import { structuredPatch } from "diff";
import type { Subject } from "../judging/host.js";
import { type Request, subjectOf } from "../judging/open.js";
import { CompileError, runnable, stepCounters } from "../languages/language.js";
import { lineAt, type Span } from "../languages/patches.js";
import { type Document, readDocument } from "../source/document.js";
import { findEntry } from "../source/entry.js";
import type { Edit } from "./edits.js";
import { Program } from "./program.js";

export interface DiffLine {
  readonly sign: " " | "+" | "-";
  /** Its number in the file as it is. An added line has that of the line which follows it. */
  readonly line: number;
  readonly text: string;
}

const CONTEXT_LINES = 2;

export function diffOf(before: string, after: string): DiffLine[] {
  return structuredPatch("", "", `${before.trimEnd()}\n`, `${after.trimEnd()}\n`, "", "", {
    context: CONTEXT_LINES,
  }).hunks.flatMap(({ oldStart, lines }) => {
    let line = oldStart;
    return lines.map((text) => ({
      sign: text[0] as DiffLine["sign"],
      line: text[0] === "+" ? line : line++,
      text: text.slice(1),
    }));
  });
}

export class Draft {
  readonly document: Document;
  readonly subject: Subject;
  readonly program: Program;
  readonly edits: readonly Edit[];
  /** The first line of the user's file that they change, imports aside. */
  readonly line: number;
  private readonly request: Request;
  private written: ((patches: readonly Span[]) => string) | undefined;
  private counters: Span[] = [];

  constructor(
    document: Document,
    subject: Subject,
    request: Request,
    error: string,
    edits: readonly Edit[] = [],
    line = Infinity,
  ) {
    [this.document, this.subject, this.request, this.edits, this.line] = [document, subject, request, edits, line];
    this.program = new Program(subject, request.exercise, error);
  }

  /** The text that is run with some patches, and counts its steps. Empty if it cannot compile. */
  version(patches: readonly Span[]): string {
    if (!this.written)
      [this.written, this.counters] = [
        runnable(this.subject.source, this.subject.entry),
        stepCounters(this.subject.source),
      ];
    try {
      return this.written([...this.counters, ...patches]);
    } catch (error) {
      if (error instanceof CompileError) return "";
      throw error;
    }
  }

  /** Undefined if the edit leaves no solution. `error` is what the runtime then says. */
  async with(edit: Edit, error = ""): Promise<Draft | undefined> {
    const { document, request, edits } = this;
    const { exercise } = request;
    const mended = document.patched(edit.patches);
    let same = 0;
    while (same < mended.length && document.saved[same] === mended[same]) same++;
    const first = /\.ipynb$/i.test(document.name)
      ? lineAt(mended, same)
      : diffOf(document.saved, mended).find(({ sign }) => sign !== " ")?.line;
    const line =
      Math.min(first ?? document.lineOf(edit.patches[0].from), lineAt(document.saved.trimEnd(), Infinity)) -
      edits.flatMap(({ imports }) => imports).length;
    try {
      const next = await readDocument(document.name, document.patched([...edit.imports, ...edit.patches]), [exercise]);
      const entry = this.subject.entry && findEntry(next.source, exercise, request.functionName);
      return new Draft(
        next,
        subjectOf(next.source, entry, request),
        request,
        error,
        [...edits, edit],
        Math.min(this.line, line),
      );
    } catch (fault) {
      if (fault instanceof RangeError) return undefined;
      throw fault;
    }
  }
}
