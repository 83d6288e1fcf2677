// Requests over HTTP, and the session that they carry.
import { useEffect, useState } from "preact/hooks";
import { Cell, kept } from "./cell";
import type { About, Me, Session } from "./replies";

export class Refusal extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

export const token = kept<string | null>("session", null);
export const me = kept<Me | null>("me", null);
export const about = new Cell<About | null>(null);

export async function call<T>(method: string, path: string, body?: object): Promise<T> {
  const sent = token.value;
  const response = await fetch(`/api/v1${path}`, {
    method,
    headers: {
      "Content-Type": "application/json",
      ...(sent && { Authorization: `Bearer ${sent}` }),
    },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(30_000),
  }).catch(() => {
    throw new Refusal("The server cannot be reached. Is it still running?", 0);
  });
  const reply = await response.json().catch(() => null);
  if (response.ok) return reply as T;
  if (response.status === 401 && sent) {
    if (sent === token.value) begin(null);
    throw new Refusal("You have been signed out. Sign in again, or go on as a guest.", 401);
  }
  throw new Refusal(reply?.detail ?? "The server failed.", response.status);
}

export function begin(session: Session | null): void {
  me.set(session?.me ?? null);
  token.set(session?.token ?? null);
}

/** Makes a guest of a newcomer, or gives a guest another name. */
export async function becomeKnown(name?: string): Promise<void> {
  if (!token.value) begin(await call<Session>("POST", "/guests", name ? { name } : {}));
  else if (name && name !== me.value?.name) me.set(await call<Me>("PATCH", "/me", { name }));
}

export function refreshMe(): void {
  if (token.value) call<Me>("GET", "/me").then((found) => me.set(found), Boolean);
}

export interface Fetched<T> {
  value?: T;
  error?: string;
}

/** Asks again every few seconds, while the page can be seen. */
export function useFetched<T>(path: string | null, everySeconds = 0): Fetched<T> {
  const [fetched, setFetched] = useState<Fetched<T>>({});
  useEffect(() => {
    let wanted = true;
    const ask = () =>
      path &&
      call<T>("GET", path).then(
        (value) => wanted && setFetched({ value }),
        (error: Error) => wanted && setFetched((old) => ({ ...old, error: error.message })),
      );
    ask();
    const timer = everySeconds && setInterval(() => document.hidden || ask(), 1000 * everySeconds);
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, [path, token.value]);
  return path ? fetched : {};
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
