"""The commands that a comment can hold: clock, time spent, evaluation and arrows."""

import math
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import NamedTuple

from regence.board.core.arguments import as_int, as_square
from regence.board.piece import WHITE, Color
from regence.board.score import Cp, Mate, PovScore
from regence.board.squares import SQUARE_NAMES, Square
from regence.pgn.parser.comment_commands import commands_in
from regence.support.text import encode

_COLORS = {"G": "green", "R": "red", "Y": "yellow", "B": "blue"}


class Arrow(NamedTuple):
    """An arrow from `tail` to `head`. If they are the same square, it highlights that square.

    `color` is green, red, yellow or blue.
    """

    tail: Square
    head: Square
    color: str = "green"


class Annotated(ABC):
    """Reads and writes the commands in a node's `comment`."""

    __slots__ = ()
    comment: str

    @abstractmethod
    def turn(self) -> Color:
        """The side to move after this move."""

    def clock(self) -> float | None:
        """The seconds that the player had left after this move, from `[%clk]`, or None."""
        clock, _, _, _, _ = commands_in(encode(self.comment))
        return clock

    def set_clock(self, seconds: float | None) -> None:
        """Set the seconds left after this move. None removes the command."""
        self._set_command("clk", _time_command("clk", seconds))

    def emt(self) -> float | None:
        """The seconds that this move took, from `[%emt]`, or None."""
        _, elapsed, _, _, _ = commands_in(encode(self.comment))
        return elapsed

    def set_emt(self, seconds: float | None) -> None:
        """Set the seconds that this move took. None removes the command."""
        self._set_command("emt", _time_command("emt", seconds))

    def eval(self) -> PovScore | None:
        """The evaluation after this move, from `[%eval]`, or None."""
        _, _, centipawns, mate, _ = commands_in(encode(self.comment))
        if centipawns is None and mate is None:
            return None
        turn = self.turn()
        if mate == 0:
            return PovScore(Mate(0), turn)
        white = Cp(centipawns or 0) if mate is None else Mate(mate)
        return PovScore(white if turn == WHITE else -white, turn)

    def eval_depth(self) -> int | None:
        """The search depth of the evaluation, or None."""
        _, _, _, _, depth = commands_in(encode(self.comment))
        return depth

    def set_eval(self, score: PovScore | None, depth: int | None = None) -> None:
        """Set the evaluation, with its depth if one is given. None removes the command."""
        if score is None:
            self._set_command("eval", "")
            return
        mate = score.white().mate()
        value = f"{score.white().score(mate_score=0) / 100:.2f}" if mate is None else f"#{mate}"
        suffix = "" if depth is None else f",{as_int(depth, 0, 10**6, 'a depth')}"
        self._set_command("eval", f"[%eval {value}{suffix}]")

    def arrows(self) -> list[Arrow]:
        """The arrows and highlighted squares, from `[%cal]` and `[%csl]`."""
        return [
            Arrow(SQUARE_NAMES.index(tail), SQUARE_NAMES.index(head or tail), _COLORS[color])
            for listed in re.findall(r"\[%c[as]l\s([^\[\]]*)\]", self.comment)
            for color, tail, head in re.findall(r"([GRYB])([a-h][1-8])([a-h][1-8])?", listed)
        ]

    def set_arrows(self, arrows: Iterable[Arrow | tuple[Square, Square]]) -> None:
        """Replace the arrows and highlighted squares. A plain pair of squares is green."""
        marks_by_command: dict[str, list[str]] = {"csl": [], "cal": []}
        for arrow in arrows:
            tail, head, color = Arrow(*arrow)
            if color not in _COLORS.values():
                raise ValueError(f"an arrow is {', '.join(_COLORS.values())}; not {color!r}")
            squares = dict.fromkeys(SQUARE_NAMES[as_square(end)] for end in (tail, head))
            command = "csl" if tail == head else "cal"
            marks_by_command[command].append(color[0].upper() + "".join(squares))
        commands = (
            f"[%{name} {','.join(marks)}]" for name, marks in marks_by_command.items() if marks
        )
        self._set_command("c[as]l", " ".join(commands))

    def _set_command(self, name: str, command: str) -> None:
        """Put `command` in the place of the old one, or at the end if there was none."""
        before, *after = re.split(rf"\[%{name}\s[^\[\]]*\]", self.comment)
        parts = (part.strip() for part in (before, command, *after))
        self.comment = " ".join(filter(None, parts))  # type: ignore[misc]


def _time_command(name: str, seconds: float | None) -> str:
    if seconds is None:
        return ""
    if not math.isfinite(seconds) or not 0 <= seconds < 10**9:
        raise ValueError(f"a time is a number of seconds from 0, not {seconds!r}")
    minutes, milliseconds = divmod(round(seconds * 1000), 60_000)
    rest = f"{milliseconds / 1000:06.3f}".rstrip("0").rstrip(".")
    return f"[%{name} {minutes // 60}:{minutes % 60:02}:{rest}]"
