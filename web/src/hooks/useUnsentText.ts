import { useState } from "preact/hooks";
import { tabStorage } from "../storage/tabStorage";
import { dataOwner, onErase } from "../storage/userData";

const stored = tabStorage<{ owner: string; texts: Record<string, string> } | null>("unsent");

onErase(() => stored.set(null));
// A guest's texts pass to the account that signs in, and an account's go when it signs out.
dataOwner.subscribe((owner) => {
  const before = stored.get();
  if (!before || before.owner === owner) return;
  stored.set(before.owner ? null : { ...before, owner });
});

/** A long field's text. This tab keeps it when the user looks at another page, or reloads. */
export function useUnsentText(name: string): [string, (text: string) => void] {
  const [text, setText] = useState(() => stored.get()?.texts[name] ?? "");
  function change(changed: string) {
    stored.set({ owner: dataOwner.value, texts: { ...stored.get()?.texts, [name]: changed } });
    setText(changed);
  }
  return [text, change];
}
