// A game that has an empty seat, as its host sees it and as a visitor does.
import { useEffect, useState } from "preact/hooks";
import { becomeKnown, call, invitations, keepInvitation, me, useAttempt } from "../../api/client";
import type { Side, State } from "../../api/types";
import { go } from "../../app/navigation";
import { Fault, Form, GuestName } from "../../components/forms";
import { Share } from "../../components/ShareLink";
import { Rules } from "../../components/VariantRules";
import { useCell } from "../../storage/storedSignal";
import { capital, other } from "../../utils/format";
import type { Connection } from "./connection";

export function Invitation(props: {
  state: State;
  beside?: State;
  invitation: string | null;
  connection: Connection;
}) {
  return (
    <section class="invitation stack">
      {props.state.you ? !props.state.other && <Host {...props} /> : <Visitor {...props} />}
    </section>
  );
}

function Host({ state, connection }: { state: State; connection: Connection }) {
  const token = useCell(invitations).find(([game]) => game === state.id)?.[1];
  const { error, attempt } = useAttempt();
  useEffect(() => {
    if (token || state.status !== "inviting") return;
    attempt(async () => {
      const made = await call<{ token: string }>("POST", `/games/${state.id}/invitations`);
      keepInvitation(state.id, made.token);
    });
  }, []);
  const stay = state.speed === "correspondence" ? "" : " It is shown while this page is open.";
  return (
    <>
      <h2>{state.status === "inviting" ? "Invite your opponent" : "Waiting for an opponent"}</h2>
      {state.status === "inviting" ? (
        <p>The first person to accept plays you.</p>
      ) : (
        <p>Your seek is in the lobby.{stay}</p>
      )}
      {state.status === "seeking" && <Share path={`/game/${state.id}`} label="Link to the seek" />}
      {token && <Share path={`/game/${state.id}#invite=${token}`} label="Invitation link" />}
      <Cancel connection={connection} attempt={attempt} />
      <Fault text={error} />
    </>
  );
}

function seatInWords(state: State, beside: State): string {
  const side = location.hash.match(/side=(white|black)/)?.[1] as Side | undefined;
  if (!side) return "You would take the first empty seat.";
  const partner = beside[other(side)].name;
  return `You would have ${capital(side)} on board ${state.letter}${partner ? `, as the partner of ${partner}` : ""}.`;
}

function Visitor(props: Parameters<typeof Invitation>[0]) {
  const { state, invitation } = props;
  const person = useCell(me);
  const [name, setName] = useState(person?.name ?? "");
  const { error, attempt } = useAttempt();
  const host = state.white.name ?? state.black.name ?? "A player";

  async function accept() {
    await becomeKnown(person?.account ? undefined : name.trim());
    const { id } = await call<{ id: string }>("POST", `/games/${state.id}/join`, {
      invite: invitation,
    });
    if (id !== state.id) return go(`/game/${id}`);
    history.replaceState(null, "", location.pathname);
    props.connection.restart();
  }

  if (state.status === "inviting" && !invitation) {
    return (
      <>
        <h2>{host} is waiting for a friend</h2>
        <p>You can watch when the game begins. To play, you need the whole invitation link.</p>
      </>
    );
  }
  if (state.rated && !person?.account) {
    return (
      <>
        <h2>{host} offers you a rated game</h2>
        <a class="button primary" href="/account?back">
          Sign in to accept
        </a>
      </>
    );
  }
  return (
    <Form onSubmit={() => attempt(accept)}>
      <h2>{state.other ? "Join a bughouse match" : `${host} offers you a game`}</h2>
      {props.beside && <p>{seatInWords(state, props.beside)}</p>}
      {!state.other && <p>You would have {state.white.name === null ? "White" : "Black"}.</p>}
      <Rules variant={state.variant} />
      {!person?.account && <GuestName value={name} onChange={setName} />}
      <button type="submit" class="primary">
        Accept and play
      </button>
      <Fault text={error} />
    </Form>
  );
}

/** Tells a visitor who came to play why they can only watch. */
export function UsedInvitation({ state }: { state: State }) {
  const isFull = state.white.name !== null && state.black.name !== null;
  const wasInvited = new URLSearchParams(location.hash.slice(1)).has("invite");
  if (state.you || !isFull || !wasInvited) return null;
  return (
    <p class="used-invitation" role="status">
      <strong>This invitation has already been accepted, so you are only watching.</strong> If you
      accepted it, open the game in the browser that you used then, or sign in.
    </p>
  );
}

export function Cancel(props: {
  connection: Connection;
  attempt: (work: () => Promise<unknown>) => void;
}) {
  const cancel = () => props.connection.act("abort").then(() => go("/"));
  return (
    <button type="button" onClick={() => props.attempt(cancel)}>
      Cancel the game
    </button>
  );
}
