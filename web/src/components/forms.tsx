import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { useAttempt } from "../api/client";
import { textOf } from "../utils/files";

export const SIDES = [
  ["white", "White"],
  ["black", "Black"],
] as const;

export type Bind<T> = <K extends keyof T>(
  name: K,
) => { value: T[K]; onChange: (value: T[K]) => void };

/** Gives each field of a form its part of one object. */
export function binding<T>(values: T, onChange: (values: T) => void): Bind<T> {
  return (name) => ({
    value: values[name],
    onChange: (value) => onChange({ ...values, [name]: value }),
  });
}

export function Choice<T extends string>(props: {
  legend: string;
  value: T;
  options: readonly (readonly [T, string])[];
  onChange: (value: T) => void;
}) {
  const name = useId();
  return (
    <fieldset class="choice">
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

export function Field(props: {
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

export const GuestName = (props: { value: string; onChange: (name: string) => void }) => (
  <Field label="Your name" placeholder="Guest" maxLength={40} {...props} />
);

export function Select(props: {
  label: string;
  value: string;
  options: readonly (readonly [string, string])[];
  onChange: (value: string) => void;
}) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <select id={id} value={props.value} onChange={(it) => props.onChange(it.currentTarget.value)}>
        {props.options.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}

export function FileField(props: {
  label: string;
  disabled?: boolean;
  onFile: (file: File) => void;
}) {
  return (
    <label class="field">
      <span>{props.label}</span>
      <input
        type="file"
        disabled={props.disabled}
        // Or the same file could not be chosen again, once it is mended.
        onClick={({ currentTarget }) => {
          currentTarget.value = "";
        }}
        onChange={({ currentTarget: { files } }) => files?.[0] && props.onFile(files[0])}
      />
    </label>
  );
}

export function FileButton(props: { label: string; onText: (text: string, file: File) => void }) {
  const { error, attempt } = useAttempt();
  async function read(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) await attempt(async () => props.onText(await textOf(file), file));
    input.value = ""; // so that the same file can be chosen again, once it is mended
  }
  return (
    <>
      <label class="button file-button">
        {props.label}
        <input type="file" onChange={(it) => read(it.currentTarget)} />
      </label>
      {error && <Fault text={error} />}
    </>
  );
}

export function Check(props: {
  label: string;
  hint: string;
  value: boolean;
  onChange: (value: boolean) => void;
}) {
  return (
    <label class="check">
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

/** A form's button, with what came of pressing it. */
export function Submit(props: { label: string; error: string; done?: string | false }) {
  return (
    <div>
      <div class="row">
        <button type="submit" class="primary">
          {props.label}
        </button>
        <span role="status">{!props.error && props.done}</span>
      </div>
      <Fault text={props.error} />
    </div>
  );
}

export const Fault = ({ text }: { text?: string }) => (
  <p class="fault" role="alert">
    {text}
  </p>
);
