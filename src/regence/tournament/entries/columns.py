"""What a column of an entry list can hold, and a list that has been cut into columns."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from regence.support.messages import Message, Series
from regence.tournament.errors import TournamentError
from regence.tournament.messages import Quoted

MAX_COLUMNS = 200

ColumnKind: TypeAlias = Literal[
    "name", "given", "family", "rating", "title", "federation", "fide_id", "team", "born", "sex",
    "board", "k", "games", "skip",
]  # fmt: skip
Visibility: TypeAlias = Literal["public", "private", "left out"]

LABELS: dict[ColumnKind, str] = {
    "name": "Name", "given": "First name", "family": "Surname", "rating": "Rating",
    "title": "Title", "federation": "Federation", "fide_id": "FIDE ID", "team": "Team or school",
    "born": "Born", "sex": "Sex", "board": "Board", "k": "K factor",
    "games": "Rated games", "skip": "Leave out",
}  # fmt: skip
NAME_KINDS: tuple[ColumnKind, ...] = ("name", "given", "family")
NO_NAMES = Message("no_name_column", "no column holds the players' names")
TOO_MANY_COLUMNS = Message(
    "too_many_columns", "a list has at most {limit} columns", limit=MAX_COLUMNS
)


def visibility(kind: ColumnKind) -> Visibility:
    if kind == "skip":
        return "left out"
    return "private" if kind in ("born", "sex") else "public"


def kind_called(word: str) -> ColumnKind:
    for kind in LABELS:
        if kind == word.strip().lower():
            return kind
    raise TournamentError(
        Message(
            "bad_column_kind",
            "{text} is not a kind of column: the kinds are {kinds}",
            text=Quoted(word),
            kinds=Series(LABELS),
        )
    )


class Column(NamedTuple):
    kind: ColumnKind | None  # None until the organiser has chosen
    heading: str = ""
    remark: Message | None = None  # why it has no kind, or is left out
    choices: tuple[ColumnKind, ...] = ()  # the likely kinds, if it has none


class Row(NamedTuple):
    line: int
    cells: list[str]
    by_commas: bool = False  # If so, one of the commas may be that of "Tal, Mikhail".

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""


@dataclass(frozen=True)
class Layout:
    """A list cut into columns.

    It depends only on the text, so a column keeps its number when its kind is corrected.
    """

    columns: list[Column]
    rows: list[Row]
    has_headings: bool = False
    is_roster: bool = False  # It was exported from a club's roster.
    titles: list[int] = field(default_factory=list)  # the lines above the headings
    footer: list[int] = field(default_factory=list)  # the lines below the table

    @property
    def doubts(self) -> list[int]:
        """The columns about which the organiser has to be asked."""
        return [index for index, column in enumerate(self.columns) if column.kind is None]

    @property
    def has_names(self) -> bool:
        return any(column.kind in NAME_KINDS for column in self.columns)

    def values(self, index: int) -> list[str]:
        return [cell for row in self.rows if (cell := row.cell(index))]
