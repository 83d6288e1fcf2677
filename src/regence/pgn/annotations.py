"""`Annotated`: the clock, evaluation and arrows that a comment can hold."""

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
    """From a square to itself, it marks that square."""

    tail: Square
    head: Square
    color: str = "green"


class Annotated(ABC):
    __slots__ = ()
    comment: str

    @abstractmethod
    def turn(self) -> Color: ...

    def clock(self) -> float | None:
        """The seconds that the player had left after this move."""
        return commands_in(encode(self.comment))[0]

    def set_clock(self, seconds: float | None) -> None:
        self._replace("clk", _time("clk", seconds))

    def emt(self) -> float | None:
        """The seconds that this move took."""
        return commands_in(encode(self.comment))[1]

    def set_emt(self, seconds: float | None) -> None:
        self._replace("emt", _time("emt", seconds))

    def eval(self) -> PovScore | None:
        _, _, centipawns, mate, _ = commands_in(encode(self.comment))
        if centipawns is None and mate is None:
            return None
        turn = self.turn()
        if mate == 0:
            return PovScore(Mate(0), turn)
        white = Cp(centipawns or 0) if mate is None else Mate(mate)
        return PovScore(white if turn == WHITE else -white, turn)

    def eval_depth(self) -> int | None:
        return commands_in(encode(self.comment))[4]

    def set_eval(self, score: PovScore | None, depth: int | None = None) -> None:
        if score is None:
            self._replace("eval", "")
            return
        mate = score.white().mate()
        value = f"{score.white().score(mate_score=0) / 100:.2f}" if mate is None else f"#{mate}"
        reach = "" if depth is None else f",{as_int(depth, 0, 10**6, 'a depth')}"
        self._replace("eval", f"[%eval {value}{reach}]")

    def arrows(self) -> list[Arrow]:
        return [
            Arrow(SQUARE_NAMES.index(tail), SQUARE_NAMES.index(head or tail), _COLORS[color])
            for listed in re.findall(r"\[%c[as]l\s([^\[\]]*)\]", self.comment)
            for color, tail, head in re.findall(r"([GRYB])([a-h][1-8])([a-h][1-8])?", listed)
        ]

    def set_arrows(self, arrows: Iterable[Arrow | tuple[Square, Square]]) -> None:
        drawn: dict[str, list[str]] = {"csl": [], "cal": []}
        for arrow in arrows:
            tail, head, color = Arrow(*arrow)
            if color not in _COLORS.values():
                raise ValueError(f"an arrow is {', '.join(_COLORS.values())}; not {color!r}")
            squares = dict.fromkeys(SQUARE_NAMES[as_square(end)] for end in (tail, head))
            drawn["csl" if tail == head else "cal"].append(color[0].upper() + "".join(squares))
        commands = (f"[%{name} {','.join(marks)}]" for name, marks in drawn.items() if marks)
        self._replace("c[as]l", " ".join(commands))

    def _replace(self, name: str, command: str) -> None:
        """In the place of the old command, or else at the end."""
        before, *after = re.split(rf"\[%{name}\s[^\[\]]*\]", self.comment)
        parts = (part.strip() for part in (before, command, *after))
        self.comment = " ".join(filter(None, parts))  # type: ignore[misc]


def _time(name: str, seconds: float | None) -> str:
    if seconds is None:
        return ""
    if not math.isfinite(seconds) or not 0 <= seconds < 10**9:
        raise ValueError(f"a time is a number of seconds from 0, not {seconds!r}")
    minutes, milliseconds = divmod(round(seconds * 1000), 60_000)
    rest = f"{milliseconds / 1000:06.3f}".rstrip("0").rstrip(".")
    return f"[%{name} {minutes // 60}:{minutes % 60:02}:{rest}]"
