import { describe, expect, test, vi } from "vitest";
import type { GameState, Variant } from "../../api/types";
import { makeEvent, makeMoves, makeState } from "../../testing/builders";
import { formatClock, formatTimeControl } from "../../utils/format";
import { initialOptions, newGameRequest, timeControlOf, withVariant } from "../lobby/gameOptions";
import { secondsLeft } from "./clockTime";
import { statusDetail, statusHeadline } from "./status/statusText";
import { soundFor } from "./status/useAnnouncements";
import { withOwnMoves } from "./variants/Kriegspiel";

describe("clocks", () => {
  const running = { white: 60, black: 30, deadline: 60, held: 0, sandglass: false };

  function timesAfter(seconds: number, clocks: Partial<GameState["clocks"]>, lostAfter?: number) {
    vi.stubGlobal("performance", { now: () => 1000 * seconds });
    const state = makeState({ clocks: { ...running, ...clocks } });
    const timing = { receivedAt: 0, lostAt: lostAfter && 1000 * lostAfter };
    return [secondsLeft(state, "white", timing), secondsLeft(state, "black", timing)];
  }

  test("only the mover's clock runs, and it stops at zero", () => {
    expect(timesAfter(10, {})).toEqual([50, 30]);
    expect(timesAfter(90, {})).toEqual([0, 30]);
  });

  test("a delay is used up first", () => {
    expect(timesAfter(2, { deadline: 63 })).toEqual([60, 30]);
    expect(timesAfter(5, { deadline: 63 })).toEqual([58, 30]);
  });

  test("a sandglass gives the mover's time to the opponent", () => {
    expect(timesAfter(10, { sandglass: true })).toEqual([50, 40]);
  });

  test("they stand when stopped, while the server holds them, and while disconnected", () => {
    expect(timesAfter(10, { deadline: null })).toEqual([60, 30]);
    expect(timesAfter(10, { held: 3 })).toEqual([53, 30]);
    expect(timesAfter(10, {}, 4)).toEqual([56, 30]);
  });

  test.each([
    [9.96, "0:09.9"],
    [20, "0:20"],
    [3661, "1:01:01"],
    [90_000, "1 d 1 h"],
  ])("%d seconds are shown as %s", (seconds, text) => {
    expect(formatClock(seconds)).toBe(text);
  });

  test.each([
    [null, "No clock"],
    ["5", "5 min"],
    ["3+2", "3+2"],
    ["1days,leave14", "1 day a move"],
    ["10/50days,leave45", "10/50 days"],
  ])("the time control %s is shown as %s", (time, text) => {
    expect(formatTimeControl(time)).toBe(text);
  });
});

describe("the status", () => {
  test.each<[Partial<GameState>, string]>([
    [{ check: true }, "Your move: check"],
    [{ turn: "black" }, "Black to move"],
    [{ offers: { draw: "black" } }, "Black offers a draw."],
    [{ offers: { draw: "white" } }, "Your move"],
    [{ paused: true }, "The clocks are stopped."],
    [{ status: "over", result: "1/2-1/2", reason: "Stalemate." }, "½–½ · Stalemate."],
    [{ status: "over", result: "0-1", reason: "Mate.", other: "g2" }, "Your team loses · Mate."],
  ])("%o", (state, headline) => {
    expect(statusHeadline(makeState(state))).toBe(headline);
  });

  test("a touch is shown until the next move", () => {
    const touch = makeEvent({ kind: "touch", text: "White must move the knight." });
    expect(statusDetail(makeState(), [touch])).toBe(touch.text);
    expect(statusDetail(makeState(), [touch, makeEvent({ san: "Nf3" })])).toBeUndefined();
  });

  test("the sound is that of the most important event", () => {
    const chat = makeEvent({ kind: "chat", by: "black" });
    expect(soundFor([makeEvent({ san: "Qxf7#" }), makeEvent({ kind: "end" })], "white")).toBe(
      "end",
    );
    expect(soundFor([chat, makeEvent({ san: "Bxf7+" })], "white")).toBe("check");
    expect([soundFor([chat], "white"), soundFor([chat], "black")]).toEqual(["notice", undefined]);
  });

  test("on a shared Kriegspiel screen, only the mover's own moves are filled in", () => {
    const moves = withOwnMoves(makeMoves("? ? ? ?"), ["e4", "d4"]);
    expect(moves.map(({ san }) => san)).toEqual(["e4", "?", "d4", "?"]);
  });
});

describe("the request for a new game", () => {
  test("a challenge is listed and has a clock", () => {
    expect(newGameRequest(initialOptions("anyone"))).toMatchObject({
      color: "random",
      time: "10+5",
      listed: true,
    });
  });

  test("options that the form hides are not sent", () => {
    const options = {
      ...initialOptions("computer"),
      fen: "8/8",
      theirTime: "1",
      rated: true,
      blackFirst: true,
    };
    expect(newGameRequest(options)).toMatchObject({
      fen: null,
      odds: null,
      their_time: null,
      rated: false,
      black_first: false,
    });
  });

  test("a variant with two boards has no correspondence games and no other laws", () => {
    const options = {
      ...initialOptions("friend"),
      pace: "correspondence",
      touchMove: true,
      advanced: true,
    };
    const changed = withVariant(options, { name: "bughouse", boards: 2, hidden: false } as Variant);
    expect(newGameRequest(changed)).toMatchObject({
      time: "10+5",
      touch_move: false,
      advanced: false,
    });
  });

  test("correspondence includes leave only if there is some", () => {
    const options = { ...initialOptions("friend"), pace: "correspondence" };
    expect([timeControlOf(options), timeControlOf({ ...options, leave: "0" })]).toEqual([
      "3days,leave14",
      "3days",
    ]);
  });
});
