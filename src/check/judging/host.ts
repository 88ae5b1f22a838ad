// All that the check needs from its surroundings. The command gives it processes, the page workers, and a test a function.
import type { Exercise } from "../exercises/exercise.js";
import type { Entry } from "../source/entry.js";
import type { Source } from "../syntax/language.js";

export type Reply =
  /** `isDoubtful`: the run was changed to fit a browser's stack, so a wrong answer proves nothing. */
  | { readonly kind: "text"; readonly text: string; readonly seconds: number; readonly isDoubtful?: boolean }
  | { readonly kind: "slow"; readonly isLoading?: boolean }
  /** `limit` says that the host stopped it: for its memory or, in a browser, for the depth of its recursion. */
  | {
      readonly kind: "error";
      readonly message: string;
      readonly limit?: "memory" | "stack";
      readonly isLoading?: boolean;
    };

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
  /** Each input starts a process of its own, which takes long. */
  readonly startsEachTime?: boolean;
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
  readonly exercise: Exercise;
  /** For each number that it is given, whether 32 bits may be too few. */
  readonly isWide: readonly boolean[];
  /** It is built to stop with an error where a whole number overflows. */
  readonly stopsAtOverflow?: boolean;
}

export interface Host {
  /** `text` is the source, made fit to run. Throws a CompileError. */
  build(subject: Subject, text: string): Promise<Runner>;
  /**
   * Many versions of a solution behind one channel, or undefined where that cannot be done. An input is
   * "VERSION STEPS " and then the case. A version counts a step with kwTick(BLOCK), and is stopped past STEPS. The
   * reply is its answer or "failed", then " @" and how often each block ran, with commas between.
   */
  buildVersions(subject: Subject, texts: readonly string[]): Promise<Runner | undefined>;
  /** Throws a MachineError if an error that a solution met is this machine's fault. `hasAnswered`: on an earlier case. */
  ruleOutMachine?(source: Source, message: string, hasAnswered: boolean): Promise<void>;
  /** How many processes share the cases. It is the same on every machine, so that each process gets the same cases. */
  readonly lanes: number;
  /** Code that it runs can harm nothing. */
  readonly isSandboxed: boolean;
}

/** The machine lacks something that the solution needs. That is never held against the solution. */
export class MachineError extends Error {}
