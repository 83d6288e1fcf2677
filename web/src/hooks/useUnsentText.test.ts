import { expect, test } from "vitest";
import { currentUser } from "../api/session";
import type { User } from "../api/types";
import { eraseUserData } from "../storage/userData";
import { renderHook } from "../testing/renderHook";
import { useUnsentText } from "./useUnsentText";

const field = (name = "entries") => renderHook(useUnsentText, name).current;
const signIn = (name: string) => currentUser.set({ name, account: true } as User);

test("a guest's text passes to the account, and goes when that signs out", () => {
  field()[1]("Ann 1500");
  signIn("Organiser");
  expect([field()[0], field("members")[0]]).toEqual(["Ann 1500", ""]);
  currentUser.set(null);
  expect(field()[0]).toBe("");
});

test("deleting the account erases the text", () => {
  signIn("Organiser");
  field()[1]("Ann 1500");
  eraseUserData();
  expect(field()[0]).toBe("");
});
