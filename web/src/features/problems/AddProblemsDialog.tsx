// Adds a collection of problems from a file, or finds mates in games.

import { useState } from "preact/hooks";
import { api } from "../../api/client";
import { Dialog } from "../../components/Dialog";
import { readTextFile } from "../../components/EncodingDialog";
import { FileField } from "../../components/FileInputs";
import { ErrorMessage } from "../../components/forms";
import { useAsyncAction } from "../../hooks/useAsyncAction";
import { pluralize } from "../../utils/format";
import { addCollection, problemCollections } from "./collections";
import { openFirstProblem } from "./currentProblem";

export function AddProblemsDialog({ onClose }: { onClose: () => void }) {
  const { busy, error, attempt } = useAsyncAction();
  const [report, setReport] = useState<{ text: string; issues: string[] }>();

  const add = (route: "collections" | "mates", file?: File) =>
    attempt(async () => {
      setReport(undefined);
      if (file && file.size > 950_000)
        throw Error(
          "That file is too large for the browser. The commands “regence solve” and “regence mine” accept any size.",
        );
      const text = file && (await readTextFile(file));
      const { problems, issues } = await (route === "mates"
        ? api.post("/problems/mates", { body: { text } })
        : api.post("/problems/collections", { body: { text: text ?? "" } }));
      const name =
        route === "mates" ? `Mates from ${file?.name ?? "your games"}` : (file?.name ?? "");
      if (problems.length) {
        addCollection({ name, problems });
        openFirstProblem({ name, problems });
      }
      const nothingFound =
        route === "mates"
          ? "No mate in two or three with a single solution was found."
          : "No problem was found.";
      const storageIssues = problemCollections.isSaved
        ? []
        : ["This browser has no room to keep them. Remove a collection."];
      setReport({
        text: problems.length ? `Added ${pluralize(problems.length, "problem")}.` : nothingFound,
        issues: [...storageIssues, ...issues],
      });
    });

  const renderFileField = (label: string, route: "collections" | "mates") => (
    <FileField label={label} disabled={busy} onFile={(file) => add(route, file)} />
  );
  return (
    <Dialog title="More problems" onClose={onClose}>
      {renderFileField("A collection, from Olive or Popeye, or in EPD", "collections")}
      {renderFileField("Mates from a PGN file", "mates")}
      <button type="button" aria-disabled={busy} onClick={() => add("mates")}>
        Mates from your games here
      </button>
      <p role="status">{busy ? "Looking…" : report?.text}</p>
      {Boolean(report?.issues.length) && (
        <details class="skipped">
          <summary>{report?.issues.length} left out</summary>
          <ul>
            {report?.issues.slice(0, 200).map((issue, index) => (
              <li key={index}>{issue}</li>
            ))}
          </ul>
        </details>
      )}
      <ErrorMessage text={error} />
    </Dialog>
  );
}
