// The server's collection: the moves that were played from a position, and a search for games.
import { useState } from "preact/hooks";
import { call, type Refusal, useAttempt, useFetched } from "../../api/client";
import { Dialog } from "../../components/Dialog";
import { EncodingChoice } from "../../components/EncodingDialog";
import { binding, Check, Choice, Fault, Field, FileField, Form } from "../../components/forms";
import { IconButton } from "../../components/Icon";
import { Pager } from "../../components/Pager";
import { counted } from "../../utils/format";
import type { Explored, Holding, Imported, Page } from "../analysis/replies";

type Found = Page["games"][number];
type LastImport = Imported & { file: File };

const PAGE = 20;
// In milliseconds. A deletion may have to rewrite the whole of a large file.
const DELETION_TIMEOUT = 600_000;
const ANY = {
  player: "",
  opponent: "",
  event: "",
  opening: "",
  since: "",
  until: "",
  material: "",
  min_rating: "",
  result: "",
  order: "rating",
  here: true,
};
type Wanted = typeof ANY;
// It outlasts the opening of a game that was found.
let lastWanted = ANY;

const FIELDS = [
  ["player", "Player"],
  ["opponent", "Opponent"],
  ["event", "Event"],
  ["opening", "Opening or ECO"],
  ["since", "From the year"],
  ["until", "To the year"],
  ["min_rating", "Minimum rating"],
  ["material", "Material, as KRPvKR"],
] as const;
const RESULTS = [
  ["", "Any"],
  ["1-0", "1–0"],
  ["1/2-1/2", "Draw"],
  ["0-1", "0–1"],
] as const;
const ORDERS = [
  ["rating", "Strongest"],
  ["date", "Latest"],
  ["added", "As added"],
] as const;

export function Explorer(props: { variant: string; fen: string; onMove: (uci: string) => void }) {
  const [imports, setImports] = useState<LastImport[]>([]);
  const [deletions, setDeletions] = useState(0);
  // The addresses change with each import and deletion, so that all is asked for again.
  const changes = imports.length + deletions;
  const { value: holding, error } = useFetched<Holding>(`/collection?${changes}`);
  const [wanted, setWanted] = useState(lastWanted);
  const [isSearching, setSearching] = useState(false);
  const { here, min_rating, ...words } = wanted;
  const search = { ...words, variant: props.variant, min_rating: Number(min_rating) || null };
  const narrowed = [...FIELDS.map(([name]) => wanted[name]), wanted.result].filter(Boolean);
  if (!holding) return <Fault text={error} />;
  const importing = holding.may_import && (
    <Import imported={imports.at(-1)} onImport={(last) => setImports([...imports, last])} />
  );
  if (!holding.games) {
    return (
      <div class="explorer">
        <p>
          {holding.may_import
            ? "Import games, and see here what was played in each position and how it scored."
            : "This server has no collection of games. Its operator can give it one with --collection."}
        </p>
        {importing}
      </div>
    );
  }
  const asked = { ...search, fen: here ? props.fen : null };
  return (
    <div class="explorer">
      <button type="button" onClick={() => setSearching(true)}>
        {narrowed.length
          ? `Search: ${narrowed.join(", ")}`
          : `Search ${counted(holding.games, "game")}`}
      </button>
      {here && <Continuations search={asked} changes={changes} onMove={props.onMove} />}
      <Games
        key={JSON.stringify(asked)}
        search={asked}
        changes={changes}
        onDelete={holding.may_import ? () => setDeletions((count) => count + 1) : undefined}
      />
      {importing}
      {isSearching && (
        <Search
          wanted={wanted}
          onClose={(next) => {
            lastWanted = next;
            setWanted(next);
            setSearching(false);
          }}
        />
      )}
    </div>
  );
}

function Continuations(props: { search: object; changes: number; onMove: (uci: string) => void }) {
  const { search, changes, onMove } = props;
  const rows = useFetched<Explored[]>(`/collection/moves?${changes}`, 0, search).value;
  if (!rows?.length) return null;
  return (
    <table>
      <thead>
        <tr>
          <th>Move</th>
          <th>Games</th>
          <th>Elo</th>
          <th>White, draw, Black</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.uci}>
            <td>
              {row.uci ? (
                <button type="button" class="plain" onClick={() => onMove(row.uci as string)}>
                  {row.san}
                </button>
              ) : (
                <small>Ended</small>
              )}
            </td>
            <td>{row.games.toLocaleString()}</td>
            <td>{row.rating}</td>
            <td>
              <Shares row={row} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Shares({ row }: { row: Explored }) {
  const finished = row.white + row.draws + row.black || 1;
  const label = `White won ${row.white}, ${row.draws} drawn, Black won ${row.black}`;
  return (
    <div class="shares" role="img" aria-label={label} title={label}>
      {(["white", "draws", "black"] as const).map((name) => {
        const share = Math.round((100 * row[name]) / finished);
        return (
          <span key={name} class={name} style={{ width: `${share}%` }}>
            {share >= 18 && `${share}%`}
          </span>
        );
      })}
    </div>
  );
}

/** Games can be deleted only if there is an `onDelete`. */
function Games(props: { search: object; changes: number; onDelete?: () => void }) {
  const [offset, setOffset] = useState(0);
  const [toDelete, setToDelete] = useState<Found>();
  const asked = { ...props.search, offset };
  const { value, error } = useFetched<Page>(`/collection/games?${props.changes}`, 0, asked);
  if (!value) return <Fault text={error} />;
  if (!value.games.length) return <p>No game is found.</p>;
  const onDeleted = () => {
    setToDelete(undefined);
    if (value.games.length === 1 && offset) setOffset(offset - PAGE);
    props.onDelete?.();
  };
  return (
    <>
      <ul class="found">
        {value.games.map((game) => (
          <li key={game.id}>
            <a href={`/analysis?collection=${game.id}&ply=${game.ply}`}>
              {game.headers.White} <small>{game.headers.WhiteElo}</small> – {game.headers.Black}{" "}
              <small>{game.headers.BlackElo}</small>
            </a>
            <small>{detailsOf(game)}</small>
            {props.onDelete && (
              <IconButton
                icon="close"
                label={`Delete ${playersOf(game)}`}
                onClick={() => setToDelete(game)}
              />
            )}
          </li>
        ))}
      </ul>
      <Pager offset={offset} size={PAGE} hasMore={value.more} onTurn={setOffset} />
      {toDelete && (
        <Deletion game={toDelete} onClose={() => setToDelete(undefined)} onDeleted={onDeleted} />
      )}
    </>
  );
}

const playersOf = ({ headers }: Found) => `${headers.White} – ${headers.Black}`;

const detailsOf = ({ headers }: Found) =>
  [headers.Result, headers.Date?.slice(0, 4), headers.ECO, headers.Event]
    .filter((text) => text?.match(/[^?]/))
    .join(" · ");

function Deletion(props: { game: Found; onClose: () => void; onDeleted: () => void }) {
  const { busy, error, attempt } = useAttempt();
  const remove = async () => {
    const path = `/collection/games/${props.game.id}`;
    await call("DELETE", path, undefined, AbortSignal.timeout(DELETION_TIMEOUT)).catch(
      (refusal: Refusal) => {
        // If it has been deleted elsewhere meanwhile, the list only needs to catch up.
        if (refusal.status !== 404) throw refusal;
      },
    );
    props.onDeleted();
  };
  return (
    <Dialog title="Delete this game?" onClose={props.onClose}>
      <p class="deleted-game">
        <strong>{playersOf(props.game)}</strong>
        <small>{detailsOf(props.game)}</small>
      </p>
      <p>The game and its notes are removed from the collection. This cannot be undone.</p>
      <Fault text={error} />
      <div class="row">
        <button type="button" class="primary" aria-disabled={busy} onClick={() => attempt(remove)}>
          {busy ? "Deleting…" : "Delete for good"}
        </button>
        <button type="button" disabled={busy} onClick={props.onClose}>
          Keep it
        </button>
      </div>
    </Dialog>
  );
}

function Search(props: { wanted: Wanted; onClose: (wanted: Wanted) => void }) {
  const [wanted, setWanted] = useState(props.wanted);
  const bind = binding(wanted, setWanted);
  return (
    <Dialog title="Search the collection" onClose={() => props.onClose(props.wanted)}>
      <Form onSubmit={() => props.onClose(wanted)}>
        <div class="pairs">
          {FIELDS.map(([name, label]) => (
            <Field
              key={name}
              label={label}
              type={name === "min_rating" ? "number" : "text"}
              maxLength={200}
              {...bind(name)}
            />
          ))}
        </div>
        <Choice legend="Result" options={RESULTS} {...bind("result")} />
        <Choice legend="Sort" options={ORDERS} {...bind("order")} />
        <Check
          label="With this position"
          hint="Or else in the whole collection."
          {...bind("here")}
        />
        <div class="row">
          <button type="submit" class="primary">
            Search
          </button>
          <button type="button" onClick={() => props.onClose(ANY)}>
            Clear
          </button>
        </div>
      </Form>
    </Dialog>
  );
}

function Import(props: { imported?: LastImport; onImport: (imported: LastImport) => void }) {
  const { busy, error, attempt } = useAttempt();
  const { imported } = props;
  const send = (file: File, encoding = "") =>
    attempt(async () => {
      if (file.size > 64 << 20) throw Error("For more than 64 MB, run: regence games import FILE");
      const reply = await call<Imported>("POST", `/collection/imports?encoding=${encoding}`, file);
      const readAs = encoding ? { encoding, example: "" } : reply.read_as;
      props.onImport({ ...reply, file, read_as: readAs });
    });
  const corrected = imported?.corrected ? `, and corrected ${imported.corrected}` : "";
  return (
    <>
      <FileField label="Import a PGN file" disabled={busy} onFile={send} />
      <p role="status">
        {busy
          ? "Importing…"
          : imported &&
            `Added ${counted(imported.added, "game")}${corrected}; ${imported.duplicates} already there, ${imported.damaged} damaged.`}
      </p>
      {imported?.read_as && (
        <EncodingChoice
          readAs={imported.read_as}
          disabled={busy}
          onChoose={(encoding) => send(imported.file, encoding)}
        />
      )}
      <Fault text={error || imported?.issues.join(". ")} />
    </>
  );
}
