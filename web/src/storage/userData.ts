// Work that the browser keeps for a person. Each account has its own, which nobody else is shown.
// What was made without an account goes to the next one that signs in, as a guest's studies do.
import { me } from "../api/client";
import { records } from "./indexedDb";
import { Cell, Kept, keyOf } from "./storedSignal";

const GUEST = "";

const accountName = (): string => (me.value?.account ? me.value.name.toLowerCase() : GUEST);

/** Whose work is shown. */
export const author = new Cell(accountName());
me.follow(() => {
  if (author.value !== accountName()) author.set(accountName());
});

const erasers: (() => void)[] = [];

export function onErase(erase: () => void): void {
  erasers.push(erase);
}

/** `merge` adds a guest's work to an account's. Two tabs may both do so, to the same effect. */
export function keptForAuthor<T>(
  name: string,
  initial: T,
  merge: (guests: T, own: T) => T,
): Kept<T> {
  const keyFor = (who: string) => keyOf(who === GUEST ? name : `${name}.${who}`);
  const cell = new Kept(keyFor(GUEST), initial);

  function followAuthor() {
    const guests = cell.key === keyFor(GUEST) ? cell.value : initial;
    cell.moveTo(keyFor(author.value));
    if (author.value === GUEST || JSON.stringify(guests) === JSON.stringify(initial)) return;
    // The guest's copy goes first, since there may be no room for both.
    const left = new Kept(keyFor(GUEST), initial);
    left.clear();
    cell.update((own) => merge(guests, own));
    if (!cell.isStored) left.set(guests);
  }
  followAuthor();
  author.follow(followAuthor);
  addEventListener("beforeunload", (event) => {
    if (!cell.isStored) event.preventDefault();
  });
  onErase(() => cell.clear());
  return cell;
}

/** The start of the keys of the present author's records of one kind. */
export const prefixOf = (kind: string): string => `${author.value}\n${kind}\n`;

function adoptRecords(): void {
  if (author.value !== GUEST) records.rename(`${GUEST}\n`, `${author.value}\n`).catch(Boolean);
}
adoptRecords();
author.follow(adoptRecords);

/** For a person who deletes their data. */
export function eraseWork(): void {
  for (const erase of erasers) erase();
  records.removeAll(`${author.value}\n`).catch(Boolean);
}
