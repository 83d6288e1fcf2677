import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { call, useAttempt } from "../../../api/client";
import { Fault, FileButton, Form } from "../../../components/forms";
import { carriedOver, type Kinds } from "./columnCorrections";
import { ListReview, type Reading } from "./EntryListReview";

/**
 * A file is put into the field first, so that its names can be seen and a faulty line mended.
 * Nobody is entered before the organiser has seen how the columns were read.
 */
export function ListField(props: {
  label: string;
  verb: string;
  hint: string;
  text: string;
  onChange: (text: string) => void;
  onSubmit: (columns: string[]) => Promise<unknown>;
  children?: ComponentChildren;
}) {
  const { error, attempt } = useAttempt();
  const [read, setRead] = useState<{ text?: string; reading: Reading; corrected?: Kinds }>();
  const field = useRef<HTMLTextAreaElement>(null);
  // A change to the text may move its columns, so it has to be checked again.
  const reading = read?.text === props.text ? read.reading : undefined;

  async function check() {
    const { text } = props;
    const reading = await call<Reading>("POST", "/tournaments/entry-lists", { text });
    setRead((last) => ({
      text,
      reading,
      corrected:
        last?.corrected && carriedOver(last.reading.columns, last.corrected, reading.columns),
    }));
  }

  async function submit(columns: string[]) {
    await props.onSubmit(columns);
    props.onChange("");
    setRead(undefined);
  }

  function goBack() {
    setRead((last) => last && { ...last, text: undefined });
    field.current?.focus();
  }

  return (
    <div class="stack unprinted">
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
            onInput={(it) => props.onChange(it.currentTarget.value)}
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
        {error && <Fault text={error} />}
      </Form>
      {reading && (
        <ListReview
          text={props.text}
          first={reading}
          corrected={read?.corrected}
          onCorrect={(corrected) => setRead((last) => last && { ...last, corrected })}
          verb={props.verb}
          onConfirm={submit}
          onBack={goBack}
        />
      )}
    </div>
  );
}
