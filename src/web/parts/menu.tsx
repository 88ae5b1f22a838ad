import type { JSX } from "preact";
import { FieldError } from "./text-field.js";

interface Props<Value extends string> {
  readonly name: string;
  readonly label: string;
  readonly options: readonly (readonly [value: Value, words: string])[];
  readonly value: string;
  readonly error?: string;
  readonly onChoose: (value: Value) => void;
}

export function Menu<Value extends string>(props: Props<Value>): JSX.Element {
  const { name, label, options, value, error, onChoose } = props;
  return (
    <div class="field">
      <label for={name}>{label}</label>
      <select
        id={name}
        value={value}
        aria-invalid={error !== undefined}
        aria-describedby={error && `${name}-error`}
        onChange={({ currentTarget }) => onChoose(options[currentTarget.selectedIndex][0])}
      >
        {options.map(([option, words]) => (
          <option key={option} value={option}>
            {words}
          </option>
        ))}
      </select>
      {error && <FieldError name={name} error={error} />}
    </div>
  );
}
