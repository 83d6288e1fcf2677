// What a drill shows until its table of five pieces has been built.

import { useEffect } from "preact/hooks";
import { currentUser } from "../../../api/session";
import { TableBuild } from "../../tablebase/TableBuild";

const RETRY_MS = 10_000;

export function MissingTable(props: { ending: string; isBuilding: boolean; onRetry: () => void }) {
  const { ending, onRetry } = props;
  // A class that is waiting for its teacher's build goes on without a reload.
  useEffect(() => {
    const timer = setInterval(() => document.hidden || onRetry(), RETRY_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <div class="missing-table">
      <p>
        To play this ending perfectly, Regence must first work out all its positions. That is done
        only once.
      </p>
      {currentUser.value?.owner ? (
        <TableBuild missing={ending} onBuilt={onRetry} />
      ) : (
        <p role="status">
          {props.isBuilding
            ? "The table is being built now. The drill starts by itself when it is ready."
            : "Ask the server’s owner to open this page and build the table."}
        </p>
      )}
    </div>
  );
}
