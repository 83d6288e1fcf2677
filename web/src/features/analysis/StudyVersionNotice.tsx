// Tells the reader of a study that it has changed on the server, and offers edits of older versions.
import { useEffect, useState } from "preact/hooks";
import { call, type Refusal } from "../../api/client";
import { go } from "../../app/navigation";
import { Notice, noteRemoval, onSingleTap, UndoNotice, useRemovals } from "../../components/Notice";
import { useOpenElsewhere } from "../../storage/openTabs";
import { useCell } from "../../storage/storedSignal";
import { chosenHere, type Draft, drafts, forget, idOf, keep, linkTo } from "./drafts";
import { type Source, studyKey } from "./loadAnalysis";
import { lineTo } from "./moveTree";
import type { Study } from "./replies";
import type { Work } from "./useTreeEditor";

const CHECK_EVERY = 5000; // ms

/** The latest revision of a study, or null once it is deleted; and a way to ask again now. */
export function useLatest(study?: Source, first?: number | null) {
  const [latest, setLatest] = useState(first);

  function check() {
    if (!study || latest === null || document.hidden) return;
    call<Study | null>("GET", `/studies/${study.id}?unless=${latest}`).then(
      (newer) => newer && setLatest(newer.revision),
      (refusal: Refusal) => refusal.status === 404 && setLatest(null),
    );
  }
  useEffect(() => {
    const timer = setInterval(check, CHECK_EVERY);
    document.addEventListener("visibilitychange", check);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", check);
    };
  }, [latest]);
  return [latest, check] as const;
}

export function stateOf(study: Source, latest: number | null | undefined, work: Work): string {
  if (latest === null) return "Deleted";
  if (work.isChanged) return "Not saved";
  return latest === study.revision ? "Saved" : "Older version";
}

export function Versions(props: { study: Source; latest?: number | null; work: Work }) {
  const { study, latest, work } = props;
  const all = useCell(drafts);
  const removals = useRemovals();
  const isOpenElsewhere = useOpenElsewhere();
  if (latest === null) {
    return <Notice text="This study has been deleted. To keep it, save it as a new study." />;
  }
  if (latest !== study.revision) {
    const show = () => go(`/study/${study.id}`, { moves: lineTo(work.sheet, work.node).moves });
    const kept = work.isChanged ? " Your changes to this one stay in this browser." : "";
    return (
      <Notice text={`This study has a newer version.${kept}`}>
        <button type="button" onClick={show}>
          Show it
        </button>
      </Notice>
    );
  }
  const isAside = ({ key }: Draft) =>
    key.startsWith(studyKey(study.id)) && key !== studyKey(study.id, study.revision);
  const asides = all.filter(isAside);
  const closed = asides.filter((draft) => !isOpenElsewhere(idOf(draft)));
  const aside = closed.find((draft) => chosenHere(draft.key).get() === idOf(draft)) ?? closed[0];
  function discard(draft: Draft) {
    forget(idOf(draft));
    noteRemoval(removals, "Your earlier changes are discarded.", () => keep(draft));
  }
  return (
    <>
      {aside && (
        <Notice text="This is the latest version. Your unsaved changes to an earlier one are kept aside.">
          <a class="button" href={linkTo(aside)}>
            Open my changes
          </a>
          <button type="button" onClick={onSingleTap(() => discard(aside))}>
            Discard them
          </button>
        </Notice>
      )}
      {!aside && asides.length > 0 && (
        <Notice text="This is the latest version. Another tab has unsaved changes to an earlier one." />
      )}
      <UndoNotice removals={removals} />
    </>
  );
}
