// For the server's owner: the offer to build a missing table, and the progress of a build.

import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { TableBuildState } from "../../api/types";
import { useGet } from "../../api/useQuery";
import { ErrorMessage } from "../../components/forms";
import { useAsyncAction } from "../../hooks/useAsyncAction";
import { describeWork, formatBytes, formatDuration } from "./wording";

export function TableBuild(props: { missing: string | null; onBuilt: () => void }) {
  const { missing } = props;
  const status = useGet("/owner/tablebase/build", { pollSeconds: 1 });
  const { busy, error, attempt } = useAsyncAction();
  // The answer to a click is shown at once, until a later poll replaces it.
  const [answer, setAnswer] = useState<TableBuildState>();
  useEffect(() => setAnswer(undefined), [status.data]);
  const build = answer ?? status.data;
  useEffect(() => {
    if (missing && build?.state === "done") props.onBuilt();
  }, [build?.state]);
  const send = (request: () => Promise<TableBuildState>) =>
    attempt(async () => setAnswer(await request()));

  if (build?.state === "running") {
    const { ending, fraction, tables, tables_done: done } = build;
    return (
      <div class="table-build">
        <p>
          Building {ending}: {Math.floor(100 * fraction)}%
          {tables > 1 && `, table ${Math.min(done + 1, tables)} of ${tables}`}. It goes on if you
          leave this page.
          {missing && missing !== ending && ` You can build ${missing} afterwards.`}
        </p>
        <progress aria-label={`Progress of ${ending}`} value={fraction || undefined} />
        <button type="button" onClick={() => send(() => api.delete("/owner/tablebase/build"))}>
          {busy ? "Stopping…" : "Stop"}
        </button>
        <ErrorMessage text={error || status.error} />
      </div>
    );
  }
  if (!missing || !build) return null;
  const isUnfinished = build.ending === missing && build.state !== "done";
  return (
    <Offer
      key={missing}
      ending={missing}
      stoppedAt={isUnfinished ? build.fraction : undefined}
      isStarting={busy}
      error={error || (isUnfinished ? build.problem?.detail : undefined)}
      onStart={() => send(() => api.put("/owner/tablebase/build", { body: { ending: missing } }))}
    />
  );
}

function Offer(props: {
  ending: string;
  /** The fraction that an unfinished build has done. */
  stoppedAt?: number;
  isStarting: boolean;
  error?: string;
  onStart: () => void;
}) {
  const { ending, stoppedAt } = props;
  const { data: plan, error } = useGet("/owner/tablebase/plans/{name}", { path: { name: ending } });
  if (!plan) return <p>{error ?? `A table that ${ending} needs is missing.`}</p>;
  const { seconds, memory, disk, machine_memory: allMemory, free_disk: freeDisk } = plan;
  const warnings = [
    freeDisk !== null && freeDisk < disk && `The disk has only ${formatBytes(freeDisk)} free.`,
    allMemory < memory && `This computer has only ${formatBytes(allMemory)} of memory.`,
    props.error,
  ];
  const label = stoppedAt === undefined ? "Build the table" : "Continue the build";
  return (
    <div class="table-build">
      <p>
        {describeWork(ending, plan.tables, stoppedAt)} takes about{" "}
        <strong>{formatDuration(seconds)}</strong>, <strong>{formatBytes(memory)}</strong> of memory
        and <strong>{formatBytes(disk)}</strong> of disk.
      </p>
      <button type="button" onClick={props.onStart}>
        {props.isStarting ? "Starting…" : label}
      </button>
      <ErrorMessage text={warnings.filter(Boolean).join(" ")} />
    </div>
  );
}
