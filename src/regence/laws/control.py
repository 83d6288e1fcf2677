"""Time controls, and the two ways of writing them: ours in minutes, and PGN's in seconds."""

import re
from dataclasses import dataclass
from numbers import Real
from typing import Self

from regence.board.core.arguments import as_int
from regence.laws.errors import InvalidTimeControlError
from regence.support.messages import Message

DAY = 86_400

_MAX_PERIODS = 16
_MAX_SECONDS = 10_000 * DAY
_MAX_MOVES = 10_000
_CORRESPONDENCE_SYSTEMS = ("days", "iccf")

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
_MALFORMED = Message(
    "malformed_time_control", "write minutes and seconds, as in 5+3, 5d3, 40/90+30:30+30 or 3days"
)


@dataclass(frozen=True)
class Period:
    """One period of a time control. Times are in seconds.

    Attributes:
        seconds: The time that the period gives.
        moves: The number of moves to be made in it. It is None for the rest of the game.
        increment: The time that is added for each move.
        delay: The time of each move that is not charged.
        bronstein: Whether the delay is refunded after the move. Otherwise the clock waits for it
            before it runs.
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
            if not 0 <= value <= _MAX_SECONDS:
                reason = Message("period_out_of_range", "it must be from 0 to 10,000 days")
                raise InvalidTimeControlError(f"{name}={value}", reason)
            object.__setattr__(self, name, round(float(value), 3))
        if self.moves is not None:
            object.__setattr__(self, "moves", as_int(self.moves, 1, _MAX_MOVES, "a period's moves"))
        if self.increment and self.delay:
            reason = Message(
                "increment_and_delay", "a period has an increment or a delay, not both"
            )
            raise InvalidTimeControlError(repr(self), reason)
        object.__setattr__(self, "bronstein", bool(self.bronstein and self.delay))

    def __str__(self) -> str:
        text = f"{self.moves}/" if self.moves else ""
        if self.seconds % 6 == 0:  # The minutes then need at most one decimal.
            text += _format_number(self.seconds / 60)
        else:
            text += f"{_format_number(self.seconds)}s"
        if self.increment:
            text += f"+{_format_number(self.increment)}"
        elif self.delay:
            sign = "b" if self.bronstein else "d"
            text += f"{sign}{_format_number(self.delay)}"
        return text


@dataclass(frozen=True)
class TimeControl:
    """How much time the players have. `TimeControl.parse` makes one from text such as "5+3".

    Attributes:
        periods: The periods, in order. If the last one has a number of moves, it repeats. With no
            periods, there is no clock.
        system: With "clock", unused time carries over. With "days", each move has the whole period
            afresh. "iccf" counts whole days. With "sandglass", the time that a player uses goes to
            the opponent.
        leave: The days of leave that each player may take, in the systems "days" and "iccf".
        note: The text of a PGN tag that gives no time control, such as "?".
    """

    periods: tuple[Period, ...] = ()
    system: str = "clock"
    leave: int = 0
    note: str | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "periods", tuple(self.periods))
        if not all(isinstance(period, Period) for period in self.periods):
            raise TypeError("a time control's periods must each be a Period")
        if fault := self._find_fault():
            raise InvalidTimeControlError(":".join(map(str, self.periods)), fault)

    def _find_fault(self) -> Message | None:
        periods = self.periods
        if self.system not in ("clock", "days", "iccf", "sandglass"):
            return Message("unknown_clock_system", "the system is clock, days, iccf or sandglass")
        leave = as_int(self.leave, 0, _MAX_SECONDS // DAY, "the days of leave")
        if leave and self.system not in _CORRESPONDENCE_SYSTEMS:
            return Message(
                "leave_without_correspondence",
                "only correspondence, such as 3days or 10/50days, has leave",
            )
        if len(periods) > _MAX_PERIODS:
            return Message(
                "too_many_periods", "there may be at most {limit} periods", limit=_MAX_PERIODS
            )
        if any(period.moves is None for period in periods[:-1]):
            return Message(
                "period_without_moves",
                "each period but the last needs a number of moves, as in 40/90:30",
            )
        if periods and not (periods[0].seconds or periods[0].increment or periods[0].delay):
            return Message("no_time_at_all", "the players would have no time at all")
        return None if self.system == "clock" else self._find_fault_of_system()

    def _find_fault_of_system(self) -> Message | None:
        """Every system but "clock" has one plain period."""
        periods = self.periods
        if len(periods) != 1 or periods[0].increment or periods[0].delay:
            return Message(
                "system_needs_one_period",
                "the system {system} has one period, with no increment or delay",
                system=self.system,
            )
        has_moves = periods[0].moves is not None
        if has_moves != (self.system == "iccf"):
            return Message(
                "system_and_moves_disagree",
                "of the systems besides clock, only iccf has a number of moves",
            )
        if self.system in _CORRESPONDENCE_SYSTEMS and periods[0].seconds % DAY:
            return Message("not_whole_days", "it must be whole days")
        return None

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read what `str()` writes: 5+3 is five minutes, and three seconds a move."""
        plain = "".join(_checked_text(text).lower().split())
        try:
            if plain in ("-", "none"):
                return cls()
            if days := _DAYS.fullmatch(plain):
                moves = int(days[1]) if days[1] else None
                leave = int(days[3] or 0)
                system = "days" if moves is None else "iccf"
                return cls((Period(int(days[2]) * DAY, moves),), system, leave)
            parts = plain.removeprefix("*").split(":", _MAX_PERIODS)
            system = "sandglass" if plain.startswith("*") else "clock"
            return cls(tuple(map(_read_period, parts)), system)
        except ValueError as error:
            raise InvalidTimeControlError(text, getattr(error, "cause", _MALFORMED)) from None

    @classmethod
    def from_pgn(cls, tag: str) -> Self:
        """Read a TimeControl tag. Free text, and "?", are kept as the `note`."""
        plain = "".join(_checked_text(tag).split())
        if plain == "-":
            return cls()
        try:
            parts = plain.removeprefix("*").split(":", _MAX_PERIODS)
            periods = tuple(map(_read_pgn_period, parts))
            # 1/259200 is how servers write three days for each move.
            seconds = periods[0].seconds
            if periods == (Period(seconds, 1),) and seconds % DAY == 0:
                return cls((Period(seconds),), "days")
            return cls(periods, "sandglass" if plain.startswith("*") else "clock")
        except ValueError:
            return cls(note=tag)

    def pgn(self) -> str:
        """The TimeControl tag. PGN cannot write a delay, or ICCF's whole days and leave."""
        if not self.periods:
            return "-" if self.note is None else self.note
        prefix = {"sandglass": "*", "days": "1/"}.get(self.system, "")
        return prefix + ":".join(map(_write_pgn_period, self.periods))

    @property
    def speed(self) -> str:
        """By the time for sixty moves: blitz, rapid or standard. Or correspondence, or untimed."""
        if not self.periods:
            return "untimed"
        if self.system in _CORRESPONDENCE_SYSTEMS:
            return "correspondence"
        seconds = 0.0
        for played in range(60):
            period, begins = self._period_after(played)
            seconds += period.increment + period.delay
            if begins:
                seconds += period.seconds
        if seconds <= 600:
            return "blitz"
        return "rapid" if seconds < 3600 else "standard"

    def _period_after(self, moves: int) -> tuple[Period, bool]:
        """The period of a player's next move, and whether it begins with that move."""
        for period in self.periods[:-1]:
            if moves < (period.moves or 0):
                return period, moves == 0
            moves -= period.moves or 0
        last = self.periods[-1]
        if last.moves:
            moves %= last.moves
        return last, moves == 0

    def __str__(self) -> str:
        if not self.periods:
            return self.pgn()
        if self.system in _CORRESPONDENCE_SYSTEMS:
            period = self.periods[0]
            days = round(period.seconds / DAY)
            moves = f"{period.moves}/" if period.moves else ""
            unit = "day" if days == 1 else "days"
            leave = f",leave{self.leave}" if self.leave else ""
            return f"{moves}{days}{unit}{leave}"
        prefix = "*" if self.system == "sandglass" else ""
        return prefix + ":".join(map(str, self.periods))


def _read_period(text: str) -> Period:
    found = _PERIOD.fullmatch(text)
    if not found:
        raise InvalidTimeControlError(text, _MALFORMED)
    bonus = float(found["seconds"] or 0)
    is_delay = found["bonus"] in ("d", "b")
    return Period(
        seconds=float(found["time"]) * _UNITS[found["unit"]],
        moves=int(found["moves"]) if found["moves"] else None,
        increment=0 if is_delay else bonus,
        delay=bonus if is_delay else 0,
        bronstein=found["bonus"] == "b",
    )


def _read_pgn_period(text: str) -> Period:
    found = _PGN_PERIOD.fullmatch(text)
    if not found:
        raise InvalidTimeControlError(text, _MALFORMED)
    moves = int(found["moves"]) if found["moves"] else None
    return Period(float(found["time"]), moves, float(found["seconds"] or 0))


def _write_pgn_period(period: Period) -> str:
    moves = f"{period.moves}/" if period.moves else ""
    increment = f"+{_format_number(period.increment)}" if period.increment else ""
    return f"{moves}{_format_number(period.seconds)}{increment}"


def _checked_text(text: object) -> str:
    if not isinstance(text, str):
        raise TypeError(f"a time control must be a str, not {type(text).__name__}")
    return text


def _format_number(number: float) -> str:
    return f"{number:.3f}".rstrip("0").rstrip(".")
