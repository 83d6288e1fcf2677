// The opening explorer: the moves and the games in the server's collection for a position.

import { useState } from "preact/hooks";
import type { CollectionSearch, ExplorerMove } from "../../api/types";
import { useGet, usePost } from "../../api/useQuery";
import { ErrorMessage } from "../../components/forms";
import { useCounter } from "../../hooks/useCounter";
import { pluralize } from "../../utils/format";
import { CollectionGames } from "./CollectionGames";
import { ImportGames, type LastImport } from "./ImportGames";
import { NO_FILTERS, SearchDialog, TEXT_FILTERS } from "./SearchDialog";

// The filters are kept here so that they are still set after the user opens one of the games.
let lastFilters = NO_FILTERS;

export function Explorer(props: { variant: string; fen: string; onMove: (uci: string) => void }) {
  const [imports, setImports] = useState<LastImport[]>([]);
  const [deletions, countDeletion] = useCounter();
  // Everything is loaded again after each import or deletion.
  const changes = imports.length + deletions;
  const { data: collection, error } = useGet("/collection", { refreshKey: changes });
  const [filters, setFilters] = useState(lastFilters);
  const [isSearching, setSearching] = useState(false);
  const { here, min_rating, ...textFilters } = filters;
  const search = { ...textFilters, variant: props.variant, min_rating: Number(min_rating) || null };
  const activeFilters = [...TEXT_FILTERS.map(([name]) => filters[name]), filters.result].filter(
    Boolean,
  );
  if (!collection) return <ErrorMessage text={error} />;
  const importForm = collection.may_import && (
    <ImportGames imported={imports.at(-1)} onImport={(last) => setImports([...imports, last])} />
  );
  if (!collection.games) {
    return (
      <div class="explorer">
        <p>
          {collection.may_import
            ? "Import some games to see which moves were played in each position, and how they scored."
            : "This server has no collection of games. Whoever runs it can add one with the --collection option."}
        </p>
        {importForm}
      </div>
    );
  }
  const positionSearch = { ...search, fen: here ? props.fen : null };
  return (
    <div class="explorer">
      <button type="button" onClick={() => setSearching(true)}>
        {activeFilters.length
          ? `Search: ${activeFilters.join(", ")}`
          : `Search ${pluralize(collection.games, "game")}`}
      </button>
      {here && <Continuations search={positionSearch} changes={changes} onMove={props.onMove} />}
      <CollectionGames
        key={JSON.stringify(positionSearch)}
        search={positionSearch}
        changes={changes}
        onDelete={collection.may_import ? countDeletion : undefined}
      />
      {importForm}
      {isSearching && (
        <SearchDialog
          filters={filters}
          onClose={(next) => {
            lastFilters = next;
            setFilters(next);
            setSearching(false);
          }}
        />
      )}
    </div>
  );
}

function Continuations(props: {
  search: CollectionSearch;
  changes: number;
  onMove: (uci: string) => void;
}) {
  const { search, changes, onMove } = props;
  const rows = usePost("/collection/moves", { body: search, refreshKey: changes }).data;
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
              <ResultBar row={row} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function ResultBar({ row }: { row: ExplorerMove }) {
  const finished = row.white + row.draws + row.black || 1;
  const label = `White won ${row.white}, ${row.draws} drawn, Black won ${row.black}`;
  return (
    <div class="result-bar" role="img" aria-label={label} title={label}>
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
