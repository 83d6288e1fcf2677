// A person's address, and the pages that the links in a letter open.
import { useEffect, useState } from "preact/hooks";
import { becomeKnown, call, me, refreshMe, useAttempt, useFetched } from "../../api/client";
import type { Me } from "../../api/types";
import { useTitle } from "../../app/navigation";
import { Fault, Field, Form, Submit } from "../../components/forms";

const STATUS = {
  unconfirmed:
    "This address is not confirmed, so it gets no mail about games. Open the link in the letter that was sent to it. An address gets at most three such letters a day, and none if its mail has been stopped.",
  confirmed: "This address is confirmed.",
  stopped:
    "Mail to this address has been stopped. The link at the end of a letter allows it again.",
};

export function Mail({ person }: { person: Me | null }) {
  const [email, setEmail] = useState(person?.email ?? "");
  const [done, setDone] = useState("");
  const { error, attempt } = useAttempt();
  const isKnown = person?.email && person.email === email.trim();
  const isWaiting = isKnown && person.email_status === "unconfirmed";
  // The link is often opened on another device.
  useEffect(() => {
    const timer = isWaiting ? setInterval(refreshMe, 3000) : 0;
    return () => clearInterval(timer);
  }, [isWaiting]);

  async function save() {
    setDone("");
    if (!email.trim() && !person?.email) throw new Error("“Email” cannot be blank.");
    await becomeKnown();
    me.set(await call<Me>("PATCH", "/me", { email }));
    setDone(email.trim() ? "Saved." : "Your address is removed.");
  }

  function edit(text: string) {
    setEmail(text);
    setDone("");
  }

  return (
    <Form class="card stack" onSubmit={() => attempt(save)}>
      <h2>Mail</h2>
      <Field
        label="Email"
        type="email"
        autocomplete="email"
        hint="To hear when it is your move in a correspondence game."
        value={email}
        onChange={edit}
      />
      {isKnown && <p class="aside">{STATUS[person.email_status]}</p>}
      <Submit
        label={isWaiting ? "Send the letter again" : "Save the address"}
        error={error}
        done={done}
      />
    </Form>
  );
}

// Each waits for a press, since mail filters open the links in a letter by themselves.

const AFTER_CONFIRMING = {
  unconfirmed: "Confirm it only if you gave this address to this chess server yourself.",
  confirmed: "You will get a letter when it is your move in a correspondence game.",
  stopped: STATUS.stopped,
};

export function ConfirmMail({ token }: { token: string }) {
  useTitle("Confirm your address");
  const { state, error, send } = useLink<{ status: Me["email_status"] }>("confirmations", token);
  const isDone = state && state.status !== "unconfirmed";
  return (
    <div class="sheet stack">
      <h1>{isDone ? "Your address is confirmed" : "Confirm your address"}</h1>
      <p role="status">{state && AFTER_CONFIRMING[state.status]}</p>
      {state && !isDone && (
        <button type="button" class="primary" onClick={() => send("POST")}>
          Yes, send me mail about my games
        </button>
      )}
      <Fault text={error} />
    </div>
  );
}

export function StopMail({ token }: { token: string }) {
  useTitle("Stop the mail");
  const { state, error, send } = useLink<{ stopped: boolean }>("unsubscriptions", token);
  const said = state?.stopped
    ? "This server will send no more mail to your address, whoever gives it."
    : "This server may send mail to your address. You can stop all of it without signing in.";
  return (
    <div class="sheet stack">
      <h1>{state?.stopped ? "The mail is stopped" : "Mail from this server"}</h1>
      <p role="status">{state && said}</p>
      {/* Both show, so that a second tap cannot land on the button that undoes the first. */}
      {state && (
        <>
          <button
            type="button"
            class="primary"
            disabled={state.stopped}
            onClick={() => send("POST")}
          >
            Stop all mail
          </button>
          <button type="button" disabled={!state.stopped} onClick={() => send("DELETE")}>
            Allow mail again
          </button>
        </>
      )}
      <Fault text={error} />
    </div>
  );
}

/** The server says what has been done, so that a reload or another device shows the same. */
function useLink<State>(kind: string, token: string) {
  const path = `/mail/${kind}/${inPath(token)}`;
  const [steps, setSteps] = useState(0);
  const fetched = useFetched<State>(`${path}?again=${steps}`);
  const { error, attempt } = useAttempt();
  const send = (method: string) =>
    attempt(async () => {
      await call(method, path);
      setSteps((count) => count + 1);
      refreshMe();
    });
  return { state: fetched.value, error: error || fetched.error, send };
}

/** A link that was cut short must get the server's answer on links, and not another route's. */
const inPath = (token: string): string => token.replace(/[^\w-]/g, "") || "missing";
