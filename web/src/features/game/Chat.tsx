import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { becomeKnown, call, me, useAttempt } from "../../api/client";
import type { Happening, State } from "../../api/types";
import { Fault, Form } from "../../components/forms";
import { IconButton } from "../../components/Icon";
import { useCell } from "../../storage/storedSignal";
import type { Act } from "./GameView";

export function Chat({ state, events, act }: { state: State; events: Happening[]; act: Act }) {
  const [text, setText] = useState("");
  const box = useRef<HTMLDivElement>(null);
  const person = useCell(me);
  const { error, attempt } = useAttempt();
  const isListening = state.may.includes("hide_spectator_chat");
  const lines = events.filter(
    (event) => event.kind === "chat" && (event.by !== null || !state.you || isListening),
  );
  const players = state.other ? "all four players" : "your opponent";
  const audience = state.you ? players : "other spectators";
  const ownName = state.you && state.you !== "both" ? state[state.you].name : person?.name;
  const mayDelete = (line: Happening) =>
    person?.owner || (line.by === (state.you ?? null) && line.name === ownName);
  const remove = (line: Happening) =>
    confirm(`Delete “${line.text}” for everyone?`) &&
    attempt(() => call("DELETE", `/games/${state.id}/chat/${line.line}`));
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
              {line.by === null && state.you && " (watching)"}
            </strong>{" "}
            <bdi>{line.text}</bdi>
            {mayDelete(line) && (
              <IconButton icon="close" label="Delete this line" onClick={() => remove(line)} />
            )}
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
      {(isListening || state.may.includes("show_spectator_chat")) && (
        <button
          type="button"
          class="plain"
          onClick={() => act(isListening ? "hide_spectator_chat" : "show_spectator_chat")}
        >
          {isListening ? "Hide the spectators’ chat" : "Show the spectators’ chat"}
        </button>
      )}
      {error && <Fault text={error} />}
    </section>
  );
}
