// Requests that create a guest, or change or reload the current user.

import { ignoreError } from "../utils/errors";
import { api } from "./client";
import { currentUser, sessionToken, setSession } from "./session";

/** Makes a new visitor a guest. Without a name, the server chooses one or the old one stays. */
export async function ensureSession(name?: string): Promise<void> {
  const hasSession = sessionToken.value !== null;
  if (name && (!hasSession || name !== currentUser.value?.name)) await setUserName(name);
  else if (!hasSession) setSession(await api.post("/guests", { body: {} }));
}

/** For a new visitor or a guest. The server refuses a blank name. */
export async function setUserName(name: string): Promise<void> {
  if (sessionToken.value) currentUser.set(await api.patch("/me", { body: { name } }));
  else setSession(await api.post("/guests", { body: { name } }));
}

export function refreshCurrentUser(): void {
  if (sessionToken.value) api.get("/me").then((user) => currentUser.set(user), ignoreError);
}
