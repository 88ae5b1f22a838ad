// A file with the edits that have been made in it so far.
import { structuredPatch } from "diff";
import type { Subject } from "../judging/host.js";
import { sum } from "../lists.js";
import { type Document, readDocument } from "../source/document.js";
import { callableIn, fullName } from "../source/entry.js";
import type { RunError } from "../syntax/errors.js";
import { countersByBlock } from "../syntax/instrument.js";
import { CompileError } from "../syntax/language.js";
import { holds, lineAt, type Span } from "../syntax/patches.js";
import { runnable } from "../syntax/source.js";
import { Editable } from "./editable.js";
import { type Edit, MOST_LINES } from "./edits.js";

export interface DiffLine {
  readonly sign: " " | "+" | "-";
  /** Its number in the file as it is. An added line has that of the line which follows it. */
  readonly line: number;
  readonly text: string;
}

const CONTEXT_LINES = 2;

export function diffOf(before: string, after: string): DiffLine[] {
  const { hunks } = structuredPatch("", "", `${before.trimEnd()}\n`, `${after.trimEnd()}\n`, "", "", {
    context: CONTEXT_LINES,
  });
  return hunks.flatMap(({ oldStart, lines }) => {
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
  readonly program: Editable;
  /** The draft that this one was made from, and how. */
  readonly origin?: { readonly draft: Draft; readonly edit: Edit };
  private withCounters: ((patches: readonly Span[]) => string) | undefined;

  constructor(document: Document, subject: Subject, error?: RunError, origin?: Draft["origin"]) {
    this.document = document;
    this.subject = subject;
    this.program = new Editable(subject, error);
    this.origin = origin;
  }

  /** From the user's own file to this one. */
  lineage(): Draft[] {
    return [...(this.origin?.draft.lineage() ?? []), this];
  }

  edits(): Edit[] {
    return this.lineage().flatMap(({ origin }) => origin?.edit ?? []);
  }

  diff(): DiffLine[] {
    return diffOf(this.lineage()[0].subject.source.text, this.subject.source.text);
  }

  isSmallChange(): boolean {
    const diff = this.diff();
    return ["+", "-"].every((sign) => diff.filter((line) => line.sign === sign).length <= MOST_LINES);
  }

  /** The first line of the user's file that the edits change, imports aside. */
  firstLine(): number {
    if (!this.origin) return Infinity;
    const { draft, edit } = this.origin;
    const { saved, name } = draft.document;
    const mended = draft.document.patched(edit.patches);
    let same = 0;
    while (same < mended.length && saved[same] === mended[same]) same++;
    // A notebook is no list of lines to compare.
    const first = /\.ipynb$/i.test(name)
      ? lineAt(mended, same)
      : diffOf(saved, mended).find(({ sign }) => sign !== " ")?.line;
    const line = Math.min(first ?? draft.document.lineOf(edit.patches[0].from), lineAt(saved.trimEnd(), Infinity));
    return Math.min(draft.firstLine(), line - sum(draft.edits().map(({ imports }) => imports.length)));
  }

  /** The text that is run with some patches, and counts its steps. Empty if it cannot compile. */
  version(patches: readonly Span[]): string {
    const { source, entry } = this.subject;
    if (!this.withCounters) {
      const write = runnable(source, entry);
      const counters = countersByBlock(source);
      this.withCounters = (edits) => {
        // A block that an edit takes away must not leave its counter's closing brace behind.
        const kept = counters.filter(
          ({ block }) => !edits.some((edit) => edit.from < block.from && holds(edit, block)),
        );
        return write([...kept.flatMap((counter) => counter.patches), ...edits]);
      };
    }
    try {
      return this.withCounters(patches);
    } catch (error) {
      if (error instanceof CompileError) return "";
      throw error;
    }
  }

  /** Undefined if the edit leaves no solution. `error` is what the edited code then meets. */
  async with(edit: Edit, error?: RunError): Promise<Draft | undefined> {
    const { exercise } = this.program;
    const { entry: old } = this.subject;
    const text = this.document.patched([...edit.imports, ...edit.patches]);
    const document = await readDocument(this.document.name, text, [exercise]).catch((fault) => {
      if (!(fault instanceof RangeError)) throw fault;
    });
    if (!document) return undefined;
    const { source } = document;
    const entry = old && callableIn(source, exercise).findLast((one) => fullName(one) === fullName(old));
    if (old && !entry) return undefined;
    const subject = { ...this.subject, source, entry: entry && old && { ...entry, order: old.order } };
    return new Draft(document, subject, error, { draft: this, edit });
  }
}
