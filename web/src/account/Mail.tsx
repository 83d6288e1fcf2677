// A person's address, and the pages that the links in a letter open.
import { useEffect, useState } from "preact/hooks";
import { becomeKnown, call, me, refreshMe, useAttempt } from "../api";
import { Fault, Field, Form, Submit } from "../parts/fields";
import type { Me } from "../replies";
import { useTitle } from "../router";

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

export function ConfirmMail({ token }: { token: string }) {
  useTitle("Confirm your address");
  const [isDone, setDone] = useState(false);
  const { error, attempt } = useAttempt();

  async function confirmIt() {
    await call("POST", `/mail/confirmations/${inPath(token)}`);
    setDone(true);
    refreshMe();
  }

  return (
    <div class="sheet stack">
      <h1>{isDone ? "Your address is confirmed" : "Confirm your address"}</h1>
      <p role="status">
        {isDone
          ? "You will get a letter when it is your move in a correspondence game."
          : "Confirm it only if you gave this address to this chess server yourself."}
      </p>
      {!isDone && (
        <button type="button" class="primary" onClick={() => attempt(confirmIt)}>
          Yes, send me mail about my games
        </button>
      )}
      <Fault text={error} />
    </div>
  );
}

export function StopMail({ token }: { token: string }) {
  useTitle("Stop the mail");
  const [state, setState] = useState<"asking" | "stopped" | "allowed">("asking");
  const { error, attempt } = useAttempt();
  const choose = (method: string, next: typeof state) => () =>
    attempt(async () => {
      await call(method, `/mail/unsubscriptions/${inPath(token)}`);
      setState(next);
      refreshMe();
    });
  const said = {
    asking: "You can stop all mail from this chess server to your address. You need not sign in.",
    stopped: "This server will send no more mail to your address, whoever gives it.",
    allowed: "This server may send mail to your address again.",
  };
  return (
    <div class="sheet stack">
      <h1>{state === "stopped" ? "The mail is stopped" : "Mail from this server"}</h1>
      <p role="status">{said[state]}</p>
      {state !== "stopped" && (
        <button type="button" class="primary" onClick={choose("POST", "stopped")}>
          Stop all mail
        </button>
      )}
      {state !== "allowed" && (
        <button type="button" onClick={choose("DELETE", "allowed")}>
          Allow mail again
        </button>
      )}
      <Fault text={error} />
    </div>
  );
}

/** A link that was cut short must get the server's answer on links, and not another route's. */
const inPath = (token: string): string => token.replace(/[^\w-]/g, "") || "missing";
