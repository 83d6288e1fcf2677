"""Tells the titles in a column from the national categories that are listed with them."""

import re

from regence.tournament.entrants import TITLES

# Such as II or KMC. The I of the first category is also an old way to write IM.
_CATEGORY = re.compile(
    r"(?i)(?:I{2,3}|IV|V|I\+|[1-5]|[KК]\+{0,2}|MK|KM|[CK]MS|KMC|MS|[КK]?МС|WH)\+?(?: ?[рю]\w*\.?)?"
)
_ROMANCE_TITLES = ("MI", "MF")


def is_title_column(values: set[str], *, is_before_names: bool) -> bool:
    """Whether a column with no heading holds titles, which is how chess-results gives them."""
    is_short = all(len(value) <= 5 for value in values)
    has_titles = any(map(_is_title, values))
    return has_titles and ((is_short and is_before_names) or all(map(_is_rank, values)))


def non_titles(values: set[str], *, has_heading: bool) -> set[str]:
    """The values to leave out. Under a heading, an unknown value stays, and is refused later."""
    if not has_heading and any(map(_is_title, values)):
        return {value for value in values if not _is_title(value)}
    categories = set(filter(_CATEGORY.fullmatch, values))
    if categories or any(value in TITLES for value in values):
        categories |= values & {"I"}
    return categories


def _is_title(value: str) -> bool:
    return value.upper() in (*TITLES, *_ROMANCE_TITLES)


def _is_rank(value: str) -> bool:
    return _is_title(value) or value == "I" or bool(_CATEGORY.fullmatch(value))
