import { useRef, useState } from "preact/hooks";
import { useFetched } from "../api/client";
import type { Notation } from "../api/types";
import { notation } from "../app/preferences";
import { useShortcuts } from "../hooks/useShortcuts";
import { useCell } from "../storage/storedSignal";
import { Form } from "./forms";

/** `onEnter` says whether the text was taken. If not, it stays to be corrected. */
export function MoveField({ onEnter }: { onEnter: (text: string) => Promise<boolean> }) {
  const [text, setText] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const chosen = useCell(notation);
  const all = useFetched<Notation[]>(chosen === "algebraic" ? null : "/notations").value;
  const example = all?.find(({ name }) => name === chosen)?.example.split(", ")[0];
  useShortcuts({ m: () => field.current?.focus() });

  async function enter() {
    const typed = text.replace(/^\s*\d+\.+/, "").trim();
    if (!typed) return;
    setText("");
    if (!(await onEnter(typed)) && !field.current?.value) {
      setText(text);
      setTimeout(() => field.current?.value === text && field.current.select());
    }
  }

  return (
    <Form class="row typing" onSubmit={enter}>
      <input
        ref={field}
        aria-label="Type a move"
        aria-description="Or ask: pieces, clock, last."
        placeholder={`Type a move, such as ${example ?? "e4"}`}
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        enterKeyHint="go"
        maxLength={64}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
    </Form>
  );
}
