// Opens the analysis board on what an address names.
import { useEffect, useState } from "preact/hooks";
import { Missing } from "../../components/NotFound";
import { useCell } from "../../storage/storedSignal";
import { author } from "../../storage/userData";
import { Analysis } from "./AnalysisBoard";
import { chosenHere, idOf } from "./drafts";
import { type Found, find, hrefOf } from "./loadAnalysis";

export function AnalysisPage({ url }: { url: URL }) {
  const who = useCell(author);
  const [loaded, setLoaded] = useState<{ url: URL; who: string; found: Found | Error }>();
  useEffect(() => {
    let isWanted = true;
    const show = (found: Found | Error) => isWanted && setLoaded({ url, who, found });
    find(url).then((found) => {
      // From now on the tab knows its draft. Edits of an older version still need the address.
      if (isWanted && url.searchParams.has("kept") && found.latest === found.study?.revision) {
        chosenHere(found.opened.key).set(idOf(found.opened));
        history.replaceState(history.state, "", hrefOf(url));
      }
      show(found);
    }, show);
    return () => {
      isWanted = false;
    };
  }, [url, who]);
  const found = loaded?.url === url && loaded.who === who ? loaded.found : undefined;
  if (found instanceof Error) return <Missing reason={found.message} />;
  if (found) return <Analysis {...found} asked={url.searchParams} />;
  return (
    <p class="empty loading" role="status">
      Setting up the board…
    </p>
  );
}
