"""The dates of a TRF file, which programs write in several orders."""

import datetime
import re
from contextlib import suppress

from regence.tournament.regulations import MAX_ROUNDS

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_IN_A_ROW = re.compile(r"\d{4}[-/.]\d\d[-/.]\d\d|\d\d?[-/.]\d\d?[-/.](?:\d{4}|\d\d)", re.ASCII)
_FIRST_ROUND = 89  # the index at which the ten columns of round 1 begin


def possible_dates(text: str) -> list[datetime.date]:
    """Every date that the text may mean, with the likeliest first."""
    text = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1/\2/\3", text.lower())
    parts = re.findall(r"[0-9]{1,4}", text)[:3]
    named = [str(number) for number, name in enumerate(_MONTHS, 1) if name in text]
    if named and len(parts) > 1:
        parts = [parts[0], named[0], parts[1]]
    if len(parts) < 3:
        return []
    year_first, day_first = parts, parts[::-1]
    if len(parts[0]) == 4:
        orders = [year_first]
    elif len(parts[2]) == 4 or named:
        orders = [day_first]
    else:
        # TRF's own order is YY/MM/DD, but a date with dots has the day first.
        orders = [day_first, year_first] if "." in text else [year_first, day_first]
    dates = []
    for order in orders:
        with suppress(ValueError):
            form = "%Y %m %d" if len(order[0]) == 4 else "%y %m %d"
            dates.append(datetime.datetime.strptime(" ".join(order), form).date())
    return list(dict.fromkeys(dates))


def round_dates(line: str, start: datetime.date | None) -> dict[int, str]:
    """Read line 132. Of two possible readings, take the one nearer to the round before."""
    found = list(_IN_A_ROW.finditer(line, 4))
    dates = {}
    previous = start
    is_in_columns = bool(found) and found[0].start() >= _FIRST_ROUND
    for count, match in enumerate(found[:MAX_ROUNDS], 1):
        round = (match.start() - _FIRST_ROUND) // 10 + 1 if is_in_columns else count
        possible = possible_dates(match[0])
        if possible and round <= MAX_ROUNDS:
            near = previous or possible[0]
            _, previous = min((abs(date - near), date) for date in possible)
            dates[round] = previous.isoformat()
    return dates
