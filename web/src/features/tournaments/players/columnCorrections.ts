// Keeps an organiser's corrections to the columns of an entry list when its text is edited.
import type { ListColumn } from "../../../api/types";

export type ColumnKinds = ListColumn["kind"][];

/**
 * The kinds for the edited list, or undefined if no correction applies to it.
 * `before` and `after` are the columns as the server guessed them, without any corrections.
 */
export function carryOverCorrections(
  before: ListColumn[],
  corrected: ColumnKinds,
  after: ListColumn[],
): ColumnKinds | undefined {
  const kinds = after.map((column) => column.kind);
  before.forEach((column, index) => {
    const newIndex = corrected[index] === column.kind ? -1 : findMovedColumn(index, before, after);
    if (newIndex >= 0) kinds[newIndex] = corrected[index] ?? null;
  });
  return kinds.some((kind, index) => kind !== after[index]?.kind) ? kinds : undefined;
}

/** An edit may move a column. Its correction must not then make a different column public. */
function findMovedColumn(index: number, before: ListColumn[], after: ListColumn[]): number {
  const column = before[index] as ListColumn;
  if (isSameColumn(column, after[index])) return index;
  const matches = after.flatMap((other, newIndex) =>
    isSameColumn(column, other) ? [newIndex] : [],
  );
  if (matches.length === 1) return matches[0] as number;
  // Its first cells were edited, and all the other columns are where they were.
  const isOnlyChange =
    before.length === after.length &&
    before.length > 1 &&
    before.every((other, newIndex) => newIndex === index || isSameColumn(other, after[newIndex]));
  return isOnlyChange && after[index]?.kind === column.kind ? index : -1;
}

function isSameColumn(column: ListColumn, other?: ListColumn): boolean {
  if (!other) return false;
  if (column.heading && other.heading) return column.heading === other.heading;
  if (!column.examples.length) return !other.examples.length;
  return column.examples.some((cell) => other.examples.includes(cell));
}
