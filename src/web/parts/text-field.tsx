import type { ComponentChildren, JSX } from "preact";
import type { FieldName, Page } from "../state/form.js";

interface Props extends Page {
  readonly name: FieldName;
  readonly label: string;
  readonly hint?: string;
  readonly list?: string;
  readonly children?: ComponentChildren;
}

export function TextField({ name, label, hint, list, form, errors, change, children }: Props): JSX.Element {
  return (
    <div class={`field field-${name}`} style={{ "--length": form[name].length }}>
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
        value={form[name]}
        aria-invalid={name in errors}
        aria-describedby={errors[name] && `${name}-error`}
        onInput={({ currentTarget }) => change({ [name]: currentTarget.value })}
      />
      {errors[name] && <FieldError name={name} error={errors[name]} />}
    </div>
  );
}

export function FieldError({ name, error }: { readonly name: string; readonly error: string }): JSX.Element {
  return (
    <div id={`${name}-error`} class="error" role="alert">
      {error}
    </div>
  );
}
