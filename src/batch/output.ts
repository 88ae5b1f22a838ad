// Gathers the output as bytes. A long batch prints the same few phrases again and again, and copying their bytes
// takes a third of the time of joining and encoding strings.
import type { Terminal } from "./options.js";

const CHUNK_BYTES = 1 << 16;
const WORD_BYTES = 4;
const encoder = new TextEncoder();

export class Output {
  private readonly chunk = new Uint8Array(CHUNK_BYTES);
  private readonly view = new DataView(this.chunk.buffer);
  private length = 0;
  /** Each kept phrase is its length and then its bytes, in words. It is known by its index, which is never 0. */
  private phrases = new Int32Array(1 << 12);
  private used = 1;

  constructor(private readonly terminal: Terminal) {}

  write(text: string): void {
    for (let rest = text; rest !== ""; ) {
      const { read, written } = encoder.encodeInto(rest, this.chunk.subarray(this.length));
      this.length += written;
      rest = rest.slice(read);
      if (rest !== "") this.flush();
    }
  }

  /** Keeps a phrase of ASCII for `copy`, and returns its index. */
  keep(text: string): number {
    const index = this.used;
    this.used += 1 + Math.ceil(text.length / WORD_BYTES);
    if (this.used > this.phrases.length) {
      const larger = new Int32Array(16 * this.used);
      larger.set(this.phrases);
      this.phrases = larger;
    }
    this.phrases[index] = text.length;
    for (let i = 0; i < text.length; i++) this.phrases[index + 1 + (i >> 2)] |= text.charCodeAt(i) << (8 * (i & 3));
    return index;
  }

  copy(index: number): void {
    const { phrases, view } = this;
    if (this.length + phrases[index] + WORD_BYTES > CHUNK_BYTES) this.flush();
    const end = this.length + phrases[index];
    for (let at = this.length, word = index + 1; at < end; at += WORD_BYTES) view.setInt32(at, phrases[word++], true);
    this.length = end;
  }

  /** Writes a line on standard error, after the output so far. */
  note(line: string): void {
    this.flush();
    this.terminal.note(line);
  }

  flush(): void {
    if (this.length > 0) this.terminal.printBytes(this.chunk.subarray(0, this.length));
    this.length = 0;
  }
}
