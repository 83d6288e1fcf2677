import { useState } from "preact/hooks";
import { begin, call, useAttempt } from "../../api/client";
import type { Me } from "../../api/types";
import { go } from "../../app/navigation";
import { Dialog } from "../../components/Dialog";
import { Fault, Field, Form } from "../../components/forms";
import { eraseWork } from "../../storage/userData";
import { save } from "../../utils/files";

export function YourData({ person }: { person: Me }) {
  const [isAsking, setAsking] = useState(false);
  const { error, attempt } = useAttempt();
  const label = person.account ? "Delete my account" : "Delete my data";
  return (
    <section class="card stack">
      <h2>Your data</h2>
      <p>
        The download has what this server keeps about you, with each game as PGN. Only a
        tournament’s organiser can show the date of birth that was entered for you.
      </p>
      <div class="row">
        <button type="button" onClick={() => attempt(() => save("/me/data", "regence-data.json"))}>
          Download my data
        </button>
        <button type="button" class="danger" onClick={() => setAsking(true)}>
          {label}
        </button>
      </div>
      <Fault text={error} />
      {isAsking && (
        <Dialog title={`${label}?`} onClose={() => setAsking(false)}>
          <Deletion person={person} />
        </Dialog>
      )}
    </section>
  );
}

export function WhatGoes({ whose }: { whose: "your" | "their" }) {
  return (
    <>
      <p>
        This deletes {whose} name, address, chat, studies and games against the computer, and all{" "}
        {whose} own tournaments and clubs. It cannot be undone.
      </p>
      <p>
        Opponents keep their games, and organisers keep the results, with the name removed. Games
        that are still being played are lost.
      </p>
      <p>
        The organiser has to remove a name from a club’s roster, and from a tournament whose link
        was replaced or was opened by someone else too.
      </p>
    </>
  );
}

function Deletion({ person }: { person: Me }) {
  const [password, setPassword] = useState("");
  const { error, attempt } = useAttempt();

  async function remove() {
    await call("DELETE", "/me", { password });
    eraseWork();
    begin(null);
    go("/");
  }

  return (
    <Form onSubmit={() => attempt(remove)}>
      <WhatGoes whose="your" />
      {person.account && (
        <Field
          label="Your password"
          type="password"
          autocomplete="current-password"
          required
          value={password}
          onChange={setPassword}
        />
      )}
      <button type="submit" class="danger">
        Delete for good
      </button>
      <Fault text={error} />
    </Form>
  );
}
