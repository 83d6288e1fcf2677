// The boards that the browser keeps until they are saved.
import { call } from "../../api/client";
import { go } from "../../app/navigation";
import { kept, newId, tabMemory } from "../../storage/storedSignal";
import { keptForAuthor, onErase } from "../../storage/userData";
import type { Tree } from "./replies";

const USUAL = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const UNEDITED_KEPT = 30;
const RELEASED_KEPT = 30;

export interface Draft {
  /** Drafts from the first release have none, and go by their key. */
  id?: string;
  /** Names what was opened, as it then was. Several tabs may each have a draft of it. */
  key: string;
  href: string;
  tree: Tree;
  moves: string[];
  /** By a person, and so not to be had again. Such a draft is never dropped to make room. */
  isEdited?: boolean;
  /** For notes on a game: its tags and moves when they were made. */
  game?: string;
}

export const idOf = (draft: Draft): string => draft.id ?? draft.key;

/** The ids of drafts that were lately saved on the server or erased. No tab restores these. */
const released = kept<string[]>("released", []);

export const isReleased = (id: string): boolean => released.value.includes(id);

function noteReleased(ids: string[]): void {
  released.update((earlier) => [...ids, ...earlier.slice(0, RELEASED_KEPT)]);
}
// This comes before `drafts`, so that it runs before they are erased.
onErase(() => noteReleased(drafts.value.map(idOf)));

/** The latest first. */
export const drafts = keptForAuthor<Draft[]>("drafts", [], (guests, own) => {
  const isNew = (draft: Draft) => !own.some((it) => idOf(it) === idOf(draft));
  return [...guests.filter(isNew), ...own];
});

export const draftWithId = (id?: string | null): Draft | undefined =>
  drafts.value.find((draft) => idOf(draft) === id);

/** The id of the draft that this tab has written or chosen, by the draft's key. */
export const chosenHere = (key: string) => tabMemory<string>(`draft ${key}`);

export function linkTo(draft: Draft): string {
  const url = new URL(draft.href, location.href);
  url.searchParams.set("kept", idOf(draft));
  return url.pathname + url.search;
}

/** The ids of drafts that this tab has removed, for as long as they stay away. */
const removedHere = new Set<string>();
drafts.follow(() => {
  for (const draft of drafts.value) removedHere.delete(idOf(draft));
});

export function forget(id: string): void {
  removedHere.add(id);
  drafts.update((all) => all.filter((draft) => idOf(draft) !== id));
}

/** Forgets a draft that has nothing which the server lacks. */
export function release(id: string): void {
  noteReleased([id]);
  forget(id);
}

export const wasRemovedElsewhere = (id: string): boolean =>
  !draftWithId(id) && !removedHere.has(id) && !isReleased(id);

/** Unlike `keep`, it drops no other draft, which another tab might restore in its turn. */
export function restore(draft: Draft): void {
  drafts.update((all) => [draft, ...all.filter((it) => idOf(it) !== idOf(draft))]);
}

export function keep(draft: Draft): void {
  restore(draft);
  const spare = drafts.value.slice(1).filter(({ isEdited }) => !isEdited);
  while (spare.length >= UNEDITED_KEPT || (spare.length && !drafts.isStored)) {
    forget(idOf(spare.pop() as Draft));
  }
}

/** The server reads the text, which is a game in any notation or a position. */
export const readTree = (text = USUAL, more = {}) =>
  call<Tree>("POST", "/trees", { text, ...more });

/** At an address of its own, so that Back returns to what was there. */
export function openAnew(tree: Tree, isEdited = false): void {
  const id = newId();
  const href = `/analysis?draft=${id}`;
  keep({ id, key: href, href, tree, moves: [], isEdited });
  go(href);
}
