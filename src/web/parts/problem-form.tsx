import type { JSX } from "preact";
import { EDGES, type Edge, LARGEST_SIDE, MOST_MOVES, PIECE_NAMES } from "../../engine/index.js";
import { type Page, PLAIN_RULES, readForm } from "../state/form.js";
import { usualEdge } from "../state/state.js";
import { Button } from "./button.js";
import { Menu, TextField } from "./fields.js";
import { wholeText } from "./notation.js";

/** A slider's stops: every number up to `dense`, then 1, 2 and 5 times the powers of ten. */
function stopsUpTo(first: number, dense: number, last: bigint): bigint[] {
  const stops = Array.from({ length: dense - first + 1 }, (_, i) => BigInt(first + i));
  for (let power = 10n; power <= last; power *= 10n)
    stops.push(...[power, 2n * power, 5n * power].filter((stop) => stop > dense && stop <= last));
  return stops;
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
  const stops = name === "n" ? SIDES : MOVES;
  const value = name === "n" ? rows : moves;
  return (
    <TextField {...page} name={name} label={label}>
      <input
        type="range"
        aria-label={`${label}, slider`}
        aria-valuetext={wholeText(value)}
        max={stops.length - 1}
        value={stops.findIndex((stop) => stop >= value)}
        onInput={({ currentTarget }) => page.change({ [name]: wholeText(stops[currentTarget.valueAsNumber]) })}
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
      <Button label="Back to the plain knight" onPress={() => change(PLAIN_RULES)} />
    </div>
  );
}
