import type { JSX } from "preact";
import { formatSignificant } from "../../engine/index.js";
import type { SearchTrace } from "../work/trace.js";
import { callOf, replay } from "./search.js";

const MOST_CALLS_SHOWN = 6;

const countText = (count: number | bigint): string =>
  count < 1e12 ? count.toLocaleString("en") : `about ${formatSignificant(Number(count), 3)}`;

/** The calls of `memo` that are waiting, and those that the cache saves. */
export function CallStack({ trace, step }: { readonly trace: SearchTrace; readonly step: number }): JSX.Element {
  const { stack } = replay(trace, step);
  const innermost = stack.slice(-MOST_CALLS_SHOWN).toReversed();
  const soFar = trace.frames.slice(0, step);
  return (
    <div class="search">
      <div>
        <strong>Call stack</strong>
        <ol id="stack" aria-label="Call stack, innermost first">
          {innermost.map((call) => (
            <li key={call.moves}>{callOf(call)}</li>
          ))}
          {stack.length > MOST_CALLS_SHOWN && <li class="aside">and {stack.length - MOST_CALLS_SHOWN} more</li>}
          {stack.length === 0 && <li class="aside">empty</li>}
        </ol>
      </div>
      <div>
        <strong>Calls</strong>
        <dl id="calls" class="facts">
          <dt>Misses so far</dt>
          <dd>{countText(soFar.filter(({ kind }) => kind === "miss").length)}</dd>
          <dt>Hits so far</dt>
          <dd>{countText(soFar.filter(({ kind }) => kind === "hit").length)}</dd>
          <dt>In all, with the cache</dt>
          <dd>{countText(trace.frames.filter(({ kind }) => kind !== "return").length)}</dd>
          <dt>In all, with no cache</dt>
          <dd>{countText(trace.callsWithoutCache)}</dd>
        </dl>
      </div>
    </div>
  );
}
