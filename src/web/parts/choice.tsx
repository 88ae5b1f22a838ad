import type { JSX } from "preact";

interface Props<Value extends string> {
  readonly legend: string;
  readonly options: Record<Value, string>;
  readonly value: Value;
  readonly onChoose: (value: Value) => void;
}

/** A row of radio buttons, drawn as one switch. */
export function Choice<Value extends string>({ legend, options, value, onChoose }: Props<Value>): JSX.Element {
  return (
    <fieldset class="choice">
      <legend class="unseen">{legend}</legend>
      {(Object.keys(options) as Value[]).map((option) => (
        <label key={option}>
          <input type="radio" name={legend} checked={option === value} onChange={() => onChoose(option)} />
          <span>{options[option]}</span>
        </label>
      ))}
    </fieldset>
  );
}
