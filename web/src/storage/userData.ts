// Drafts, books and problems that the browser stores. Each account sees only its own.
// Anything that was made without an account goes to the next account that signs in.
import { computed } from "@preact/signals";
import { currentUser } from "../api/session";
import { ignoreError } from "../utils/errors";
import { records } from "./indexedDb";
import { StoredSignal, storageKey } from "./storedSignal";

const GUEST = "";

/** The account whose data is shown, in lower case. It is empty for a guest. */
export const dataOwner = computed(() =>
  currentUser.value?.account ? currentUser.value.name.toLowerCase() : GUEST,
);

const eraseHandlers: (() => void)[] = [];

/** Registers something to do when the user deletes their data. */
export function onErase(handler: () => void): void {
  eraseHandlers.push(handler);
}

/**
 * A stored signal with a separate value for each account.
 * `merge` adds a guest's value to an account's. Two tabs may both call it, so it must be idempotent.
 */
export function userSignal<T>(
  name: string,
  initial: T,
  merge: (fromGuest: T, own: T) => T,
): StoredSignal<T> {
  const guestKey = storageKey(name);
  const stored = new StoredSignal(guestKey, initial);

  function switchTo(owner: string) {
    if (owner === GUEST) return stored.moveTo(guestKey);
    const fromGuest = stored.key === guestKey ? stored.value : initial;
    stored.moveTo(storageKey(`${name}.${owner}`));
    if (JSON.stringify(fromGuest) === JSON.stringify(initial)) return;
    // The guest's copy is cleared first, since there may be no room for both.
    const guestCopy = new StoredSignal(guestKey, initial);
    guestCopy.clear();
    stored.update((own) => merge(fromGuest, own));
    if (!stored.isSaved) guestCopy.set(fromGuest);
  }

  dataOwner.subscribe(switchTo);
  addEventListener("beforeunload", (event) => {
    if (!stored.isSaved) event.preventDefault();
  });
  onErase(() => stored.clear());
  return stored;
}

/** How the keys of the current owner's IndexedDB records of one kind begin. */
export const recordPrefix = (kind: string): string => `${dataOwner.value}\n${kind}\n`;

dataOwner.subscribe((owner) => {
  if (owner !== GUEST) records.rename(`${GUEST}\n`, `${owner}\n`).catch(ignoreError);
});

export function eraseUserData(): void {
  for (const handler of eraseHandlers) handler();
  records.removeAll(`${dataOwner.value}\n`).catch(ignoreError);
}
