// A game's socket. It reconnects by itself, catches up, and resends what was not answered.
import { forgetSoon, Refusal, socketTo, token } from "../../api/client";
import type { Done, Happening, State, Step } from "../../api/types";
import { notation } from "../../app/preferences";
import { Cell } from "../../storage/storedSignal";

export interface Snapshot {
  state?: State;
  events: Happening[];
  moves: Step[];
  /** What came with the last message, unless that was the first. */
  news: Happening[];
  /** When `state` came, by `performance.now()`. */
  at: number;
  /** When the connection was lost, by the same clock, for as long as it is. */
  lostAt?: number;
  /** It rises when the game does not simply go on, so that a waiting premove no longer fits. */
  jumps: number;
  /** Why there will never be a state. */
  failure?: string;
}

type Message =
  | { events: Happening[]; state: State }
  | ({ id?: string | null; status: number; detail: string } & Done)
  | { pong: true };

interface Unanswered {
  text: string;
  resolve: (done: Done) => void;
  reject: (refusal: Refusal) => void;
}

const [PING, SILENCE] = [3000, 8000];

function movesAfter(moves: Step[], events: Happening[]): Step[] {
  const line = [...moves];
  for (const { san, uci, fen, plies, capture } of events) {
    if (san) line.push({ san, uci: uci ?? (capture ?? "").repeat(2), fen });
    else if (plies) line.splice(-plies);
  }
  return line;
}

export class Connection {
  readonly snapshot = new Cell<Snapshot>({ events: [], moves: [], news: [], at: 0, jumps: 0 });
  private socket?: WebSocket;
  private unanswered = new Map<string, Unanswered>();
  private greeting: string | null = null;
  private heard = 0;
  private failures = 0;
  private turnBegan = 0;
  private retry = 0;
  private stops: (() => void)[] = [];

  constructor(private id: string) {}

  start(): void {
    const check = () => this.check();
    const pulse = setInterval(check, PING);
    document.addEventListener("visibilitychange", check);
    this.stops = [
      () => clearInterval(pulse),
      () => document.removeEventListener("visibilitychange", check),
      token.follow(() => this.restart()),
    ];
    this.open(0);
  }

  stop(): void {
    for (const stop of this.stops) stop();
    this.drop();
  }

  /** From the first event, as is needed when the seat changes. */
  restart(): void {
    this.open(0);
  }

  move(move: string): Promise<Done> {
    const thought = (performance.now() - this.turnBegan) / 1000;
    // A move from the board is in UCI, whose letters some notations read otherwise.
    const typed = /^([a-h][1-8]|[A-Z]@)[a-h][1-8][qrbnk]?$/.test(move)
      ? {}
      : { notation: notation.value };
    return this.send({ move, ply: this.snapshot.value.state?.ply, thought, ...typed });
  }

  act(action: string, more: object = {}): Promise<Done> {
    return this.send({ action, ...more });
  }

  private send(fields: object): Promise<Done> {
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const text = JSON.stringify({ id, ...fields });
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(text);
    return new Promise((resolve, reject) => this.unanswered.set(id, { text, resolve, reject }));
  }

  private open(after: number): void {
    this.drop();
    const socket = socketTo(`/games/${this.id}/socket`);
    let afresh = after === 0;
    this.socket = socket;
    this.heard = performance.now();
    socket.onopen = () => {
      this.greeting = token.value;
      socket.send(JSON.stringify({ token: this.greeting, after }));
      for (const { text } of this.unanswered.values()) socket.send(text);
    };
    socket.onmessage = (event) => {
      const message = JSON.parse(event.data) as Message;
      this.heard = performance.now();
      if ("state" in message) {
        this.update(message.events, message.state, afresh);
        afresh = false;
      }
      if ("status" in message) this.settle(message);
    };
    socket.onclose = () => this.reconnect(afresh);
  }

  private drop(): void {
    clearTimeout(this.retry);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  private reconnect(afresh: boolean): void {
    this.drop();
    this.snapshot.set({ lostAt: performance.now(), ...this.snapshot.value });
    const wait = Math.min(1500, 200 * ++this.failures) * (0.7 + 0.6 * Math.random());
    this.retry = setTimeout(() => this.open(afresh ? 0 : this.snapshot.value.events.length), wait);
  }

  /** A socket that a sleeping phone has lost still looks open. */
  private check(): void {
    if (!this.socket) return;
    if (performance.now() - this.heard > SILENCE && !document.hidden) this.reconnect(false);
    else if (this.socket.readyState === WebSocket.OPEN) this.socket.send("ping");
  }

  private update(news: Happening[], state: State, afresh: boolean): void {
    const old = afresh ? { events: [], moves: [], state: undefined } : this.snapshot.value;
    const moves = movesAfter(old.moves, news);
    const blindfoldIsOff = state.fen && moves.some((move) => !move.fen);
    const isRevealed = blindfoldIsOff || (old.state?.hidden && !state.hidden);
    const isRewritten = state.you !== old.state?.you || state.edition !== old.state?.edition;
    if (!afresh && (moves.length !== state.ply || isRevealed || isRewritten)) {
      this.restart();
      return;
    }
    const at = performance.now();
    const before = this.snapshot.value;
    if (state.ply !== before.state?.ply) this.turnBegan = at;
    // One message may bring the player's own move and the reply to it.
    const isFarAhead = state.ply > (before.state?.ply ?? 0) + 2;
    const hasJumped = afresh || isFarAhead || news.some((event) => event.plies);
    const jumps = before.jumps + Number(hasJumped);
    this.failures = 0;
    const events = [...old.events, ...news];
    this.snapshot.set({ state, events, moves, news: afresh ? [] : news, at, jumps });
  }

  private settle(answer: Extract<Message, { status: number }>): void {
    // The database is away. A request may be repeated, so it waits like one that was lost.
    if (answer.status === 503 && answer.id) {
      this.reconnect(false);
      return;
    }
    const waiting = this.unanswered.get(answer.id ?? "");
    this.unanswered.delete(answer.id ?? "");
    if (answer.status === 200) waiting?.resolve(answer);
    else if (waiting) waiting.reject(new Refusal(answer.detail, answer.status));
    else if (answer.status === 401) forgetSoon(this.greeting);
    else if (answer.status === 404) {
      this.stop();
      this.snapshot.set({ ...this.snapshot.value, failure: answer.detail });
    }
  }
}
