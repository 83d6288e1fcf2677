// The user's email address, and the pages that the links in an email open.

import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import { currentUser } from "../../api/session";
import type { User } from "../../api/types";
import { type Query, useGet } from "../../api/useQuery";
import { ensureSession, refreshCurrentUser } from "../../api/user";
import { ErrorMessage, Form, SubmitButton, TextField } from "../../components/forms";
import { useAsyncAction } from "../../hooks/useAsyncAction";
import { useTitle } from "../../hooks/useTitle";

const STATUS = {
  unconfirmed:
    "This address is not confirmed yet, so we cannot email you about your games. Open the link in the email that we sent. We send at most three of these a day, and none if email to this address has been stopped.",
  confirmed: "This address is confirmed.",
  stopped:
    "Email to this address has been stopped. To allow it again, use the link at the end of any of our emails.",
};

export function EmailSettings({ person: user }: { person: User | null }) {
  const [email, setEmail] = useState(user?.email ?? "");
  const [success, setSuccess] = useState("");
  const { error, attempt } = useAsyncAction();
  const isSavedAddress = user?.email && user.email === email.trim();
  const isUnconfirmed = isSavedAddress && user.email_status === "unconfirmed";
  // The link is often opened on another device.
  useEffect(() => {
    const timer = isUnconfirmed ? setInterval(refreshCurrentUser, 3000) : 0;
    return () => clearInterval(timer);
  }, [isUnconfirmed]);

  async function save() {
    setSuccess("");
    if (!email.trim() && !user?.email) throw new Error("“Email” cannot be blank.");
    await ensureSession();
    currentUser.set(await api.patch("/me", { body: { email } }));
    setSuccess(email.trim() ? "Saved." : "Your address is removed.");
  }

  function edit(text: string) {
    setEmail(text);
    setSuccess("");
  }

  return (
    <Form class="card stack" onSubmit={() => attempt(save)}>
      <h2>Email notifications</h2>
      <TextField
        label="Email"
        type="email"
        autocomplete="email"
        hint="We email you when it is your move in a correspondence game."
        value={email}
        onChange={edit}
      />
      {isSavedAddress && <p class="callout">{STATUS[user.email_status]}</p>}
      <SubmitButton
        label={isUnconfirmed ? "Send the email again" : "Save the address"}
        error={error}
        success={success}
      />
    </Form>
  );
}

// Both pages wait for a click, because spam filters open the links in an email automatically.

const AFTER_CONFIRMING = {
  unconfirmed: "Confirm it only if you gave this address to this chess server yourself.",
  confirmed: "You will get an email when it is your move in a correspondence game.",
  stopped: STATUS.stopped,
};

export function ConfirmEmailPage({ token }: { token: string }) {
  useTitle("Confirm your address");
  const path = { token: cleanToken(token) };
  const { state, error, send } = useEmailLink(useGet("/mail/confirmations/{token}", { path }));
  const confirmAddress = () => send(() => api.post("/mail/confirmations/{token}", { path }));
  const isDone = state && state.status !== "unconfirmed";
  return (
    <div class="page stack">
      <h1>{isDone ? "Your address is confirmed" : "Confirm your address"}</h1>
      <p role="status">{state && AFTER_CONFIRMING[state.status]}</p>
      {state && !isDone && (
        <button type="button" class="primary" onClick={confirmAddress}>
          {" "}
          Yes, email me about my games
        </button>
      )}
      <ErrorMessage text={error} />
    </div>
  );
}

export function StopEmailPage({ token }: { token: string }) {
  useTitle("Stop email");
  const path = { token: cleanToken(token) };
  const { state, error, send } = useEmailLink(useGet("/mail/unsubscriptions/{token}", { path }));
  const stop = () => send(() => api.post("/mail/unsubscriptions/{token}", { path }));
  const allow = () => send(() => api.delete("/mail/unsubscriptions/{token}", { path }));
  const explanation = state?.stopped
    ? "This server will send no more email to your address, no matter who enters it."
    : "This server may send email to your address. You can stop all of it without signing in.";
  return (
    <div class="page stack">
      <h1>{state?.stopped ? "Email is stopped" : "Email from this server"}</h1>
      <p role="status">{state && explanation}</p>
      {/* Both buttons stay, so that a second tap cannot land on the one that undoes the first. */}
      {state && (
        <>
          <button type="button" class="primary" disabled={state.stopped} onClick={stop}>
            Stop all email
          </button>
          <button type="button" disabled={!state.stopped} onClick={allow}>
            Allow email again
          </button>
        </>
      )}
      <ErrorMessage text={error} />
    </div>
  );
}

/** The state always comes from the server, so that a reload or another device shows the same. */
function useEmailLink<State>(query: Query<State>) {
  const { error, attempt } = useAsyncAction();
  const send = (request: () => Promise<unknown>) =>
    attempt(async () => {
      await request();
      query.reload();
      refreshCurrentUser();
    });
  return { state: query.data, error: error || query.error, send };
}

/** Even a damaged link must reach the right route, so that the server can explain the problem. */
const cleanToken = (token: string): string => token.replace(/[^\w-]/g, "") || "missing";
