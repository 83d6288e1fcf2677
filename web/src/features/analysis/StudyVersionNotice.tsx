// Says when a study has changed on the server, and offers any unsaved changes to older revisions.

import { useEffect, useState } from "preact/hooks";
import { api, hasStatus } from "../../api/client";
import { navigate } from "../../app/navigation";
import { Notice, recordRemoval, UndoNotice, useRemovals } from "../../components/Notice";
import { useIsOpenInOtherTab } from "../../storage/openTabs";
import { ignoringDoubleClick } from "../../utils/helpers";
import {
  type Draft,
  draftId,
  draftLink,
  drafts,
  removeDraft,
  saveDraft,
  tabDraftId,
} from "./drafts";
import { type StudyRef, studyKey } from "./loadAnalysis";
import { positionRequest } from "./moveTree";
import type { TreeEditor } from "./useTreeEditor";

const CHECK_INTERVAL_MS = 5000;

/** A study's latest revision, or null once it is deleted, and a function that checks it now. */
export function useLatestRevision(study?: StudyRef, initialRevision?: number | null) {
  const [latestRevision, setLatestRevision] = useState(initialRevision);

  function check() {
    if (!study || latestRevision === null || document.hidden) return;
    api.get("/studies/{id}", { path: { id: study.id }, query: { unless: latestRevision } }).then(
      (newer) => {
        if (newer) setLatestRevision(newer.revision);
      },
      (error) => {
        if (hasStatus(error, 404)) setLatestRevision(null);
      },
    );
  }
  useEffect(() => {
    const timer = setInterval(check, CHECK_INTERVAL_MS);
    document.addEventListener("visibilitychange", check);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", check);
    };
  }, [latestRevision]);
  return [latestRevision, check] as const;
}

export function saveStatusText(
  study: StudyRef,
  latestRevision: number | null | undefined,
  editor: TreeEditor,
): string {
  if (latestRevision === null) return "Deleted";
  if (editor.isChanged) return "Not saved";
  return latestRevision === study.revision ? "Saved" : "Older version";
}

export function StudyVersionNotice(props: {
  study: StudyRef;
  latestRevision?: number | null;
  editor: TreeEditor;
}) {
  const { study, latestRevision, editor } = props;
  const all = drafts.value;
  const removals = useRemovals();
  const isOpenElsewhere = useIsOpenInOtherTab();
  if (latestRevision === null) {
    return <Notice text="This study has been deleted. To keep it, save it as a new study." />;
  }
  if (latestRevision !== study.revision) {
    const show = () =>
      navigate(`/study/${study.id}`, {
        state: { moves: positionRequest(editor.moveTree, editor.node).moves },
      });
    const reassurance = editor.isChanged ? " Your changes to this one stay in this browser." : "";
    return (
      <Notice text={`This study has a newer version.${reassurance}`}>
        <button type="button" onClick={show}>
          Show it
        </button>
      </Notice>
    );
  }
  const isOfOlderRevision = ({ key }: Draft) =>
    key.startsWith(studyKey(study.id)) && key !== studyKey(study.id, study.revision);
  const olderDrafts = all.filter(isOfOlderRevision);
  const closed = olderDrafts.filter((draft) => !isOpenElsewhere(draftId(draft)));
  const offered =
    closed.find((draft) => tabDraftId(draft.key).get() === draftId(draft)) ?? closed[0];
  function discard(draft: Draft) {
    removeDraft(draftId(draft));
    recordRemoval(removals, "Your earlier changes are discarded.", () => saveDraft(draft));
  }
  return (
    <>
      {offered && (
        <Notice text="This is the latest version. You also have unsaved changes to an earlier one.">
          <a class="button" href={draftLink(offered)}>
            Open my changes
          </a>
          <button type="button" onClick={ignoringDoubleClick(() => discard(offered))}>
            Discard them
          </button>
        </Notice>
      )}
      {!offered && olderDrafts.length > 0 && (
        <Notice text="This is the latest version. Another tab has unsaved changes to an earlier one." />
      )}
      <UndoNotice removals={removals} />
    </>
  );
}
