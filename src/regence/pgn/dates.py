"""Reads a date as people, sites and programming languages write it."""

import calendar
import re
from datetime import UTC, datetime
from functools import lru_cache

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
_IDLE_WORDS = frozenset("of the at de del den le um à г года 年 月 日 년 월 일".split())

_STANDARD = re.compile(r"([\d?]{4})\.([\d?]{2})\.([\d?]{2})", re.ASCII)
_COMPACT = re.compile(r"([12]\d{3})(\d\d)(\d\d)(?:[T _-]?\d{4}(?:\d\d)?Z?)?", re.ASCII)
_UNIX_TIME = re.compile(r"(1\d{9})(?:\d{3})?", re.ASCII)
# A time with its zone and whatever else follows, but for a year, which C and Java write last.
_TIME = re.compile(r"(?:T|[\s,_@]+|(?<=\d\d)-|(?<=日))\d\d?:\d\d.*?(?=\s[12]\d{3}$|$)")
_ORDINAL = re.compile(r"(?<=\d)(?:st|nd|rd|th|er|º)\b")
_LONGEST = 120


class AmbiguousDateError(ValueError):
    """Either number could be the month. `readings` has both dates, the earlier first."""

    def __init__(self, year: str, first: int, second: int) -> None:
        super().__init__("either number could be the month")
        low, high = (f"{number:02}" if number else "??" for number in sorted((first, second)))
        self.readings = [f"{year}.{low}.{high}", f"{year}.{high}.{low}"]


@lru_cache(maxsize=256)
def possible_dates(value: str) -> tuple[str, ...]:
    """Each YYYY.MM.DD that it may mean; none if it cannot be read."""
    try:
        return (standard_date(value),)
    except AmbiguousDateError as error:
        return tuple(error.readings)
    except ValueError:
        return ()


@lru_cache(maxsize=256)
def standard_date(value: str) -> str:
    """YYYY.MM.DD from any usual spelling. Raises ValueError if it is no date, or may be two."""
    year, month, day = found.groups() if (found := _STANDARD.fullmatch(value)) else _parts(value)
    month, day = ("??" if part == "00" else part for part in (month, day))
    if month.isdigit() and not 1 <= int(month) <= 12:
        raise ValueError(f"there is no month {month}")
    if day.isdigit():
        leap = int(year) if year.isdigit() and int(year) else 2000
        if int(day) > (calendar.monthrange(leap, int(month))[1] if month.isdigit() else 31):
            raise ValueError(f"that month has no day {day}")
    return f"{'????' if year == '0000' else year}.{month}.{day}"


def _parts(value: str) -> tuple[str, str, str]:
    text = _ORDINAL.sub("", _TIME.sub("", value[:_LONGEST].strip())).lower()
    if found := _COMPACT.fullmatch(text.upper()):
        return found[1], found[2], found[3]
    if found := _UNIX_TIME.fullmatch(text):
        moment = datetime.fromtimestamp(int(found[1]), UTC)
        return f"{moment:%Y}", f"{moment:%m}", f"{moment:%d}"
    parts = [it for it in re.findall(r"[0-9?]+|[^\W\d_]+", text) if it not in _IDLE_WORDS]
    if all(set(part) == {"?"} for part in parts):
        return "????", "??", "??"
    # "mar" is a Tuesday in French and Spanish only if a month is named as well.
    if _is_weekday(parts[0]) and (not _month(parts[0]) or any(map(_month, parts[1:]))):
        del parts[0]
    years = [part for part in parts if re.fullmatch(r"[0-9?]{4}", part)]
    rest = [part for part in parts if part not in years[:1]]
    named = [part for part in rest if _month(part)]
    rest = [part for part in rest if part not in named]
    if len(years) != 1 or len(rest + named) > 2 or len(named) > 1:
        raise ValueError("this is not a date with a full year")
    if any(not re.fullmatch(r"[0-9]{1,2}|\?+", part) for part in rest):
        raise ValueError("this is not a date")
    if named:
        rest.insert(0, str(_month(named[0])))
    elif parts[0] != years[0] and len(rest) == 2:
        first, second = (int(part) if part.isdigit() else 0 for part in rest)
        # With dots the day always comes first; with other signs it depends on the country.
        if "." not in text and first != second and max(first, second) <= 12:
            raise AmbiguousDateError(years[0], first, second)
        if second <= 12:
            rest.reverse()
    month, day, *_ = (part.zfill(2) if part.isdigit() else "??" for part in [*rest, "?", "?"])
    return years[0], month, day


def _month(word: str) -> int | None:
    """Its number, from a name that may be cut short."""
    fitting = [
        number
        for number, names in enumerate(_MONTHS, 1)
        if len(word) > 2 and any(name.startswith(word) for name in names)
    ]
    return fitting[0] if len(fitting) == 1 else None


def _is_weekday(word: str) -> bool:
    return len(word) > 1 and any(name.startswith(word) for name in _WEEKDAYS)
