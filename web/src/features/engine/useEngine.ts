// Requests to the server's engine. It stops when a request is withdrawn or the page closes.

import { useEffect, useMemo, useState } from "preact/hooks";
import { openSocket } from "../../api/client";
import { sessionToken } from "../../api/session";
import type { EngineMessage, EngineRequest, EngineResult } from "../../api/types";
import type { Timer } from "../../utils/helpers";

/** The wait before a request is sent, so that stepping quickly through a game sends none. */
const DEBOUNCE_MS = 120;
const RECONNECT_MS = 2000;
const CLOSE_MESSAGE_TOO_BIG = 1009;

type Listener = (update: EngineResult) => void;

/** One socket, with at most one request at a time. The socket is opened when it is first needed. */
export class EngineConnection {
  private socket?: WebSocket;
  private requestId = 0;
  private request: EngineRequest | null = null;
  private listener?: Listener;
  private retryTimer: Timer;

  /** Replaces the current request. Null only withdraws it. */
  ask(request: EngineRequest | null, listener?: Listener): void {
    this.request = request;
    this.listener = listener;
    this.requestId += 1;
    if (this.socket?.readyState === WebSocket.OPEN) this.send();
    else if (!this.socket && request) this.open();
  }

  close(): void {
    clearTimeout(this.retryTimer);
    if (!this.socket) return;
    this.socket.onclose = null;
    this.socket.close();
  }

  private send(): void {
    const request = this.request ?? { ask: "nothing" };
    this.socket?.send(
      JSON.stringify({ id: this.requestId, token: sessionToken.value, ...request }),
    );
  }

  private open(): void {
    clearTimeout(this.retryTimer);
    this.socket = openSocket("/analysis");
    this.socket.onopen = () => {
      this.listener?.({ notice: undefined });
      this.send();
    };
    this.socket.onmessage = (event) => {
      const { id, ...update } = JSON.parse(event.data) as EngineMessage;
      const isForOldRequest = (id ?? this.requestId) !== this.requestId;
      if (isForOldRequest) return;
      if (update.status) this.request = null;
      this.listener?.(update);
    };
    this.socket.onclose = ({ code }) => {
      this.socket = undefined;
      if (code === CLOSE_MESSAGE_TOO_BIG) {
        this.listener?.({ status: 413, detail: "This game is too long to analyse." });
      } else if (this.request) {
        this.listener?.({ notice: "The server cannot be reached. Trying again…" });
        this.retryTimer = setTimeout(() => this.open(), RECONNECT_MS);
      }
    };
  }
}

/** Everything that the engine has sent so far for this request. A new `refreshKey` repeats it. */
export function useEngine(request: EngineRequest | null, refreshKey?: unknown): EngineResult {
  const connection = useMemo(() => new EngineConnection(), []);
  const key = JSON.stringify([request, refreshKey]);
  const [latest, setLatest] = useState({ key, result: {} as EngineResult });
  useEffect(() => () => connection.close(), []);
  useEffect(() => {
    let result: EngineResult = {};
    setLatest({ key, result });
    function onUpdate(update: EngineResult) {
      result = { ...result, ...update };
      setLatest({ key, result });
    }
    const timer = setTimeout(() => connection.ask(request, onUpdate), DEBOUNCE_MS);
    return () => {
      clearTimeout(timer);
      connection.ask(null);
    };
  }, [key]);
  return latest.key === key ? latest.result : {};
}
