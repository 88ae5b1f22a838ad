import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { formatNumber } from "../../text/format.js";
import { csvLine, fieldsOf } from "../../text/records.js";
import { Choice } from "../parts/choice.js";
import { Downloads } from "../parts/downloads.js";
import { JobStatus } from "../parts/job-status.js";
import { useModule } from "../parts/use-module.js";
import { useWidth } from "../parts/use-width.js";
import type { Page } from "../state/form.js";
import { walkQuery } from "../state/state.js";
import type { CurvePoint } from "../work/jobs.js";
import { useJob } from "../work/use-job.js";

export function Curve({ state, sound, change }: Page): JSX.Element {
  const { rows, columns, moves, start, scale } = state;
  const curve = useJob("curve", sound ? { ...walkQuery(state), moves, from: start } : undefined);
  const mean = useJob("mean", sound ? { ...walkQuery(state), from: start } : undefined);
  const [holder, width] = useWidth();
  const chart = useModule(() => import("./chart.js"));
  const busy = curve.busy || !chart;
  const points = busy || chart === "failed" ? undefined : curve.result;

  useLayoutEffect(() => {
    if (busy || chart === "failed" || width === 0) return;
    holder.current?.replaceChildren(
      ...(points ? [chart.draw(points, moves, scale === "log", [width, heightFor(width)])] : []),
    );
  }, [points, busy, scale, width]);
  const lines = (all: CurvePoint[]): string[] => [
    "k,value,log10",
    ...all.map(({ moves, answer }) => csvLine(["k", "value", "log10"], { k: `${moves}`, ...fieldsOf(answer) })),
  ];

  return (
    <section class="curve">
      <div class="heading">
        <h2>Survival, move by move</h2>
        <Choice
          legend="Scale"
          options={{ linear: "Linear", log: "Logarithmic" }}
          value={scale}
          onChoose={(chosen) => change({ scale: chosen })}
        />
      </div>
      <p id="mean" aria-busy={mean.busy}>
        {mean.result?.reason && `The mean time until it falls is infinite: ${mean.result.reason}.`}
        {mean.result && !mean.result.reason && (
          <>
            Mean number of moves until it falls: <strong>{formatNumber(mean.result, 7)}</strong>
          </>
        )}
      </p>
      <JobStatus job={mean} label="the mean" />
      <div
        ref={holder}
        class="chart"
        style={{ height: `${heightFor(width)}px` }}
        role="img"
        aria-label="Line chart of the chance of survival against the number of moves"
        aria-busy={busy}
      />
      <JobStatus
        job={chart === "failed" ? { busy, error: "it could not be loaded; reload the page" } : curve}
        label="the curve"
      />
      <Downloads
        subject="curve"
        frame={holder}
        lines={points && (() => lines(points))}
        name={`knightwalk-curve-${rows}x${columns}`}
      />
    </section>
  );
}

const heightFor = (width: number): number => Math.min(340, Math.max(240, width / 2));
