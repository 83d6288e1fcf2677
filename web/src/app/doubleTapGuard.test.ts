import { expect, test } from "vitest";
import { installDoubleTapGuard } from "./doubleTapGuard";

test("only a quick second tap in the same place is ignored", () => {
  installDoubleTapGuard();
  document.body.innerHTML = '<div class="tournament-page"><button></button></div>';
  const button = document.querySelector("button") as HTMLButtonElement;
  function isAccepted(timeStamp: number, clientX: number, detail = 1): boolean {
    const tap = new MouseEvent("click", { bubbles: true, cancelable: true, clientX, detail });
    Object.defineProperty(tap, "timeStamp", { value: timeStamp });
    return button.dispatchEvent(tap);
  }
  expect(isAccepted(0, 0)).toBe(true);
  expect(isAccepted(200, 5)).toBe(false);
  expect(isAccepted(250, 0, 0)).toBe(true);
  expect(isAccepted(600, 5)).toBe(true);
  expect(isAccepted(700, 100)).toBe(true);
});
