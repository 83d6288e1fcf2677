// Who is using this browser. All its tabs share the session.
import { storedSignal } from "../storage/storedSignal";
import type { Session, User } from "./types";

const MAX_INVITATIONS = 50;

export const sessionToken = storedSignal<string | null>("session", null);
export const currentUser = storedSignal<User | null>("me", null);
/** The server keeps only the hashes of these tokens, so the browser has to remember them. */
export const invitations = storedSignal<[game: string, token: string][]>("invitations", []);

export function setSession(session: Session | null): void {
  invitations.set([]);
  // Other tabs see these one at a time, and load again when the user changes.
  sessionToken.set(session?.token ?? null);
  currentUser.set(session?.me ?? null);
}

export function saveInvitation(game: string, token: string): void {
  invitations.set([...invitations.value.slice(-MAX_INVITATIONS), [game, token]]);
}

/** For a token that a socket refused. It waits, since another tab may be storing a new session. */
export function signOutSoon(refusedToken: string | null): void {
  setTimeout(() => {
    if (refusedToken === sessionToken.value) setSession(null);
  }, 1500);
}
