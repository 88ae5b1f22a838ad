// Cases that a block of answers may still follow. One in LeetCode's range takes four bytes.
import { setFlagsFromString } from "node:v8";
import { type Entry, orderedEntry, type Sink } from "./entry.js";
import { SMALL_BITS } from "./lines.js";
import { ARGUMENTS } from "./names.js";

const BLOCK_BITS = 16;
const BLOCK_LENGTH = 1 << BLOCK_BITS;
/** Above a case's four numbers, three bits count the lines that were skipped before it. */
const GAP_SHIFT = 4 * SMALL_BITS;
const LARGEST_GAP = 7;
const MASK = (1 << SMALL_BITS) - 1;
const SMALL_WORDS = Array.from({ length: 1 << SMALL_BITS }, (_, value) => `${value}`);
/** In packed cases: as many as a file of 150 MB can hold with their answers. */
const ROOM = 15e6;
const MANY_CASES = 2e6;
/** So a million other cases fit, and a tenth as many that have an answer already and hardly await another. */
const [OTHER_WEIGHT, ANSWERED_WEIGHT] = [15, 150];

export const unpacked = (packed: number): string[] =>
  [3, 2, 1, 0].map((place) => SMALL_WORDS[(packed >> (place * SMALL_BITS)) & MASK]);

export class Backlog {
  /** How many cases were added, and how many of them the sink has had. */
  length = 0;
  given = 0;
  /** The number of cases that were dropped for lack of room. */
  forgotten = 0;
  private readonly sink: Sink;
  /** A packed case, or the complement of an index into `others`. */
  private blocks: Int32Array[] = [];
  private others: Entry[] = [];
  private weight = 0;
  private lastLine = 0;
  private givenLine = 0;

  constructor(sink: Sink) {
    this.sink = sink;
  }

  addSmall(line: number, packed: number): void {
    const gap = line - this.lastLine - 1;
    if (gap > LARGEST_GAP) this.add(this.entryOf(line, packed));
    else this.append(line, packed | (gap << GAP_SHIFT), 1);
  }

  add(entry: Entry): void {
    const weight = "claims" in entry && entry.claims.length > 0 ? ANSWERED_WEIGHT : OTHER_WEIGHT;
    this.append(entry.line, ~(this.others.push(entry) - 1), weight);
  }

  /** Passes on the cases that the sink has not had. */
  give(): void {
    this.visit(false, (entry) => this.sink.take(entry));
  }

  /** Those that the sink has had come only if asked for, marked as such, and without the claims that it has judged. */
  visit(again: boolean, take: (entry: Entry) => void): void {
    const { sink } = this;
    const [n, k, row, column] = ARGUMENTS.map((name) => SMALL_BITS * (3 - sink.order.indexOf(name)));
    let line = again ? 0 : this.givenLine;
    for (let index = again ? 0 : this.given; index < this.length; index++) {
      const place = index - this.forgotten;
      const code = this.blocks[place >> BLOCK_BITS][place & (BLOCK_LENGTH - 1)];
      line = code < 0 ? this.others[~code].line : line + 1 + (code >> GAP_SHIFT);
      const isPlain = code >= 0 && !again;
      if (
        isPlain &&
        sink.takeNumbers?.((code >> n) & MASK, (code >> k) & MASK, (code >> row) & MASK, (code >> column) & MASK)
      )
        continue;
      const entry = code < 0 ? this.others[~code] : this.entryOf(line, code);
      take(index < this.given ? givenBefore(entry) : entry);
    }
    [this.given, this.givenLine] = [this.length, line];
  }

  private append(line: number, code: number, weight: number): void {
    const place = this.length++ - this.forgotten;
    if ((place & (BLOCK_LENGTH - 1)) === 0) this.blocks.push(new Int32Array(BLOCK_LENGTH));
    this.blocks[place >> BLOCK_BITS][place & (BLOCK_LENGTH - 1)] = code;
    // V8 would grow its space for new objects by 30 MB while the first answers are worked out, and never need it again.
    if (place === MANY_CASES) setFlagsFromString("--semi-space-growth-factor=1");
    this.lastLine = line;
    this.weight += weight;
    // Once some are forgotten, the rest are of no use.
    if (this.weight <= (this.forgotten > 0 ? BLOCK_LENGTH : ROOM)) return;
    this.give();
    [this.blocks, this.others, this.weight, this.forgotten] = [[], [], 0, this.length];
  }

  private entryOf(line: number, packed: number): Entry {
    return orderedEntry(line, unpacked(packed), this.sink);
  }
}

function givenBefore(entry: Entry): Entry {
  if ("error" in entry) return { ...entry, given: true };
  return { ...entry, claims: [], given: true, judged: entry.claims.length > 0 };
}
