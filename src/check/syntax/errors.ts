// What a compiler's or a runtime's message means. Each language lists its own words for these kinds.

/** "too deep" is a recursion that only a browser's small stack cannot hold. */
export type ErrorKind = "syntax" | "overrun" | "overflow" | "recursion" | "memory" | "too deep";

export interface ErrorMessages {
  readonly kinds: Partial<Record<ErrorKind, RegExp>>;
  /** Each match has a name that nothing defines in one of its groups. */
  readonly unknownName: RegExp;
  /** Finds the line that is at fault. Default: the first place that is written as solution.EXT:LINE. */
  readonly line?: RegExp;
  /** The lines of a message that say nothing to a learner. */
  readonly noise?: RegExp;
  /** What to do about an error that is not in the solution's logic. */
  readonly advice?: readonly (readonly [sign: RegExp, advice: string])[];
}

export interface RunError {
  /** All that was said. */
  readonly message: string;
  /** The lines of it that are worth showing. */
  readonly lines: readonly string[];
  readonly kind?: ErrorKind;
  /** In the source, from 1. */
  readonly line?: number;
  readonly unknownNames: readonly string[];
}

const USUAL_LINE = /\bsolution\.\w+:(\d+)/;
/** A host adds this to the message of a process that has failed. It matters only if nothing else was said. */
const ONLY_STATUS = "it ended with status";

/** `messages` is left out for a program whose language is not known. */
export function readError(messages: ErrorMessages | undefined, message: string): RunError {
  const { kinds = {}, unknownName, line = USUAL_LINE, noise, advice = [] } = messages ?? {};
  const lines = message
    .split("\n")
    .map((text) => text.trimEnd())
    .filter((text) => text !== "" && !noise?.test(text))
    .filter((text, i) => i === 0 || !text.startsWith(ONLY_STATUS));
  const names = unknownName ? [...message.matchAll(unknownName)] : [];
  const number = line.exec(message)?.[1];
  return {
    message,
    lines: [...lines, ...advice.filter(([sign]) => sign.test(message)).map(([, words]) => words)],
    kind: (Object.keys(kinds) as ErrorKind[]).find((kind) => kinds[kind]?.test(message)),
    line: number === undefined ? undefined : Number(number),
    unknownNames: [...new Set(names.flatMap((match) => match.slice(1).filter(Boolean)))],
  };
}
