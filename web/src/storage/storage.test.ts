import { beforeEach, describe, expect, test, vi } from "vitest";
import { currentUser } from "../api/session";
import type { User } from "../api/types";
import { limitStorage, storeInOtherTab } from "../testing/fakes";
import { onSignalChange } from "../utils/signals";
import { storedSignal } from "./storedSignal";
import { eraseUserData, recordPrefix, userSignal } from "./userData";

vi.mock("./indexedDb", () => ({ records: { rename: async () => {}, removeAll: async () => {} } }));

function signIn(name: string | null) {
  currentUser.set(name === null ? null : ({ name, account: true } as User));
}

beforeEach(() => {
  signIn(null);
  localStorage.clear();
});

describe("a stored signal", () => {
  test("is stored under the key that earlier releases used", () => {
    storedSignal("muted", false).set(true);
    expect(localStorage.getItem("regence.1.muted")).toBe("true");
  });

  test("starts with its initial value if the stored text is damaged", () => {
    localStorage.setItem("regence.1.count", "{");
    expect(storedSignal("count", 7).value).toBe(7);
  });

  test("follows other tabs", () => {
    const count = storedSignal("count", 0);
    const listener = vi.fn();
    onSignalChange(count, listener);
    storeInOtherTab("regence.1.count", 5);
    expect([count.value, listener.mock.calls.length]).toEqual([5, 1]);
  });

  test("applies an update to what another tab has just stored", () => {
    const list = storedSignal<string[]>("list", []);
    localStorage.setItem("regence.1.list", '["theirs"]');
    list.update((items) => [...items, "mine"]);
    expect(list.value).toEqual(["theirs", "mine"]);
  });

  test("keeps a change that there is no room for, and stores it with the next", () => {
    const list = storedSignal<string[]>("list", []);
    limitStorage(0);
    list.update((items) => [...items, "a"]);
    expect([list.value, list.isSaved]).toEqual([["a"], false]);
    vi.unstubAllGlobals();
    list.update((items) => [...items, "b"]);
    expect([localStorage.getItem("regence.1.list"), list.isSaved]).toEqual(['["a","b"]', true]);
  });
});

describe("a user's data", () => {
  const notes = (name: string) =>
    userSignal<string[]>(name, [], (fromGuest, own) => [...own, ...fromGuest]);

  test("goes from a guest to the next account, and is hidden from the others", () => {
    const stored = notes("moved");
    stored.set(["e4"]);
    signIn("Ann");
    expect(localStorage.getItem("regence.1.moved.ann")).toBe('["e4"]');
    for (const name of [null, "Bo"]) {
      signIn(name);
      expect(stored.value).toEqual([]);
    }
    signIn("ANN");
    expect([stored.value, recordPrefix("book")]).toEqual([["e4"], "ann\nbook\n"]);
  });

  test("is erased only for the account that asks", () => {
    const stored = notes("erased");
    for (const name of ["Ann", "Bo"]) {
      signIn(name);
      stored.set([name]);
    }
    eraseUserData();
    expect(stored.value).toEqual([]);
    signIn("Ann");
    expect(stored.value).toEqual(["Ann"]);
  });
});
