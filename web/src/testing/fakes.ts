// Stand-ins for the network, for the unit tests.
import { vi } from "vitest";

export class FakeSocket {
  static readonly OPEN = 1;
  static all: FakeSocket[] = [];

  readyState = 0;
  sent: string[] = [];
  onopen: (() => void) | null = null;
  onmessage: ((event: { data: string }) => void) | null = null;
  onclose: ((event: { code: number }) => void) | null = null;

  constructor(readonly url: string) {
    FakeSocket.all.push(this);
  }

  static install(): void {
    FakeSocket.all = [];
    vi.stubGlobal("WebSocket", FakeSocket);
  }

  static get latest(): FakeSocket {
    return FakeSocket.all.at(-1) as FakeSocket;
  }

  /** What the client has sent, apart from pings. */
  get messages() {
    return this.sent.filter((text) => text !== "ping").map((text) => JSON.parse(text));
  }

  send(text: string): void {
    this.sent.push(text);
  }

  close(): void {
    this.readyState = 3;
  }

  accept(): this {
    this.readyState = FakeSocket.OPEN;
    this.onopen?.();
    return this;
  }

  receive(message: object): void {
    this.onmessage?.({ data: JSON.stringify(message) });
  }

  drop(code = 1006): void {
    this.close();
    this.onclose?.({ code });
  }
}

/** Answers the requests with these replies in turn. Returns the list that collects the requests. */
export function fakeServer(...replies: unknown[]) {
  const requests: { url: string; method?: string; body: unknown; token: string | null }[] = [];
  vi.stubGlobal("fetch", async (url: string, { method, body, headers }: RequestInit) => {
    const token = new Headers(headers).get("Authorization");
    requests.push({ url, method, body: body && JSON.parse(body as string), token });
    const reply = await replies.shift();
    if (reply instanceof Error) throw reply;
    return reply instanceof Response ? reply : new Response(JSON.stringify(reply));
  });
  return requests;
}

export const errorResponse = (status: number, body = {}, headers = {}) =>
  new Response(JSON.stringify(body), { status, headers });

/** Stores a value as another tab would, and tells this tab about it. */
export function storeInOtherTab(key: string, value: unknown): void {
  localStorage.setItem(key, JSON.stringify(value));
  dispatchEvent(new StorageEvent("storage", { key }));
}

/** Makes localStorage refuse any text that is longer than this. */
export function limitStorage(maxLength: number): void {
  const real = localStorage;
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => real.getItem(key),
    setItem(key: string, text: string) {
      if (text.length > maxLength) throw Error("The quota has been exceeded.");
      real.setItem(key, text);
    },
  });
}
