import type { JSX } from "preact";
import type { SearchStep as Frame } from "../../index.js";
import { formatSignificant } from "../../text/format.js";
import type { SearchTrace } from "../work/trace.js";
import { LayerPicture } from "./layer-picture.js";
import { chanceText } from "./numbers.js";

const MOST_CALLS_SHOWN = 6;

const callOf = ({ moves, row, column }: Frame): string => `f(${moves}, ${row}, ${column})`;
const countText = (count: number | bigint): string =>
  count < 1e12 ? count.toLocaleString("en") : formatSignificant(Number(count), 3);

/** The stack and the cache, as the recorded steps leave them. */
function replay(frames: readonly Frame[]): {
  stack: Frame[];
  cache: Map<string, number>;
  hits: number;
  misses: number;
} {
  const found = { stack: [] as Frame[], cache: new Map<string, number>(), hits: 0, misses: 0 };
  for (const frame of frames) {
    if (frame.kind === "hit") found.hits++;
    else if (frame.kind === "miss") {
      found.misses++;
      found.stack.push(frame);
    } else {
      found.stack.pop();
      found.cache.set(callOf(frame), frame.value);
    }
  }
  return found;
}

/** One step of `memo`: a call begins, ends, or is answered from the cache. */
export function SearchStep({ trace, step }: { readonly trace: SearchTrace; readonly step: number }): JSX.Element {
  const { n, k, frames, callsWithoutCache } = trace;
  const frame: Frame | undefined = frames[step - 1];
  const { stack, cache, hits, misses } = replay(frames.slice(0, step));
  const calls = frames.filter(({ kind }) => kind !== "return").length;
  // The caller's layer beside the one that it asks about.
  const upper = Math.min(k, (frame?.moves ?? k) + 1);
  const caller = stack.find(({ moves }) => moves === upper);

  const layer = (moves: number): JSX.Element => {
    const marked = frame?.moves === moves ? frame : moves === upper ? caller : undefined;
    return (
      <LayerPicture
        title="Cache"
        note={`for ${moves} move${moves === 1 ? "" : "s"} left`}
        n={n}
        valueAt={(row, column) => cache.get(callOf({ ...frames[0], moves, row, column }))}
        focus={marked && [marked.row, marked.column]}
        focusKind={marked === frame ? frame?.kind : "waiting"}
        leaps={caller && moves < upper ? { from: [caller.row, caller.column], lost: "0" } : undefined}
      />
    );
  };

  return (
    <>
      <div class="layers">
        {layer(upper)}
        {upper > 0 && (
          <span class="flow" aria-hidden="true">
            →
          </span>
        )}
        {upper > 0 && layer(upper - 1)}
      </div>
      <div id="working" class="formula" aria-live="polite">
        {frame ? (
          <span>
            <mark class={frame.kind}>{frame.kind}</mark> {callOf(frame)}
            {frame.kind === "miss" ? " is not in the cache, so the call begins." : ` = ${chanceText(frame.value)}`}
            {frame.kind === "hit" && ", straight from the cache."}
            {frame.kind === "return" && ", which goes into the cache."}
          </span>
        ) : (
          <span>The cache is empty. The search begins with {callOf(frames[0])}.</span>
        )}
      </div>
      <div class="search">
        <div>
          <h3>Call stack</h3>
          <ol id="stack" aria-label="Call stack, innermost first">
            {stack
              .slice(-MOST_CALLS_SHOWN)
              .toReversed()
              .map((call) => (
                <li key={call.moves}>{callOf(call)}</li>
              ))}
            {stack.length > MOST_CALLS_SHOWN && <li class="aside">and {stack.length - MOST_CALLS_SHOWN} more</li>}
            {stack.length === 0 && <li class="aside">empty</li>}
          </ol>
        </div>
        <div>
          <h3>Calls</h3>
          <dl id="calls" class="facts">
            <dt>Misses so far</dt>
            <dd>{countText(misses)}</dd>
            <dt>Hits so far</dt>
            <dd>{countText(hits)}</dd>
            <dt>In all, with the cache</dt>
            <dd>{countText(calls)}</dd>
            <dt>In all, with no cache</dt>
            <dd>{countText(callsWithoutCache)}</dd>
          </dl>
        </div>
      </div>
    </>
  );
}
