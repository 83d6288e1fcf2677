// A board on which pieces are placed freely, with a panel beside it.

import { Chessground } from "@lichess-org/chessground";
import type { Api } from "@lichess-org/chessground/api";
import type { Key, Piece, Pieces } from "@lichess-org/chessground/types";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Color } from "../api/types";
import { capitalize } from "../utils/format";
import { watchBoardPosition } from "./chessground";
import { PieceImage } from "./MiniBoard";
import { opposite, piecesInFen, ROLES } from "./pieces";
import { SquareGrid } from "./SquareGrid";

type Tool = Piece | "move" | "remove";

/** The pieces of a FEN that is still being typed. There are none until it has eight ranks. */
export const piecesInPartialFen = (fen: string): Pieces =>
  piecesInFen(fen.match(/^([1-8pnbrqk~]{1,16}\/){7}[1-8pnbrqk~]{1,16}/i)?.[0]);

export function BoardEditor(props: {
  title: string;
  fen: string;
  variant: string;
  initialOrientation: Color;
  /** Receives the first field of a FEN. */
  onChange: (placement: string) => void;
  onStart?: () => void;
  /** The page's own text for the whole position, which Undo passes to `onRestore`. */
  text: string;
  onRestore: (text: string) => void;
  children: ComponentChildren;
}) {
  const { fen, variant } = props;
  const [orientation, setOrientation] = useState(props.initialOrientation);
  const [tool, setTool] = useState<Tool>("move");
  const [selected, setSelected] = useState<Key>();
  const element = useRef<HTMLDivElement>(null);
  const ground = useRef<Api | null>(null);
  const pieces = piecesInPartialFen(fen);
  const readBoard = useRef(() => {});
  const [undoStack, setUndoStack] = useState<string[]>([]);
  const withUndo = (edit: () => void) => () => {
    if (undoStack.at(-1) !== props.text) setUndoStack([...undoStack, props.text]);
    edit();
  };
  readBoard.current = withUndo(() => props.onChange((ground.current as Api).getFen()));

  function undo() {
    const index = undoStack.findLastIndex((text) => text !== props.text);
    if (index < 0) return;
    props.onRestore(undoStack[index] as string);
    setUndoStack(undoStack.slice(0, index));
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
    return watchBoardPosition(board);
  }, []);
  useLayoutEffect(() => {
    const board = ground.current as Api;
    board.state.pieces = pieces;
    board.set({ orientation });
  }, [fen, orientation]);

  function chooseSquare(key: Key | null) {
    const board = ground.current as Api;
    if (tool === "move") {
      board.selectSquare(key);
      setSelected(board.state.selected);
    } else if (key) {
      const current = pieces.get(key);
      const isSame =
        tool === "remove" || (current?.role === tool.role && current.color === tool.color);
      board.setPieces(new Map([[key, isSame ? undefined : { ...tool }]]));
      readBoard.current();
    }
  }

  const renderTray = (color: Color) => (
    <div class="piece-tray" role="group" aria-label={`${capitalize(color)} pieces`}>
      {Object.values(ROLES).map((role) => {
        const drag = (event: MouseEvent | TouchEvent) =>
          ground.current?.dragNewPiece({ color, role }, event as MouseEvent, true);
        return (
          <button
            key={role}
            type="button"
            class="cg-wrap"
            aria-label={`${capitalize(color)} ${role}`}
            aria-pressed={typeof tool === "object" && tool.color === color && tool.role === role}
            onMouseDown={drag}
            onTouchStart={drag}
            onPointerUp={(event) => {
              const under = document.elementFromPoint(event.clientX, event.clientY);
              if (event.currentTarget.contains(under)) setTool({ color, role });
            }}
            onClick={() => setTool({ color, role })}
          >
            <PieceImage color={color} role={role} />
          </button>
        );
      })}
    </div>
  );

  const renderButton = (label: string, onClick: () => void, pressed?: boolean) => (
    <button type="button" aria-pressed={pressed} onClick={onClick}>
      {label}
    </button>
  );
  return (
    <div class="board-page analysis editor">
      <div class={`board-area free-board ${variant}`}>
        {renderTray(opposite(orientation))}
        <div class={tool === "move" ? "board" : "board picks-squares"}>
          <div ref={element} aria-hidden="true" />
          <SquareGrid
            orientation={orientation}
            pieces={pieces}
            variant={variant}
            selected={selected}
            targets={[]}
            onChoose={chooseSquare}
          />
        </div>
        {renderTray(orientation)}
      </div>
      <div class="panel">
        <h1>{props.title}</h1>
        <p>Drag pieces onto the board, or pick a piece and click the squares where it goes.</p>
        <div class="row">
          {renderButton("Move", () => setTool("move"), tool === "move")}
          {renderButton("Remove", () => setTool("remove"), tool === "remove")}
          {renderButton(
            "Clear",
            withUndo(() => props.onChange("8/8/8/8/8/8/8/8")),
          )}
          {props.onStart && renderButton("Reset", withUndo(props.onStart))}
          {renderButton("Undo", undo)}
          {renderButton("Flip", () => setOrientation(opposite(orientation)))}
        </div>
        {props.children}
      </div>
    </div>
  );
}
