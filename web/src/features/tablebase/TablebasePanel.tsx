// Every legal move with its exact result, the best first.

import { useEffect, useRef } from "preact/hooks";
import { currentUser } from "../../api/session";
import type { LineMove, TableMove } from "../../api/types";
import { sideToMove } from "../../board/pieces";
import { ErrorMessage } from "../../components/forms";
import { TableBuild } from "./TableBuild";
import { areTablesOn, type TablebaseState } from "./useTablebase";
import { describeDistance, GROUPS, groupOf, headline } from "./wording";

/** The engine's panel is refused too, and it explains why. */
const isBarred = (tables: TablebaseState) => tables.errorCode === "game_in_progress";

function summary(tables: TablebaseState, fen: string): string {
  const { data, error } = tables;
  if (isBarred(tables)) return "Not until the game ends";
  if (!areTablesOn.value || error) return "";
  if (!data) return "Looking it up…";
  const [best] = data.position?.moves ?? [];
  if (!data.position || !best) return "None for this position";
  return headline({ ...data.position, ends: best.ends }, sideToMove(fen));
}

export function TablebasePanel(props: {
  tables: TablebaseState;
  fen: string;
  onPlay: (steps: LineMove[]) => void;
}) {
  const { tables, fen } = props;
  const isOn = areTablesOn.value;
  // The last answer stays until the next one comes, so that the panel does not jump.
  const shown = tables.data ?? tables.previousData;
  const isStale = !tables.data;
  return (
    <section class="lines tablebase" aria-label="Endgame tables">
      <header>
        <label>
          <input
            type="checkbox"
            role="switch"
            aria-checked={isOn}
            checked={isOn}
            onChange={() => areTablesOn.set(!isOn)}
          />
          Endgame tables
        </label>
        <strong role="status">{summary(tables, fen)}</strong>
      </header>
      {shown?.position && (
        <MoveGroups
          moves={shown.position.moves}
          isStale={isStale}
          onPlay={({ san, uci, fen }) => isStale || props.onPlay([{ san, uci, fen }])}
        />
      )}
      {tables.error && !isBarred(tables) && <ErrorMessage text={tables.error} />}
      {isOn && currentUser.value?.owner ? (
        <TableBuild missing={shown?.missing ?? null} onBuilt={tables.reload} />
      ) : (
        shown?.missing && (
          <p>
            {shown.is_building
              ? `The tables for ${shown.missing} are being built. The results will appear here.`
              : `This server lacks a table that ${shown.missing} needs. Its owner can build it.`}
          </p>
        )
      )}
    </section>
  );
}

function MoveGroups(props: {
  moves: TableMove[];
  isStale: boolean;
  onPlay: (move: TableMove) => void;
}) {
  const { moves } = props;
  const box = useRef<HTMLDivElement>(null);
  const movesKey = moves[0]?.fen;
  const hadFocus = box.current?.contains(document.activeElement);
  // After a move from the list, Enter plays the best reply.
  useEffect(() => {
    box.current?.scrollTo(0, 0);
    if (hadFocus) box.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [movesKey]);
  const groups = Object.entries(GROUPS)
    .map(([group, title]) => ({ group, title, members: moves.filter((m) => groupOf(m) === group) }))
    .filter(({ members }) => members.length);
  return (
    <div ref={box} class="table-moves" aria-busy={props.isStale}>
      {groups.map(({ group, title, members }) => (
        <div key={group} class={group}>
          <h2>
            {title} <small>({members.length})</small>
          </h2>
          <ul aria-label={title}>
            {members.map((move) => (
              <li key={move.uci}>
                <button type="button" onClick={() => props.onPlay(move)}>
                  <strong>{move.san}</strong> {describeDistance(move)}
                </button>
              </li>
            ))}
          </ul>
        </div>
      ))}
      {moves.some(({ dtm, dtz }) => dtm === null && dtz) && (
        <small>DTZ counts the half-moves to the next capture, pawn move or mate.</small>
      )}
    </div>
  );
}
