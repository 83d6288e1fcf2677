import { useState } from "preact/hooks";
import { tabStorage } from "../storage/tabStorage";

/** A long field's text. This tab keeps it when the user looks at another page, or reloads. */
export function useUnsentText(name: string): [string, (text: string) => void] {
  const stored = tabStorage<string>(`unsent.${name}`);
  const [text, setText] = useState(() => stored.get() ?? "");
  function change(changed: string) {
    stored.set(changed);
    setText(changed);
  }
  return [text, change];
}
