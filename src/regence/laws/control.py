"""Time controls, and their two spellings: ours, in minutes, and PGN's, in seconds."""

import re
from dataclasses import dataclass
from numbers import Real
from typing import Self

from regence.board.core.arguments import as_int
from regence.laws.errors import InvalidTimeControlError

DAY = 86_400
MAX_PERIODS = 16
_LONGEST = 10_000 * DAY
_MOST_MOVES = 10_000

_NUMBER = r"[0-9]{1,10}(?:\.[0-9]{1,12})?|\.[0-9]{1,12}"
_PERIOD = re.compile(
    rf"(?:(?P<moves>[0-9]{{1,10}})/)?(?P<time>{_NUMBER})(?P<unit>s|m|min|h)?"
    rf"(?:(?P<bonus>[+|db])(?P<seconds>{_NUMBER})s?)?"
)
_PGN_PERIOD = re.compile(
    rf"(?:(?P<moves>[0-9]{{1,10}})/)?(?P<time>{_NUMBER})(?:\+(?P<seconds>{_NUMBER}))?"
)
_DAYS = re.compile(r"(?:([0-9]{1,10})/)?([0-9]{1,10})days?(?:,?leave([0-9]{1,10}))?")
_UNITS = {None: 60, "m": 60, "min": 60, "s": 1, "h": 3600}
_FORMS = "write minutes and seconds, as in 5+3, 5d3, 40/90+30:30+30 or 3days"


@dataclass(frozen=True)
class Period:
    """`seconds` for `moves` moves, or for the rest of the game.

    A move also earns `increment`, or has `delay` free: before the clock runs, or with `bronstein`
    as a refund.
    """

    seconds: float
    moves: int | None = None
    increment: float = 0
    delay: float = 0
    bronstein: bool = False

    def __post_init__(self) -> None:
        for name in ("seconds", "increment", "delay"):
            value = getattr(self, name)
            if not issubclass(type(value), Real):
                raise TypeError(f"{name} must be a number, not {type(value).__name__}")
            if not 0 <= value <= _LONGEST:
                raise InvalidTimeControlError(f"{name}={value}", "it must be from 0 to 10,000 days")
            object.__setattr__(self, name, round(float(value), 3))
        if self.moves is not None:
            object.__setattr__(
                self, "moves", as_int(self.moves, 1, _MOST_MOVES, "a period's moves")
            )
        if self.increment and self.delay:
            raise InvalidTimeControlError(
                repr(self), "a period has an increment or a delay, not both"
            )
        object.__setattr__(self, "bronstein", bool(self.bronstein and self.delay))

    def __str__(self) -> str:
        moves = f"{self.moves}/" if self.moves else ""
        whole = self.seconds % 6 == 0  # so that minutes need at most one decimal
        time = _plain(self.seconds / 60) if whole else f"{_plain(self.seconds)}s"
        sign = "+" if self.increment else "b" if self.bronstein else "d"
        bonus = self.increment or self.delay
        return moves + time + (sign + _plain(bonus) if bonus else "")


@dataclass(frozen=True)
class TimeControl:
    """Periods in order; a last one with a number of moves repeats. With none, there is no clock.

    `system` is "clock", where unused time carries over; "days", where each move has the one
    period afresh; "iccf", which counts whole days; or "sandglass", where time used runs to the
    opponent. The middle two allow `leave` days off. `note` keeps a PGN tag that gives no control.
    """

    periods: tuple[Period, ...] = ()
    system: str = "clock"
    leave: int = 0
    note: str | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "periods", tuple(self.periods))
        if not all(isinstance(period, Period) for period in self.periods):
            raise TypeError("a time control's periods must each be a Period")
        if fault := self._fault():
            raise InvalidTimeControlError(":".join(map(str, self.periods)), fault)

    def _fault(self) -> str:
        periods = self.periods
        if self.system not in ("clock", "days", "iccf", "sandglass"):
            return "the system is clock, days, iccf or sandglass"
        if as_int(self.leave, 0, _LONGEST // DAY, "the days of leave") and self.system not in (
            "days",
            "iccf",
        ):
            return "only correspondence, such as 3days or 10/50days, has leave"
        if len(periods) > MAX_PERIODS:
            return f"there may be at most {MAX_PERIODS} periods"
        if any(period.moves is None for period in periods[:-1]):
            return "each period but the last needs a number of moves, as in 40/90:30"
        if periods and not (periods[0].seconds or periods[0].increment or periods[0].delay):
            return "the players would have no time at all"
        if self.system == "clock":
            return ""
        if len(periods) != 1 or periods[0].increment or periods[0].delay:
            return f"the system {self.system} has one period, with no increment or delay"
        if (periods[0].moves is None) == (self.system == "iccf"):
            return "of the systems besides clock, just iccf has a number of moves"
        return (
            "it must be whole days"
            if self.system != "sandglass" and periods[0].seconds % DAY
            else ""
        )

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read what `str()` writes: 5+3 is five minutes, and three seconds a move."""
        plain = "".join(_text(text).lower().split())
        try:
            if plain in ("-", "none"):
                return cls()
            if days := _DAYS.fullmatch(plain):
                moves, leave = int(days[1]) if days[1] else None, int(days[3] or 0)
                system = "days" if moves is None else "iccf"
                return cls((Period(int(days[2]) * DAY, moves),), system, leave)
            parts = plain.removeprefix("*").split(":", MAX_PERIODS)
            return cls(
                tuple(map(_read_period, parts)), "sandglass" if plain[:1] == "*" else "clock"
            )
        except ValueError as error:
            raise InvalidTimeControlError(text, getattr(error, "reason", _FORMS)) from None

    @classmethod
    def from_pgn(cls, tag: str) -> Self:
        """Read a TimeControl tag. Free text, and ?, are kept as the `note`."""
        plain = "".join(_text(tag).split())
        if plain == "-":
            return cls()
        found = [
            _PGN_PERIOD.fullmatch(part) for part in plain.removeprefix("*").split(":", MAX_PERIODS)
        ]
        try:
            periods = [
                Period(
                    float(part["time"]),
                    int(part["moves"]) if part["moves"] else None,
                    float(part["seconds"] or 0),
                )
                for part in found
                if part
            ]
            if len(periods) < len(found):
                return cls(note=tag)
            # 1/259200 is how servers write three days for each move.
            first = periods[0]
            if periods == [Period(first.seconds, 1)] and first.seconds % DAY == 0:
                return cls((Period(first.seconds),), "days")
            return cls(tuple(periods), "sandglass" if plain[:1] == "*" else "clock")
        except ValueError:
            return cls(note=tag)

    def pgn(self) -> str:
        """The TimeControl tag. PGN cannot write a delay, or ICCF's whole days and leave."""
        if not self.periods:
            return "-" if self.note is None else self.note
        return {"sandglass": "*", "days": "1/"}.get(self.system, "") + ":".join(
            (f"{period.moves}/" if period.moves else "")
            + _plain(period.seconds)
            + (f"+{_plain(period.increment)}" if period.increment else "")
            for period in self.periods
        )

    @property
    def speed(self) -> str:
        """By the time for sixty moves: blitz, rapid or standard. Or correspondence, or untimed."""
        if not self.periods:
            return "untimed"
        if self.system in ("days", "iccf"):
            return "correspondence"
        seconds = 0.0
        for played in range(60):
            period, begins = self._period_after(played)
            seconds += period.seconds * begins + period.increment + period.delay
        return "blitz" if seconds <= 600 else "rapid" if seconds < 3600 else "standard"

    def _period_after(self, moves: int) -> tuple[Period, bool]:
        """The period of a player's next move, and whether it begins with that move."""
        for period in self.periods[:-1]:
            if moves < (period.moves or 0):
                return period, moves == 0
            moves -= period.moves or 0
        last = self.periods[-1]
        return last, (moves % last.moves if last.moves else moves) == 0

    def __str__(self) -> str:
        if not self.periods:
            return self.pgn()
        if self.system in ("days", "iccf"):
            moves, days = self.periods[0].moves, round(self.periods[0].seconds / DAY)
            leave = f",leave{self.leave}" if self.leave else ""
            return f"{f'{moves}/' if moves else ''}{days}day{'s' * (days != 1)}{leave}"
        return "*" * (self.system == "sandglass") + ":".join(map(str, self.periods))


def _read_period(text: str) -> Period:
    found = _PERIOD.fullmatch(text)
    if not found:
        raise InvalidTimeControlError(text, _FORMS)
    bonus, is_delay = float(found["seconds"] or 0), found["bonus"] in ("d", "b")
    return Period(
        seconds=float(found["time"]) * _UNITS[found["unit"]],
        moves=int(found["moves"]) if found["moves"] else None,
        increment=0 if is_delay else bonus,
        delay=bonus if is_delay else 0,
        bronstein=found["bonus"] == "b",
    )


def _text(text: object) -> str:
    if not isinstance(text, str):
        raise TypeError(f"a time control must be a str, not {type(text).__name__}")
    return text


def _plain(number: float) -> str:
    return f"{number:.3f}".rstrip("0").rstrip(".")
