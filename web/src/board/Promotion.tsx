import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../parts/Icon";
import type { Side } from "../replies";
import { Man } from "./Miniature";
import { ROLES } from "./men";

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
