// Loads the game, study or position that the address names, and shows it on the analysis board.

import { useEffect, useState } from "preact/hooks";
import { PageError } from "../../components/PageError";
import { dataOwner } from "../../storage/userData";
import { AnalysisBoard } from "./AnalysisBoard";
import { draftId, tabDraftId } from "./drafts";
import { hrefWithoutDraftId, type LoadedAnalysis, loadAnalysis } from "./loadAnalysis";

export function AnalysisPage({ url }: { url: URL }) {
  const owner = dataOwner.value;
  const [loaded, setLoaded] = useState<{
    url: URL;
    owner: string;
    found: LoadedAnalysis | Error;
  }>();
  useEffect(() => {
    let isActive = true;
    const show = (found: LoadedAnalysis | Error) => isActive && setLoaded({ url, owner, found });
    loadAnalysis(url).then((found) => {
      // The tab now remembers its draft, so the address no longer needs the draft's id. The
      // exception is a draft of an older revision, which opens only when the address asks for it.
      if (
        isActive &&
        url.searchParams.has("kept") &&
        found.latestRevision === found.study?.revision
      ) {
        tabDraftId(found.draft.key).set(draftId(found.draft));
        history.replaceState(history.state, "", hrefWithoutDraftId(url));
      }
      show(found);
    }, show);
    return () => {
      isActive = false;
    };
  }, [url, owner]);
  const found = loaded?.url === url && loaded.owner === owner ? loaded.found : undefined;
  if (found instanceof Error) return <PageError reason={found.message} />;
  if (found) return <AnalysisBoard {...found} query={url.searchParams} />;
  return (
    <p class="empty loading" role="status">
      Setting up the board…
    </p>
  );
}
