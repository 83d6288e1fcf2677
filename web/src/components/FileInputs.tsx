// Two ways to choose a file: a labelled field, and a button.
import { useAsyncAction } from "../hooks/useAsyncAction";
import { readTextFile } from "./EncodingDialog";
import { ErrorMessage } from "./forms";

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
        // Otherwise the same file could not be chosen again after it has been corrected.
        onClick={({ currentTarget }) => {
          currentTarget.value = "";
        }}
        onChange={({ currentTarget: { files } }) => files?.[0] && props.onFile(files[0])}
      />
    </label>
  );
}

export function FileButton(props: { label: string; onText: (text: string, file: File) => void }) {
  const { error, attempt } = useAsyncAction();
  async function readFile(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) await attempt(async () => props.onText(await readTextFile(file), file));
    input.value = ""; // This lets the same file be chosen again after it has been corrected.
  }
  return (
    <>
      <label class="button file-button">
        {props.label}
        <input type="file" onChange={(event) => readFile(event.currentTarget)} />
      </label>
      {error && <ErrorMessage text={error} />}
    </>
  );
}
