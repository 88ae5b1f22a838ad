// The address of a state. Links that people have saved must keep opening: see docs/explorer.md.
import { shown } from "../../engine/index.js";
import { FIELD_NAMES, type FieldName, formOf, readForm } from "./form.js";
import { DEFAULTS, type State } from "./state.js";

/** A written link opens with its format and closes with end=1, so that a cut anywhere shows. */
const FORMAT = "2";
const ALWAYS_WRITTEN: readonly FieldName[] = ["n", "k", "row", "column"];
const ALIASES = new Map([
  ["col", "column"],
  ["c", "column"],
  ["r", "row"],
  ["moves", "k"],
  ["hole", "holes"],
]);
/** What mail programs and networks add. */
const TRACKING = /^(utm_\w+|\w*clid|mc_\w+|_\w+|igshid|ref|ref_\w+|si|source|trk)$/;

/** Undoes what a link suffers when it is pasted into a page, or into another link. */
function unescaped(search: string): URLSearchParams {
  const once = search.includes("=") ? search : [...new URLSearchParams(search).keys()].join("&");
  // A link at the end of a sentence takes its punctuation along.
  return new URLSearchParams(
    once.replace(/&(amp(;|%3B))+/gi, "&").replace(/(?<=&end=1|=[a-z]+)([.;:!?)\]]|%22|%27|%3E)+$|(?<=&end=1),$/i, ""),
  );
}

/** `faults` are the ways in which the page may differ from what the link meant. */
export function readLink(search: string): { state: State; faults: string[] } {
  const given = new Map<string, Set<string>>();
  for (const [key, text] of unescaped(search)) {
    const name = ALIASES.get(key.toLowerCase()) ?? key.toLowerCase();
    if (!TRACKING.test(name)) given.set(name, (given.get(name) ?? new Set<string>()).add(text));
  }
  const texts = (name: FieldName): string[] => [...(given.get(name) ?? [])];
  const form = Object.fromEntries(
    FIELD_NAMES.flatMap((name) => (texts(name).length === 1 ? [[name, texts(name)[0]]] : [])),
  );
  const { state, errors } = readForm(form, true);

  const faults = FIELD_NAMES.flatMap((name) => {
    const [text, other] = texts(name);
    if (other !== undefined) return `${name} is given twice, as ${shown(text)} and ${shown(other)}`;
    if (text === "" && name !== "holes") return `${name} has no value`;
    return name in errors ? `for ${name}, the default is used: ${errors[name]}` : [];
  });
  const unknown = [...given.keys()].filter((name) => ![...FIELD_NAMES, "v", "end"].includes(name));
  if (unknown.length > 0) faults.push(`the page has no setting ${unknown.slice(0, 5).map(shown).join(" or ")}`);
  const lost = ALWAYS_WRITTEN.filter((name) => !given.has(name));
  const [lastName, lastText] = [...unescaped(search)].filter(([name]) => !TRACKING.test(name)).at(-1) ?? [];
  if (given.has("v") && !given.get("end")?.has("1")) faults.push("its end is missing, so it has been cut off");
  else if (given.has("end") && !given.has("v")) faults.push("its start is missing, so it may have lost settings");
  else if (given.has("v") && !given.get("v")?.has(FORMAT)) faults.push("it was made by a later version of this page");
  else if (given.has("v") && lost.length > 0) faults.push(`it has lost ${lost.join(" and ")}, and may have lost more`);
  else if (search.endsWith("&") || (lastName === "holes" && lastText === "") || /[ +]$/.test(lastText ?? ""))
    faults.push("it ends in the middle of a setting, and may have been cut off");
  return { state, faults };
}

export function writeLink(state: State): string {
  const form = formOf(state);
  const implied = formOf(DEFAULTS);
  const written = FIELD_NAMES.filter((name) => ALWAYS_WRITTEN.includes(name) || form[name] !== implied[name]);
  const fields = new URLSearchParams(written.map((name) => [name, form[name]]));
  return `?v=${FORMAT}&${fields}&end=1`.replaceAll("%2C", ",").replaceAll("%3A", ":");
}
