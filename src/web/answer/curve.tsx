import { dot, gridY, line, plot, pointerX, ruleX, text, tip } from "@observablehq/plot";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { formatNumber, formatWhole } from "../../text/format.js";
import { csvLine, fieldsOf } from "../../text/records.js";
import { Choice } from "../parts/choice.js";
import { Downloads } from "../parts/downloads.js";
import { JobStatus } from "../parts/job-status.js";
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
  const points = curve.busy ? undefined : curve.result;

  useLayoutEffect(() => {
    if (curve.busy || width === 0) return;
    holder.current?.replaceChildren(...(points ? [draw(points, moves, scale === "log", width)] : []));
  }, [points, curve.busy, scale, width]);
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
        aria-busy={curve.busy}
      />
      <JobStatus job={curve} label="the curve" />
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

const brief = (value: number): string =>
  Math.abs(value) < 1e5 ? `${value}` : Number(value.toPrecision(3)).toExponential().replace("+", "");

function draw(all: CurvePoint[], current: bigint, logarithmic: boolean, width: number): Element {
  // The logarithms are plotted as they are: a log scale would need values that have underflowed.
  const y = ({ answer }: CurvePoint): number => (logarithmic ? answer.log10 : answer.value);
  const [k, x] = [Number(current), ({ moves }: CurvePoint): number => Number(moves)];
  const points = all.filter((point) => Number.isFinite(y(point)));
  const marked = all.filter(({ moves }) => moves === current);
  const lowest = Math.floor(Math.min(-1, ...points.map(y)));
  const power = (log10: number): string =>
    !Number.isInteger(log10) ? "" : log10 === 0 ? "1" : log10 > -1e5 ? `1e${log10}` : `10^${brief(log10)}`;
  const ticks = logarithmic ? Math.min(5, -lowest) : 5;
  const last = x(all[all.length - 1]);

  const chart = plot({
    width,
    height: heightFor(width),
    marginLeft: logarithmic ? 30 + 7 * Math.min(9, power(lowest).length) : 44,
    marginTop: 30,
    marginRight: 24,
    marginBottom: 44,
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
        textAnchor: k === last ? "end" : "middle",
        text: () => `k = ${formatWhole(current)}`,
        fontWeight: 600,
      }),
      line(points, { x, y, stroke: "var(--accent)", strokeWidth: 2.5 }),
      dot(points.length <= 41 ? points : [], { x, y, r: 3, fill: "var(--accent)" }),
      dot(marked, { x, y, r: 6, fill: "var(--mark)", stroke: "var(--paper)", strokeWidth: 2 }),
      tip(
        points,
        pointerX({
          x,
          y,
          fill: "var(--card)",
          title: ({ moves, answer }) => `k = ${formatWhole(moves)}\n${formatNumber(answer, 6)}`,
        }),
      ),
    ],
  });
  // The holder carries the label; Plot's own labels sit on elements that may not have one.
  // As an attribute, so that a download keeps it.
  chart.setAttribute("font-size", "13");
  chart.setAttribute("aria-hidden", "true");
  return chart;
}
