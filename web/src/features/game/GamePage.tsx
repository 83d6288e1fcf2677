// Connects to a game, and shows it once its state has arrived.
import { useEffect, useMemo, useState } from "preact/hooks";
import { api } from "../../api/client";
import { ensureSession } from "../../api/user";
import { PageError } from "../../components/PageError";
import { errorText } from "../../utils/errors";
import { fragmentParam } from "../../utils/helpers";
import { GameConnection } from "./connection";
import { GameView } from "./GameView";

export function GamePage({ id }: { id: string }) {
  const connection = useMemo(() => new GameConnection(id), [id]);
  const snapshot = connection.snapshot.value;
  // These are read once, since they are removed from the address after they have been used.
  const [seatToken] = useState(() => fragmentParam("seat"));
  const [invitation] = useState(() => fragmentParam("invite"));
  const [linkError, setLinkError] = useState("");

  async function claimSeat(token: string) {
    await ensureSession();
    await api.post("/games/{game}/holders", { path: { game: id }, body: { token } });
    history.replaceState(null, "", location.pathname);
    connection.restart();
  }

  useEffect(() => {
    connection.start();
    if (seatToken) claimSeat(seatToken).catch((error) => setLinkError(errorText(error)));
    return () => connection.stop();
  }, [connection]);

  const failure = snapshot.failure || linkError;
  if (failure) return <PageError reason={failure} />;
  if (!snapshot.state) {
    return (
      <p class="empty loading" role="status">
        {snapshot.lostAt ? "The server cannot be reached. Trying again…" : "Setting up the board…"}
      </p>
    );
  }
  return (
    <GameView
      connection={connection}
      snapshot={snapshot}
      state={snapshot.state}
      invitation={invitation}
    />
  );
}
