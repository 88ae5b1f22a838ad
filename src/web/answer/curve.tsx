import { dot, gridY, line, plot, pointerX, ruleX, text, tip } from "@observablehq/plot";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { formatNumber } from "../../text/format.js";
import { Choice } from "../parts/choice.js";
import { JobStatus } from "../parts/job-status.js";
import type { StateProps } from "../parts/text-field.js";
import { walkQuery } from "../state/state.js";
import type { CurvePoint } from "../work/jobs.js";
import { useJob } from "../work/use-job.js";

export function Curve({ state, change }: StateProps): JSX.Element {
  const { moves, start, scale } = state;
  const curve = useJob("curve", { ...walkQuery(state), moves, from: start });
  const mean = useJob("mean", { ...walkQuery(state), from: start });
  const holder = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(Math.floor(entry.contentRect.width)));
    observer.observe(holder.current as Element);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    if (curve.busy || width === 0) return;
    holder.current?.replaceChildren(
      ...(curve.result ? [draw(curve.result, Number(moves), scale === "log", width)] : []),
    );
  }, [curve.result, curve.busy, scale, width]);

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
        hidden={curve.error !== undefined}
        role="img"
        aria-label="Line chart of the chance of survival against the number of moves"
        aria-busy={curve.busy}
      />
      <JobStatus job={curve} label="the curve" />
    </section>
  );
}

const brief = (value: number): string =>
  Math.abs(value) < 1e5 ? `${value}` : Number(value.toPrecision(3)).toExponential().replace("+", "");

function draw(all: CurvePoint[], k: number, logarithmic: boolean, width: number): Element {
  // The logarithms are plotted as they are: a log scale would need values that have underflowed.
  const y = ({ answer }: CurvePoint): number => (logarithmic ? answer.log10 : answer.value);
  const points = all.filter((point) => Number.isFinite(y(point)));
  const marked = all.filter(({ moves }) => moves === k);
  const lowest = Math.floor(Math.min(-1, ...points.map(y)));
  const power = (log10: number): string =>
    !Number.isInteger(log10) ? "" : log10 === 0 ? "1" : log10 > -1e5 ? `1e${log10}` : `10^${brief(log10)}`;
  const ticks = logarithmic ? Math.min(5, -lowest) : 5;
  const last = all[all.length - 1].moves;

  const chart = plot({
    width,
    height: Math.min(340, Math.max(240, width / 2)),
    marginLeft: logarithmic ? 30 + 7 * Math.min(9, power(lowest).length) : 44,
    marginTop: 30,
    marginRight: 24,
    marginBottom: 44,
    style: { fontSize: "13px", fontFamily: "inherit" },
    x: { label: "moves k", labelArrow: "none", domain: [0, last], ticks: Math.min(10, width / 90), tickFormat: brief },
    y: {
      label: null,
      domain: logarithmic ? [lowest, 0] : [0, 1],
      ticks,
      tickSize: 0,
      tickFormat: logarithmic ? power : brief,
    },
    marks: [
      gridY({ ticks }),
      ruleX([k], { strokeDasharray: "3 4", strokeOpacity: 0.6 }),
      text([k], {
        x: (moves) => moves,
        frameAnchor: "top",
        dy: -20,
        dx: k === last ? -14 : 0,
        text: (moves) => `k = ${brief(moves)}`,
        fontWeight: 600,
      }),
      line(points, { x: "moves", y, stroke: "var(--accent)", strokeWidth: 2.5 }),
      dot(points.length <= 41 ? points : [], { x: "moves", y, r: 3, fill: "var(--accent)" }),
      dot(marked, { x: "moves", y, r: 6, fill: "var(--mark)", stroke: "var(--paper)", strokeWidth: 2 }),
      tip(
        points,
        pointerX({
          x: "moves",
          y,
          fill: "var(--card)",
          title: ({ moves, answer }) => `k = ${brief(moves)}\n${formatNumber(answer, 6)}`,
        }),
      ),
    ],
  });
  // The holder carries the label; Plot's own labels sit on elements that may not have one.
  chart.setAttribute("aria-hidden", "true");
  return chart;
}
