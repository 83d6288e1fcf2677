// Reads a text file. If it is not Unicode, the user is asked to check its encoding.

import { render } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { DetectedEncoding, FileText } from "../api/types";
import { useAsyncAction } from "../hooks/useAsyncAction";
import { Dialog } from "./Dialog";

const MAX_FILE_BYTES = 1 << 20;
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

/** Rejects if the server cannot be reached, or if the user closes the dialog. */
export async function readTextFile(file: File): Promise<string> {
  // Every page refuses a file of this size, and gives its own advice.
  if (file.size > MAX_FILE_BYTES) return file.text();
  const first = await api.post("/texts", { file });
  if (!first.read_as) return first.text;
  const container = document.body.appendChild(document.createElement("div"));
  const text = await new Promise<string | undefined>((resolve) =>
    render(<EncodingDialog file={file} first={first} onDone={resolve} />, container),
  );
  render(null, container);
  container.remove();
  if (text === undefined) throw Error("The file was not opened.");
  return text;
}

function EncodingDialog(props: { file: File; first: FileText; onDone: (text?: string) => void }) {
  const [decoded, setDecoded] = useState(props.first);
  const { busy, error, attempt } = useAsyncAction();
  const readAgain = (encoding: string) =>
    attempt(async () =>
      setDecoded(await api.post("/texts", { query: { encoding }, file: props.file })),
    );
  return (
    <Dialog title="Do the names look right?" onClose={() => props.onDone()}>
      <div class="stack">
        {decoded.read_as && (
          <EncodingSelect readAs={decoded.read_as} disabled={busy} onChoose={readAgain} />
        )}
        {error && <p role="alert">{error}</p>}
        <button
          type="button"
          class="primary"
          disabled={busy}
          onClick={() => props.onDone(decoded.text)}
        >
          Open the file
        </button>
      </div>
    </Dialog>
  );
}

export function EncodingSelect(props: {
  readAs: DetectedEncoding;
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
        {Object.entries(ENCODINGS).map(([name, label]) => (
          <option key={name} value={name}>
            {label}
          </option>
        ))}
      </select>
    </>
  );
}
