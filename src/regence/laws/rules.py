"""The conditions of a game, agreed before it starts."""

from dataclasses import dataclass, field

from regence.board.core.arguments import as_color, as_int
from regence.board.errors import ChessError
from regence.board.piece import Color
from regence.laws.control import TimeControl
from regence.laws.errors import InvalidTimeControlError
from regence.laws.kriegspiel.rule_sets import RULE_SETS
from regence.support.messages import Message, Series

_CODES = ("fide", "victorian")
_SWITCHES = (
    "increment_first", "touch_move", "penalties", "mover_only_claims", "appeals", "human_arbiter",
)  # fmt: skip


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The conditions of a game. The defaults are FIDE's laws as they are applied online.

    Attributes:
        code: The code of laws, which is "fide" or "victorian".
        time: The time control. By default there is no clock.
        black_time: Black's own time control, for time odds. `time` is then White's.
        increment_first: The increment comes before each move, so 90+30 starts at 90:30.
        touch_move: A player who touches a piece must move it or capture it.
        penalties: An illegal move is penalised as an offence, and not just refused.
        mover_only_claims: Only the player to move may claim a draw.
        appeals: A player who is short of time may appeal to the arbiter for a draw.
        human_arbiter: A person rules on appeals, and not the program.
        draws_after: The number of moves that each side must make before a draw may be offered.
        blindfold: The sides that are not shown the board.
        kriegspiel: For Kriegspiel, the referee's rule set: "berkeley", "wild16" or "english".
    """

    code: str = "fide"
    time: TimeControl = field(default_factory=TimeControl)
    black_time: TimeControl | None = None
    increment_first: bool = False
    touch_move: bool = False
    penalties: bool = False
    mover_only_claims: bool = False
    appeals: bool = False
    human_arbiter: bool = False
    draws_after: int = 1
    blindfold: tuple[Color, ...] = ()
    kriegspiel: str | None = None

    def __post_init__(self) -> None:
        if self.code not in _CODES:
            codes = Series(_CODES, "or")
            reason = Message("unknown_code_of_laws", "the code of laws is {codes}", codes=codes)
            raise ChessError(str(self.code), reason)
        for name in _SWITCHES:
            if not isinstance(getattr(self, name), bool):
                raise TypeError(f"{name} must be True or False")
        for control in self.controls:
            self._check_control(control)
        object.__setattr__(self, "draws_after", as_int(self.draws_after, 1, 10_000, "draws_after"))
        blindfold = tuple(bool(as_color(side)) for side in self.blindfold)
        object.__setattr__(self, "blindfold", blindfold)
        if self.kriegspiel is not None:
            self._check_kriegspiel()

    def _check_control(self, control: TimeControl) -> None:
        if not isinstance(control, TimeControl):
            raise TypeError("a time control must be a TimeControl: TimeControl.parse('5+3')")
        if control.note is not None:
            reason = Message("time_control_is_a_note", "no clock can be set from it")
            raise InvalidTimeControlError(control.note, reason)
        if (control.system, bool(control.periods)) != (self.time.system, self.is_timed):
            reason = Message("time_controls_differ", "both sides need the same kind of clock")
            raise InvalidTimeControlError(f"{self.time} against {control}", reason)

    def _check_kriegspiel(self) -> None:
        if self.kriegspiel not in RULE_SETS:
            names = Series(RULE_SETS, "or")
            reason = Message(
                "unknown_kriegspiel_rules", "Kriegspiel's rules are {names}", names=names
            )
            raise ChessError(str(self.kriegspiel), reason)
        if self._has_offences() or self.blindfold:
            reason = Message(
                "kriegspiel_conditions",
                "it has no touch-move, penalties, blindfold or Victorian laws",
            )
            raise ChessError("kriegspiel", reason)

    def check_variant(self, variant: str) -> None:
        """Raise a ChessError if this variant cannot be played under these rules."""
        if self.kriegspiel and variant != "standard":
            reason = Message(
                "kriegspiel_in_variant", "Kriegspiel is played with the standard rules of movement"
            )
            raise ChessError(variant, reason)
        if variant == "bughouse" and self._has_offences():
            reason = Message(
                "bughouse_with_offences", "it has no touch-move, penalties or Victorian laws"
            )
            raise ChessError("bughouse", reason)

    def _has_offences(self) -> bool:
        """Whether a touch or an illegal move can have consequences."""
        return self.touch_move or self.penalties or self.is_victorian

    @property
    def controls(self) -> tuple[TimeControl, TimeControl]:
        """Black's time control and White's, so that a colour is an index."""
        return self.time if self.black_time is None else self.black_time, self.time

    @property
    def is_timed(self) -> bool:
        """Whether the game has a clock."""
        return bool(self.time.periods)

    @property
    def is_victorian(self) -> bool:
        """Whether the game is played under the laws of the 1890s."""
        return self.code == "victorian"
