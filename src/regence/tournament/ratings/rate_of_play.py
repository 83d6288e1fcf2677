"""Works out how long a tournament's games are from its time control, which may be free text."""

import re
from typing import NamedTuple

from regence.board.errors import ChessError
from regence.laws import TimeControl

_MOVES = 60  # FIDE assumes that a game lasts this long.
_WORD_FOR_MOVES = r"(?:moves?|coups?|z[uü]ge?n?|jugadas?|movimientos?|moss[ae]|zet(?:ten)?|lances?)"
_MOVE_NUMBERS = re.compile(
    rf"\d+(?:st|th|\.)? ?{_WORD_FOR_MOVES}"  # 40 moves
    rf"|(?:from|after|ab|dès le|desde la) {_WORD_FOR_MOVES} \d+"  # from move 1
    r"|\d+ ?/ ?(?=\d)"  # 40/90
    r"|(?<=[a-z'])(?<!g)(?<!sd)/[2-6]0(?! ?(?:[\d'\"]|min|s))"  # 90 min/40
)
_AMOUNT = re.compile(
    r"(?P<number>\d+(?:[.,]\d+)?) ?"
    r"(?:(?P<hours>h|std|stund|or[ae]|uur)|(?P<seconds>\"|s(?!d))|(?P<minutes>'|m))?"
)
_QUOTES = str.maketrans("’′´`”″“", "''''\"\"\"")


class RateOfPlay(NamedTuple):
    speed: str = ""  # as `TimeControl.speed` names it, or empty if it is not known
    minutes: float | None = None  # that each player has for sixty moves


def rate_of_play(text: str) -> RateOfPlay:
    control = time_control(text)
    if control and control.speed in ("untimed", "correspondence"):
        return RateOfPlay(control.speed)
    minutes = _minutes_of(control) if control else _minutes_in(text)
    if minutes:
        return RateOfPlay(_speed_of(minutes), minutes)
    if re.search("blitz|bullet|lampo", text, re.I):
        return RateOfPlay("blitz")
    return RateOfPlay("rapid" if re.search("r[aá]pid|schnell", text, re.I) else "")


def _speed_of(minutes: float) -> str:
    if minutes <= 10:
        return "blitz"
    return "rapid" if minutes < 60 else "standard"


def time_control(text: str) -> TimeControl | None:
    """Parse the text, or return None if it is free text. Some programs give seconds: 5400+30."""
    try:
        control = TimeControl.parse(text)
    except ChessError:
        return None
    if control.system != "clock" or not control.periods:
        return control
    first, in_seconds = control.periods[0], TimeControl.from_pgn(text)
    hours = first.seconds / 3600
    is_too_long = hours >= 4 or (hours >= 3 and 0 < first.increment < 30)
    return in_seconds if is_too_long and in_seconds.periods else control


def _minutes_of(control: TimeControl) -> float:
    seconds = 0.0
    left = _MOVES
    periods = list(control.periods)
    while left:
        period = periods.pop(0) if len(periods) > 1 else periods[0]
        moves = min(left, period.moves or left)
        seconds += period.seconds + moves * (period.increment + period.delay)
        left -= moves
    return seconds / 60


def _minutes_in(text: str) -> float:
    """The minutes in a text such as "90 min for 40 moves, then 30 min". 0 if it has none."""
    plain = text.lower().translate(_QUOTES).replace("''", '"')
    plain = re.sub(r"(\d) ?h ?(\d\d)\b(?!')", r"\1h \2m", plain)  # 1h30
    plain = re.sub(r"\b([0-3]):([0-5]\d)\b(:00)?", r"\1h \2m", plain)  # 1:30
    amounts = list(_AMOUNT.finditer(_MOVE_NUMBERS.sub(" ", plain)))
    has_seconds = any(amount["seconds"] for amount in amounts)
    minutes, increment = 0.0, 0.0
    for amount in amounts:
        number = float(amount["number"].replace(",", "."))
        has_no_unit = amount.lastgroup == "number"
        if has_no_unit and number > 240:
            return 0
        # With no unit, the last number is the increment, unless a period is named: SD/30.
        is_period = amount.string[: amount.start()].endswith(("g/", "sd/"))
        is_last = amount is amounts[-1] and amount is not amounts[0]
        if amount["seconds"] and amount is amounts[0] and number >= 60:
            minutes += number / 60
        elif amount["seconds"] or (has_no_unit and is_last and not has_seconds and not is_period):
            increment = max(increment, number)
        else:
            minutes += number * 60 if amount["hours"] else number
    return minutes + increment * _MOVES / 60 if minutes else 0
