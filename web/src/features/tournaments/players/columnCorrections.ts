// Carries what an organiser said about the columns of an entry list over to its edited text.
export interface Column {
  kind: string | null;
  heading: string;
  examples: string[];
  remark: string;
}

export type Kinds = (string | null)[];

/** `before` and `now` are as the server read them unaided. Nothing if no correction applies. */
export function carriedOver(before: Column[], corrected: Kinds, now: Column[]): Kinds | undefined {
  const kinds = now.map((column) => column.kind);
  before.forEach((column, at) => {
    const place = corrected[at] === column.kind ? -1 : placeOf(at, before, now);
    if (place >= 0) kinds[place] = corrected[at] ?? null;
  });
  return kinds.some((kind, at) => kind !== now[at]?.kind) ? kinds : undefined;
}

/** An edit may move a column, and its correction must not then publish another. */
function placeOf(at: number, before: Column[], now: Column[]): number {
  const column = before[at] as Column;
  if (isSame(column, now[at])) return at;
  const places = now.flatMap((other, place) => (isSame(column, other) ? [place] : []));
  if (places.length === 1) return places[0] as number;
  // Its first cells were edited, and all the other columns are where they were.
  const isOnlyChange =
    before.length === now.length &&
    before.length > 1 &&
    before.every((other, place) => place === at || isSame(other, now[place]));
  return isOnlyChange && now[at]?.kind === column.kind ? at : -1;
}

function isSame(column: Column, other?: Column): boolean {
  if (!other) return false;
  if (column.heading && other.heading) return column.heading === other.heading;
  if (!column.examples.length) return !other.examples.length;
  return column.examples.some((cell) => other.examples.includes(cell));
}
