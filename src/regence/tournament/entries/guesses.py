"""Guesses what each column of a list without headings holds, or leaves it to the organiser.

A guess is made only where a wrong one could not publish anything private.
"""

import re
from contextlib import suppress

from regence.support.messages import Message
from regence.tournament.audit.templates import note
from regence.tournament.entries.alignment import ShapedColumn
from regence.tournament.entries.birth_dates import (
    DAY_COUNT,
    YOUNGEST_PLAYER,
    age_in_year,
    is_compact_date,
    is_year_of_a_pupil,
    read_birth,
)
from regence.tournament.entries.columns import Column, ColumnKind
from regence.tournament.entries.private_details import is_private
from regence.tournament.entries.tokens import Shape
from regence.tournament.errors import TournamentError

_LOW_RATING = 1600  # among ratings below this, 2014 stands out

_CONTACTS = Column("skip", remark=note("holds_contacts"))
_BY_SHAPE: dict[Shape | None, Column] = {
    None: Column("skip"),
    "place": Column("skip"),
    "title": Column("title"),
    "federation": Column("federation"),
    "sex": Column("sex"),
    "small": Column("skip", remark=note("holds_small_numbers")),
    "age": Column("skip", remark=note("holds_ages")),
    "mail": _CONTACTS,
    "phone": _CONTACTS,
}


def _in_doubt(remark: Message, *choices: ColumnKind) -> Column:
    return Column(None, remark=remark, choices=choices)


_YEARS_OR_RATINGS = _in_doubt(
    Message("years_or_ratings", "may be years of birth or ratings"), "born", "rating"
)
_DAY_COUNTS = _in_doubt(
    Message("dates_as_numbers", "may be dates that a spreadsheet shows as numbers"), "born", "skip"
)
_LONG_NUMBERS = _in_doubt(
    Message("ids_or_private", "may be FIDE IDs, or private numbers such as dates"),
    "fide_id",
    "skip",
    "born",
)
_SENEGAL_OR_NEEDS = _in_doubt(
    Message("senegal_or_needs", "may be Senegal, or special educational needs"),
    "skip",
    "federation",
)
_SECOND_TEXT = _in_doubt(
    Message("teams_names_or_private", "may be teams, a part of the name, or something private"),
    "team",
    "name",
    "skip",
)
_OTHER_TEXT = _in_doubt(
    Message("teams_or_private", "may be teams, or something private"), "team", "skip"
)
_LIKE_EARLIER_COLUMN = Message("like_earlier_column", "looks like an earlier column")

_PARTICLE = re.compile(r"(van|von|de[lnr]?|della|d[aiou]s?|l[ae]|ten|ter|el|al|st\.?|mac) ", re.I)
_OF_A_TEAM = re.compile(
    r"\bU?\d|school|academy|college|primary|elementary|club\b|team\b|chess|schule|gymnasium|[ée]cole"
    r"|colegio|escuela|scuola|школа|学",
    re.I,
)


def guess_columns(columns: list[ShapedColumn], *, by_commas: bool) -> list[Column]:
    found: list[Column] = []
    for index, column in enumerate(columns):
        guess = _guess(columns, index, by_commas=by_commas)
        rivals = [
            other
            for other, earlier in zip(columns, found, strict=False)
            if earlier.kind == guess.kind
        ]
        if guess.kind not in (None, "name", "skip") and any(
            _overlap(rival, column) for rival in rivals
        ):
            guess = _in_doubt(_LIKE_EARLIER_COLUMN, guess.kind or "skip", "skip")
        found.append(guess)
    return found


def with_typed_headings(columns: list[Column], named: list[ColumnKind]) -> list[Column]:
    """A first line such as "Name Born" settles the doubts, if it fits the columns."""
    fits = len(named) == len(columns) and all(
        kind in (column.kind, *column.choices) for column, kind in zip(columns, named, strict=True)
    )
    return list(map(Column, named)) if fits else columns


def _guess(columns: list[ShapedColumn], index: int, *, by_commas: bool) -> Column:
    column = columns[index]
    match column.shape:
        case "text" | "remark":
            return _guess_text(columns, index, by_commas=by_commas)
        case "date" if all(map(_is_recent, column.values)):
            return Column("skip", remark=note("holds_recent_dates"))
        case "date":
            return Column("born")
        case "number" if all(map(DAY_COUNT.fullmatch, column.values)):
            return _DAY_COUNTS
        case "number" | "year":
            return _guess_numbers(column.values)
        case "federation" if set(column.values) == {"SEN"}:
            return _SENEGAL_OR_NEEDS
        case "long":
            return Column("fide_id") if _are_fide_ids(columns, index) else _LONG_NUMBERS
    return _BY_SHAPE[column.shape]


def _guess_text(columns: list[ShapedColumn], index: int, *, by_commas: bool) -> Column:
    earlier = [place for place in range(index) if columns[place].shape in ("text", "remark")]
    if not earlier:
        return Column("name")
    if earlier != [index - 1] or columns[index].shape == "remark":
        return _OTHER_TEXT
    pairs = [
        pair for pair in zip(columns[index - 1].cells, columns[index].cells, strict=True) if pair[1]
    ]
    # As in "GM Vachier Lagrave, Maxime".
    has_long_surnames = by_commas and _is_rating_list(columns)
    is_doubtful = _look_like_teams([second for _, second in pairs]) or (
        _are_whole_names([first for first, _ in pairs]) and not has_long_surnames
    )
    return _SECOND_TEXT if is_doubtful else Column("name")


def _is_rating_list(columns: list[ShapedColumn]) -> bool:
    return any(column.shape in ("title", "federation") for column in columns)


def _are_whole_names(texts: list[str]) -> bool:
    """Whether most are like "Cleo Brown", as opposed to "Tal" or "Van Wely"."""
    return 2 * sum(" " in text and not _PARTICLE.match(text) for text in texts) > len(texts)


def _look_like_teams(texts: list[str]) -> bool:
    is_repeated = len(texts) > 2 and 2 * len(set(texts)) <= len(texts)
    return is_repeated or any(map(_OF_A_TEAM.search, texts))


def _guess_numbers(values: list[str]) -> Column:
    """A few numbers around 2000 are ratings if the others cannot be years."""
    digits = (re.sub(r"[.,]0{1,2}$|\D", "", value).lstrip("0") for value in values)
    numbers = [number[:9] for number in digits if number]
    others = [int(number) for number in numbers if age_in_year(number) is None]
    pupils = list(filter(is_year_of_a_pupil, numbers))
    is_all_years = bool(numbers) and not others
    is_mostly_years = bool(pupils) and len(pupils) >= 4 * len(others)
    if is_all_years or is_mostly_years:
        return _YEARS_OR_RATINGS
    if pupils and max(others) < _LOW_RATING:
        template = "has {number} among low ratings, and that may be a year of birth"
        return _in_doubt(
            Message("year_among_ratings", template, number=pupils[0]), "rating", "born"
        )
    return Column("rating")


def _are_fide_ids(columns: list[ShapedColumn], index: int) -> bool:
    """They are only beside titles or federations. A school's list has pupil numbers instead."""
    values = columns[index].values
    return (
        _is_rating_list(columns)
        and not any(map(is_private, values))
        and 2 * sum(map(is_compact_date, values)) <= len(values)
    )


def _is_recent(text: str) -> bool:
    """Whether the date is too recent for a birth, as the time of filling in a form is."""
    with suppress(TournamentError):
        age = age_in_year(read_birth(text)[:4])
        return age is not None and age < YOUNGEST_PLAYER
    return False


def _overlap(first: ShapedColumn, second: ShapedColumn) -> bool:
    return any(map(all, zip(first.cells, second.cells, strict=True)))
