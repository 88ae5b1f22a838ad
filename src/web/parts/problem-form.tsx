import type { JSX } from "preact";
import type { Edge } from "../../index.js";
import { LARGEST_SIDE, MOST_MOVES, PIECE_NAMES } from "../../text/terms.js";
import { FIELDS, type Field } from "../state/fields.js";
import { PLAIN_RULES } from "../state/state.js";
import { type StateProps, TextField } from "./text-field.js";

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
const EDGE_NAMES: Record<Edge, string> = {
  fall: "ends the walk",
  stay: "leaves the piece in place",
  legal: "is never picked",
};

function SliderField({ name, label, state, change }: StateProps & { name: "n" | "k"; label: string }): JSX.Element {
  const field: Field = FIELDS[name];
  const [stops, value] = name === "n" ? [SIDES, BigInt(state.rows)] : [MOVES, state.moves];
  return (
    <TextField name={name} label={label} state={state} change={change}>
      <input
        type="range"
        aria-label={`${label}, slider`}
        aria-valuetext={field.format(state)}
        min={0}
        max={stops.length - 1}
        value={stops.findIndex((stop) => stop >= value)}
        onInput={({ currentTarget }) => change(field.parse(`${stops[currentTarget.valueAsNumber]}`, state))}
      />
    </TextField>
  );
}

export function ProblemForm(props: StateProps): JSX.Element {
  return (
    <div class="problem">
      <SliderField name="n" label={props.state.rows === props.state.columns ? "Board size n" : "Rows n"} {...props} />
      <SliderField name="k" label="Moves k" {...props} />
      <div class="pair">
        <TextField name="row" label="Start row" {...props} />
        <TextField name="column" label="Start column" {...props} />
      </div>
    </div>
  );
}

export function RulesForm(props: StateProps): JSX.Element {
  const { state, change } = props;
  return (
    <div class="rules">
      <div class="pair">
        <TextField name="piece" label="Piece" list="pieces" hint="king, 3,4, king+knight" {...props} />
        <TextField name="width" label="Columns" {...props} />
      </div>
      <datalist id="pieces">
        {[...PIECE_NAMES, "king+knight"].map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <div class="field">
        <label for="edge">A leap off the board</label>
        <select
          id="edge"
          value={state.edge}
          onChange={({ currentTarget }) => change({ edge: currentTarget.value as Edge })}
        >
          {Object.entries(EDGE_NAMES).map(([rule, meaning]) => (
            <option key={rule} value={rule}>
              {meaning} ({rule})
            </option>
          ))}
        </select>
      </div>
      <TextField name="holes" label="Holes" hint="2,3 4,4 or e4" {...props} />
      <p class="aside">
        Pieces: {PIECE_NAMES.join(", ")}, a leaper such as 3,4, or a union with +. Shift-click a square, or press H on
        it, to make it a hole.
      </p>
      <button type="button" onClick={() => change({ ...PLAIN_RULES, columns: state.rows })}>
        Back to the plain knight
      </button>
    </div>
  );
}
