import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { api } from "../../../api/client";
import type { ColumnKind, EntryListReading } from "../../../api/types";
import { FileButton } from "../../../components/FileInputs";
import { ErrorMessage, Form } from "../../../components/forms";
import { useAsyncAction } from "../../../hooks/useAsyncAction";
import { type ColumnKinds, carryOverCorrections } from "./columnCorrections";
import { EntryListReview } from "./EntryListReview";

/**
 * A file is loaded into the field first, so that its names can be seen and a bad line corrected.
 * Nobody is entered until the organiser has seen how the columns were read.
 */
export function EntryListField(props: {
  label: string;
  submitLabel: string;
  hint: string;
  text: string;
  onChange: (text: string) => void;
  onSubmit: (columns: ColumnKind[]) => Promise<unknown>;
  children?: ComponentChildren;
}) {
  const { error, attempt } = useAsyncAction();
  const [checked, setChecked] = useState<{
    text?: string;
    reading: EntryListReading;
    corrected?: ColumnKinds;
  }>();
  const field = useRef<HTMLTextAreaElement>(null);
  // A change to the text may move its columns, so it has to be checked again.
  const reading = checked?.text === props.text ? checked.reading : undefined;

  async function check() {
    const { text } = props;
    const reading = await api.post("/tournaments/entry-lists", { body: { text } });
    setChecked((previous) => ({
      text,
      reading,
      corrected:
        previous?.corrected &&
        carryOverCorrections(previous.reading.columns, previous.corrected, reading.columns),
    }));
  }

  async function submit(columns: ColumnKind[]) {
    await props.onSubmit(columns);
    props.onChange("");
    setChecked(undefined);
  }

  function goBack() {
    setChecked((previous) => previous && { ...previous, text: undefined });
    field.current?.focus();
  }

  return (
    <div class="stack no-print">
      <Form class="stack entry-list" onSubmit={() => attempt(check)}>
        <label class="field">
          <span>{props.label}</span>
          <textarea
            ref={field}
            rows={props.text.split("\n").length > 4 ? 10 : 4}
            required
            spellcheck={false}
            wrap="off"
            value={props.text}
            onInput={(event) => props.onChange(event.currentTarget.value)}
          />
        </label>
        <small>{props.hint}</small>
        {props.children}
        <div class="row">
          <button type="submit" class={reading ? undefined : "primary"}>
            Check the list
          </button>
          <FileButton label="Open a CSV file" onText={props.onChange} />
        </div>
        {error && <ErrorMessage text={error} />}
      </Form>
      {reading && (
        <EntryListReview
          text={props.text}
          initialReading={reading}
          corrected={checked?.corrected}
          onCorrect={(corrected) =>
            setChecked((previous) => previous && { ...previous, corrected })
          }
          submitLabel={props.submitLabel}
          onConfirm={submit}
          onBack={goBack}
        />
      )}
    </div>
  );
}
