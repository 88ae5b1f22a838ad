import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { FIELDS, type Field } from "../state/fields.js";
import { type Change, changed, type State } from "../state/state.js";

export interface StateProps {
  readonly state: State;
  readonly change: Change;
}

interface Props extends StateProps {
  readonly name: keyof typeof FIELDS;
  readonly label: string;
  readonly hint?: string;
  readonly list?: string;
  readonly children?: ComponentChildren;
}

/** Typing "12" passes through "1", which would drag the start into a corner: so wait for a pause. */
const PAUSE_MILLISECONDS = 500;

/** A typed part of the state. Bad text stays in the field, with its explanation, and changes nothing. */
export function TextField({ name, label, hint, list, state, change, children }: Props): JSX.Element {
  const field: Field = FIELDS[name];
  const value = field.format(state);
  // `over` is the value that the text was typed over; when something else changes it, the text goes.
  const [draft, setDraft] = useState<{ text: string; over: string; pending?: boolean; error?: string }>();
  const typed = draft?.over === value ? draft : undefined;

  function commit(): void {
    if (!typed || !(typed.pending || typed.error)) return;
    try {
      const patch = field.parse(typed.text, state);
      const over = field.format(changed(state, patch));
      setDraft({ text: typed.text, over });
      if (over !== value) change(patch);
    } catch (error) {
      setDraft({ ...typed, pending: false, error: (error as Error).message });
    }
  }
  useEffect(() => setDraft((kept) => (kept?.over === value ? kept : undefined)), [value]);
  useEffect(() => {
    const timer = typed?.pending ? setTimeout(commit, PAUSE_MILLISECONDS) : undefined;
    return () => clearTimeout(timer);
  }, [typed, state]);

  return (
    <div class={`field field-${name}`}>
      <label for={name}>{label}</label>
      {children}
      <input
        id={name}
        type="text"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        list={list}
        placeholder={hint}
        value={typed?.text ?? value}
        aria-invalid={typed?.error !== undefined}
        aria-describedby={typed?.error && `${name}-error`}
        onInput={({ currentTarget }) => setDraft({ text: currentTarget.value, over: value, pending: true })}
        onBlur={commit}
        onKeyDown={({ key }) => key === "Enter" && commit()}
      />
      {typed?.error && (
        <p id={`${name}-error`} class="error" role="alert">
          {typed.error}
        </p>
      )}
    </div>
  );
}
