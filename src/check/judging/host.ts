// All that the check needs from its surroundings. The command gives it processes, the page workers, and a test a function.
import type { Source } from "../languages/language.js";
import type { Entry } from "../source/entry.js";

export type Reply =
  | { readonly kind: "text"; readonly text: string; readonly seconds: number }
  | { readonly kind: "slow"; readonly loading?: boolean }
  | { readonly kind: "error"; readonly message: string; readonly loading?: boolean };

export interface Channel {
  send(input: string): Promise<Reply>;
  /** Makes the next input the first of a new process. */
  restart(): void;
  /** The most bytes that it has held. */
  peakMemory?(): number | undefined;
}

/** A solution that is ready to run. */
export interface Runner {
  /** `seconds` is the time limit for each input. */
  open(seconds: number): Channel;
  /** What a function prints during a call with this input. */
  printed?(input: string, seconds: number): Promise<string>;
  /** A channel that replies with the most bytes that were in use at once during each call. */
  weigh?(seconds: number): Channel;
  /** What could not be checked. */
  readonly caveat?: string;
}

/** A source, and the function to call in it. Without one it is a program. */
export interface Subject {
  readonly source: Source;
  readonly entry?: Entry;
  /** For each number that it is given, whether 32 bits may be too few. */
  readonly isWide: readonly boolean[];
}

export interface Host {
  /** `text` is the source, made fit to run. Throws a CompileError. */
  build(subject: Subject, text: string): Promise<Runner>;
  /**
   * Many versions of a solution behind one channel, or undefined where that cannot be done. An input is
   * "VERSION STEPS " and then the case. A version that does not compile, fails, or counts more than STEPS with
   * kwTick gives no number; where it fails, the reply may say why.
   */
  buildVersions(subject: Subject, texts: readonly string[]): Promise<Runner | undefined>;
  /** How many processes may work side by side. */
  readonly width: number;
  /** The time in seconds. */
  now(): number;
}
