import type { Role } from "@lichess-org/chessground/types";
import type { Side } from "../api/types";
import { capital } from "../utils/format";
import type { Held } from "./Board";
import { Man } from "./MiniBoard";

/** Men beside the board: a pocket, or with no counts the markers for guesses. */
export function Tray(props: {
  side: Side;
  men: Map<Role, number | null>;
  held?: Held;
  /** A man that has yet to arrive can be picked up too. */
  expectant?: boolean;
  /** Without this they cannot be picked up. */
  onHold?: (held?: Held) => void;
}) {
  const { side, held, onHold } = props;
  const isPocket = props.men.get("pawn") !== null;

  function man(role: Role, count: number | null) {
    const isHeld = held?.role === role && held.color === side;
    const label = count === null ? `Mark a ${role}` : `${capital(role)}s: ${count}`;
    const face = (
      <>
        <Man color={side} role={role} />
        {Boolean(count) && <small>{count}</small>}
      </>
    );
    if (!onHold || (count === 0 && !props.expectant)) {
      return (
        <span key={role} class={count ? "cg-wrap" : "cg-wrap none"} role="img" aria-label={label}>
          {face}
        </span>
      );
    }
    function press(event: MouseEvent | TouchEvent) {
      if ("button" in event && event.button !== 0) return;
      // Or a touch would be followed by a mouse's press, and put the man back.
      event.preventDefault();
      onHold?.(
        isHeld && (!isPocket || event.type === "click")
          ? undefined
          : { color: side, role, press: event.type === "click" ? undefined : event },
      );
    }
    return (
      <button
        key={role}
        type="button"
        class={count === 0 ? "cg-wrap none" : "cg-wrap"}
        aria-label={label}
        aria-pressed={isHeld}
        onMouseDown={press}
        onTouchStart={press}
        onClick={(event) => event.detail === 0 && press(event)}
      >
        {face}
      </button>
    );
  }

  return (
    <div class="tray" role="group" aria-label={isPocket ? `${capital(side)}’s pocket` : "Guesses"}>
      {[...props.men].map(([role, count]) => man(role, count))}
    </div>
  );
}
