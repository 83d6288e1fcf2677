"""Results, byes and scoring. A "mark" is one player's side of a result or a bye, as in TRF."""

import re
from dataclasses import dataclass
from typing import Literal, TypeAlias

from regence.board.piece import Color
from regence.support.messages import Message
from regence.tournament.errors import TournamentError
from regence.tournament.messages import Quoted

Result: TypeAlias = Literal["1-0", "0-1", "1/2-1/2", "+-", "-+", "--", "0-0", "1/2-0", "0-1/2"]
Absence: TypeAlias = Literal["full", "half", "zero"]
Bye: TypeAlias = Absence | Literal["pairing"]

# White's mark, then Black's.
MARKS: dict[Result, str] = {
    "1-0": "10", "0-1": "01", "1/2-1/2": "==", "+-": "+-", "-+": "-+", "--": "--",
    "0-0": "00", "1/2-0": "=0", "0-1/2": "0=",
}  # fmt: skip
RESULT_OF = {marks: result for result, marks in MARKS.items()}
BYE_MARKS: dict[Bye, str] = {"pairing": "U", "full": "F", "half": "H", "zero": "Z"}
SCORES = {"1": 1.0, "=": 0.5, "0": 0.0}  # Ratings count only games that were played.

# A spreadsheet would take "1-0" for a date, and "+-" for a formula.
_SHOWN = {"1": "1", "=": "½", "0": "0", "+": "1F", "-": "0F"}
_SIDE = r"([10]f|[10=+-])"
_TYPED = {"=": "==", "draw": "==", "d": "==", "white": "10", "black": "01"}


@dataclass(frozen=True)
class Scoring:
    __pydantic_config__ = {"extra": "forbid"}  # noqa: RUF012

    win: float = 1
    draw: float = 0.5
    loss: float = 0
    bye: float = 1  # for the bye that the pairing gives
    absence: float = 0  # for a zero-point bye or a forfeit

    def __post_init__(self) -> None:
        points = (self.win, self.draw, self.loss, self.bye, self.absence)
        if not all(0 <= value <= self.win <= 9 and round(value, 1) == value for value in points):
            raise TournamentError(
                Message(
                    "bad_points", "points are from 0 to 9, in tenths, and none is more than a win"
                )
            )
        if not self.loss <= self.draw or self.loss == self.win:
            raise TournamentError(
                Message(
                    "bad_order_of_points",
                    "a loss must score less than a win, and no more than a draw",
                )
            )

    def of(self, mark: str) -> float:
        """The points for a mark."""
        if mark in ("1", "+", "F"):
            return self.win
        rest = {"=": self.draw, "H": self.draw, "0": self.loss, "U": self.bye, "": 0}
        return rest.get(mark, self.absence)


def parse_scoring(text: str) -> Scoring:
    """Read the points for a win, a draw and a loss, and perhaps the bye, such as "3-1-0"."""
    parts = re.split(r"[-–/:; ]+|, ", text.strip().replace("1/2", "0.5").replace("½", "0.5"))
    try:
        win, draw, loss, *bye = (float(part.replace(",", ".")) for part in parts)
        (for_bye,) = bye or [win]
    except ValueError:
        raise TournamentError(
            Message(
                "bad_scoring",
                "{text} is not a scoring system: write it as 3-1-0",
                text=Quoted(text),
            )
        ) from None
    return Scoring(win, draw, loss, for_bye)


def parse_result(text: str) -> Result:
    plain = re.sub(r"1/2|½|0?[.,]5", "=", re.sub("[–—−]", "-", "".join(text.lower().split())))
    marks = _TYPED.get(plain, "")
    if sides := re.fullmatch(f"{_SIDE}[-:/]?{_SIDE}", plain):
        marks = "".join({"1f": "+", "0f": "-"}.get(side, side) for side in sides.groups())
    if marks not in RESULT_OF:
        raise TournamentError(
            Message(
                "bad_result",
                "{text} is not a result: write 1-0, 0-1, draw, or a forfeit: 1F-0F, 0F-1F, 0F-0F",
                text=Quoted(text),
            )
        )
    return RESULT_OF[marks]


def format_result(result: Result | None) -> str:
    return "–".join(_SHOWN[mark] for mark in MARKS[result]) if result else ""


def mark_of(result: Result, color: Color) -> str:
    return MARKS[result][0 if color else 1]


def swap_sides(result: Result) -> Result:
    """The same result with the colours exchanged."""
    return RESULT_OF[MARKS[result][::-1]]


def is_forfeit(result: Result | None) -> bool:
    return result in ("+-", "-+", "--")


def forfeit_result(white_came: bool, black_came: bool) -> Result | None:
    """The forfeit if anybody is absent, or None if both came."""
    if white_came:
        return None if black_came else "+-"
    return "-+" if black_came else "--"


def format_points(points: float) -> str:
    """Such as 3, 2½, ½ or 2.3."""
    whole, fraction = divmod(round(points, 2), 1)
    if fraction != 0.5:
        return f"{round(points, 2):g}"
    return f"{whole:.0f}½" if whole else "½"
