import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { csvLine, fieldsOf } from "../../engine/index.js";
import { Choice, JobStatus, useModule, useWidth } from "../parts/index.js";
import type { Page } from "../state/form.js";
import { canFall, timedWalk } from "../state/state.js";
import type { CurvePoint } from "../work/jobs.js";
import { useJob } from "../work/use-job.js";
import { Downloads, type Table } from "./downloads.js";
import { Mean } from "./mean.js";
import { fileNameOf, settingOf } from "./titles.js";

const COLUMNS = ["k", "value", "log10"];

function tableOf(points: CurvePoint[]): Table {
  const rows = points.map(({ moves, answer }) => csvLine(COLUMNS, { k: `${moves}`, ...fieldsOf(answer) }));
  return { lines: [COLUMNS.join(), ...rows], answers: points.map(({ answer }) => answer) };
}

export function Curve(page: Page): JSX.Element {
  const { state, isValid, change } = page;
  const curve = useJob("curve", isValid ? timedWalk(state) : undefined);
  const subject = canFall(state) ? "Survival" : "Return to the start";
  const title = `${subject}: ${settingOf(state, true)}`;
  const name = fileNameOf("curve", state, true);
  const [holder, width] = useWidth();
  const height = Math.min(340, Math.max(240, width / 2));
  const chart = useModule(() => import("./chart.js"));
  const busy = curve.busy || !chart;
  const points = busy || chart === "failed" ? undefined : curve.result;
  const job = chart === "failed" ? { busy, error: "it could not be loaded; reload the page" } : curve;

  useLayoutEffect(() => {
    // The old curve fades as a mere picture: a copy has no listeners, and so gives no old values.
    const old = busy ? (holder.current?.firstElementChild?.cloneNode(true) as Element | undefined) : undefined;
    old?.querySelector("[aria-label=tip]")?.remove();
    if (old) holder.current?.replaceChildren(old);
    if (busy || chart === "failed" || width === 0) return;
    if (points) holder.current?.replaceChildren(chart.draw(title, points, state, width, height));
    else holder.current?.replaceChildren();
  }, [points, busy, state.scale, width]);

  return (
    <section class="curve">
      <div class="heading">
        <h2>{subject}, move by move</h2>
        <Choice
          legend="Scale"
          options={{ linear: "Linear", log: "Logarithmic" }}
          value={state.scale}
          onChoose={(chosen) => change({ scale: chosen })}
        />
      </div>
      {canFall(state) && <Mean {...page} />}
      <div
        ref={holder}
        class="chart"
        style={{ height: `${height}px` }}
        role="img"
        aria-label={`Line chart of the chance against the number of moves. ${title}`}
        aria-busy={busy}
      />
      <JobStatus job={job} label="the curve" />
      <Downloads subject="curve" frame={holder} table={points && (() => tableOf(points))} name={name} />
    </section>
  );
}
