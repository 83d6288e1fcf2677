// The arbiter's decisions about one game that is being played.

import { useState } from "preact/hooks";
import type { Color, LiveBoard, Ruling } from "../../../api/types";
import { Dialog } from "../../../components/Dialog";
import { COLOR_OPTIONS, ErrorMessage, RadioGroup, TextField } from "../../../components/forms";
import { type TournamentDialogProps, useDialogChange } from "../useDialogChange";
import { ResultButtons } from "./ResultButtons";

const RULING_LABELS: Record<string, string> = {
  answer: "Answer, and play on",
  draw: "Declare a draw",
  postpone: "Postpone, and watch",
  reject: "Reject it",
  increment: "Grant the increment",
};

export function RulingDialog(props: TournamentDialogProps & { live: LiveBoard }) {
  const { round, board, game, matter, rulings, claims } = props.live;
  // Another arbiter may rule, or a player may call, while this dialog is open.
  const [incidents, setIncidents] = useState(props.live.incidents);
  const { error, change, rule } = useDialogChange(props, () => setIncidents(props.live.incidents));
  const [text, setText] = useState("");
  const [side, setSide] = useState<Color>("white");
  const [seconds, setSeconds] = useState("120");
  const reason = text.trim() || null;
  const renderRuling = (
    label: string,
    ruling: Ruling["ruling"],
    params?: Partial<Ruling>,
    primary = false,
  ) => (
    <button
      key={label}
      type="button"
      class={primary ? "primary" : ""}
      onClick={() => rule({ game: game.id, ruling, reason, incidents, ...params })}
    >
      {label}
    </button>
  );
  return (
    <Dialog title={`Board ${board}`} onClose={props.onClose}>
      <p>
        {game.white.name} – {game.black.name}
      </p>
      {matter && <p class="callout">{matter}</p>}
      {claims.length > 0 && <p class="note">{claims.join(" ")}</p>}
      <TextField
        label="Your words to the players"
        maxLength={400}
        value={text}
        onChange={setText}
      />
      <div class="row">
        {rulings.map((ruling) => renderRuling(RULING_LABELS[ruling] ?? ruling, ruling, {}, true))}
        {!matter && renderRuling("Send the message only", "answer")}
        {game.clocks &&
          (game.paused ? renderRuling("Resume", "resume") : renderRuling("Pause", "pause"))}
      </div>
      <details>
        <summary>Change a clock or a move</summary>
        <div class="stack">
          <RadioGroup legend="For" value={side} options={COLOR_OPTIONS} onChange={setSide} />
          {game.clocks && (
            <TextField
              label="Seconds"
              type="number"
              hint="A negative number takes them away."
              value={seconds}
              onChange={setSeconds}
            />
          )}
          <div class="row">
            {game.clocks &&
              renderRuling("Adjust the clock", "add_time", {
                side,
                seconds: Math.round(Number(seconds)),
              })}
            {renderRuling("Penalise an illegal move", "penalise", { side })}
            {renderRuling("Take back the last move", "wind_back", { ply: game.ply })}
          </div>
        </div>
      </details>
      <details>
        <summary>End the game</summary>
        <div>
          <ResultButtons
            isLive
            onResult={(result) =>
              change({ change: "result", round, board, result, reason, before: "*", game: game.id })
            }
          />
        </div>
      </details>
      <ErrorMessage text={error} />
    </Dialog>
  );
}
