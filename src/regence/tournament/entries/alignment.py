"""Lines up the tokens of a list without headings in columns.

Cells from a spreadsheet keep their places. Typed lines leave things out, so there each token goes
into the column of its shape.
"""

from collections import Counter
from typing import NamedTuple, TypeAlias

from regence.tournament.entries.birth_dates import age_in_year
from regence.tournament.entries.columns import MAX_COLUMNS, TOO_MANY_COLUMNS
from regence.tournament.entries.tokens import Shape, Token
from regence.tournament.errors import TournamentError

Line: TypeAlias = list[list[Token]]  # the tokens of each cell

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


def align_columns(lines: list[Line], *, is_typed: bool) -> list[ShapedColumn]:
    width = max(map(len, lines), default=0)
    places = [
        [line[index] if index < len(line) else [] for line in lines] for index in range(width)
    ]
    is_table = not is_typed and all(len(line) == width for line in lines)
    if width > 1 and (is_table or all(map(_is_one_column, places))):
        columns = [column for cells in places for column in _columns_at(cells)]
    else:
        columns = _align_by_shape([[token for cell in line for token in cell] for line in lines])
    if len(columns) > MAX_COLUMNS:
        raise TournamentError(TOO_MANY_COLUMNS)
    return columns


def _is_one_column(cells: list[list[Token]]) -> bool:
    if any(len(cell) > 1 for cell in cells):
        return False
    tokens = [cell[0] for cell in cells if cell]
    shapes = {token.shape for token in tokens}
    if "date" in shapes:
        shapes = {"year" if _is_year(token) else token.shape for token in tokens}
    return len(shapes) < 2 or any(shapes <= alike for alike in _ALIKE)


def _columns_at(cells: list[list[Token]]) -> list[ShapedColumn]:
    if any(len(cell) > 1 for cell in cells):
        return _align_by_shape(cells)
    shape = _usual_shape([cell[0] for cell in cells if cell])
    return [ShapedColumn(shape, [cell[0].text if cell else "" for cell in cells])]


def _usual_shape(tokens: list[Token]) -> Shape | None:
    counts = Counter(token.shape for token in tokens)
    if counts["date"] and counts["date"] >= counts["text"] + counts["remark"]:
        return "date"
    if counts["place"]:  # or ratings before the names, of which some have three digits
        has_low = any(len(token.text.strip("#.)")) < 3 for token in tokens)
        return "number" if counts["number"] and not has_low else "place"
    if counts["number"]:
        counts["number"] += counts.pop("small", 0)
    if counts["remark"]:
        counts["remark"] += counts.pop("text", 0)
    return max(
        counts, key=lambda shape: (counts[shape], shape not in ("text", "remark")), default=None
    )


def _align_by_shape(lines: list[list[Token]]) -> list[ShapedColumn]:
    if any(map(_gives_birth_and_rating, lines)):
        lines = list(map(_with_year_apart, lines))
    keyed = list(map(_key_by_shape, lines))
    order: list[tuple[Shape, int]] = []
    # The fullest line sets the order. A token that it lacks goes after its own left neighbour.
    for keys in sorted(dict.fromkeys(map(tuple, keyed)), key=len, reverse=True):
        index = 0
        for key in keys:
            if key not in order:
                order.insert(index, key)
            if len(order) > MAX_COLUMNS:
                raise TournamentError(TOO_MANY_COLUMNS)
            index = order.index(key) + 1
    if ("text", 1) in order:  # Nothing comes between the parts of a name.
        order.remove(("text", 1))
        order.insert(order.index(("text", 0)) + 1, ("text", 1))
    return [ShapedColumn(key[0], [line.get(key, "") for line in keyed]) for key in order]


def _key_by_shape(line: list[Token]) -> dict[tuple[Shape, int], str]:
    """The line's texts, keyed by shape and by how many of that shape came before."""
    seen = Counter[Shape]()
    found = {}
    for shape, text in line:
        found[shape, seen[shape]] = text
        seen[shape] += 1
    return found


def _is_year(token: Token) -> bool:
    return token.shape == "number" and age_in_year(token.text) is not None


def _gives_birth_and_rating(line: list[Token]) -> bool:
    shapes = [token.shape for token in line]
    return "date" in shapes or (shapes.count("number") > 1 and sum(map(_is_year, line)) == 1)


def _with_year_apart(line: list[Token]) -> list[Token]:
    """Where other lines give births, a lone 2014 must not hide among the ratings."""
    if any(token.shape == "date" for token in line) or sum(map(_is_year, line)) != 1:
        return line
    return [Token("year", token.text) if _is_year(token) else token for token in line]
