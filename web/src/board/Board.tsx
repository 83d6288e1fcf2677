import { Chessground } from "@lichess-org/chessground";
import type { Api } from "@lichess-org/chessground/api";
import type { Key } from "@lichess-org/chessground/types";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Side } from "../replies";
import { menOn, squaresOf } from "./men";
import { Promotion } from "./Promotion";
import { Squares } from "./Squares";

export interface BoardProps {
  /** Null hides the men, and then any two squares make a move. */
  fen: string | null;
  bottom: Side;
  turn: Side;
  hands: Side | "both" | null;
  legal: string[];
  lastMove?: string;
  check: boolean;
  arrow?: string;
  premoves: boolean;
  /** A change puts the men back where `fen` has them. */
  revision: number;
  onMove: (uci: string) => void;
  /** A move that is not in `legal`. A drag is deliberate, but a click may only mean to let go. */
  onTry: (uci: string, deliberate: boolean) => void;
  onTouch: (square: Key) => void;
}

function destinations(legal: string[]): Map<Key, Key[]> {
  const found = new Map<Key, Key[]>();
  for (const [from, to] of legal.map(squaresOf)) found.set(from, [...(found.get(from) ?? []), to]);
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
  const dests = destinations(props.legal);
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
            if (legal.includes(from + to)) onMove(from + to);
            else if (premove) onMove(`${from}${to}q`);
            else setPromoting(from + to);
          },
        },
      },
      events: {
        select(key) {
          setSelected(board.state.selected);
          if (board.state.selected === key) latest.current.onTouch(key);
        },
      },
    });
    ground.current = board;
    // It remembers where it is on the screen, which is wrong once the page around it changes.
    const forget = () => board.state.dom.bounds.clear();
    addEventListener("pointerdown", forget, true);
    return () => {
      removeEventListener("pointerdown", forget, true);
      board.destroy();
    };
  }, []);

  useLayoutEffect(() => {
    const board = ground.current as Api;
    if (!props.hands) board.cancelMove();
    setPromoting(undefined);
    board.set({
      fen: props.fen ?? "8/8/8/8/8/8/8/8",
      orientation: props.bottom,
      turnColor: props.turn,
      check: props.check,
      lastMove: props.lastMove ? squaresOf(props.lastMove) : undefined,
      movable: { color: props.hands === "both" ? props.turn : (props.hands ?? undefined), dests },
      premovable: { enabled: props.premoves },
    });
    if (moving) board.playPremove();
    setSelected(board.state.selected);
  }, [props.fen, props.bottom, props.hands, props.legal.join(), props.revision, cancellations]);

  useLayoutEffect(() => {
    const [orig, dest] = squaresOf(props.arrow ?? "");
    ground.current?.setAutoShapes(props.arrow ? [{ orig, dest, brush: "blue" }] : []);
  }, [props.arrow]);

  function noticeTry(to: Key | undefined, deliberate: boolean) {
    const { selected: from, turnColor } = (ground.current as Api).state;
    if (!from || !to || !moving || turnColor !== props.turn) return;
    if (men.get(to)?.color !== props.turn && !dests.get(from)?.includes(to)) {
      props.onTry(from + to, deliberate);
    }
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
    <div class={`board${props.fen === null ? " unseen" : ""}`}>
      <div ref={element} aria-hidden="true" onPointerDown={onPointer} onPointerUp={onPointer} />
      <Squares
        bottom={props.bottom}
        men={props.fen === null ? null : men}
        selected={selected}
        targets={(selected && dests.get(selected)) ?? []}
        onChoose={choose}
      />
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
