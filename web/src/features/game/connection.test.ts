import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { sessionToken } from "../../api/session";
import type { GameEvent, GameState } from "../../api/types";
import { preferredNotation } from "../../app/preferences";
import { makeEvent, makeMoves, makeState } from "../../testing/builders";
import { FakeSocket } from "../../testing/fakes";
import { renderHook } from "../../testing/renderHook";
import { countTo } from "../../utils/helpers";
import { EngineConnection } from "../engine/useEngine";
import { GameConnection } from "./connection";
import { useQueuedMove } from "./variants/useQueuedMove";

let connection: GameConnection;

const moveEvents = (sans: string) => makeMoves(sans).map((move) => makeEvent(move));
const shownMoves = () => connection.snapshot.value.moves.map(({ san }) => san).join(" ");

function receiveUpdate(events: GameEvent[], state: Partial<GameState>) {
  FakeSocket.latest.receive({ events, state: makeState(state) });
}

function reconnect(): FakeSocket {
  vi.advanceTimersByTime(2000);
  return FakeSocket.latest.accept();
}

beforeEach(() => {
  vi.useFakeTimers();
  FakeSocket.install();
  sessionToken.set("secret");
  connection = new GameConnection("g1");
  connection.start();
  FakeSocket.latest.accept();
  receiveUpdate(moveEvents("e4 e5"), { ply: 2 });
});

afterEach(() => {
  connection.stop();
  vi.useRealTimers();
});

describe("following a game", () => {
  test("the history is not news, but later events are", () => {
    expect(FakeSocket.latest.messages).toEqual([{ token: "secret", after: 0 }]);
    expect([shownMoves(), connection.snapshot.value.newEvents]).toEqual(["e4 e5", []]);
    receiveUpdate(moveEvents("Nf3"), { ply: 3 });
    expect([shownMoves(), connection.snapshot.value.newEvents.length]).toEqual(["e4 e5 Nf3", 1]);
  });

  test.each<[string, Partial<GameState>]>([
    ["a move is missing", { ply: 3 }],
    ["the seat changes", { ply: 2, you: null }],
    ["the history is rewritten", { ply: 2, edition: 1 }],
  ])("the game is loaded again when %s", (_, state) => {
    receiveUpdate([], state);
    expect([FakeSocket.all.length, FakeSocket.latest.accept().messages[0].after]).toEqual([2, 0]);
  });

  test("a new session starts a new socket", () => {
    sessionToken.set("other");
    expect(FakeSocket.latest.accept().messages).toEqual([{ token: "other", after: 0 }]);
  });

  test("a deleted game is a failure, and is not retried", () => {
    FakeSocket.latest.receive({ status: 404, detail: "There is no such game." });
    vi.advanceTimersByTime(60_000);
    expect([connection.snapshot.value.failure, FakeSocket.all.length]).toEqual([
      "There is no such game.",
      1,
    ]);
  });
});

describe("premoves", () => {
  const jumps = () => connection.snapshot.value.jumpCount;

  test("they survive a move and its reply, but not a takeback or a longer jump", () => {
    const before = jumps();
    receiveUpdate(moveEvents("Nf3 Nc6"), { ply: 4 });
    expect(jumps()).toBe(before);
    receiveUpdate([makeEvent({ plies: 2 })], { ply: 2 });
    expect([jumps(), shownMoves()]).toEqual([before + 1, "e4 e5"]);
    receiveUpdate(moveEvents("f4 exf4 Nf3"), { ply: 5 });
    expect(jumps()).toBe(before + 2);
  });

  test("in bughouse, a typed move waits until there is a legal move, and is played once", () => {
    const play = vi.fn();
    const hook = renderHook(
      (legal: string[]) => useQueuedMove(makeState({ other: "g2", legal }), play),
      [],
    );
    expect([hook.current("hello"), hook.current("N@f3")]).toEqual([false, true]);
    for (const legal of [["N@f3"], [], ["e2e4"]]) hook.rerender(legal);
    expect([play.mock.calls, hook.current("e4")]).toEqual([[["N@f3"]], false]);
  });
});

describe("requests", () => {
  test("a move has its ply and thinking time, and a notation only if it was typed", () => {
    preferredNotation.set("descriptive");
    vi.advanceTimersByTime(1500);
    connection.move("g1f3");
    connection.move("N-KB3");
    const [, dragged, typed] = FakeSocket.latest.messages;
    expect(dragged).toEqual({ id: expect.any(String), move: "g1f3", ply: 2, thought: 1.5 });
    expect(typed.notation).toBe("descriptive");
  });

  test("each reply settles its own request", async () => {
    const illegal = connection.move("Ke3");
    const offer = connection.act("offer_draw");
    const [, first, second] = FakeSocket.latest.messages;
    FakeSocket.latest.receive({ id: second.id, status: 200, ply: 2 });
    FakeSocket.latest.receive({ id: first.id, status: 422, detail: "Illegal." });
    await expect(offer).resolves.toMatchObject({ ply: 2 });
    await expect(illegal).rejects.toMatchObject({ message: "Illegal.", status: 422 });
  });
});

describe("losing the connection", () => {
  test("it catches up from the last event, and resends only what got no reply", () => {
    const lost = FakeSocket.latest;
    connection.act("offer_draw");
    lost.receive({ id: lost.messages[1].id, status: 200 });
    connection.move("g1f3");
    lost.drop();
    expect(connection.snapshot.value.lostAt).toBeDefined();
    expect(reconnect().messages).toEqual([{ token: "secret", after: 2 }, lost.messages[2]]);
    receiveUpdate(moveEvents("Nf3"), { ply: 3 });
    expect([shownMoves(), connection.snapshot.value.lostAt]).toEqual(["e4 e5 Nf3", undefined]);
  });

  test("it keeps trying at least every two seconds, and remembers when it was first lost", () => {
    const lostAt = performance.now();
    for (const attempt of countTo(12)) {
      FakeSocket.latest.drop();
      vi.advanceTimersByTime(2000);
      expect(FakeSocket.all).toHaveLength(attempt + 1);
    }
    expect(connection.snapshot.value.lostAt).toBe(lostAt);
  });

  test("a request is sent again if the database was unavailable", () => {
    connection.move("g1f3");
    const request = FakeSocket.latest.messages[1];
    FakeSocket.latest.receive({ id: request.id, status: 503 });
    expect([reconnect().messages[1], FakeSocket.all.length]).toEqual([request, 2]);
  });

  test("a socket that answers no pings is replaced", () => {
    vi.advanceTimersByTime(6000);
    FakeSocket.latest.receive({ pong: true });
    vi.advanceTimersByTime(6000);
    expect([FakeSocket.all.length, FakeSocket.latest.sent.at(-1)]).toEqual([1, "ping"]);
    vi.advanceTimersByTime(5000);
    expect(FakeSocket.all).toHaveLength(2);
  });
});

describe("the engine's socket", () => {
  test("old replies are ignored, and only an unfinished request is sent again", () => {
    const engine = new EngineConnection();
    const listener = vi.fn();
    engine.ask({ moves: [] }, listener);
    FakeSocket.latest.accept();
    engine.ask({ moves: ["e2e4"] }, listener);
    listener.mockClear();
    FakeSocket.latest.receive({ id: 1, depth: 9 });
    FakeSocket.latest.receive({ id: 2, depth: 3 });
    expect(listener.mock.calls).toEqual([[{ depth: 3 }]]);

    FakeSocket.latest.drop();
    const second = reconnect();
    expect(second.messages).toMatchObject([{ id: 2, moves: ["e2e4"] }]);
    second.receive({ id: 2, status: 200 });
    second.drop();
    vi.advanceTimersByTime(2000);
    expect(FakeSocket.latest).toBe(second);
  });
});
