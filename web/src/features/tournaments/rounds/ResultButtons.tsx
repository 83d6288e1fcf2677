// A button for each result that an official can give a game.
import type { PairingResult } from "../../../api/types";
import { RESULT_CHOICES } from "../labels";

export function ResultButtons(props: {
  result?: string | null;
  isLive: boolean;
  onResult: (code: PairingResult) => void;
}) {
  const isConfirmed = (label: string) =>
    !props.isLive || confirm(`End this game now with ${label}? It cannot be resumed.`);
  return (
    <div class="result-buttons">
      {RESULT_CHOICES.map(({ code, label, meaning }) => (
        <button
          key={code}
          type="button"
          aria-pressed={code === props.result}
          onClick={() => isConfirmed(label) && props.onResult(code)}
        >
          {label} <small>{meaning}</small>
        </button>
      ))}
    </div>
  );
}
