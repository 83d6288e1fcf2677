import { Chessground } from "@lichess-org/chessground";
import type { Api } from "@lichess-org/chessground/api";
import type { DrawShape } from "@lichess-org/chessground/draw";
import type { Key, MouchEvent, Piece, Pieces } from "@lichess-org/chessground/types";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Side } from "../api/types";
import { mounted } from "./chessground";
import { Promotion } from "./PromotionPicker";
import { letterOf, menOn, squaresOf } from "./pieces";
import { Squares } from "./SquareGrid";

/** A man that has been picked up beside the board, and the press that may go on to drag him. */
export interface Held extends Piece {
  press?: Event;
}

export interface BoardProps {
  variant: string;
  /** Null hides the men, and then any two squares make a move. */
  fen: string | null;
  bottom: Side;
  turn: Side;
  hands: Side | "both" | null;
  legal: string[];
  lastMove?: string;
  check: boolean;
  shapes?: DrawShape[];
  /** The person's own shapes, where they are kept. */
  drawn?: DrawShape[];
  onDraw?: (shapes: DrawShape[]) => void;
  /** With this, squares are only pointed at. */
  onSquare?: (square: Key) => void;
  premoves: boolean;
  /** A change cancels the premove, which was meant for another position. */
  jumps?: number;
  /** A change puts the men back where `fen` has them. */
  revision: number;
  onMove: (uci: string) => void;
  /** A move that is not in `legal`. A drag is deliberate, but a click may only mean to let go. */
  onTry: (uci: string, deliberate: boolean) => void;
  onTouch: (square: Key) => void;
  /** To be dropped or, where there are `guesses`, to mark a square with. */
  held?: Held;
  onLetGo: () => void;
  names?: string[];
  guesses?: Pieces;
  onGuess?: (square: Key, man: Piece) => void;
  /** It lies over the board. */
  children?: ComponentChildren;
}

function destinations(legal: string[]): Map<Key, Key[]> {
  const found = new Map<Key, Key[]>();
  const moves = legal.filter((uci) => uci[1] !== "@");
  for (const [from, to] of moves.map(squaresOf)) found.set(from, [...(found.get(from) ?? []), to]);
  return found;
}

export function Board(props: BoardProps) {
  const element = useRef<HTMLDivElement>(null);
  const ground = useRef<Api | null>(null);
  const latest = useRef(props);
  latest.current = props;
  const [selected, setSelected] = useState<Key>();
  const [promoting, setPromoting] = useState<string>();
  const [cancellations, setCancellations] = useState(0);
  const men = menOn(props.fen);
  const placement = props.fen?.split(/[[ ]/)[0];
  const dests = destinations(props.legal);
  const drops =
    props.held && !props.guesses
      ? props.legal.filter((uci) => uci.startsWith(`${letterOf((props.held as Held).role)}@`))
      : [];
  const moving = props.hands === "both" || props.hands === props.turn;

  useLayoutEffect(() => {
    const board = Chessground(element.current as HTMLElement, {
      coordinates: false,
      disableContextMenu: true,
      animation: { duration: matchMedia("(prefers-reduced-motion)").matches ? 0 : 180 },
      movable: {
        free: false,
        events: {
          after(from, to, { premove }) {
            const { legal, onMove } = latest.current;
            const choices = legal.filter((uci) => uci.startsWith(from + to));
            if (legal.includes(from + to)) onMove(from + to);
            else if (premove || choices.length === 1) onMove(`${from}${to}q`);
            else setPromoting(from + to);
          },
          afterNewPiece: (role, key) => drop(`${letterOf(role)}@${key}`),
        },
      },
      drawable: {
        eraseOnMovablePieceClick: !props.onDraw,
        onChange(shapes) {
          const { drawn, onDraw } = latest.current;
          // Chessground also wipes the shapes at a plain click, which must not erase kept ones.
          if (board.state.drawable.current) onDraw?.(shapes);
          else if (drawn) board.setShapes(drawn);
        },
      },
      predroppable: { events: { set: () => latest.current.onLetGo() } },
      events: {
        select(key) {
          setSelected(board.state.selected);
          if (board.state.selected === key) latest.current.onTouch(key);
        },
      },
    });
    ground.current = board;
    return mounted(board);
  }, []);

  // Before the new position is set, which would play it.
  useLayoutEffect(() => {
    ground.current?.cancelPremove();
    ground.current?.cancelPredrop();
  }, [props.jumps]);

  useLayoutEffect(() => {
    const board = ground.current as Api;
    if (!props.hands) board.cancelMove();
    // A man that is being dragged from the pocket is on no square of the new position.
    const carried = board.state.pieces.get("a0");
    board.set({
      fen: props.fen ?? "8/8/8/8/8/8/8/8",
      orientation: props.bottom,
      turnColor: props.turn,
      check: props.check,
      lastMove: props.lastMove ? squaresOf(props.lastMove) : undefined,
      movable: { color: props.hands === "both" ? props.turn : (props.hands ?? undefined), dests },
      premovable: { enabled: props.premoves },
      predroppable: { enabled: props.premoves },
    });
    if (carried) board.state.pieces.set("a0", carried);
    if (moving) {
      board.playPremove();
      board.playPredrop(({ role, key }) => props.legal.includes(`${letterOf(role)}@${key}`));
    }
    setSelected(board.state.selected);
  }, [
    placement,
    props.turn,
    props.bottom,
    props.hands,
    props.legal.filter((uci) => uci[1] !== "@").join(),
    props.revision,
    cancellations,
  ]);

  // Not when only a pocket changes, as it may at any moment in bughouse.
  useLayoutEffect(() => setPromoting(undefined), [placement, props.hands, props.revision]);

  useLayoutEffect(() => {
    const { held, guesses } = props;
    if (held?.press && !guesses) ground.current?.dragNewPiece(held, held.press as MouchEvent);
  }, [props.held]);

  function drop(uci: string) {
    const { legal, onMove, onTry, onLetGo } = latest.current;
    onLetGo();
    if (legal.includes(uci)) onMove(uci);
    else onTry(uci, true);
  }

  function putDown(held: Held, key: Key | null) {
    const { state } = ground.current as Api;
    if (key && props.guesses) props.onGuess?.(key, held);
    else if (key && moving) drop(`${letterOf(held.role)}@${key}`);
    else if (key && props.premoves) {
      ground.current?.cancelPremove();
      state.predroppable.current = { role: held.role, key };
      state.dom.redraw();
    }
    props.onLetGo();
  }

  useLayoutEffect(
    () => ground.current?.setAutoShapes(props.shapes ?? []),
    [JSON.stringify(props.shapes)],
  );

  // Setting the position wipes them.
  useLayoutEffect(() => {
    if (props.drawn && !ground.current?.state.drawable.current)
      ground.current?.setShapes(props.drawn);
  });

  function noticeTry(to: Key | undefined, deliberate: boolean) {
    const { selected: from, turnColor } = (ground.current as Api).state;
    if (!from || !to || !moving || turnColor !== props.turn) return;
    const isOwn = men.get(to)?.color === props.turn;
    if ((!isOwn || meansCastling(from, to, deliberate)) && !dests.get(from)?.includes(to)) {
      props.onTry(from + to, deliberate);
    }
  }

  /** Otherwise a click on one's own piece only picks that one instead. */
  function meansCastling(from: Key, to: Key, deliberate: boolean): boolean {
    const rank = props.turn === "white" ? "1" : "8";
    const isOntoRook = men.get(from)?.role === "king" && men.get(to)?.role === "rook";
    if (!isOntoRook || from[1] !== rank || to[1] !== rank) return false;
    if (props.variant !== "chess960") return from[0] === "e" && (to[0] === "a" || to[0] === "h");
    const rights = props.fen?.split(" ")[2] ?? "";
    return deliberate || (props.turn === "white" ? /[A-Z]/ : /[a-z]/).test(rights);
  }

  function onPointer(event: PointerEvent) {
    const board = ground.current as Api;
    const dropped = event.type === "pointerup" && Boolean(board.state.draggable.current?.started);
    if (event.button === 0 && (dropped || event.type === "pointerdown")) {
      noticeTry(board.getKeyAtDomPos([event.clientX, event.clientY]), dropped);
    }
    setTimeout(() => setSelected(board.state.selected), 20);
  }

  function choose(key: Key | null) {
    const board = ground.current as Api;
    if (props.onSquare) return key && props.onSquare(key);
    if (props.held) return putDown(props.held, key);
    if (props.fen === null) {
      if (selected && key && key !== selected) props.onTry(selected + key, true);
      setSelected(selected || !moving ? undefined : (key ?? undefined));
      return;
    }
    if (key === null) board.cancelMove();
    else if (key !== board.state.selected) noticeTry(key, true);
    board.selectSquare(key === board.state.selected ? null : key);
    setSelected(board.state.selected);
  }

  return (
    <div class={`board${props.fen === null || props.held || props.onSquare ? " unseen" : ""}`}>
      <div ref={element} aria-hidden="true" onPointerDown={onPointer} onPointerUp={onPointer} />
      <Squares
        bottom={props.bottom}
        men={props.fen === null ? null : men}
        selected={selected}
        variant={props.variant}
        guesses={props.guesses}
        names={props.names}
        targets={
          props.held
            ? drops.map((uci) => squaresOf(uci)[1])
            : ((selected && dests.get(selected)) ?? [])
        }
        onChoose={choose}
      />
      {props.children}
      {promoting && (
        <Promotion
          color={props.turn}
          letters={props.legal
            .filter((uci) => uci.startsWith(promoting))
            .map((uci) => uci.slice(4))}
          onChoose={(letter) => {
            setPromoting(undefined);
            if (letter) props.onMove(promoting + letter);
            else setCancellations(cancellations + 1);
          }}
        />
      )}
    </div>
  );
}
