// What bughouse adds to the game page: the other board, and signals between partners.

import { useEffect, useMemo } from "preact/hooks";
import type { Color, GameState, PartnerSignal } from "../../../api/types";
import { PieceImage } from "../../../board/MiniBoard";
import { useCounter } from "../../../hooks/useCounter";
import { type Act, GameConnection, type GameSnapshot } from "../connection";
import { GameBoard } from "../GameBoard";

export interface OtherBoardData {
  connection: GameConnection;
  snapshot: GameSnapshot;
  state: GameState;
}

const DROPPABLE_ROLES = ["pawn", "knight", "bishop", "rook", "queen"] as const;

export function useOtherBoard(id?: string): OtherBoardData | undefined {
  const connection = useMemo(() => (id ? new GameConnection(id) : undefined), [id]);
  const snapshot = connection?.snapshot.value;
  useEffect(() => {
    connection?.start();
    return () => connection?.stop();
  }, [connection]);
  return connection && snapshot?.state && { connection, snapshot, state: snapshot.state };
}

/** Moves can be made on it only when all four players share one screen. */
export function OtherBoard(
  props: OtherBoardData & { orientation: Color; partner?: Color; onError: (text: string) => void },
) {
  const { connection, snapshot, state } = props;
  const [resetKey, resetBoard] = useCounter();
  const play = (uci: string) =>
    connection.move(uci).catch((error: Error) => {
      props.onError(error.message);
      resetBoard();
    });
  return (
    <section class="other-board" aria-label={`Board ${state.letter}`}>
      <GameBoard
        class="board-area"
        state={state}
        snapshot={snapshot}
        fen={state.fen}
        orientation={props.orientation}
        partner={props.partner}
        turn={state.turn}
        movableColor={state.status === "playing" ? (state.you ?? null) : null}
        legal={state.legal}
        lastMove={state.last_move ?? undefined}
        check={state.check}
        resetKey={resetKey}
        onMove={play}
        onIllegalMove={play}
      />
    </section>
  );
}

function describeSignal(signal: PartnerSignal): string {
  if (signal === "wait") return "Your partner asks you to wait.";
  if (signal === "go") return "Your partner asks you to move.";
  return `Your partner asks for a ${signal}.`;
}

export function PartnerSignals({ state, act }: { state: GameState; act: Act }) {
  const signal = (choice: PartnerSignal) => ({
    type: "button" as const,
    "aria-pressed": state.signal === choice,
    onClick: () => act("signal", state.signal === choice ? {} : { choice }),
  });
  return (
    <section class="signals" aria-label="Ask your partner">
      <p class={state.partners_signal ? "asked" : ""} role="status">
        {state.partners_signal ? describeSignal(state.partners_signal) : "Ask your partner"}
      </p>
      <div>
        {DROPPABLE_ROLES.map((role) => (
          <button key={role} {...signal(role)} aria-label={`Ask for a ${role}`}>
            <span class="cg-wrap">
              <PieceImage color={state.you as Color} role={role} />
            </span>
          </button>
        ))}
        <button {...signal("wait")}>Wait</button>
        <button {...signal("go")}>Go</button>
      </div>
    </section>
  );
}
