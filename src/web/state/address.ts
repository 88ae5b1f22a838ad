// Writes the address no faster than browsers allow. Past their limit Safari throws, and Chromium drops the call in silence.

/** Safari takes 100 changes in 30 seconds. A burst of this many, and then one in each interval, stays below that. */
const BURST = 20;
const INTERVAL_MILLISECONDS = 400;

let credit = BURST;
let creditedAt = 0;
let pending: { search: string; push: boolean; data: unknown } | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

function write(): void {
  timer = undefined;
  if (pending?.search === location.search) pending = undefined;
  if (!pending) return;
  credit = Math.min(BURST, credit + (performance.now() - creditedAt) / INTERVAL_MILLISECONDS);
  creditedAt = performance.now();
  if (credit >= 1) {
    credit--;
    try {
      history[pending.push ? "pushState" : "replaceState"](pending.data, "", pending.search);
    } catch {
      // A sandboxed frame has no address to change.
      pending = undefined;
      return;
    }
  }
  if (pending.search === location.search) pending = undefined;
  else timer = setTimeout(write, INTERVAL_MILLISECONDS);
}

/** `push` begins a new entry of the history. `data` stays with the entry through a reload, but is no part of its link. */
export function setAddress(search: string, push: boolean, data: unknown): void {
  pending = { search, data, push: push || (pending?.push ?? false) };
  if (timer === undefined) write();
}

export function cancelAddress(): void {
  clearTimeout(timer);
  pending = undefined;
  timer = undefined;
}
