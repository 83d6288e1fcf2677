// Requests over HTTP, and the session that they carry.
import { useEffect, useState } from "preact/hooks";
import { Cell, kept } from "../storage/storedSignal";
import type { About, Me, Session } from "./types";

export class Refusal extends Error {
  constructor(
    message: string,
    readonly status: number,
    readonly field?: string,
  ) {
    super(message);
  }
}

export const token = kept<string | null>("session", null);
export const me = kept<Me | null>("me", null);
/** The server keeps only their hashes, and ends them with a change of password. */
export const invitations = kept<[game: string, token: string][]>("invitations", []);
export const about = new Cell<About | null>(null);

export async function call<T>(...asked: Parameters<typeof request>): Promise<T> {
  return (await request(...asked)).json().catch(() => null);
}

export async function request(
  method: string,
  path: string,
  body?: object,
  signal?: AbortSignal,
): Promise<Response> {
  const [sent, isFile] = [token.value, body instanceof Blob];
  const response = await fetch(`/api/v1${path}`, {
    method,
    headers: {
      "Content-Type": isFile ? "application/octet-stream" : "application/json",
      ...(sent && { Authorization: `Bearer ${sent}` }),
    },
    body: body instanceof Blob ? body : body && JSON.stringify(body),
    signal: signal ?? AbortSignal.timeout(isFile ? 600_000 : 30_000),
  }).catch(() => {
    throw new Refusal("The server cannot be reached. Is it still running?", 0);
  });
  if (response.ok) return response;
  const reply = await response.json().catch(() => null);
  if (response.status === 401 && sent) {
    if (sent === token.value) begin(null);
    throw new Refusal("You have been signed out. Sign in again, or go on as a guest.", 401);
  }
  throw new Refusal(reply?.detail ?? "The server failed.", response.status, reply?.field);
}

export const socketTo = (path: string): WebSocket =>
  new WebSocket(`ws${location.origin.slice(4)}/api/v1${path}`);

export function begin(session: Session | null): void {
  invitations.set([]);
  me.set(session?.me ?? null);
  token.set(session?.token ?? null);
}

export function keepInvitation(game: string, invitation: string): void {
  invitations.set([...invitations.value.slice(-50), [game, invitation]]);
}

/** For a socket that is turned away. Another tab may be about to store the session that follows. */
export function forgetSoon(ended: string | null): void {
  setTimeout(() => ended === token.value && begin(null), 1500);
}

/** Makes a guest of a newcomer. An empty name leaves the choice to the server, or as it was. */
export async function becomeKnown(name?: string): Promise<void> {
  if (name && (!token.value || name !== me.value?.name)) await chooseName(name);
  else if (!token.value) begin(await call<Session>("POST", "/guests", {}));
}

/** For a newcomer or a guest. The server refuses a blank name. */
export async function chooseName(name: string): Promise<void> {
  if (token.value) me.set(await call<Me>("PATCH", "/me", { name }));
  else begin(await call<Session>("POST", "/guests", { name }));
}

export function refreshMe(): void {
  if (token.value) call<Me>("GET", "/me").then((found) => me.set(found), Boolean);
}

interface Fetched<T> {
  value?: T;
  error?: string;
  /** The answer to another `body`, while that to this one is awaited. */
  earlier?: T;
}

/** Asks again every few seconds, while the page can be seen. A `body` is posted. */
export function useFetched<T>(path: string | null, everySeconds = 0, body?: object): Fetched<T> {
  const key = JSON.stringify(body);
  const [fetched, setFetched] = useState<Fetched<T> & { key?: string }>({ key });
  useEffect(() => {
    let wanted = true;
    const fail = ({ message }: Error) =>
      setFetched((old) => ({ ...(old.key === key && old), key, error: message }));
    const ask = () =>
      path &&
      call<T>(body ? "POST" : "GET", path, body).then(
        (value) => wanted && setFetched({ value, key }),
        (error: Error) => wanted && fail(error),
      );
    ask();
    const timer = everySeconds && setInterval(() => document.hidden || ask(), 1000 * everySeconds);
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, [path, key, token.value]);
  if (!path) return {};
  return fetched.key === key ? fetched : { earlier: fetched.value };
}

/** Runs one piece of work at a time, and keeps what went wrong. */
export function useAttempt() {
  const [state, setState] = useState({ busy: false, error: "" });
  async function attempt(work: () => Promise<unknown>): Promise<void> {
    if (state.busy) return;
    setState({ busy: true, error: "" });
    const error = await work().then(
      () => "",
      (failure: Error) => failure.message,
    );
    setState({ busy: false, error });
  }
  return { ...state, attempt };
}

/** A list from which things can be deleted. */
export function useDeletable<T>(path: string) {
  const [deletions, setDeletions] = useState(0);
  const fetched = useFetched<T[]>(`${path}${path.includes("?") ? "&" : "?"}again=${deletions}`, 10);
  const { error, attempt } = useAttempt();
  const remove = (target: string) =>
    attempt(() => call("DELETE", target).finally(() => setDeletions((count) => count + 1)));
  return { items: fetched.value, error: error || fetched.error, remove };
}
