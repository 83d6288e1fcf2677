"""Finds and reads dates of birth, in the forms that people type and spreadsheets save."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from typing import Literal, TypeAlias

from regence.support.messages import Message
from regence.tournament.errors import TournamentError
from regence.tournament.messages import Quoted

Order: TypeAlias = Literal["day first", "month first", "mixed", "unknown"]

YOUNGEST_PLAYER = 3  # years
_OLDEST_PUPIL = 20
_OLDEST_PLAYER = 100
_LONGEST = 200  # characters of a cell that are searched for a birth
_SPREADSHEET_EPOCH = date(1899, 12, 30)

# In the languages whose headings are understood.
_MONTH_NAMES = (
    "january jan januar jänner janvier janv enero ene gennaio gen januari janeiro января янв",
    "february feb februar février fevrier févr fév febrero febbraio februari fevereiro февраля фев",
    "march mar märz maerz mär mrz mars marzo maart mrt março марта мар",
    "april apr avril avr abril abr aprile апреля апр",
    "may mai mayo maggio mag mei maio мая",
    "june jun juni juin junio giugno giu junho июня июн",
    "july jul juli juillet juil julio luglio lug julho июля июл",
    "august aug août aout agosto ago augustus августа авг",
    "september sep sept septembre septiembre settembre set setembro сентября сен",
    "october oct oktober okt octobre octubre ottobre ott outubro октября окт",
    "november nov novembre noviembre novembro ноября ноя",
    "december dec dezember dez décembre decembre déc diciembre dic dicembre dezembro декабря дек",
)
_MONTHS = {name: month for month, names in enumerate(_MONTH_NAMES, 1) for name in names.split()}
_INITIALS = "".join(sorted({name[0] for name in _MONTHS}))

# The lookahead rejects most words before the long list of names is tried.
_MONTH = rf"(?=[{_INITIALS}][^\W\d]{{2}})(?:{'|'.join(_MONTHS)})(?![^\W\d])\.?"
_DAY = r"\d\d?(?:st|nd|rd|th|er|º)?"
_YEAR = r"(?:19|20)\d\d"
_MARK = r"[-‐–/.\\／．－]"
_FORMS = (
    rf"\d\d? ?{_MARK} ?\d\d? ?{_MARK} ?'?\d{{2,4}}",  # 12/03/2014, 12.3.14
    rf"\d{{4}}{_MARK} ?\d\d?{_MARK} ?\d\d?\.?",  # 2014-03-12
    rf"\d\d?[ /]\d\d? {_YEAR}|\d\d?/\d\d?-{_YEAR}|{_YEAR} \d\d \d\d",  # 12 03 2014
    # 12 03 14, but not a part of a phone number
    r"(?<!\b\d\d )(?<!\b0\d\d )(?<!\b0\d{3} )\d\d \d\d \d\d(?! \d\d\b)",
    rf"\d\d?{_MARK}[^\W\d]{{1,12}}\.?{_MARK}\d{{2,4}}",  # 12-Mar-14, 12.III.2014
    rf"{_DAY}\.? ?(?:of |de )?{_MONTH}(?:,? ?(?:de )?{_YEAR}(?: ?г\.?)?| ?'?\d\d)",  # 12 March 2014
    rf"{_MONTH} ?{_DAY}(?:(?:, ?| ){_YEAR}|,? '\d\d|, \d\d)",  # March 12, 2014
    rf"{_MONTH}{_MARK}\d\d?{_MARK}\d{{2,4}}",  # Mar-12-2014
    rf"{_YEAR}[-/. ]{{1,2}}{_MONTH}[-/ ]\d\d?",  # 2014-Mar-12
    r"\d{4} ?[年년] ?\d\d? ?[月월](?: ?\d\d? ?[日일])?",
    rf"\d\d?[/.-]{_YEAR}",  # 03/2014
)
_LABEL = r"(?:born(?: on| in)?|b\.|dob|d\.o\.b\.?|geb\.?|geboren|\*):? ?"
# After another word, "Friday" would be a surname.
_WEEKDAY = r"(?<![^\W\d] )(?:mon|tues|wednes|thurs|fri|satur|sun)day,? "
_TIME = (
    r"(?:T|,? (?:at )?)\d\d?:\d\d(?::\d\d(?:\.\d{1,9})?)?(?: ?[ap]\.?m\.?)?"
    r"(?: ?(?:Z|UTC|GMT))?(?: ?[-+]\d\d:?\d\d)?"
)
_ANY_FORM = rf"(?:{_WEEKDAY})?(?:{'|'.join(_FORMS)})(?:{_TIME})?"
# It may touch a name, as in Anna12/03/2014, but is never the middle of a longer number.
_START = (
    rf"(?:(?<!\w)(?=[\w*])|(?<!\d)(?=\d\d?{_MARK}\d\d?{_MARK}\d{{4}}|\d{{4}}\D))(?<!\d{_MARK})"
    # For speed: a number comes soon, and is not the only thing.
    r"(?=[^\d\n]{0,32}\d)(?!\d+(?:[,\n]|$))"
)
_END = rf"(?!\d|{_MARK}\d\d?(?!\d))"
DATE = re.compile(rf"{_START}(?:(?:{_LABEL})?{_ANY_FORM}|{_LABEL}{_YEAR}){_END}", re.IGNORECASE)
DAY_AND_MONTH = rf"{_DAY}\.?[ -](?:of )?{_MONTH}"
# These could be part of a name, so they count as dates only if they fill a whole cell.
PART_OF_A_DATE = re.compile(
    rf"\d\d?/\d\d?|\d\d?\.\d\d?\.|{_YEAR}-[01]\d|{DAY_AND_MONTH}|{_MONTH}[ -](?:{_DAY}|{_YEAR})",
    re.IGNORECASE,
)
DAY_COUNT = re.compile(r"[1-5]\d{4}(\.\d+)?")  # a date in a cell that has lost its format
_DOTTED = re.compile(r"(?<![\d.])(\d\d?)\. ?(\d\d?)\. ?\d{4}")


def is_year_of_a_pupil(text: str) -> bool:
    return YOUNGEST_PLAYER <= (age_in_year(text) or 0) <= _OLDEST_PUPIL


def age_in_year(text: str) -> int | None:
    """The age of somebody born in this year, or None if no player can have been."""
    age = date.today().year - int(text) if re.fullmatch(r"\d{4}", text) else -1
    return age if 0 <= age <= _OLDEST_PLAYER else None


def is_compact_date(text: str) -> bool:
    """Whether the text is a date of birth such as 20140312 or 12032014."""
    return any(age_in_year(str(day.year)) is not None for day in _compact_dates(text))


def read_birth(text: str, order: Order = "unknown") -> str:
    """Return a year, or a date such as 1990/11/30.

    Only the year matters, so a day and a month that could be either way round are left out. They
    are kept if the `order` is known, or if the date has dots, which usually put the day first.
    """
    if not text.strip("0/.- "):
        return ""
    date_text, readings = _date_in(text), _readings_by_order(text)
    if order == "unknown" and _DOTTED.search(date_text):
        order = "day first"
    dates = {readings[order]} if order in readings else _dates(date_text)
    if len(dates) == 1:
        return f"{dates.pop():%Y/%m/%d}"
    years = {day.year for day in dates}
    if len(years) == 1:
        return str(years.pop())
    # A spreadsheet may show a year as 2,014.
    plain = re.sub(r"^([12])[,.' ](?=\d{3}$)", r"\1", date_text)
    if year := re.search(r"(?<!\d)(1[89]|20)\d\d(?!\d)", plain):
        return year[0]
    short_year = _short_year(date_text) if has_short_year(text) else None
    if short_year is not None:
        this_year = date.today().year
        return str(this_year - (this_year - short_year) % 100)
    raise TournamentError(
        Message(
            "bad_birth",
            "{text} is not a date of birth: give the year in four digits",
            text=Quoted(text),
        )
    )


def is_impossible(text: str) -> bool:
    """Whether it has a day and a month that no calendar has. TRF writes unknown ones as 00."""
    date_text = _date_in(text)
    numbers = [int(digits) for digits in re.findall(r"\d{1,5}", date_text)]
    has_month_name = any(word in _MONTHS for word in re.findall(r"[^\W\d]+", date_text.lower()))
    if len(numbers) != (2 if has_month_name else 3) or 0 in numbers:
        return False
    if has_short_year(text):
        year = _short_year(date_text)
        if year is None:
            return False
        numbers[numbers.index(year)] += 2000
        date_text = re.sub(r"\d{1,5}", lambda _: str(numbers.pop(0)), date_text)
    return not _dates(date_text)


def order_shown_by(texts: Iterable[str]) -> Order:
    """The order of day and month in those dates that have only one reading, as 25/11/1996."""
    orders = {
        order
        for readings in map(_readings_by_order, texts)
        if len(readings) == 1
        for order in readings
    }
    return "mixed" if len(orders) > 1 else next(iter(orders), "unknown")


def is_ambiguous(text: str) -> bool:
    """Whether it is another day with the day and the month the other way round."""
    return len(set(_readings_by_order(text).values())) > 1


def _date_in(text: str) -> str:
    """The date in a cell, without its time."""
    found = DATE.search(text, 0, _LONGEST)
    return re.sub(_TIME, "", found[0] if found else text[:_LONGEST], flags=re.IGNORECASE)


def _readings_by_order(text: str) -> dict[Order, date]:
    """The readings of a date in numbers that ends with its year."""
    date_text = _date_in(text)
    found = re.fullmatch(r"\D*(\d\d?)[\W_]+(\d\d?)\W+(\d{4})\D*", date_text)
    found = found or re.fullmatch(r"(?!19|20)(\d\d)(\d\d)(\d{4})", date_text)
    if not found:
        return {}
    first, second, year = map(int, found.groups())
    readings: dict[Order, set[date]] = {
        "day first": _valid_dates((year, second, first)),
        "month first": _valid_dates((year, first, second)),
    }
    return {order: dates.pop() for order, dates in readings.items() if dates}


def has_short_year(text: str) -> bool:
    return not re.search(r"\d{4}", text) and bool(DATE.search(text, 0, _LONGEST))


def _dates(date_text: str) -> set[date]:
    """Every day that it can mean, if it has a year of four digits."""
    if DAY_COUNT.fullmatch(date_text):
        day = _SPREADSHEET_EPOCH + timedelta(int(date_text[:5]))
        return {day} if day <= date.today() else set()
    if date_text.isdecimal():
        return _compact_dates(date_text)
    numbers = [int(digits) for digits in re.findall(r"\d{1,5}", date_text)]
    months = [
        _MONTHS[word] for word in re.findall(r"[^\W\d]+", date_text.lower()) if word in _MONTHS
    ]
    if months and len(numbers) == 2:
        return _valid_dates((max(numbers), months[-1], min(numbers)))
    if len(numbers) != 3:
        return set()
    first, second, last = numbers
    return _valid_dates((first, second, last), (last, second, first), (last, first, second))


def _compact_dates(text: str) -> set[date]:
    if not re.fullmatch(r"\d{8}", text):
        return set()
    first, second, third, fourth = (int(text[index : index + 2]) for index in range(0, 8, 2))
    start, end = int(text[:4]), int(text[4:])
    return _valid_dates((start, third, fourth), (end, second, first), (end, first, second))


def _valid_dates(*readings: tuple[int, int, int]) -> set[date]:
    found = set()
    for year, month, day in readings:
        with suppress(ValueError):
            if 1800 < year < 2100:
                found.add(date(year, month, day))
    return found


def _short_year(date_text: str) -> int | None:
    """The two-digit year. It is the last number, unless the first is too large for a day."""
    numbers = re.findall(r"\d+", date_text)
    year = numbers[0] if int(numbers[0]) > 31 else numbers[-1]
    return int(year) if len(year) == 2 else None
