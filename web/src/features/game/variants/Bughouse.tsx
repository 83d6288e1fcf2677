// What bughouse adds to a table: the other board, and the signals between partners.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Side, State } from "../../../api/types";
import { Man } from "../../../board/MiniBoard";
import { Cell, useCell } from "../../../storage/storedSignal";
import { Connection, type Snapshot } from "../connection";
import { Play } from "../GameBoard";
import type { Act } from "../GameView";

export interface Other {
  connection: Connection;
  snapshot: Snapshot;
  state: State;
}

const NOTHING = new Cell<Snapshot | undefined>(undefined);
const MEN = ["pawn", "knight", "bishop", "rook", "queen"] as const;

export function useOtherBoard(id?: string): Other | undefined {
  const connection = useMemo(() => (id ? new Connection(id) : undefined), [id]);
  const snapshot = useCell((connection?.snapshot ?? NOTHING) as typeof NOTHING);
  useEffect(() => {
    connection?.start();
    return () => connection?.stop();
  }, [connection]);
  return connection && snapshot?.state && { connection, snapshot, state: snapshot.state };
}

/** It can be played on only at a screen that all four share. */
export function OtherBoard(
  props: Other & { bottom: Side; partner?: Side; onFault: (text: string) => void },
) {
  const { connection, snapshot, state } = props;
  const [revision, setRevision] = useState(0);
  const play = (uci: string) =>
    connection.move(uci).catch((error: Error) => {
      props.onFault(error.message);
      setRevision((count) => count + 1);
    });
  return (
    <section class="beside" aria-label={`Board ${state.letter}`}>
      <Play
        class="play"
        state={state}
        snapshot={snapshot}
        fen={state.fen}
        bottom={props.bottom}
        partner={props.partner}
        turn={state.turn}
        hands={state.status === "playing" ? (state.you ?? null) : null}
        legal={state.legal}
        lastMove={state.last_move ?? undefined}
        check={state.check}
        premoves={false}
        revision={revision}
        onMove={play}
        onTry={play}
        onTouch={Boolean}
      />
    </section>
  );
}

function wishInWords(asked: string): string {
  return (
    { wait: "Your partner asks you to wait.", go: "Your partner asks you to move." }[asked] ??
    `Your partner asks for a ${asked}.`
  );
}

export function Signals({ state, act }: { state: State; act: Act }) {
  const signal = (choice: string) => ({
    type: "button" as const,
    "aria-pressed": state.signal === choice,
    onClick: () => act("signal", state.signal === choice ? {} : { choice }),
  });
  return (
    <section class="signals" aria-label="Ask your partner">
      <p class={state.partners_signal ? "asked" : ""} role="status">
        {state.partners_signal ? wishInWords(state.partners_signal) : "Ask your partner"}
      </p>
      <div>
        {MEN.map((role) => (
          <button key={role} {...signal(role)} aria-label={`Ask for a ${role}`}>
            <span class="cg-wrap">
              <Man color={state.you as Side} role={role} />
            </span>
          </button>
        ))}
        <button {...signal("wait")}>Wait</button>
        <button {...signal("go")}>Go</button>
      </div>
    </section>
  );
}

/** Holds a move that is typed out of turn, or while there is none to make, until there is one. */
export function usePremove(state: State, play: (move: string) => unknown) {
  const held = useRef("");
  const waits = !state.legal.length;
  useEffect(() => {
    const move = held.current;
    held.current = "";
    if (move && !waits) play(move);
  }, [waits]);
  return {
    take(move: string): boolean {
      const seated = state.other && state.status === "playing" && state.you && !state.paused;
      if (!seated || !waits || !/[1-8]|x|takes|^[o0] ?-? ?[o0]|^castl/i.test(move)) return false;
      held.current = move;
      return true;
    },
  };
}
