// The public link and the files; and for the staff, the regulations and the arbiters.
import { useState } from "preact/hooks";
import { call } from "../../../api/client";
import { go } from "../../../app/navigation";
import { Check, Form } from "../../../components/forms";
import { Share } from "../../../components/ShareLink";
import { Download } from "../ReportTable";
import type { Notify } from "../rounds/RoundActions";
import type { Followed } from "../useTournament";
import { RegulationsForm } from "./RegulationsForm";

const EARLY_END =
  "Finish with the rounds so far? The pairings of rounds that have not begun are dropped.";

export function Settings({ event, notify }: { event: Followed; notify: Notify }) {
  const { bulletin, role, arbiters, send, path, revision } = event;
  const [account, setAccount] = useState("");
  const file = (form: string, label: string) => (
    <Download path={`${path}/files/${form}`} name={`${bulletin.name}.${form}`} label={label} />
  );
  const ask = (question: string, work: () => Promise<string>) =>
    confirm(question) && notify(work());

  async function appoint() {
    const said = await send({ change: "appoint", account });
    setAccount("");
    return said;
  }

  async function remove() {
    await call("DELETE", path);
    go("/tournaments");
    return "";
  }

  return (
    <div class="settings">
      <div class="stack">
        <h2>The public page</h2>
        <Share path={`/tournament/${bulletin.id}`} label="Link to the public page" />
        {role && <p>Whoever has this link sees the entrants’ names, teams, ratings and games.</p>}
        {role === "organiser" && bulletin.regulations.online && (
          <Check
            label="List the games in the lobby"
            hint="Every visitor to this server then sees the players’ names, and can watch."
            value={event.listed}
            onChange={(listed) => notify(send({ change: listed ? "list" : "unlist" }))}
          />
        )}
        <h2>Files</h2>
        <div class="row">
          {file("trf", "FIDE’s report (TRF)")}
          {file("pgn", "All games (PGN)")}
          {role && file("json", "For the command line")}
        </div>
        {(role || arbiters.length > 0) && <h2>Arbiters</h2>}
        {arbiters.map((name) => (
          <div key={name} class="row">
            {name}
            {role === "organiser" && (
              <button
                type="button"
                onClick={() => notify(send({ change: "dismiss", account: name }))}
              >
                Dismiss
              </button>
            )}
          </div>
        ))}
        {role === "organiser" && (
          <Form class="row" onSubmit={() => notify(appoint())}>
            <input
              aria-label="The name of an account"
              placeholder="The name of an account"
              required
              value={account}
              onInput={(it) => setAccount(it.currentTarget.value)}
            />
            <button type="submit">Appoint</button>
          </Form>
        )}
        {role && <h2>The end</h2>}
        {role && (
          <div class="row">
            {bulletin.finished ? (
              <button type="button" onClick={() => notify(send({ change: "reopen" }))}>
                Reopen
              </button>
            ) : (
              <button
                type="button"
                onClick={() => ask(EARLY_END, () => send({ change: "finish", revision }))}
              >
                Finish it now
              </button>
            )}
            {role === "organiser" && (
              <button
                type="button"
                onClick={() => ask("Delete this tournament and all its games for good?", remove)}
              >
                Delete it
              </button>
            )}
          </div>
        )}
      </div>
      {role && <RegulationsForm event={event} notify={notify} />}
    </div>
  );
}
