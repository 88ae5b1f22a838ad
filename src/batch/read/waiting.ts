// The cases that answers may still follow, below them or in a block after the last.
import { LimitError } from "../../engine/index.js";
import { type Case, type Claim, copyOf, type Entry, reusableCase, type Sink } from "../entry.js";

/** One answer for each case, in order. */
export interface Block {
  readonly label: string;
  readonly values: readonly string[];
}

/** As many cases as a file of 150 MB can hold with their answers. */
const ROOM = 15e6;
/** A case that does not fit in bytes takes this much of the room, so that a million of them fit. */
const LARGE_WEIGHT = 15;
/** One that has an answer takes more still, as it hardly awaits another. */
const ANSWERED_WEIGHT = 150;
const LARGEST_BYTE = 255;

export class Waiting {
  /** The number of cases so far, good and bad. */
  length = 0;
  /** How many of the first were passed on, and how many of those were dropped to make room. */
  private passed = 0;
  private dropped = 0;
  private weight = 0;
  /** A small case is four bytes, and one more for the lines that were skipped before it. */
  private numbers = new Uint8Array(4 * 1024);
  private skipped = new Uint8Array(1024);
  private readonly small = reusableCase();
  private readonly large = new Map<number, Entry>();
  /** The lines of the last case added and of the last passed on. */
  private lastLine = 0;
  private passedLine = 0;

  constructor(private readonly sink: Sink) {}

  add(entry: Entry): void {
    if (this.weight > ROOM) this.makeRoom();
    const place = this.length - this.dropped;
    if (place === this.skipped.length) {
      this.numbers = enlarged(this.numbers);
      this.skipped = enlarged(this.skipped);
    }
    const skipped = entry.line - this.lastLine - 1;
    if ("numbers" in entry && skipped >= 0 && skipped <= LARGEST_BYTE && isSmall(entry)) {
      for (let i = 0; i < 4; i++) this.numbers[4 * place + i] = entry.numbers[i] as number;
      // Most files skip no line, and memory that is never written costs nothing.
      if (this.skipped[place] !== skipped) this.skipped[place] = skipped;
      this.weight++;
    } else {
      this.large.set(this.length, "numbers" in entry ? copyOf(entry) : entry);
      this.weight += "claims" in entry && entry.claims.length > 0 ? ANSWERED_WEIGHT : LARGE_WEIGHT;
    }
    this.lastLine = entry.line;
    this.length++;
  }

  /** Gives the last case one more claim. */
  claimLast(claim: Claim): void {
    const index = this.length - 1;
    const entry = this.large.get(index) ?? copyOf(this.smallCase(index, this.lastLine));
    if ("error" in entry) return;
    if (index < this.passed) this.sink.takeLate(entry, [claim]);
    this.large.set(index, { ...entry, claims: [...entry.claims, claim] });
  }

  /** Passes on the cases so far. They are still remembered. */
  passOn(): void {
    for (; this.passed < this.length; this.passed++) {
      const entry = this.entryAt(this.passed, this.passedLine);
      this.passedLine = entry.line;
      this.sink.take(entry);
    }
  }

  /** Passes on every case with its answers from the blocks, and starts afresh. */
  close(blocks: readonly Block[]): void {
    if (blocks.length === 0) this.passOn();
    else this.passOnWith(blocks);
    this.large.clear();
    this.length = this.passed = this.dropped = this.weight = 0;
    this.lastLine = this.passedLine = 0;
  }

  private passOnWith(blocks: readonly Block[]): void {
    if (this.dropped > 0)
      throw new LimitError("these cases are too many to wait for a block of answers: give it with --answers");
    for (let index = 0, line = 0; index < this.length; index++) {
      const entry = this.entryAt(index, line);
      const claims = blocks.map(({ label, values }) => ({ label, text: values[index] }));
      line = entry.line;
      if (index >= this.passed)
        this.sink.take("error" in entry ? entry : { ...entry, claims: [...entry.claims, ...claims] });
      else if ("claims" in entry) this.sink.takeLate(entry, claims);
    }
  }

  private makeRoom(): void {
    this.passOn();
    this.large.clear();
    this.dropped = this.length;
    this.weight = 0;
  }

  private entryAt(index: number, lineBefore: number): Entry {
    const entry = this.large.size > 0 ? this.large.get(index) : undefined;
    return entry ?? this.smallCase(index, lineBefore + 1 + this.skipped[index - this.dropped]);
  }

  private smallCase(index: number, line: number): Case {
    this.small.line = line;
    for (let i = 0; i < 4; i++) this.small.numbers[i] = this.numbers[4 * (index - this.dropped) + i];
    return this.small;
  }
}

/** Only exercise 688 has four numbers, and there the row and the column are below n. */
function isSmall({ numbers, rules, claims }: Case): boolean {
  const fits = numbers.length === 4 && numbers[0] <= LARGEST_BYTE && numbers[1] >= 0 && numbers[1] <= LARGEST_BYTE;
  return fits && rules === undefined && claims.length === 0;
}

/** Two steps take 1024 cases past the room. The part that is not yet written takes no memory. */
function enlarged(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  const larger = new Uint8Array(128 * bytes.length);
  larger.set(bytes);
  return larger;
}
