// The survival curve as a picture. Plot is most of the page's weight, so this file is loaded after the answer.
import { dot, gridY, line, plot, pointerX, ruleX, text, tip } from "@observablehq/plot";
import { formatNumber } from "../../engine/index.js";
import { wholeText } from "../parts/notation.js";
import type { State } from "../state/state.js";
import type { CurvePoint } from "../work/jobs.js";
import { wrapped } from "./titles.js";

/** Pixels, for the title's bold 13 px letters in the widest common font. */
const LETTER_WIDTH = 8.2;
const LINE_HEIGHT = 15;

/** One notation for all the ticks of an axis that ends at `end`. */
function tickText(value: number, end: number): string {
  return Math.abs(end) < 1e6 || value === 0
    ? `${value}`
    : Number(value.toPrecision(3)).toExponential().replace("+", "");
}

const tipText = ({ moves, answer }: CurvePoint): string => `k = ${wholeText(moves)}\n${formatNumber(answer, 6)}`;

export function draw(title: string, all: CurvePoint[], state: State, width: number, height: number): Element {
  const [current, logarithmic] = [state.moves, state.scale === "log"];
  // The logarithms are plotted as they are: a log scale would need values that have underflowed.
  const y = ({ answer }: CurvePoint): number => (logarithmic ? answer.log10 : answer.value);
  const x = ({ moves }: CurvePoint): number => Number(moves);
  const k = Number(current);
  const points = all.filter((point) => Number.isFinite(y(point)));
  const marked = all.filter(({ moves }) => moves === current);
  const lowest = Math.floor(Math.min(-1, ...points.map(y)));
  const power = (log10: number): string => (Number.isInteger(log10) ? `10^${tickText(log10, lowest)}` : "");
  const ticks = logarithmic ? Math.min(5, -lowest) : 5;
  const last = x(all[all.length - 1]);
  const lines = wrapped(title, width / LETTER_WIDTH);
  const marginLeft = logarithmic ? 30 + 7 * Math.max(6, power(lowest).length) : 44;
  const marginTop = 35 + LINE_HEIGHT * lines.length;
  const textAnchor = k === last ? "end" : "middle";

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
      tickFormat: (moves) => tickText(moves, last),
    },
    y: {
      label: null,
      domain: logarithmic ? [lowest, 0] : [0, 1],
      ticks,
      tickSize: 0,
      tickFormat: logarithmic ? power : String,
    },
    marks: [
      text([lines.join("\n")], {
        frameAnchor: "top-left",
        dx: -marginLeft,
        dy: 4 - marginTop,
        lineHeight: LINE_HEIGHT / 13,
        fontWeight: 600,
      }),
      gridY({ ticks }),
      ruleX([k], { strokeDasharray: "3 4", strokeOpacity: 0.6 }),
      text([`k = ${wholeText(current)}`], { x: [k], frameAnchor: "top", dy: -20, textAnchor, fontWeight: 600 }),
      line(points, { x, y, stroke: "var(--accent)", strokeWidth: 2.5 }),
      dot(points.length <= 41 ? points : [], { x, y, r: 3, fill: "var(--accent)" }),
      dot(marked, { x, y, r: 6, fill: "var(--mark)", stroke: "var(--paper)", strokeWidth: 2 }),
      tip(points, pointerX({ x, y, fill: "var(--card)", title: tipText })),
    ],
  });
  // As an attribute, so that a download keeps it.
  chart.setAttribute("font-size", "13");
  // The holder carries the label; Plot's own labels sit on elements that may not have one.
  chart.setAttribute("aria-hidden", "true");
  return chart;
}
