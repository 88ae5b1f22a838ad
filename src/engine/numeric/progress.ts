/** Told, again and again during long work, the share of it that is done: from 0 to 1. */
export type Progress = (share: number) => void;

export const NO_PROGRESS: Progress = () => {};

/** Stays quiet at first, then passes on at most one report an interval. Both are in milliseconds. */
export function throttled(progress: Progress, quiet: number, interval: number): Progress {
  let due = Date.now() + quiet;
  return (share) => {
    if (Date.now() < due) return;
    due = Date.now() + interval;
    progress(share);
  };
}

/** Reports a phase of the work, which runs from one share of the whole to another. */
export function phase(progress: Progress, from: number, to: number): Progress {
  return (share) => progress(from + share * (to - from));
}
