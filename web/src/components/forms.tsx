// Form fields, each with its label.

import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";

export const COLOR_OPTIONS = [
  ["white", "White"],
  ["black", "Black"],
] as const;

export type Bind<T> = <K extends keyof T>(
  name: K,
) => { value: T[K]; onChange: (value: T[K]) => void };

/** Returns a function that gives a field the `value` and `onChange` for one property of an object. */
export function bindFields<T>(values: T, onChange: (values: T) => void): Bind<T> {
  return (name) => ({
    value: values[name],
    onChange: (value) => onChange({ ...values, [name]: value }),
  });
}

export function RadioGroup<T extends string>(props: {
  legend: string;
  value: T;
  options: readonly (readonly [T, string])[];
  onChange: (value: T) => void;
}) {
  const name = useId();
  return (
    <fieldset class="radio-group">
      <legend>{props.legend}</legend>
      {props.options.map(([value, label]) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
          />
          <span>{label}</span>
        </label>
      ))}
    </fieldset>
  );
}

export function TextField(props: {
  label: string;
  value: string;
  onChange: (value: string) => void;
  hint?: string;
  type?: "text" | "password" | "email" | "number" | "date";
  autocomplete?: string;
  placeholder?: string;
  maxLength?: number;
  min?: number;
  required?: boolean;
}) {
  const { label, hint, onChange, type, ...rest } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        {...rest}
        type={(type ?? "text") as "text"}
        autocapitalize="none"
        spellcheck={false}
        aria-describedby={hint && `${id}-hint`}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export const GuestNameField = (props: { value: string; onChange: (name: string) => void }) => (
  <TextField label="Your name" placeholder="Guest" maxLength={40} {...props} />
);

export function Select<T extends string>(props: {
  label: string;
  value: T;
  options: readonly (readonly [T, string])[];
  onChange: (value: T) => void;
}) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <select
        id={id}
        value={props.value}
        onChange={(event) => props.onChange(event.currentTarget.value as T)}
      >
        {" "}
        {props.options.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Checkbox(props: {
  label: string;
  hint: string;
  value: boolean;
  onChange: (value: boolean) => void;
}) {
  return (
    <label class="checkbox">
      <input type="checkbox" checked={props.value} onChange={() => props.onChange(!props.value)} />
      <span>
        {props.label} <small>{props.hint}</small>
      </span>
    </label>
  );
}

export function Form(props: { onSubmit: () => void; class?: string; children: ComponentChildren }) {
  return (
    <form
      class={props.class ?? "stack"}
      onSubmit={(event) => {
        event.preventDefault();
        props.onSubmit();
      }}
    >
      {props.children}
    </form>
  );
}

/** A submit button, with a place for the message of success or failure. */
export function SubmitButton(props: { label: string; error: string; success?: string | false }) {
  return (
    <div>
      <div class="row">
        <button type="submit" class="primary">
          {props.label}
        </button>
        <span role="status">{!props.error && props.success}</span>
      </div>
      <ErrorMessage text={props.error} />
    </div>
  );
}

export const ErrorMessage = ({ text }: { text?: string }) => (
  <p class="error" role="alert">
    {text}
  </p>
);

/** It keeps the text as it was typed, so that "0." can go on to become "0.5". */
export function NumberField(props: {
  label: string;
  value: number | null;
  step?: string;
  onChange: (value: number | null) => void;
}) {
  const [typed, setTyped] = useState<string | null>(null);
  const parse = (text: string) => (text ? Number(text) : null);
  const isCurrent = typed !== null && (parse(typed) ?? 0) === (props.value ?? 0);
  return (
    <label class="field">
      <span>{props.label}</span>
      <input
        type="number"
        min="0"
        step={props.step}
        value={isCurrent ? typed : (props.value ?? "")}
        onInput={({ currentTarget: { value } }) => {
          setTyped(value);
          props.onChange(parse(value));
        }}
      />
    </label>
  );
}
