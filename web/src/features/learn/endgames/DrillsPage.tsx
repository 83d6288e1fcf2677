// The list of drills, with the progress that was made in this browser.

import type { DrillSummary } from "../../../api/types";
import { useGet } from "../../../api/useQuery";
import { ErrorMessage } from "../../../components/forms";
import { useTitle } from "../../../hooks/useTitle";
import { LearnTabs } from "../LearnTabs";
import { drillProgress, progressText, savedAttempt } from "./progress";

export function DrillsPage() {
  useTitle("Endgames");
  const { data: drills = [], error } = useGet("/endgames");
  const next = drills.find(({ id }) => !drillProgress.value[id]);
  return (
    <div class="list-page learning">
      <LearnTabs current="endgames" />
      <h1>Endgames</h1>
      <p class="lead">Learn each method, and then practise it against perfect play.</p>
      {next && (
        <a class="button primary" href={drillLink(next)}>
          {next === drills[0] ? "Begin" : "Continue"}: {next.title}
        </a>
      )}
      {error && <ErrorMessage text={error} />}
      {[...new Set(drills.map(({ part }) => part))].map((part) => (
        <section key={part}>
          <h2>{part}</h2>
          <div class="lessons">
            {drills
              .filter((drill) => drill.part === part)
              .map((drill) => (
                <DrillLink key={drill.id} drill={drill} />
              ))}
          </div>
        </section>
      ))}
    </div>
  );
}

/** Someone who has already practised a drill goes straight back to the board. */
function drillLink({ id }: DrillSummary): string {
  const hasBegun = drillProgress.value[id] || savedAttempt(id).get();
  return `/endgames/${id}${hasBegun ? "/practice" : ""}`;
}

function DrillLink({ drill }: { drill: DrillSummary }) {
  const progress = progressText(drill.id);
  return (
    <a class="button" href={drillLink(drill)}>
      <span>
        {drill.title}{" "}
        {progress && (
          <span role="img" aria-label="Done">
            ✓
          </span>
        )}
      </span>
      <small>{drill.summary}</small>
      {progress && <small>{progress}</small>}
    </a>
  );
}
