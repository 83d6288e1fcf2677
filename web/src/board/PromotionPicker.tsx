import { useLayoutEffect, useRef } from "preact/hooks";
import type { Side } from "../api/types";
import { IconButton } from "../components/Icon";
import { Man } from "./MiniBoard";
import { ROLES } from "./pieces";

export function Promotion(props: {
  color: Side;
  letters: string[];
  onChoose: (letter: string | null) => void;
}) {
  const picker = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const before = document.activeElement;
    picker.current?.querySelector("button")?.focus();
    return () =>
      before instanceof HTMLElement ? before.focus({ preventScroll: true }) : undefined;
  }, []);
  return (
    <div
      ref={picker}
      class="promotion"
      role="dialog"
      aria-label="Promote to"
      onKeyDown={(event) => event.key === "Escape" && props.onChoose(null)}
    >
      {Object.entries(ROLES)
        .filter(([letter]) => props.letters.includes(letter.toLowerCase()))
        .map(([letter, role]) => (
          <button
            key={letter}
            type="button"
            class="cg-wrap"
            aria-label={role}
            onClick={() => props.onChoose(letter.toLowerCase())}
          >
            <Man color={props.color} role={role} />
          </button>
        ))}
      <IconButton icon="close" label="Cancel" onClick={() => props.onChoose(null)} />
    </div>
  );
}
