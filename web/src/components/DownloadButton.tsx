import { useAsyncAction } from "../hooks/useAsyncAction";
import { saveFetchedFile } from "../utils/files";
import { ErrorMessage } from "./forms";

export function DownloadButton(props: {
  fetchFile: () => Promise<Blob>;
  name: string;
  label: string;
}) {
  const { fetchFile, name, label } = props;
  const { error, attempt } = useAsyncAction();
  return (
    <>
      <button
        type="button"
        onClick={() => attempt(async () => saveFetchedFile(name, await fetchFile()))}
      >
        {label}
      </button>
      {error && <ErrorMessage text={error} />}
    </>
  );
}
