// The chat beside a game. Players see the spectators' messages only if they choose to.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { api } from "../../api/client";
import { currentUser } from "../../api/session";
import type { GameEvent, GameState } from "../../api/types";
import { ensureSession } from "../../api/user";
import { ErrorMessage, Form } from "../../components/forms";
import { IconButton } from "../../components/Icon";
import { useAsyncAction } from "../../hooks/useAsyncAction";
import { ownColorOf } from "../../utils/games";
import type { Act } from "./connection";

export function Chat({ state, events, act }: { state: GameState; events: GameEvent[]; act: Act }) {
  const [text, setText] = useState("");
  const box = useRef<HTMLDivElement>(null);
  const user = currentUser.value;
  const { error, attempt } = useAsyncAction();
  const showsSpectators = state.may.includes("hide_spectator_chat");
  const lines = events.filter(
    (event) => event.kind === "chat" && (event.by !== null || !state.you || showsSpectators),
  );
  const players = state.other ? "all four players" : "your opponent";
  const audience = state.you ? players : "other spectators";
  const ownColor = ownColorOf(state);
  const ownName = ownColor ? state[ownColor].name : user?.name;
  const mayDelete = (line: GameEvent) =>
    user?.owner || (line.by === (state.you ?? null) && line.name === ownName);
  function remove({ text, line }: GameEvent) {
    if (!line || !confirm(`Delete “${text}” for everyone?`)) return;
    attempt(() => api.delete("/games/{game}/chat/{line}", { path: { game: state.id, line } }));
  }
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [lines.length]);

  async function sendMessage() {
    if (!text.trim()) return;
    setText("");
    const isSent = await ensureSession().then(
      () => act("chat", { text }),
      () => false,
    );
    if (!isSent) setText(text);
  }

  return (
    <section class="chat" aria-label="Chat">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <div ref={box} tabIndex={0} role="group" aria-label="Chat messages">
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
      <Form class="row" onSubmit={sendMessage}>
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
      {(showsSpectators || state.may.includes("show_spectator_chat")) && (
        <button
          type="button"
          class="plain"
          onClick={() => act(showsSpectators ? "hide_spectator_chat" : "show_spectator_chat")}
        >
          {showsSpectators ? "Hide the spectators’ chat" : "Show the spectators’ chat"}
        </button>
      )}
      {error && <ErrorMessage text={error} />}
    </section>
  );
}
