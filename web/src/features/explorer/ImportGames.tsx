// Adds the games in a PGN file to the collection.

import { api } from "../../api/client";
import type { ImportResult } from "../../api/types";
import { EncodingSelect } from "../../components/EncodingDialog";
import { FileField } from "../../components/FileInputs";
import { ErrorMessage } from "../../components/forms";
import { useAsyncAction } from "../../hooks/useAsyncAction";
import { pluralize } from "../../utils/format";

const MAX_IMPORT_BYTES = 64 * 1024 * 1024;
export type LastImport = ImportResult & { file: File };

export function ImportGames(props: {
  imported?: LastImport;
  onImport: (imported: LastImport) => void;
}) {
  const { busy, error, attempt } = useAsyncAction();
  const { imported } = props;
  const send = (file: File, encoding = "") =>
    attempt(async () => {
      if (file.size > MAX_IMPORT_BYTES)
        throw Error("For more than 64 MB, run: regence games import FILE");
      const reply = await api.post("/collection/imports", { query: { encoding }, file });
      const readAs = encoding ? { encoding, example: "" } : reply.read_as;
      props.onImport({ ...reply, file, read_as: readAs });
    });
  const corrected = imported?.corrected ? `, and corrected ${imported.corrected}` : "";
  return (
    <>
      <FileField label="Import a PGN file" disabled={busy} onFile={send} />
      <p role="status">
        {busy
          ? "Importing…"
          : imported &&
            `Added ${pluralize(imported.added, "game")}${corrected}; ${imported.duplicates} already there, ${imported.damaged} damaged.`}
      </p>
      {imported?.read_as && (
        <EncodingSelect
          readAs={imported.read_as}
          disabled={busy}
          onChoose={(encoding) => send(imported.file, encoding)}
        />
      )}
      <ErrorMessage text={error || imported?.issues.join(". ")} />
    </>
  );
}
