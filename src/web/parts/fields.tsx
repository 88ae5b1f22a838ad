// A control with its label and its error.
import type { ComponentChildren, JSX } from "preact";
import type { FieldName, Page } from "../state/form.js";

interface Props {
  readonly name: string;
  readonly label: string;
  readonly error?: string;
  readonly children?: ComponentChildren;
}

interface TextProps extends Props, Page {
  readonly name: FieldName;
  readonly hint?: string;
  readonly list?: string;
}

interface MenuProps<Value extends string> extends Props {
  readonly options: readonly (readonly [value: Value, words: string])[];
  readonly value: string;
  readonly onChoose: (value: Value) => void;
}

function linksOf(name: string, error: string | undefined): Record<string, string | boolean | undefined> {
  return { id: name, "aria-invalid": error !== undefined, "aria-describedby": error && `${name}-error` };
}

const Field = ({ name, label, error, length, children }: Props & { readonly length?: number }): JSX.Element => (
  <div class={`field field-${name}`} style={{ "--length": length }}>
    <label for={name}>{label}</label>
    {children}
    {error && <Fault id={`${name}-error`} text={error} />}
  </div>
);

export const Fault = ({ id, text }: { readonly id?: string; readonly text: string }): JSX.Element => (
  <p id={id} class="error" role="alert">
    {text}
  </p>
);

export const TextField = ({ name, label, hint, list, form, errors, change, children }: TextProps): JSX.Element => (
  <Field name={name} label={label} error={errors[name]} length={form[name].length}>
    {children}
    <input
      {...linksOf(name, errors[name])}
      type="text"
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      list={list}
      placeholder={hint}
      value={form[name]}
      onInput={({ currentTarget }) => change({ [name]: currentTarget.value })}
    />
  </Field>
);

export const Menu = <Value extends string>({ options, value, onChoose, ...field }: MenuProps<Value>): JSX.Element => (
  <Field {...field}>
    <select
      {...linksOf(field.name, field.error)}
      value={value}
      onChange={({ currentTarget }) => onChoose(currentTarget.value as Value)}
    >
      {options.map(([option, words]) => (
        <option key={option} value={option}>
          {words}
        </option>
      ))}
    </select>
  </Field>
);
