// Which drafts and books the other tabs of this browser have open.
import { useEffect } from "preact/hooks";
import { Cell, newId, useCell } from "./storedSignal";

interface Message {
  tab: string;
  id?: string;
  wantsReplies: boolean;
}

const channel = new BroadcastChannel("regence.tabs");
const thisTab = newId();
let openHere: string | undefined;
const openByTab = new Cell<Record<string, string | undefined>>({});

function announce(id: string | undefined, wantsReplies = false): void {
  channel.postMessage({ tab: thisTab, id, wantsReplies } satisfies Message);
}

/** Asking afresh forgets any tab that has crashed. */
function ask(): void {
  openByTab.set({});
  announce(openHere, true);
}

channel.addEventListener("message", ({ data }: MessageEvent<Message>) => {
  openByTab.set({ ...openByTab.value, [data.tab]: data.id });
  if (data.wantsReplies) announce(openHere);
});
addEventListener("pagehide", () => announce(undefined));
document.addEventListener("visibilitychange", () => document.hidden || ask());
ask();

/** Tells the other tabs that this one shows the draft or book with this id. */
export function useOpenHere(id: string): void {
  useEffect(() => {
    openHere = id;
    announce(id);
    return () => {
      openHere = undefined;
      announce(undefined);
    };
  }, [id]);
}

/** A sleeping tab does not answer, so a tab must still restore what is removed under it. */
export function useOpenElsewhere(): (id: string) => boolean {
  const ids = Object.values(useCell(openByTab));
  return (id) => ids.includes(id);
}
