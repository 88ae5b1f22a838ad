// The address of a state. Links that people have saved must keep opening: see docs/explorer.md.
import { shown } from "../../text/terms.js";
import { FIELDS, type Field } from "./fields.js";
import { changed, DEFAULTS, type State } from "./state.js";

const ALWAYS_WRITTEN = ["n", "k", "row", "column"];
const fields: [string, Field][] = Object.entries(FIELDS);

export interface Link {
  readonly state: State;
  /** What was wrong with each parameter that had to be left out. */
  readonly faults: readonly string[];
}

/** Parameters of other names are ignored: mail programs and networks add their own. */
export function readLink(search: string): Link {
  const parameters = new URLSearchParams(search);
  const faults: string[] = [];
  let state = DEFAULTS;
  for (const [name, field] of fields) {
    const [text, ...others] = new Set(parameters.getAll(name));
    if (text === undefined) continue;
    try {
      if (others.length > 0) throw new RangeError(`it is given twice, as ${shown(text)} and ${shown(others[0])}`);
      state = changed(state, field.parse(text, state));
    } catch (error) {
      const { message } = error as Error;
      faults.push(message.split(" ", 3).includes(name) ? message : `${name}: ${message}`);
    }
  }
  return { state, faults };
}

export function writeLink(state: State): string {
  const implied = { ...DEFAULTS, columns: state.rows };
  const written = fields.filter(
    ([name, field]) => ALWAYS_WRITTEN.includes(name) || field.format(state) !== field.format(implied),
  );
  return `?${new URLSearchParams(written.map(([name, field]) => [name, field.format(state)]))}`.replaceAll("%2C", ",");
}
