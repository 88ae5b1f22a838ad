// The output lines of cases in LeetCode's range. Joining strings would take longer than all else in a batch,
// so each part of a line is encoded once and then copied.
import { LEETCODE_RANGE } from "../order.js";
import { printBytes } from "../terminal.js";
import type { Problem } from "./case.js";
import { PASSES, passOf } from "./solve.js";

const MOVES = LEETCODE_RANGE.k + 1;
const SIZES = LEETCODE_RANGE.n + 1;
const CHUNK_BYTES = 1 << 16;
/** Past the longest line, which has a thousand decimals. */
const LINE_BYTES = 2048;

export class ClassicLines {
  private readonly textOf: (problem: Problem) => string;
  private readonly answerAlone: boolean;
  /** Each part is its length in bytes and then its bytes, in 32-bit words. Place 0 stands for none. */
  private parts = new Int32Array(1 << 16);
  private used = 1;
  private readonly sizes = new Int32Array(SIZES * MOVES);
  private readonly squares = new Int32Array(SIZES * SIZES);
  private readonly answers = new Int32Array(PASSES * MOVES);
  private readonly bytes = Buffer.alloc(CHUNK_BYTES + LINE_BYTES);
  private readonly view = new DataView(this.bytes.buffer);
  private length = 0;

  constructor(textOf: (problem: Problem) => string, answerAlone: boolean) {
    [this.textOf, this.answerAlone] = [textOf, answerAlone];
  }

  /** Says whether the case is in the range. It allocates nothing, which keeps the heap small. */
  print(n: number, k: number, row: number, column: number): boolean {
    if (n >= SIZES || k >= MOVES || row < 0 || column < 0 || row >= n || column >= n) return false;
    const size = n * MOVES + k;
    const square = row * SIZES + column;
    const answer = passOf(n, row, column) * MOVES + k;
    if (this.answers[answer] === 0) this.encodePass(n, row, column, answer - k);
    if (!this.answerAlone) {
      this.sizes[size] ||= this.encode(`n = ${n}, k = ${k}, `);
      this.squares[square] ||= this.encode(`row = ${row}, column = ${column}: `);
      this.copy(this.sizes[size]);
      this.copy(this.squares[square]);
    }
    this.copy(this.answers[answer]);
    if (this.length >= CHUNK_BYTES) this.passOn();
    return true;
  }

  /** Must come before anything else is printed. */
  passOn(): void {
    if (this.length > 0) printBytes(this.bytes.subarray(0, this.length));
    this.length = 0;
  }

  private encodePass(n: number, row: number, column: number, first: number): void {
    for (let k = 0; k < MOVES; k++) this.answers[first + k] = this.encode(`${this.textOf({ n, k, row, column })}\n`);
  }

  private encode(text: string): number {
    const place = this.used;
    this.used += 1 + Math.ceil(text.length / 4);
    if (this.used > this.parts.length) {
      const larger = new Int32Array(2 * this.parts.length);
      larger.set(this.parts);
      this.parts = larger;
    }
    this.parts[place] = text.length;
    for (let i = 0; i < text.length; i++) this.parts[place + 1 + (i >> 2)] |= text.charCodeAt(i) << (8 * (i & 3));
    return place;
  }

  private copy(place: number): void {
    const { parts, view } = this;
    const end = this.length + parts[place];
    for (let at = this.length; at < end; at += 4) view.setInt32(at, parts[++place], true);
    this.length = end;
  }
}
