// All that the check needs from its surroundings. The command gives it processes, the page workers, and a test a function.
import type { EntryPoint } from "./source/entry.js";
import type { Source } from "./source/source.js";

export type Reply =
  | { readonly kind: "text"; readonly text: string; readonly seconds: number }
  | { readonly kind: "slow"; readonly loading?: boolean }
  | { readonly kind: "error"; readonly message: string; readonly loading?: boolean };

export interface Channel {
  send(input: string): Promise<Reply>;
  /** Makes the next input the first of a new process. */
  restart(): void;
  /** How many inputs may be sent side by side. Default: 1. */
  readonly width?: number;
  /** The most bytes that it has held. */
  peakMemory?(): number | undefined;
}

/** A solution that is ready to run. */
export interface Runner {
  /** `seconds` is the time limit for each input. */
  open(seconds: number): Channel;
  /** What a function prints when it is called afresh with this input. */
  printed?(input: string, seconds: number): Promise<string>;
  /** What could not be checked. */
  readonly caveat?: string;
}

/** A source, and the function to call in it. Without one it is a program. */
export interface Subject {
  readonly source: Source;
  readonly entry?: EntryPoint;
}

export interface Host {
  /** `text` is the source, made fit to run. */
  build(subject: Subject, text: string): Promise<Runner>;
  /**
   * Many versions of a solution behind one channel, or undefined where that cannot be done. An input is
   * "VERSION STEPS " and then the case. A version that does not compile, fails, or calls kwTick more
   * than STEPS times gives no number.
   */
  buildVersions(subject: Subject, texts: readonly string[]): Promise<Runner | undefined>;
  /** How many such builds may go on side by side. */
  readonly width: number;
}

/** The solution's own fault, where any other error means that it could not be checked. */
export class CompileError extends Error {}
