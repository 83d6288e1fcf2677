import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { call, useAttempt } from "../api";
import { Fault, FileButton, Form } from "../parts/fields";
import { carriedOver, type Kinds } from "./ListCorrections";
import { ListReview, type Reading } from "./ListReview";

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
  const [file, setFile] = useState<File>();
  const [encoding, setEncoding] = useState("");
  const [read, setRead] = useState<{ text?: string; reading: Reading; corrected?: Kinds }>();
  const field = useRef<HTMLTextAreaElement>(null);
  // A change to the text may move its columns, so it has to be checked again.
  const reading = read?.text === props.text ? read.reading : undefined;

  async function reread(chosen: string) {
    setEncoding(chosen);
    if (file && chosen) props.onChange(new TextDecoder(chosen).decode(await file.arrayBuffer()));
  }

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
    setFile(undefined);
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
        {file && /\P{ASCII}/u.test(props.text) && (
          <select
            aria-label="The file’s script"
            value={encoding}
            onChange={(it) => reread(it.currentTarget.value)}
          >
            <option value="">If the names look wrong, choose their script…</option>
            {Object.entries(ENCODINGS).map(([name, script]) => (
              <option key={name} value={name}>
                {script}
              </option>
            ))}
          </select>
        )}
        {props.children}
        <div class="row">
          <button type="submit" class={reading ? undefined : "primary"}>
            Check the list
          </button>
          <FileButton
            label="Open a CSV file"
            onText={(text, opened) => {
              props.onChange(text);
              setFile(opened);
              setEncoding("");
            }}
          />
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

const ENCODINGS = {
  "utf-8": "Unicode",
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "windows-1257": "Baltic",
  gbk: "Simplified Chinese",
  big5: "Traditional Chinese",
  shift_jis: "Japanese",
  "euc-kr": "Korean",
  macintosh: "Old Mac",
};
