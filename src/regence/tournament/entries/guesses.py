"""Decides what each column of a list without headings holds, or that the organiser must say.

A guess is made only where a wrong one could not publish anything private.
"""

import re
from contextlib import suppress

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
from regence.tournament.entries.pieces import Shape
from regence.tournament.entries.private_details import is_private
from regence.tournament.errors import TournamentError

_LOW_RATING = 1600  # among ratings below this, 2014 stands out

_CONTACTS = Column("skip", remark="holds mail addresses or phone numbers")
_BY_SHAPE: dict[Shape | None, Column] = {
    None: Column("skip"),
    "place": Column("skip"),
    "title": Column("title"),
    "federation": Column("federation"),
    "sex": Column("sex"),
    "small": Column("skip", remark="holds numbers that are too small for ratings"),
    "age": Column("skip", remark="holds ages"),
    "mail": _CONTACTS,
    "phone": _CONTACTS,
}
_YEARS_OR_RATINGS = Column(None, "", "may be years of birth or ratings", ("born", "rating"))
_DAY_COUNTS = Column(None, "", "may be dates that a spreadsheet shows as numbers", ("born", "skip"))
_LONG_NUMBERS = Column(
    None, "", "may be FIDE IDs, or private numbers such as dates", ("fide_id", "skip", "born")
)
_SENEGAL_OR_NEEDS = Column(
    None, "", "may be Senegal, or special educational needs", ("skip", "federation")
)
_SECOND_TEXT = Column(
    None, "", "may be teams, a part of the name, or something private", ("team", "name", "skip")
)
_OTHER_TEXT = Column(None, "", "may be teams, or something private", ("team", "skip"))

_PARTICLE = re.compile(r"(van|von|de[lnr]?|della|d[aiou]s?|l[ae]|ten|ter|el|al|st\.?|mac) ", re.I)
_OF_A_TEAM = re.compile(
    r"\bU?\d|school|academy|college|primary|elementary|club\b|team\b|chess|schule|gymnasium|[ée]cole"
    r"|colegio|escuela|scuola|школа|学",
    re.I,
)


def guessed(columns: list[ShapedColumn], *, by_commas: bool) -> list[Column]:
    found: list[Column] = []
    for at, column in enumerate(columns):
        guess = _guess(columns, at, by_commas=by_commas)
        rivals = [other for other, it in zip(columns, found, strict=False) if it.kind == guess.kind]
        if guess.kind not in (None, "name", "skip") and any(_overlap(it, column) for it in rivals):
            guess = Column(None, "", "looks like an earlier column", (guess.kind or "skip", "skip"))
        found.append(guess)
    return found


def with_typed_headings(columns: list[Column], named: list[ColumnKind]) -> list[Column]:
    """A first line such as "Name Born" settles the doubts, if it fits the columns."""
    fits = len(named) == len(columns) and all(
        kind in (column.kind, *column.choices) for column, kind in zip(columns, named, strict=True)
    )
    return list(map(Column, named)) if fits else columns


def _guess(columns: list[ShapedColumn], at: int, *, by_commas: bool) -> Column:
    column = columns[at]
    match column.shape:
        case "text" | "remark":
            return _guess_text(columns, at, by_commas=by_commas)
        case "date" if all(map(_is_recent, column.values)):
            return Column("skip", remark="holds dates that are too recent for births")
        case "date":
            return Column("born")
        case "number" if all(map(DAY_COUNT.fullmatch, column.values)):
            return _DAY_COUNTS
        case "number" | "year":
            return _guess_numbers(column.values)
        case "federation" if set(column.values) == {"SEN"}:
            return _SENEGAL_OR_NEEDS
        case "long":
            return Column("fide_id") if _are_fide_ids(columns, at) else _LONG_NUMBERS
    return _BY_SHAPE[column.shape]


def _guess_text(columns: list[ShapedColumn], at: int, *, by_commas: bool) -> Column:
    earlier = [place for place in range(at) if columns[place].shape in ("text", "remark")]
    if not earlier:
        return Column("name")
    if earlier != [at - 1] or columns[at].shape == "remark":
        return _OTHER_TEXT
    pairs = [it for it in zip(columns[at - 1].cells, columns[at].cells, strict=True) if it[1]]
    # As in "GM Vachier Lagrave, Maxime".
    has_long_surnames = by_commas and _is_rating_list(columns)
    is_doubtful = _look_like_teams([second for _, second in pairs]) or (
        _are_whole_names([first for first, _ in pairs]) and not has_long_surnames
    )
    return _SECOND_TEXT if is_doubtful else Column("name")


def _is_rating_list(columns: list[ShapedColumn]) -> bool:
    return any(it.shape in ("title", "federation") for it in columns)


def _are_whole_names(texts: list[str]) -> bool:
    """Such as "Cleo Brown", and not "Tal" or "Van Wely"."""
    return 2 * sum(" " in it and not _PARTICLE.match(it) for it in texts) > len(texts)


def _look_like_teams(texts: list[str]) -> bool:
    is_repeated = len(texts) > 2 and 2 * len(set(texts)) <= len(texts)
    return is_repeated or any(map(_OF_A_TEAM.search, texts))


def _guess_numbers(values: list[str]) -> Column:
    """A few ratings around 2000, among others that cannot be years, are only ratings."""
    digits = (re.sub(r"[.,]0{1,2}$|\D", "", it).lstrip("0") for it in values)
    numbers = [it[:9] for it in digits if it]
    others = [int(it) for it in numbers if age_in_year(it) is None]
    pupils = list(filter(is_year_of_a_pupil, numbers))
    is_all_years = bool(numbers) and not others
    is_years_with_slips = bool(pupils) and len(pupils) >= 4 * len(others)
    if is_all_years or is_years_with_slips:
        return _YEARS_OR_RATINGS
    if pupils and max(others) < _LOW_RATING:
        remark = f"has {pupils[0]} among low ratings, and that may be a year of birth"
        return Column(None, "", remark, ("rating", "born"))
    return Column("rating")


def _are_fide_ids(columns: list[ShapedColumn], at: int) -> bool:
    """Only beside titles or federations: a school's list has phone and pupil numbers instead."""
    values = columns[at].values
    return (
        _is_rating_list(columns)
        and not any(map(is_private, values))
        and 2 * sum(map(is_compact_date, values)) <= len(values)
    )


def _is_recent(text: str) -> bool:
    """Such as the time at which a form was filled in."""
    with suppress(TournamentError):
        age = age_in_year(read_birth(text)[:4])
        return age is not None and age < YOUNGEST_PLAYER
    return False


def _overlap(first: ShapedColumn, second: ShapedColumn) -> bool:
    return any(map(all, zip(first.cells, second.cells, strict=True)))
