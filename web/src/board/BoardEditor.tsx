// A board on which men are placed freely, beside a panel.
import { Chessground } from "@lichess-org/chessground";
import type { Api } from "@lichess-org/chessground/api";
import type { Key, MouchEvent, Piece, Pieces } from "@lichess-org/chessground/types";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Side } from "../api/types";
import { capital, other } from "../utils/format";
import { mounted } from "./chessground";
import { Man } from "./MiniBoard";
import { menOn, ROLES } from "./pieces";
import { Squares } from "./SquareGrid";

type Tool = Piece | "move" | "remove";

/** None, while the text is not yet a FEN. */
export const menTyped = (fen: string): Pieces =>
  menOn(fen.match(/^([1-8pnbrqk~]{1,16}\/){7}[1-8pnbrqk~]{1,16}/i)?.[0]);

export function Setup(props: {
  title: string;
  fen: string;
  variant: string;
  bottom: Side;
  /** With the first field of a FEN. */
  onChange: (placement: string) => void;
  onStart?: () => void;
  /** The whole position as the page has it, which Undo gives back. */
  text: string;
  onRestore: (text: string) => void;
  children: ComponentChildren;
}) {
  const { fen, variant } = props;
  const [bottom, setBottom] = useState(props.bottom);
  const [tool, setTool] = useState<Tool>("move");
  const [selected, setSelected] = useState<Key>();
  const element = useRef<HTMLDivElement>(null);
  const ground = useRef<Api | null>(null);
  const men = menTyped(fen);
  const readBoard = useRef(() => {});
  const [past, setPast] = useState<string[]>([]);
  const undoably = (edit: () => void) => () => {
    if (past.at(-1) !== props.text) setPast([...past, props.text]);
    edit();
  };
  readBoard.current = undoably(() => props.onChange((ground.current as Api).getFen()));

  function undo() {
    const place = past.findLastIndex((text) => text !== props.text);
    if (place < 0) return;
    props.onRestore(past[place] as string);
    setPast(past.slice(0, place));
  }

  useLayoutEffect(() => {
    const board = Chessground(element.current as HTMLElement, {
      coordinates: false,
      autoCastle: false,
      animation: { enabled: false },
      highlight: { lastMove: false },
      movable: { free: true, color: "both" },
      premovable: { enabled: false },
      drawable: { enabled: false },
      draggable: { deleteOnDropOff: true },
      events: { change: () => readBoard.current() },
    });
    ground.current = board;
    return mounted(board);
  }, []);
  useLayoutEffect(() => {
    const board = ground.current as Api;
    board.state.pieces = men;
    board.set({ orientation: bottom });
  }, [fen, bottom]);

  function choose(key: Key | null) {
    const board = ground.current as Api;
    if (tool === "move") {
      board.selectSquare(key);
      setSelected(board.state.selected);
    } else if (key) {
      const there = men.get(key);
      const isSame = tool === "remove" || (there?.role === tool.role && there.color === tool.color);
      board.setPieces(new Map([[key, isSame ? undefined : { ...tool }]]));
      readBoard.current();
    }
  }

  const tray = (color: Side) => (
    <div class="tray" role="group" aria-label={`${capital(color)} men`}>
      {Object.values(ROLES).map((role) => {
        const drag = (event: MouseEvent | TouchEvent) =>
          ground.current?.dragNewPiece({ color, role }, event as MouchEvent, true);
        return (
          <button
            key={role}
            type="button"
            class="cg-wrap"
            aria-label={`${capital(color)} ${role}`}
            aria-pressed={typeof tool === "object" && tool.color === color && tool.role === role}
            onMouseDown={drag}
            onTouchStart={drag}
            onPointerUp={(event) => {
              const under = document.elementFromPoint(event.clientX, event.clientY);
              if (event.currentTarget.contains(under)) setTool({ color, role });
            }}
            onClick={() => setTool({ color, role })}
          >
            <Man color={color} role={role} />
          </button>
        );
      })}
    </div>
  );

  const button = (label: string, use: () => void, pressed?: boolean) => (
    <button type="button" aria-pressed={pressed} onClick={use}>
      {label}
    </button>
  );
  return (
    <div class="table analysis editor">
      <div class={`play stage ${variant}`}>
        {tray(other(bottom))}
        <div class={tool === "move" ? "board" : "board unseen"}>
          <div ref={element} aria-hidden="true" />
          <Squares
            bottom={bottom}
            men={men}
            variant={variant}
            selected={selected}
            targets={[]}
            onChoose={choose}
          />
        </div>
        {tray(bottom)}
      </div>
      <div class="panel">
        <h1>{props.title}</h1>
        <p>Drag the men, or choose one and then his squares.</p>
        <div class="row">
          {button("Move", () => setTool("move"), tool === "move")}
          {button("Remove", () => setTool("remove"), tool === "remove")}
          {button(
            "Clear",
            undoably(() => props.onChange("8/8/8/8/8/8/8/8")),
          )}
          {props.onStart && button("Start", undoably(props.onStart))}
          {button("Undo", undo)}
          {button("Turn", () => setBottom(other(bottom)))}
        </div>
        {props.children}
      </div>
    </div>
  );
}
