// The board, and all that lies around it.
import { useEffect, useRef, useState } from "preact/hooks";
import { call } from "../../api/client";
import type { Side, State, Step } from "../../api/types";
import { go, useTitle } from "../../app/navigation";
import { arrowOf, moveInWords, positionInWords, turnIn } from "../../board/pieces";
import { waitsForMe } from "../../components/GameList";
import { MoveField } from "../../components/MoveInput";
import { Opening } from "../../components/OpeningName";
import { capital, other, terms } from "../../utils/format";
import { arrowsOf } from "../engine/EngineLines";
import { Chat } from "./Chat";
import { clockInWords } from "./Clock";
import { Plans, usePlanning } from "./ConditionalMoves";
import { Controls } from "./Controls";
import type { Connection, Snapshot } from "./connection";
import { Adviser, useAdvice } from "./EngineAssist";
import { Play } from "./GameBoard";
import { Invitation, UsedInvitation } from "./Invitation";
import { MoveList } from "./MoveList";
import { Simul } from "./SimulBoards";
import { type Notice, Status } from "./status/GameStatus";
import { useAnnouncements } from "./status/useAnnouncements";
import { OtherBoard, Signals, useOtherBoard, usePremove } from "./variants/Bughouse";
import { Seats } from "./variants/BughouseSeats";
import { Curtain, Referee, withOwn } from "./variants/Kriegspiel";

const LOST_SEAT = "You are now only watching, because your link or your session has ended.";

export type Act = (action: string, more?: object) => Promise<boolean>;

const PEEK = 4000;

export function Table(props: {
  connection: Connection;
  snapshot: Snapshot;
  state: State;
  invitation: string | null;
}) {
  const { connection, snapshot, state } = props;
  const { moves } = snapshot;
  const [flipped, setFlipped] = useState(false);
  const [viewing, setViewing] = useState<number | null>(null);
  const [notice, setNotice] = useState<Notice>();
  const [revision, setRevision] = useState(0);
  const [hint, setHint] = useState<Step>();
  const [peeked, setPeeked] = useState<string>();
  const [declaring, setDeclaring] = useState(false);
  const [hadNext] = useState(state.next !== null);
  const planning = usePlanning(state);
  const beside = useOtherBoard(state.other);
  const premove = usePremove(state, play);
  const [unveiledAt, setUnveiledAt] = useState<number>();
  const handsOver = state.hidden && state.you === "both";
  const veiled = handsOver && unveiledAt !== state.ply;

  useEffect(() => {
    setHint(undefined);
    setNotice(undefined);
    setPeeked(undefined);
    if (state.you) setViewing(null);
  }, [state.ply, state.status]);
  useEffect(() => setNotice(undefined), [Object.keys(state.offers).join()]);
  // A notice may quote a line that has been deleted, or one that only a player may read.
  const heldSeat = useRef(false);
  useEffect(() => {
    const hasLostSeat = heldSeat.current && !state.you;
    setNotice(hasLostSeat ? { text: LOST_SEAT, isFault: true } : undefined);
    heldSeat.current = Boolean(state.you);
  }, [state.you, state.edition]);
  useEffect(() => {
    if (state.next && state.you && !hadNext) go(`/game/${state.next}`);
  }, [state.next]);
  const spoken = useAnnouncements(snapshot, setNotice);
  const players = `${state.white.name ?? "?"} – ${state.black.name ?? "?"}`;
  useTitle(waitsForMe(state) ? "Your move" : players);

  async function attempt(work: Promise<unknown>): Promise<boolean> {
    setNotice(undefined);
    try {
      await work;
      return true;
    } catch (error) {
      setNotice({ text: (error as Error).message, isFault: true });
      return false;
    }
  }

  const act: Act = (action, more) => {
    if (action === "hint") {
      const asking = call<Step>("POST", `/games/${state.id}/hint`).then((step) => {
        if (connection.snapshot.value.state?.ply !== state.ply) return;
        setHint(step);
        setNotice({ text: `Hint: ${moveInWords(step.san, state.variant)}.` });
      });
      return attempt(asking);
    }
    const acting = connection.act(action, more).then(({ fen }) => {
      setPeeked(fen);
      if (fen) setTimeout(() => setPeeked(undefined), PEEK);
    });
    return attempt(acting);
  };

  async function play(move: string): Promise<boolean> {
    if (premove.take(move)) {
      setNotice({ text: `${move} will be played if it is legal then.` });
      setRevision((count) => count + 1);
      return true;
    }
    setDeclaring(false);
    const claim = () => connection.act("claim_draw", { move, ply: state.ply });
    const work = planning.line ? planning.add(move) : declaring ? claim() : connection.move(move);
    const played = await attempt(work);
    // An offence is recorded, yet moves no man.
    if (!played || state.penalties || declaring) setRevision((count) => count + 1);
    return played;
  }

  const ply = Math.min(viewing ?? moves.length, moves.length);
  const isLatest = ply === moves.length;
  const last = planning.line?.steps.at(-1) ?? moves[ply - 1];
  const played = isLatest ? (state.fen ?? peeked) : ply ? last?.fen : state.start;
  const fen = veiled ? null : (planning.line?.fen ?? played ?? null);
  const turn = fen ? turnIn(fen) : state.turn;
  const own: Side = handsOver ? state.turn : state.you === "black" ? "black" : "white";
  const waiting = state.status === "inviting" || state.status === "seeking";
  const invited: Side = !state.you && waiting && state.black.name === null ? "black" : own;
  const bottom = flipped ? other(invited) : invited;
  const hands = isLatest && !veiled && state.status === "playing" ? (state.you ?? null) : null;
  const people = [state, ...(beside ? [beside.state] : [])]
    .flatMap((game) => [game.white, game.black])
    .filter((player) => !player.level);
  const earlier = isLatest || state.status === "over" ? undefined : "An earlier position";
  const elsewhere = planning.line ? "Trying out moves" : earlier;
  const advice = useAdvice(state, [...moves.slice(0, ply), ...(planning.line?.steps ?? [])]);

  function answer(question: string): string | undefined {
    const latest = moves.at(-1);
    if (question === "pieces")
      return fen ? positionInWords(fen, state.variant) : "You cannot see the board.";
    if (question === "other" && beside?.state.fen)
      return positionInWords(beside.state.fen, state.variant);
    if (question === "help") return "Type a move, such as Nf3 or g1f3; or pieces, clock or last.";
    if (question === "clock") return clockInWords(state, snapshot);
    if (question === "last")
      return latest ? `${capital(moveInWords(latest.san, state.variant))}.` : "No moves yet.";
    return undefined;
  }

  return (
    <div class={`table${waiting ? " waiting" : ""}${state.other ? " two-boards" : ""}`}>
      <h1 class="unseen-text">{players}</h1>
      <div class="unseen-text" aria-live="polite" aria-atomic="true">
        {spoken}
      </div>
      <Play
        class={elsewhere ? "play elsewhere" : "play"}
        state={state}
        snapshot={snapshot}
        fen={fen}
        bottom={bottom}
        turn={turn}
        hands={planning.line ? "both" : hands}
        legal={planning.line?.legal ?? (hands ? state.legal : [])}
        lastMove={last?.uci}
        check={isLatest && !planning.line ? state.check : /[+#]/.test(last?.san ?? "")}
        shapes={isLatest && hint ? [arrowOf(hint.uci, "blue")] : arrowsOf(advice)}
        premoves={!state.touch_move && !state.penalties && !state.hidden}
        revision={revision}
        onMove={play}
        onTry={(uci, deliberate) => (deliberate || !state.penalties) && play(uci)}
        onTouch={(square) =>
          state.touch_move && waitsForMe(state) && act("touch", { square, ply: state.ply })
        }
      >
        {veiled && (
          <Curtain
            side={state.turn}
            events={snapshot.events}
            onLift={() => setUnveiledAt(state.ply)}
          />
        )}
      </Play>
      {beside && !waiting && (
        <OtherBoard
          {...beside}
          bottom={other(bottom)}
          partner={state.you && state.you !== "both" ? other(own) : undefined}
          onFault={(text) => setNotice({ text, isFault: true })}
        />
      )}
      <div class="panel">
        {state.board !== null && <Simul state={state} news={snapshot.news} />}
        <header>
          <p class="terms">{terms(state)}</p>
          <Opening of={state} />
        </header>
        {waiting && state.you && beside ? (
          <Seats state={state} other={beside.state} connection={connection} />
        ) : waiting ? (
          <Invitation
            state={state}
            beside={beside?.state}
            invitation={props.invitation}
            connection={connection}
          />
        ) : (
          <>
            <UsedInvitation state={state} />
            <Status
              state={veiled ? { ...state, may: [] } : state}
              beside={beside?.state}
              snapshot={snapshot}
              notice={notice}
              elsewhere={elsewhere}
              act={act}
            />
            {state.may.includes("signal") && <Signals state={state} act={act} />}
            <Adviser state={state} fen={fen} answer={advice} />
            {state.hidden && <Referee events={snapshot.events} />}
            <Controls
              casual={people.length === 1 || state.you === "both"}
              state={veiled ? { ...state, may: [] } : state}
              act={act}
              onPlan={() => attempt(planning.begin())}
              onDeclare={() => {
                setDeclaring(!declaring);
                setNotice({ text: declaring ? "" : "Make the move that you claim a draw with." });
              }}
              declaring={declaring}
            />
            {planning.line ? (
              <Plans state={state} planning={planning} act={act} onNotice={setNotice} />
            ) : (
              <MoveList
                state={state}
                moves={veiled ? moves : withOwn(moves, state.own_moves)}
                ply={ply}
                onView={(wanted) => setViewing(wanted < moves.length ? Math.max(0, wanted) : null)}
                onFlip={() => setFlipped(!flipped)}
              />
            )}
            <MoveField
              // A try that was left in it is not for the next player to read.
              key={handsOver && state.ply}
              onEnter={async (text) => {
                if (veiled) return false;
                if (/^any\??$/i.test(text)) return act("ask_any");
                const reply = answer(text.toLowerCase());
                if (reply) setNotice({ text: reply });
                return Boolean(reply) || play(text);
              }}
            />
            {people.length > 1 && state.you !== "both" && (
              <Chat state={state} events={snapshot.events} act={act} />
            )}
          </>
        )}
      </div>
    </div>
  );
}
