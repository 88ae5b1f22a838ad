// The cases that answers may still follow, below them or in a block after the last.
import { type Entry, reusableCase, type Sink } from "../entry.js";

/** The answers under one label, for as many of the last cases. */
export interface Block {
  readonly label: string;
  readonly values: string[];
}

/** As many small cases as a file of 150 MB can hold with their answers. */
const ROOM = 15e6;
/** A million others fill the room. One that has an answer counts for more still, as it hardly awaits another. */
const LARGE_WEIGHT = 15;
const ANSWERED_WEIGHT = 150;

export class Waiting {
  /** The number of cases that wait, good and bad, and of all that were ever added. */
  length = 0;
  total = 0;
  private weight = 0;
  /** A small case is five numbers of 6, 7, 6, 6 and 6 bits: n, k, row, column and the lines since the last case. */
  private small = new Int32Array(1024);
  private readonly large = new Map<number, Entry>();
  private lastLine = 0;
  /** The number of cases that were passed on early, and the line of the last. */
  private passed = 0;
  private passedLine = 0;

  constructor(private readonly sink: Sink) {}

  take(entry: Entry): void {
    if (this.weight >= ROOM) this.close([]);
    if (this.length === this.small.length) {
      // The part that is never written takes no memory.
      const first = this.small;
      this.small = new Int32Array(ROOM);
      this.small.set(first);
    }
    const bits = packed(entry, entry.line - this.lastLine);
    this.small[this.length] = bits;
    if (bits === 0) this.large.set(this.length, "error" in entry ? entry : { ...entry, numbers: [...entry.numbers] });
    if (bits !== 0) this.weight++;
    else this.weight += "claims" in entry && entry.claims.length > 0 ? ANSWERED_WEIGHT : LARGE_WEIGHT;
    this.lastLine = entry.line;
    this.length++;
    this.total++;
  }

  /** Passes on the cases so far, with their answers from the blocks. They are still remembered. */
  passOn(blocks: readonly Block[]): void {
    const small = reusableCase();
    small.line = blocks.length > 0 ? 0 : this.passedLine;
    for (let index = blocks.length > 0 ? 0 : this.passed; index < this.length; index++) {
      let entry = this.small[index] ? unpack(this.small[index], small) : (this.large.get(index) as Entry);
      small.line = entry.line;
      for (const { label, values } of blocks) {
        const text = values.at(index - this.length);
        if (text === undefined || "error" in entry) continue;
        if (index < this.passed) this.sink.takeLate(entry, { label, text });
        entry = { ...entry, claims: [...entry.claims, { label, text }] };
      }
      if (index >= this.passed) this.sink.take(entry);
    }
    this.passed = this.length;
    this.passedLine = this.lastLine;
  }

  /** Passes on every case, and starts afresh. */
  close(blocks: readonly Block[]): void {
    this.passOn(blocks);
    this.large.clear();
    this.length = this.weight = this.lastLine = this.passed = this.passedLine = 0;
  }
}

/** Gives 0 if the case is not small. Only exercise 688 has four numbers, and its row and column are below n. */
function packed(entry: Entry, lines: number): number {
  if ("error" in entry || entry.rules || entry.claims.length > 0 || entry.numbers.length !== 4) return 0;
  const numbers = entry.numbers as readonly number[];
  if (numbers[0] >= 64 || numbers[1] >= 128 || lines >= 64) return 0;
  return numbers[0] | (numbers[1] << 6) | (numbers[2] << 13) | (numbers[3] << 19) | (lines << 25);
}

/** Overwrites the case before. */
function unpack(bits: number, entry: ReturnType<typeof reusableCase>): Entry {
  entry.numbers[0] = bits & 63;
  entry.numbers[1] = (bits >> 6) & 127;
  entry.numbers[2] = (bits >> 13) & 63;
  entry.numbers[3] = (bits >> 19) & 63;
  entry.line += bits >> 25;
  return entry;
}
