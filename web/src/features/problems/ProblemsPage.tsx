// Chooses a problem to solve, from the classics, a collection or one's own games.
import { useEffect, useState } from "preact/hooks";
import { call, useAttempt } from "../../api/client";
import { useTitle } from "../../app/navigation";
import { Dialog } from "../../components/Dialog";
import { Fault, FileField } from "../../components/forms";
import { Notice, noteRemoval, type Removal, UndoNotice } from "../../components/Notice";
import { Cell, useCell } from "../../storage/storedSignal";
import { author } from "../../storage/userData";
import { textOf } from "../../utils/files";
import { counted } from "../../utils/format";
import {
  CLASSICS,
  keyOf,
  type Posed,
  removeProblem,
  removeShelf,
  shelve,
  shelves,
  solved,
} from "./collections";
import { locate, opened, openFirstOf, openProblem } from "./currentProblem";
import { Solving } from "./ProblemBoard";

/** They can be undone, the latest first, until the page is closed or another person signs in. */
const removals = new Cell<Removal[]>([]);
author.follow(() => removals.set([]));

export function Problems() {
  useTitle("Problems");
  const all = [CLASSICS, ...useCell(shelves)];
  const [at, done] = [useCell(opened), new Set(useCell(solved))];
  const [isAdding, setAdding] = useState(false);
  const { shelf, place, problem } = locate(at);
  const isGone = at.key !== undefined && (at.key !== keyOf(problem) || at.shelf !== shelf.name);
  const open = (place: number) => openProblem({ shelf: shelf.name, place });
  // A new tab takes the last place as its own.
  useEffect(() => {
    if (!opened.value.key) openProblem(opened.value);
  }, []);

  function removed(what: string, putBack: () => void) {
    open(place);
    noteRemoval(removals, `${what} is removed.`, () => {
      putBack();
      openProblem({ shelf: shelf.name, place, key: keyOf(problem) });
    });
  }
  return (
    <>
      <Solving
        key={keyOf(problem)}
        problem={problem}
        onNext={shelf.problems[place + 1] && (() => open(place + 1))}
      >
        <div class="shelf">
          <select
            aria-label="Collection"
            value={shelf.name}
            onChange={(event) => openProblem({ shelf: event.currentTarget.value, place: 0 })}
          >
            {all.map(({ name, problems }) => (
              <option key={name} value={name}>
                {name} ({problems.filter((it) => done.has(keyOf(it))).length} of {problems.length}{" "}
                solved)
              </option>
            ))}
          </select>
          <select
            aria-label="Problem"
            value={place}
            onChange={(event) => open(Number(event.currentTarget.value))}
          >
            {shelf.problems.map((it, number) => (
              <option key={number} value={number}>
                {number + 1}. {done.has(keyOf(it)) && "✓ "}
                {it.stipulation} {it.title}
              </option>
            ))}
          </select>
          <div class="row">
            <button type="button" onClick={() => setAdding(true)}>
              More problems
            </button>
            <a class="button" href="/problems/test">
              Test your own
            </a>
            {shelf !== CLASSICS && shelf.problems.length > 1 && (
              <button
                type="button"
                class="plain"
                onClick={() =>
                  removed(`Problem ${place + 1} of “${shelf.name}”`, removeProblem(shelf, place))
                }
              >
                Remove problem
              </button>
            )}
            {shelf !== CLASSICS && (
              <button
                type="button"
                class="plain"
                onClick={() => removed(`“${shelf.name}”`, removeShelf(shelf))}
              >
                Remove collection
              </button>
            )}
          </div>
          {isGone && (
            <Notice text="The problem that was open here is no longer in its collection, so another is shown." />
          )}
          <UndoNotice removals={removals} />
          {!shelves.isStored && (
            <Notice text="This browser has no room to keep your problems. Remove a collection." />
          )}
        </div>
      </Solving>
      {isAdding && <Adding onClose={() => setAdding(false)} />}
    </>
  );
}

function Adding({ onClose }: { onClose: () => void }) {
  const { busy, error, attempt } = useAttempt();
  const [report, setReport] = useState<{ text: string; issues: string[] }>();

  const add = (route: "collections" | "mates", file?: File) =>
    attempt(async () => {
      setReport(undefined);
      if (file && file.size > 950_000)
        throw Error(
          "That is too large for the browser. The commands regence solve and regence mine take any size.",
        );
      const body = file ? { text: await textOf(file) } : {};
      const { problems, issues } = await call<{ problems: Posed[]; issues: string[] }>(
        "POST",
        `/problems/${route}`,
        body,
      );
      const name =
        route === "mates" ? `Mates from ${file?.name ?? "your games"}` : (file?.name ?? "");
      if (problems.length) {
        shelve({ name, problems });
        openFirstOf({ name, problems });
      }
      const none =
        route === "mates"
          ? "No mate in two or three with one key was found."
          : "No problem was found.";
      const unkept = shelves.isStored
        ? []
        : ["This browser has no room to keep them. Remove a collection."];
      setReport({
        text: problems.length ? `Added ${counted(problems.length, "problem")}.` : none,
        issues: [...unkept, ...issues],
      });
    });

  const picker = (label: string, route: "collections" | "mates") => (
    <FileField label={label} disabled={busy} onFile={(file) => add(route, file)} />
  );
  return (
    <Dialog title="More problems" onClose={onClose}>
      {picker("A collection, from Olive or Popeye, or in EPD", "collections")}
      {picker("Mates from a PGN file", "mates")}
      <button type="button" aria-disabled={busy} onClick={() => add("mates")}>
        Mates from your games here
      </button>
      <p role="status">{busy ? "Looking…" : report?.text}</p>
      {Boolean(report?.issues.length) && (
        <details class="skipped">
          <summary>{report?.issues.length} left out</summary>
          <ul>
            {report?.issues.slice(0, 200).map((issue, place) => (
              <li key={place}>{issue}</li>
            ))}
          </ul>
        </details>
      )}
      <Fault text={error} />
    </Dialog>
  );
}
