/** Told, again and again during long work, the share of it that is done: from 0 to 1. */
export type Progress = (share: number) => void;

export const NO_PROGRESS: Progress = () => {};

/** Reports a phase of the work, which runs from one share of the whole to another. */
export function phase(progress: Progress, from: number, to: number): Progress {
  return (share) => progress(from + share * (to - from));
}
