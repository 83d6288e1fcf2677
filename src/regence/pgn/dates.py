"""Reads a date as people, sites and programming languages write it."""

import calendar
import re
from datetime import UTC, datetime
from functools import lru_cache

from regence.support.messages import Message

_MONTHS = [
    names.split()
    for names in (
        "january januar jänner janvier enero gennaio janeiro januari января январь",
        "february februar février fevrier febrero febbraio fevereiro februari февраля февраль",
        "march märz maerz mars marzo março maart mrt марта",
        "april avril abril aprile апреля апрель",
        "may mai mayo maggio maio mei maj мая май",
        "june juni juin junio giugno junho июня июнь",
        "july juli juillet julio luglio julho июля июль",
        "august août aout agosto augustus augusti августа",
        "september septembre septiembre settembre setembro сентября сентябрь",
        "october oktober octobre octubre ottobre outubro октября октябрь",
        "november novembre noviembre novembro ноября ноябрь",
        "december dezember décembre decembre diciembre dicembre dezembro декабря декабрь",
    )
]
_WEEKDAYS = """
    monday tuesday wednesday thursday friday saturday sunday montag dienstag mittwoch donnerstag
    freitag samstag sonntag lundi mardi mercredi jeudi vendredi samedi dimanche lunes martes
    miércoles jueves viernes sábado domingo
""".split()
_FILLER_WORDS = frozenset("of the at de del den le um à г года 年 月 日 년 월 일".split())

_STANDARD = re.compile(r"([\d?]{4})\.([\d?]{2})\.([\d?]{2})", re.ASCII)
_COMPACT = re.compile(r"([12]\d{3})(\d\d)(\d\d)(?:[T _-]?\d{4}(?:\d\d)?Z?)?", re.ASCII)
_UNIX_TIME = re.compile(r"(1\d{9})(?:\d{3})?", re.ASCII)
# This matches a time and all that follows it, except for a final year as C and Java write it.
_TIME = re.compile(r"(?:T|[\s,_@]+|(?<=\d\d)-|(?<=日))\d\d?:\d\d.*?(?=\s[12]\d{3}$|$)")
_ORDINAL = re.compile(r"(?<=\d)(?:st|nd|rd|th|er|º)\b")
_MAX_LENGTH = 120


class DateError(ValueError):
    """The text is not one certain date. `cause` says why."""

    def __init__(self, cause: Message) -> None:
        super().__init__(cause)
        self.cause = cause


class AmbiguousDateError(DateError):
    """Either number could be the month. `readings` has both dates, the earlier first."""

    def __init__(self, year: str, first: int, second: int) -> None:
        super().__init__(Message("ambiguous_date", "either number could be the month"))
        self.args = (year, first, second)
        low, high = (f"{number:02}" if number else "??" for number in sorted((first, second)))
        self.readings = [f"{year}.{low}.{high}", f"{year}.{high}.{low}"]

    def __str__(self) -> str:
        return str(self.cause)


@lru_cache(maxsize=256)
def possible_dates(value: str) -> tuple[str, ...]:
    """Each date that the text may mean, as YYYY.MM.DD. It is empty if the text is no date."""
    try:
        return (standard_date(value),)
    except AmbiguousDateError as error:
        return tuple(error.readings)
    except DateError:
        return ()


@lru_cache(maxsize=256)
def standard_date(value: str) -> str:
    """The date as YYYY.MM.DD. Raises `DateError` if the text is no date, or could be two."""
    found = _STANDARD.fullmatch(value)
    year, month, day = found.groups() if found else _parse_loose_date(value)
    month, day = ("??" if part == "00" else part for part in (month, day))
    if month.isdigit() and not 1 <= int(month) <= 12:
        raise DateError(Message("no_such_month", "there is no month {month}", month=int(month)))
    if day.isdigit() and int(day) > _days_in_month(year, month):
        raise DateError(Message("no_such_day", "that month has no day {day}", day=int(day)))
    if year == "0000":
        year = "????"
    return f"{year}.{month}.{day}"


def _days_in_month(year: str, month: str) -> int:
    """An unknown year or month is taken to be the longest that it could be."""
    if not month.isdigit():
        return 31
    is_year_known = year.isdigit() and int(year) > 0
    return calendar.monthrange(int(year) if is_year_known else 2000, int(month))[1]


def _parse_loose_date(value: str) -> tuple[str, str, str]:
    """The year, month and day, with question marks for what is unknown."""
    text = _ORDINAL.sub("", _TIME.sub("", value[:_MAX_LENGTH].strip())).lower()
    if found := _COMPACT.fullmatch(text.upper()):
        return found[1], found[2], found[3]
    if found := _UNIX_TIME.fullmatch(text):
        moment = datetime.fromtimestamp(int(found[1]), UTC)
        return f"{moment:%Y}", f"{moment:%m}", f"{moment:%d}"
    parts = [part for part in re.findall(r"[0-9?]+|[^\W\d_]+", text) if part not in _FILLER_WORDS]
    if all(set(part) == {"?"} for part in parts):
        return "????", "??", "??"
    # "mar" is a Tuesday in French and Spanish only if a month is named as well.
    if _is_weekday(parts[0]) and (
        not _month_number(parts[0]) or any(map(_month_number, parts[1:]))
    ):
        del parts[0]
    years = [part for part in parts if re.fullmatch(r"[0-9?]{4}", part)]
    rest = [part for part in parts if part not in years[:1]]
    month_names = [part for part in rest if _month_number(part)]
    numbers = [part for part in rest if part not in month_names]
    if len(years) != 1 or len(rest) > 2 or len(month_names) > 1:
        raise DateError(Message("date_without_year", "this is not a date with a full year"))
    if any(not re.fullmatch(r"[0-9]{1,2}|\?+", part) for part in numbers):
        raise DateError(Message("not_a_date", "this is not a date"))
    if month_names:
        numbers.insert(0, str(_month_number(month_names[0])))
    elif parts[0] != years[0] and len(numbers) == 2:
        first, second = (int(part) if part.isdigit() else 0 for part in numbers)
        # With dots the day always comes first; with other signs it depends on the country.
        if "." not in text and first != second and max(first, second) <= 12:
            raise AmbiguousDateError(years[0], first, second)
        if second <= 12:
            numbers.reverse()
    month, day, *_ = (part.zfill(2) if part.isdigit() else "??" for part in [*numbers, "?", "?"])
    return years[0], month, day


def _month_number(word: str) -> int | None:
    """The number of the month with this name, which may be abbreviated."""
    matches = [
        number
        for number, names in enumerate(_MONTHS, 1)
        if len(word) > 2 and any(name.startswith(word) for name in names)
    ]
    return matches[0] if len(matches) == 1 else None


def _is_weekday(word: str) -> bool:
    return len(word) > 1 and any(name.startswith(word) for name in _WEEKDAYS)
