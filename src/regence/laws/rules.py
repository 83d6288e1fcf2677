"""The conditions of a game, agreed before it starts."""

from dataclasses import dataclass, field

from regence.board.core.arguments import as_color, as_int
from regence.board.errors import ChessError
from regence.board.piece import Color
from regence.laws.control import TimeControl
from regence.laws.errors import InvalidTimeControlError
from regence.laws.kriegspiel.customs import CUSTOMS

CODES = ("fide", "victorian")
_SWITCHES = (
    "increment_first", "touch_move", "penalties", "mover_only_claims", "appeals", "human_arbiter",
)  # fmt: skip


@dataclass(frozen=True, kw_only=True)
class Rules:
    code: str = "fide"
    time: TimeControl = field(default_factory=TimeControl)
    black_time: TimeControl | None = None  # for time odds; `time` is then White's
    increment_first: bool = False  # it comes before each move, so 90+30 starts at 90:30
    touch_move: bool = False
    penalties: bool = False  # an illegal move is an offence, and not just refused
    mover_only_claims: bool = False
    appeals: bool = False  # by a player short of time in a drawn position
    human_arbiter: bool = False  # who rules on them; otherwise the program does
    draws_after: int = 1  # the moves that each side must make before a draw is offered
    blindfold: tuple[Color, ...] = ()  # the sides that are not shown the board
    kriegspiel: str | None = None  # the referee's rules: berkeley, wild16 or english

    def __post_init__(self) -> None:
        if self.code not in CODES:
            raise ChessError(str(self.code), f"the code of laws is {' or '.join(CODES)}")
        for name in _SWITCHES:
            if not isinstance(getattr(self, name), bool):
                raise TypeError(f"{name} must be True or False")
        for control in self.controls:
            if not isinstance(control, TimeControl):
                raise TypeError("a time control must be a TimeControl: TimeControl.parse('5+3')")
            if control.note is not None:
                raise InvalidTimeControlError(control.note, "no clock can be set from it")
            if (control.system, bool(control.periods)) != (self.time.system, self.is_timed):
                raise InvalidTimeControlError(
                    f"{self.time} against {control}", "both sides need the same kind of clock"
                )
        object.__setattr__(self, "draws_after", as_int(self.draws_after, 1, 10_000, "draws_after"))
        object.__setattr__(
            self, "blindfold", tuple(bool(as_color(side)) for side in self.blindfold)
        )
        if self.kriegspiel is not None:
            if self.kriegspiel not in CUSTOMS:
                raise ChessError(
                    str(self.kriegspiel), f"Kriegspiel's rules are {', '.join(CUSTOMS)}"
                )
            if not self._is_plain or self.blindfold:
                raise ChessError(
                    "kriegspiel", "it has no touch-move, penalties, blindfold or Victorian laws"
                )

    @property
    def _is_plain(self) -> bool:
        """Whether an illegal move is only refused, and a touch binds nobody."""
        return not (self.touch_move or self.penalties or self.is_victorian)

    @property
    def controls(self) -> tuple[TimeControl, TimeControl]:
        """Black's and White's, so that a colour is an index."""
        return self.time if self.black_time is None else self.black_time, self.time

    @property
    def is_timed(self) -> bool:
        return bool(self.time.periods)

    @property
    def is_victorian(self) -> bool:
        return self.code == "victorian"
