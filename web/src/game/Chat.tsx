import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { becomeKnown } from "../api";
import { Form } from "../parts/fields";
import type { Happening, State } from "../replies";
import type { Act } from "./Table";

export function Chat({ state, events, act }: { state: State; events: Happening[]; act: Act }) {
  const [text, setText] = useState("");
  const box = useRef<HTMLDivElement>(null);
  const lines = events.filter((event) => event.kind === "chat");
  const audience =
    state.status === "over"
      ? "everyone"
      : state.you
        ? state.other
          ? "all four players"
          : "your opponent"
        : "other spectators";
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [lines.length]);

  async function say() {
    if (!text.trim()) return;
    setText("");
    const isSent = await becomeKnown().then(
      () => act("chat", { text }),
      () => false,
    );
    if (!isSent) setText(text);
  }

  return (
    <section class="chat" aria-label="Chat">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <div ref={box} tabIndex={0} role="group" aria-label="What has been said">
        {lines.map((line) => (
          <p key={line.n}>
            <strong>
              <bdi>{line.name}</bdi>
              {line.by === null && state.status === "over" && " (watching)"}
            </strong>{" "}
            <bdi>{line.text}</bdi>
          </p>
        ))}
      </div>
      <Form class="row" onSubmit={say}>
        <input
          aria-label="Chat"
          placeholder={`Write to ${audience}`}
          autocomplete="off"
          enterKeyHint="send"
          maxLength={400}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </Form>
    </section>
  );
}
