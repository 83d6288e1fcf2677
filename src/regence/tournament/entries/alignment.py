"""Lines up the pieces of a list without headings in columns.

Cells from a spreadsheet keep their places. Typed lines leave things out, so there each piece goes
into the column of its shape.
"""

from collections import Counter
from typing import NamedTuple, TypeAlias

from regence.tournament.entries.birth_dates import age_in_year
from regence.tournament.entries.columns import MAX_COLUMNS
from regence.tournament.entries.pieces import Piece, Shape
from regence.tournament.errors import TournamentError

Line: TypeAlias = list[list[Piece]]  # the pieces of each cell

# Shapes that can share a column.
_ALIKE: tuple[set[Shape], ...] = (
    {"text", "remark", "sex"}, {"number", "small", "place"}, {"date", "year"},
    {"mail", "phone"}, {"long", "phone"}, {"age", "small"},
)  # fmt: skip


class ShapedColumn(NamedTuple):
    shape: Shape | None  # None if it is empty
    cells: list[str]  # one for each line

    @property
    def values(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def aligned(lines: list[Line], *, is_typed: bool) -> list[ShapedColumn]:
    width = max(map(len, lines), default=0)
    places = [[line[at] if at < len(line) else [] for line in lines] for at in range(width)]
    is_table = not is_typed and all(len(line) == width for line in lines)
    if width > 1 and (is_table or all(map(_is_one_column, places))):
        columns = [column for cells in places for column in _columns_at(cells)]
    else:
        columns = _by_shape([[piece for cell in line for piece in cell] for line in lines])
    if len(columns) > MAX_COLUMNS:
        raise TournamentError(f"a list has at most {MAX_COLUMNS} columns")
    return columns


def _is_one_column(cells: list[list[Piece]]) -> bool:
    if any(len(cell) > 1 for cell in cells):
        return False
    pieces = [cell[0] for cell in cells if cell]
    shapes = {it.shape for it in pieces}
    if "date" in shapes:
        shapes = {"year" if _is_year(it) else it.shape for it in pieces}
    return len(shapes) < 2 or any(shapes <= alike for alike in _ALIKE)


def _columns_at(cells: list[list[Piece]]) -> list[ShapedColumn]:
    if any(len(cell) > 1 for cell in cells):
        return _by_shape(cells)
    shape = _usual_shape([cell[0] for cell in cells if cell])
    return [ShapedColumn(shape, [cell[0].text if cell else "" for cell in cells])]


def _usual_shape(pieces: list[Piece]) -> Shape | None:
    counts = Counter(it.shape for it in pieces)
    if counts["date"] and counts["date"] >= counts["text"] + counts["remark"]:
        return "date"
    if counts["place"]:  # or ratings before the names, of which some have three digits
        has_low = any(len(it.text.strip("#.)")) < 3 for it in pieces)
        return "number" if counts["number"] and not has_low else "place"
    if counts["number"]:
        counts["number"] += counts.pop("small", 0)
    if counts["remark"]:
        counts["remark"] += counts.pop("text", 0)
    return max(counts, key=lambda it: (counts[it], it not in ("text", "remark")), default=None)


def _by_shape(lines: list[list[Piece]]) -> list[ShapedColumn]:
    if any(map(_gives_birth_and_rating, lines)):
        lines = list(map(_with_year_apart, lines))
    keyed = list(map(_keyed, lines))
    order: list[tuple[Shape, int]] = []
    # The fullest line sets the order. What only others have goes after its neighbour there.
    for keys in sorted(dict.fromkeys(map(tuple, keyed)), key=len, reverse=True):
        at = 0
        for key in keys:
            if key not in order:
                order.insert(at, key)
            if len(order) > MAX_COLUMNS:
                raise TournamentError(f"a list has at most {MAX_COLUMNS} columns")
            at = order.index(key) + 1
    if ("text", 1) in order:  # nothing comes between the parts of a name
        order.remove(("text", 1))
        order.insert(order.index(("text", 0)) + 1, ("text", 1))
    return [ShapedColumn(key[0], [line.get(key, "") for line in keyed]) for key in order]


def _keyed(line: list[Piece]) -> dict[tuple[Shape, int], str]:
    """By shape, and by how many of that shape came before."""
    seen, found = Counter[Shape](), {}
    for shape, text in line:
        found[shape, seen[shape]] = text
        seen[shape] += 1
    return found


def _is_year(piece: Piece) -> bool:
    return piece.shape == "number" and age_in_year(piece.text) is not None


def _gives_birth_and_rating(line: list[Piece]) -> bool:
    shapes = [it.shape for it in line]
    return "date" in shapes or (shapes.count("number") > 1 and sum(map(_is_year, line)) == 1)


def _with_year_apart(line: list[Piece]) -> list[Piece]:
    """Where other lines give births, a lone 2014 must not hide among the ratings."""
    if any(it.shape == "date" for it in line) or sum(map(_is_year, line)) != 1:
        return line
    return [Piece("year", it.text) if _is_year(it) else it for it in line]
