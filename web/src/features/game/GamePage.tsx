import { useEffect, useMemo, useState } from "preact/hooks";
import { becomeKnown, call } from "../../api/client";
import { Missing } from "../../components/NotFound";
import { useCell } from "../../storage/storedSignal";
import { Connection } from "./connection";
import { Table } from "./GameView";

export function GamePage({ id }: { id: string }) {
  const connection = useMemo(() => new Connection(id), [id]);
  const snapshot = useCell(connection.snapshot);
  // Secrets travel after the #, which no server or link preview is sent.
  const [link] = useState(() => new URLSearchParams(location.hash.slice(1)));
  const [badLink, setBadLink] = useState("");

  useEffect(() => {
    connection.start();
    const token = link.get("seat");
    if (token) {
      becomeKnown()
        .then(() => call("POST", `/games/${id}/holders`, { token }))
        .then(() => {
          history.replaceState(null, "", location.pathname);
          connection.restart();
        })
        .catch((error: Error) => setBadLink(error.message));
    }
    return () => connection.stop();
  }, [connection]);

  const failure = snapshot.failure || badLink;
  if (failure) return <Missing reason={failure} />;
  if (!snapshot.state) {
    return (
      <p class="empty loading" role="status">
        {snapshot.lostAt ? "The server cannot be reached. Trying again…" : "Setting up the board…"}
      </p>
    );
  }
  return (
    <Table
      connection={connection}
      snapshot={snapshot}
      state={snapshot.state}
      invitation={link.get("invite")}
    />
  );
}
