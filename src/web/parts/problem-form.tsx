import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { EDGES, type Edge, formatWhole, LARGEST_SIDE, MOST_MOVES, PIECE_NAMES } from "../../engine/index.js";
import { type Form, type Page, PLAIN_RULES, readForm } from "../state/form.js";
import { usualEdge } from "../state/state.js";
import { Menu } from "./menu.js";
import { TextField } from "./text-field.js";

/** A slider's stops: every number up to `dense`, then 1, 2 and 5 times the powers of ten. */
function stopsUpTo(first: number, dense: number, last: bigint): bigint[] {
  const round = Array.from({ length: 19 }, (_, power) =>
    [1n, 2n, 5n].map((digit) => digit * 10n ** BigInt(power)),
  ).flat();
  return [
    ...Array.from({ length: dense - first + 1 }, (_, i) => BigInt(first + i)),
    ...round.filter((stop) => stop > dense && stop <= last),
  ];
}

const SIDES = stopsUpTo(1, 30, BigInt(LARGEST_SIDE));
const MOVES = stopsUpTo(0, 60, MOST_MOVES);
const EDGE_MEANINGS: Record<Edge, string> = {
  fall: "ends the walk",
  stay: "leaves the piece in place",
  legal: "is never picked",
};

function SliderField({ name, label, ...page }: Page & { name: "n" | "k"; label: string }): JSX.Element {
  // By its own field alone, so that it can be dragged while another is in error.
  const { state, errors } = readForm({ [name]: page.form[name] });
  const { rows, moves } = name in errors ? page.state : state;
  const [stops, value] = name === "n" ? [SIDES, BigInt(rows)] : [MOVES, moves];
  // A board that shrinks takes the start along, and gives it back as it grows again.
  const start = useRef({ wanted: [""], given: [""] });
  function startOn(side: bigint): Partial<Form> {
    const { row, column, width } = page.form;
    const now = [row, column];
    const wanted = now.map((text, i) => (text === start.current.given[i] ? start.current.wanted[i] : text));
    const given = wanted.map((text, i) =>
      /^\s*\d+\s*$/.test(text) && BigInt(text) >= side && (i === 0 || width.trim() === "") ? `${side - 1n}` : text,
    );
    start.current = { wanted, given };
    return { row: given[0], column: given[1] };
  }
  const slideTo = (stop: bigint): void =>
    page.change({ [name]: formatWhole(stop), ...(name === "n" && startOn(stop)) });
  return (
    <TextField {...page} name={name} label={label}>
      <input
        type="range"
        aria-label={`${label}, slider`}
        aria-valuetext={formatWhole(value)}
        min={0}
        max={stops.length - 1}
        value={stops.findIndex((stop) => stop >= value)}
        onInput={({ currentTarget }) => slideTo(stops[currentTarget.valueAsNumber])}
      />
    </TextField>
  );
}

export function ProblemForm(page: Page): JSX.Element {
  return (
    <div class="problem">
      <SliderField {...page} name="n" label={page.form.width.trim() === "" ? "Board size n" : "Rows n"} />
      <SliderField {...page} name="k" label="Moves k" />
      <div class="pair">
        <TextField {...page} name="row" label="Start row" />
        <TextField {...page} name="column" label="Start column" />
      </div>
    </div>
  );
}

export function RulesForm(page: Page): JSX.Element {
  const { form, errors, change } = page;
  const usual = usualEdge(readForm({ piece: form.piece }).state.piece);
  return (
    <div class="rules">
      <div class="pair">
        <TextField {...page} name="piece" label="Piece" list="pieces" hint="rook, 3,4, king+knight" />
        <TextField {...page} name="width" label="Columns" hint="as many as rows" />
      </div>
      <datalist id="pieces">
        {[...PIECE_NAMES, "king+knight"].map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <Menu
        name="edge"
        label="A leap off the board"
        options={EDGES.map((edge) => [edge, `${EDGE_MEANINGS[edge]} (${edge})`])}
        value={form.edge || usual}
        error={errors.edge}
        onChoose={(edge) => change({ edge: edge === usual ? "" : edge })}
      />
      <TextField {...page} name="holes" label="Holes" hint="2,3 4,4 or e4 or c3:f6" />
      <p class="aside">Pieces: {PIECE_NAMES.join(", ")}, a leaper such as 3,4, or a union with +.</p>
      <button type="button" onClick={() => change(PLAIN_RULES)}>
        Back to the plain knight
      </button>
    </div>
  );
}
