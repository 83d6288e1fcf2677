import { useRef, useState } from "preact/hooks";
import { useGet } from "../api/useQuery";
import { preferredNotation } from "../app/preferences";
import { useShortcuts } from "../hooks/useShortcuts";
import { Form } from "./forms";

/** `onSubmit` resolves to whether the text was accepted. If not, it stays to be corrected. */
export function MoveInput({ onSubmit }: { onSubmit: (text: string) => Promise<boolean> }) {
  const [text, setText] = useState("");
  const input = useRef<HTMLInputElement>(null);
  const chosen = preferredNotation.value;
  const notations = useGet("/notations", { enabled: chosen !== "algebraic" }).data;
  const example = notations?.find(({ name }) => name === chosen)?.example.split(", ")[0];
  useShortcuts({ m: () => input.current?.focus() });

  async function submit() {
    const typed = text.replace(/^\s*\d+\.+/, "").trim();
    if (!typed) return;
    setText("");
    const isAccepted = await onSubmit(typed);
    if (isAccepted || input.current?.value) return;
    setText(text);
    setTimeout(() => {
      if (input.current?.value === text) input.current.select();
    });
  }

  return (
    <Form class="row typing" onSubmit={submit}>
      <input
        ref={input}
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
