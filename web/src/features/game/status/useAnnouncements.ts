// Tells of what has just happened: in sound, in a notice, and to a screen reader.
import { useEffect, useState } from "preact/hooks";
import { refreshMe } from "../../../api/client";
import type { Happening, State } from "../../../api/types";
import { moveInWords } from "../../../board/pieces";
import { capital } from "../../../utils/format";
import { sound } from "../../../utils/sounds";
import type { Snapshot } from "../connection";
import type { Notice } from "./GameStatus";

// The page shows these in other ways.
const UNREMARKABLE =
  /^(move|chat|deleted|seat|end|offer|(takeback|pause) request|pause|gift|signal|start|try|any)$/;

function inWords({ san, by, name, text }: Happening, state?: State): string {
  if (san && !state?.hidden) return `${capital(by ?? "")} ${moveInWords(san, state?.variant)}.`;
  return name ? `${name} says: ${text}` : text;
}

export function useAnnouncements(snapshot: Snapshot, show: (notice: Notice) => void): string {
  const [spoken, setSpoken] = useState("");
  const { news, state } = snapshot;
  // It may quote a line that has been deleted, or one that only a player may read.
  useEffect(() => setSpoken(""), [state?.you, state?.edition]);
  useEffect(() => {
    if (!news.length) return;
    const kinds = news.map((event) => event.kind);
    const san = news.findLast((event) => event.san)?.san;
    if (kinds.includes("end")) {
      sound("end");
      refreshMe();
    } else if (san) sound(san.includes("+") ? "check" : san.includes("x") ? "capture" : "move");
    else if (
      news.some(
        (event) => event.kind !== "start" && event.by !== state?.you && state?.you !== "both",
      )
    )
      sound("notice");

    const told = news.filter((event) => !UNREMARKABLE.test(event.kind)).slice(-3);
    const cited = (event: Happening) => event.text + (event.law ? ` (${event.law})` : "");
    if (told.length && state?.status !== "over")
      show({ text: told.map(cited).join(" "), told: true });
    // On a phone the chat is out of sight.
    const said = news.findLast((event) => event.name && event.by !== state?.you);
    if (said && !told.length) show({ text: `${said.name}: ${said.text.slice(0, 60)}`, told: true });
    setSpoken(
      news
        .slice(-6)
        .map((event) => inWords(event, state))
        .join(" "),
    );
  }, [news]);
  return spoken;
}
