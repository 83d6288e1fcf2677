import { useRef, useState } from "preact/hooks";
import { Form } from "../parts/fields";
import { useShortcuts } from "./shortcuts";

/** `onEnter` says whether the text was taken. If not, it stays to be corrected. */
export function MoveField({ onEnter }: { onEnter: (text: string) => Promise<boolean> }) {
  const [text, setText] = useState("");
  const field = useRef<HTMLInputElement>(null);
  useShortcuts({ m: () => field.current?.focus() });

  async function enter() {
    const typed = text.replace(/^\s*\d+\.+/, "").replace(/\s/g, "");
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
        placeholder="Type a move, such as e4"
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        enterKeyHint="go"
        maxLength={20}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
    </Form>
  );
}
