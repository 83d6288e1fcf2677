// The text of a file, and the choice of its encoding when it is not Unicode.
import { render } from "preact";
import { useState } from "preact/hooks";
import { call, useAttempt } from "../api/client";
import { Dialog } from "./Dialog";

export interface ReadAs {
  encoding: string;
  /** A name as it was read. */
  example: string;
}

interface FileText {
  text: string;
  read_as: ReadAs | null;
}

const LARGEST = 1 << 20;
const ENCODINGS: Record<string, string> = {
  cp1252: "Western European (Windows-1252)",
  cp1250: "Central European (Windows-1250)",
  cp1251: "Cyrillic (Windows-1251)",
  cp1253: "Greek (Windows-1253)",
  cp1254: "Turkish (Windows-1254)",
  cp1255: "Hebrew (Windows-1255)",
  cp1256: "Arabic (Windows-1256)",
  cp1257: "Baltic (Windows-1257)",
  gb18030: "Simplified Chinese (GBK)",
  big5hkscs: "Traditional Chinese (Big5)",
  cp949: "Korean (EUC-KR)",
  cp932: "Japanese (Shift-JIS)",
  cp1258: "Vietnamese (Windows-1258)",
  cp874: "Thai (Windows-874)",
  "iso8859-2": "Central European (ISO 8859-2)",
  "koi8-r": "Cyrillic (KOI8-R)",
  cp866: "Cyrillic (DOS)",
  cp850: "Western European (DOS)",
  "mac-roman": "Western European (old Mac)",
  "utf-8": "Unicode (UTF-8)",
};

/** It fails if the server cannot be reached, or the person closes the question. */
export async function textOf(file: File): Promise<string> {
  // Every page refuses so much text, and says in its own words what to do.
  if (file.size > LARGEST) return file.text();
  const first = await call<FileText>("POST", "/texts", file);
  if (!first.read_as) return first.text;
  const place = document.body.appendChild(document.createElement("div"));
  const text = await new Promise<string | undefined>((resolve) =>
    render(<Question file={file} first={first} onDone={resolve} />, place),
  );
  render(null, place);
  place.remove();
  if (text === undefined) throw Error("The file was not opened.");
  return text;
}

function Question(props: { file: File; first: FileText; onDone: (text?: string) => void }) {
  const [read, setRead] = useState(props.first);
  const { busy, error, attempt } = useAttempt();
  const readAgain = (encoding: string) =>
    attempt(async () =>
      setRead(await call<FileText>("POST", `/texts?encoding=${encoding}`, props.file)),
    );
  return (
    <Dialog title="Do the names look right?" onClose={() => props.onDone()}>
      <div class="stack">
        {read.read_as && (
          <EncodingChoice readAs={read.read_as} disabled={busy} onChoose={readAgain} />
        )}
        {error && <p role="alert">{error}</p>}
        <button
          type="button"
          class="primary"
          disabled={busy}
          onClick={() => props.onDone(read.text)}
        >
          Open the file
        </button>
      </div>
    </Dialog>
  );
}

export function EncodingChoice(props: {
  readAs: ReadAs;
  disabled: boolean;
  onChoose: (encoding: string) => void;
}) {
  const { encoding, example } = props.readAs;
  return (
    <>
      <p aria-live="polite">
        This file is not Unicode. It is read as {ENCODINGS[encoding] ?? encoding}
        {example && (
          <>
            , which gives “<bdi>{example}</bdi>”
          </>
        )}
        .
      </p>
      <select
        aria-label="Another encoding"
        value=""
        disabled={props.disabled}
        onChange={({ currentTarget: { value } }) => value && props.onChoose(value)}
      >
        <option value="">Choose another encoding…</option>
        {Object.entries(ENCODINGS).map(([name, words]) => (
          <option key={name} value={name}>
            {words}
          </option>
        ))}
      </select>
    </>
  );
}
