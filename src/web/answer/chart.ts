// The survival curve as a picture. Plot is most of the page's weight, so this file is loaded after the answer.
import { dot, gridY, line, plot, pointerX, ruleX, text, tip } from "@observablehq/plot";
import { formatNumber, formatWhole } from "../../engine/index.js";
import type { CurvePoint } from "../work/jobs.js";
import { wrapped } from "./titles.js";

/** Pixels, for the title's bold 13 px letters in the widest common font. */
const [LETTER, LINE] = [8.2, 15];

/** One notation for all the ticks of an axis that ends at `end`. */
const ticksUpTo =
  (end: number) =>
  (value: number): string =>
    Math.abs(end) < 1e6 || value === 0 ? `${value}` : Number(value.toPrecision(3)).toExponential().replace("+", "");

export function draw(
  title: string,
  all: CurvePoint[],
  current: bigint,
  logarithmic: boolean,
  [width, height]: readonly number[],
): Element {
  // The logarithms are plotted as they are: a log scale would need values that have underflowed.
  const y = ({ answer }: CurvePoint): number => (logarithmic ? answer.log10 : answer.value);
  const [k, x] = [Number(current), ({ moves }: CurvePoint): number => Number(moves)];
  const points = all.filter((point) => Number.isFinite(y(point)));
  const marked = all.filter(({ moves }) => moves === current);
  const lowest = Math.floor(Math.min(-1, ...points.map(y)));
  const power = (log10: number): string => (Number.isInteger(log10) ? `10^${ticksUpTo(lowest)(log10)}` : "");
  const ticks = logarithmic ? Math.min(5, -lowest) : 5;
  const last = x(all[all.length - 1]);
  const lines = wrapped(title, width / LETTER);
  const marginLeft = logarithmic ? 30 + 7 * Math.max(6, power(lowest).length) : 44;
  const marginTop = 35 + LINE * lines.length;

  const chart = plot({
    width,
    height,
    marginLeft,
    marginTop,
    marginRight: 24,
    marginBottom: 44,
    x: {
      label: "moves k",
      labelArrow: "none",
      domain: [0, last],
      ticks: Math.min(10, width / 90),
      tickFormat: ticksUpTo(last),
    },
    y: {
      label: null,
      domain: logarithmic ? [lowest, 0] : [0, 1],
      ticks,
      tickSize: 0,
      tickFormat: logarithmic ? power : ticksUpTo(1),
    },
    marks: [
      text([lines.join("\n")], {
        frameAnchor: "top-left",
        dx: -marginLeft,
        dy: 4 - marginTop,
        lineHeight: LINE / 13,
        fontWeight: 600,
      }),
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
