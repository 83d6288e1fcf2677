import type { Role } from "@lichess-org/chessground/types";
import type { Color } from "../api/types";
import { capitalize } from "../utils/format";
import type { HeldPiece } from "./Board";
import { PieceImage } from "./MiniBoard";

/** Pieces beside the board: a pocket or, if the counts are null, the markers for guesses. */
export function PieceTray(props: {
  color: Color;
  pieces: Map<Role, number | null>;
  held?: HeldPiece;
  /** Whether a piece can be picked up before it has arrived, as in bughouse. */
  canHoldMissing?: boolean;
  /** Without this, the pieces cannot be picked up. */
  onHold?: (held?: HeldPiece) => void;
}) {
  const { color, held, onHold } = props;
  const isPocket = props.pieces.get("pawn") !== null;

  function renderPiece(role: Role, count: number | null) {
    const isHeld = held?.role === role && held.color === color;
    const label = count === null ? `Mark a ${role}` : `${capitalize(role)}s: ${count}`;
    const content = (
      <>
        <PieceImage color={color} role={role} />
        {Boolean(count) && <small>{count}</small>}
      </>
    );
    if (!onHold || (count === 0 && !props.canHoldMissing)) {
      return (
        <span key={role} class={count ? "cg-wrap" : "cg-wrap none"} role="img" aria-label={label}>
          {content}
        </span>
      );
    }
    function onPress(event: MouseEvent | TouchEvent) {
      if ("button" in event && event.button !== 0) return;
      // Otherwise the browser follows a touch with a mouse press, which would put the piece back.
      event.preventDefault();
      const isKeyboard = event.type === "click";
      if (isHeld && (isKeyboard || !isPocket)) onHold?.(undefined);
      else onHold?.({ color, role, pressEvent: isKeyboard ? undefined : event });
    }
    return (
      <button
        key={role}
        type="button"
        class={count === 0 ? "cg-wrap none" : "cg-wrap"}
        aria-label={label}
        aria-pressed={isHeld}
        onMouseDown={onPress}
        onTouchStart={onPress}
        onClick={(event) => event.detail === 0 && onPress(event)}
      >
        {content}
      </button>
    );
  }

  return (
    <div
      class="piece-tray"
      role="group"
      aria-label={isPocket ? `${capitalize(color)}’s pocket` : "Guesses"}
    >
      {[...props.pieces].map(([role, count]) => renderPiece(role, count))}
    </div>
  );
}
