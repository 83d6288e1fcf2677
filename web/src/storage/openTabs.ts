// Which drafts and books the other tabs of this browser have open.

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { newId } from "../utils/helpers";

interface TabMessage {
  tab: string;
  id?: string;
  wantsReplies: boolean;
}

const channel = new BroadcastChannel("regence.tabs");
const thisTab = newId();
let openHere: string | undefined;
const openByTab = signal<Record<string, string | undefined>>({});

function announce(id: string | undefined, wantsReplies = false): void {
  channel.postMessage({ tab: thisTab, id, wantsReplies } satisfies TabMessage);
}

/** Starts from an empty list, so that a tab that has crashed is forgotten. */
function askOtherTabs(): void {
  openByTab.value = {};
  announce(openHere, true);
}

channel.addEventListener("message", ({ data }: MessageEvent<TabMessage>) => {
  openByTab.value = { ...openByTab.value, [data.tab]: data.id };
  if (data.wantsReplies) announce(openHere);
});
addEventListener("pagehide", () => announce(undefined));
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) askOtherTabs();
});
askOtherTabs();

/** Tells the other tabs that this one shows the draft or book with this id. */
export function useMarkOpen(id: string): void {
  useEffect(() => {
    openHere = id;
    announce(id);
    return () => {
      openHere = undefined;
      announce(undefined);
    };
  }, [id]);
}

/** A sleeping tab does not answer, so each tab must also restore what another one removes. */
export function useIsOpenInOtherTab(): (id: string) => boolean {
  const ids = Object.values(openByTab.value);
  return (id) => ids.includes(id);
}
