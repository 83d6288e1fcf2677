import { useState } from "preact/hooks";
import { about, begin, call, chooseName, me, useAttempt } from "../../api/client";
import type { Me } from "../../api/types";
import { useTitle } from "../../app/navigation";
import { Choice, Fault, Field, Form, Submit } from "../../components/forms";
import { useCell } from "../../storage/storedSignal";
import { Mail } from "./Email";
import { Links, Sessions } from "./SessionsAndLinks";
import { YourData } from "./YourData";

export function Account() {
  useTitle("You");
  const person = useCell(me);
  const mails = useCell(about)?.mail;
  const { error, attempt } = useAttempt();
  const signOut = () => attempt(() => call("DELETE", "/sessions/current").then(() => begin(null)));
  return (
    <div class="sheet stack">
      <h1>{person?.name ?? "Who is playing?"}</h1>
      {person?.account && (
        <p class="lead">
          Your rating is {person.rating}
          {person.provisional
            ? ". It is provisional, until you have played more rated games."
            : "."}
        </p>
      )}
      {person?.owner && (
        <a class="button" href="/owner">
          The owner’s page <small>See and delete the people and games on this server.</small>
        </a>
      )}
      {person?.account && (
        <button type="button" onClick={signOut}>
          Sign out
        </button>
      )}
      {error && <Fault text={error} />}
      {!person?.account && <GuestProfile person={person} />}
      {mails && <Mail key={person?.account ? person.name : ""} person={person} />}
      {person?.account ? <Password /> : <SignIn />}
      {person?.account && <Sessions />}
      {person && <Links />}
      {person && <YourData person={person} />}
    </div>
  );
}

function GuestProfile({ person }: { person: Me | null }) {
  const [name, setName] = useState(person?.name ?? "");
  const [saved, setSaved] = useState(false);
  const { error, attempt } = useAttempt();

  async function save() {
    setSaved(false);
    await chooseName(name);
    setSaved(true);
  }

  function edit(text: string) {
    setName(text);
    setSaved(false);
  }

  return (
    <Form class="card stack" onSubmit={() => attempt(save)}>
      <h2>As a guest</h2>
      <Field
        label="Your name"
        hint="Your games stay with this browser."
        maxLength={40}
        required
        value={name}
        onChange={edit}
      />
      <Submit label="Save" error={error} done={saved && "Saved."} />
    </Form>
  );
}

const WAYS_IN = [
  ["/sessions", "I have one"],
  ["/accounts", "I am new"],
] as const;

function SignIn() {
  const [path, setPath] = useState<string>("/sessions");
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const { error, attempt } = useAttempt();
  const isNew = path === "/accounts";

  async function enter() {
    begin(await call("POST", path, { name, password }));
    if (location.search === "?back") history.back();
  }

  return (
    <Form class="card stack" onSubmit={() => attempt(enter)}>
      <h2>With an account</h2>
      <p>It keeps your games on every device, and has a rating.</p>
      <Choice legend="Account" options={WAYS_IN} value={path} onChange={setPath} />
      <Field
        label="Name"
        autocomplete="username"
        maxLength={40}
        required
        value={name}
        onChange={setName}
      />
      <Field
        label="Password"
        type="password"
        autocomplete={isNew ? "new-password" : "current-password"}
        hint={isNew ? "At least 8 characters." : "If you forget it, ask whoever runs this server."}
        required
        value={password}
        onChange={setPassword}
      />
      <Submit label={isNew ? "Create the account" : "Sign in"} error={error} />
    </Form>
  );
}

function Password() {
  const [old, setOld] = useState("");
  const [password, setPassword] = useState("");
  const [changed, setChanged] = useState(false);
  const { error, attempt } = useAttempt();

  async function change() {
    begin(await call("PUT", "/me/password", { old, password }));
    setOld("");
    setPassword("");
    setChanged(true);
  }

  return (
    <Form class="card stack" onSubmit={() => attempt(change)}>
      <h2>Password</h2>
      <Field
        label="Old password"
        type="password"
        autocomplete="current-password"
        required
        value={old}
        onChange={setOld}
      />
      <Field
        label="New password"
        type="password"
        autocomplete="new-password"
        required
        value={password}
        onChange={setPassword}
      />
      <Submit
        label="Change it"
        error={error}
        done={changed && "Changed. Other devices are signed out, and your links are ended."}
      />
    </Form>
  );
}
