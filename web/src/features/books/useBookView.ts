import { useLayoutEffect, useState } from "preact/hooks";
import { tabStorage } from "../../storage/tabStorage";
import type { SavedBook } from "./bookStore";

/** This tab's place in a book. */
interface View {
  game: number;
  move: number;
  isEditing: boolean;
}

export function useBookView(book: SavedBook) {
  const savedView = ({ id }: SavedBook) => tabStorage<View>(`view ${id}`);
  const [latest, setLatest] = useState<{ id: string; view: View }>();
  function currentView(target: SavedBook): View {
    if (latest?.id === target.id) return latest.view;
    return savedView(target).get() ?? { game: 0, move: 0, isEditing: target.edited !== undefined };
  }
  function setView(changes: Partial<View>, target = book) {
    const view = { ...currentView(target), ...changes };
    savedView(target).set(view);
    setLatest({ id: target.id, view });
  }
  // The view is stored at once. Otherwise, typing in another tab would switch this one to the text.
  useLayoutEffect(() => setView({}), [book.id]);
  return [currentView(book), setView] as const;
}
