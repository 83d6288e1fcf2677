"""Finds what must never stand in a name or a team: dates, ages, mail addresses, phone numbers."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from regence.support.messages import Message
from regence.support.text import fold_name
from regence.tournament.audit.templates import field_label
from regence.tournament.entrants import Entrant
from regence.tournament.entries.birth_dates import (
    DATE,
    DAY_AND_MONTH,
    PART_OF_A_DATE,
    age_in_year,
    is_compact_date,
    is_year_of_a_pupil,
)
from regence.tournament.errors import TournamentError
from regence.tournament.messages import Quoted

Kind: TypeAlias = Literal["date", "age", "mail", "phone"]

_LABELS: dict[Kind, Message] = {
    "date": Message("a_date_of_birth", "a date of birth"),
    "age": Message("an_age", "an age"),
    "mail": Message("a_mail_address", "a mail address"),
    "phone": Message("a_phone_number", "a phone number"),
}
_MAIL = (
    r"(?<![\w.+'-])(?:e-?mail: ?|mailto:)?[\w.+'-]{1,100}"
    r"(?:@[\w-]{1,63}|(?: @ | ?[(\[]at[)\]] ?)[\w-]{1,63}(?=\.\w))(?:\.[\w-]{1,63}){0,8}"
)
# It stops at a space once it is long enough, since a rating may follow.
_DIALLED = r"(?:[ ()./-]{0,3}\d){6,9}(?:\d{1,6}|[ ./-]\d\d?(?!\d)|[./-]\d{1,6}){0,4}"
_LOCAL_FORMS = (
    rf"\(?0(?=\d){_DIALLED}",
    r"(?:1[-. ])?(?:\(\d{2,4}\) ?\d{3,5}[-. ]?|\d{3}[-. ]\d{3}[-. ])\d{4}",
    r"\d{3}-\d{4}|(?!19|20)\d{3,5}-\d{4,8}|\d{5} \d{5,6}",
    r"\d{2,3}(?:[ .-]\d{2,3}){2}(?:[ .-]\d\d(?!\d)){0,3}",
    r"\d{10,15}",
)
_PHONE_LABEL = r"\b(?:tel|phone|mob|mobile|cell)\.?:? ?"
_ABROAD = rf"(?:{_PHONE_LABEL})?\(?\+ ?\d{_DIALLED}"
_LOCAL = rf"(?:{_PHONE_LABEL}|(?<!\w))(?:{'|'.join(_LOCAL_FORMS)})|{_PHONE_LABEL}\d{{6,9}}"
_AGE = r"\b(?:aged?:? \d\d?|(?<!under )(?<!over )\d\d? ?(?:(?:years?|yrs?) old|yrs|y/?o))\b"

# A rating and a date look like a phone number, so the plainer things are found first.
_FIRST = re.compile(f"(?P<mail>{_MAIL})|(?P<phone>{_ABROAD})|(?P<date>{DATE.pattern})", re.I)
_SECOND = re.compile(rf"(?P<phone>{_LOCAL})(?!\d)|(?P<age>{_AGE})", re.I)

_DATE_AMONG_DIGITS = re.compile(r"\d\d?[-/.]\d\d?[-/.](?:19|20)\d\d")
# "Player 2014" is a name, and "SK Baden 1922" is a team.
_YEAR_IN_A_NAME = re.compile(r"(?:[(\[]|, ?|\w \w+ )(\d{4})(?:[)\]]|$)")
# "Ann Lee (2)" is the second of that name.
_AGE_IN_A_NAME = re.compile(r"\((?:[5-9]|1[0-8])\)$")
_BIRTHDAY_IN_A_NAME = re.compile(rf"(?<=[ (])(?:{DAY_AND_MONTH}|\d\d?/\d\d?)(?=\)|$)")


class Detail(NamedTuple):
    kind: Kind
    start: int
    end: int


def details_in(text: str) -> Iterator[Detail]:
    """The private details in the text, from left to right."""
    if not re.search(r"[\d@]|at[)\]]", text):  # This quick test settles most cells.
        return
    start = 0
    for found in _FIRST.finditer(text):
        yield from map(_detail, _SECOND.finditer(text, start, found.start()))
        yield _detail(found)
        start = found.end()
    yield from map(_detail, _SECOND.finditer(text, start))


def is_private(text: str) -> bool:
    return any(details_in(text))


def require_public(fact: Literal["name", "team"], text: str) -> None:
    """Refuse a name or a team that would publish something private."""
    plain = fold_name(text)
    found = [(plain[start:end], _LABELS[kind]) for kind, start, end in details_in(plain)]
    births = _births_in_a_name(plain) if fact == "name" else _births_as_a_team(plain)
    births += filter(is_compact_date, re.findall(r"\d+", plain))
    births += _DATE_AMONG_DIGITS.findall(plain)
    found += [(birth, _LABELS["date"]) for birth in births]
    if fact == "name":
        found += [(age, _LABELS["age"]) for age in _AGE_IN_A_NAME.findall(plain)]
    if found:
        detail, label = found[0]
        original = re.search(re.escape(detail), text, re.I)
        raise TournamentError(
            Message(
                "private_detail",
                "{text} looks like {detail}, and everybody can see a {field}: take it out of "
                "the {field}",
                text=Quoted(original[0] if original else detail),
                detail=label,
                field=field_label(fact),
            )
        )


def require_public_changes(before: Entrant, after: Entrant) -> None:
    if after.name != before.name:
        require_public("name", after.name)
    if after.team != before.team:
        require_public("team", after.team)


def _detail(found: re.Match[str]) -> Detail:
    return Detail(next(kind for kind in _LABELS if kind == found.lastgroup), *found.span())


def _births_in_a_name(name: str) -> list[str]:
    years = [year for year in _YEAR_IN_A_NAME.findall(name) if age_in_year(year) is not None]
    return years + _BIRTHDAY_IN_A_NAME.findall(name)


def _births_as_a_team(team: str) -> list[str]:
    """A team such as "March 2014" is a date of birth, but "5/6" is a school class."""
    has_month = PART_OF_A_DATE.fullmatch(team) and any(map(str.isalpha, team))
    return [team] if has_month or is_year_of_a_pupil(team) else []
