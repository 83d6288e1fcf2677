"""`Reason`: why a move was wrong, as data."""

from collections.abc import Iterable
from typing import NamedTuple

from regence.board.move import Move
from regence.support.messages import Message


class Explanation(Message):
    """What a review says about a move. Every code has two parameters besides its own.

    `better_line` is the part of the better line that the sentence quotes, in SAN, or None. A puzzle
    must hide an explanation that has one, since it gives the answer away. `remarks` lists the
    sentences that follow the first.
    """

    def __init__(
        self,
        code: str,
        template: str,
        /,
        *,
        better_line: str | None = None,
        remarks: Iterable[Message] = (),
        **params: object,
    ) -> None:
        self._remarks = list(remarks)
        super().__init__(code, template, **params, better_line=better_line, remarks=self._remarks)

    def add_remark(self, remark: Message) -> None:
        self._remarks.append(remark)

    def __str__(self) -> str:
        return " ".join([super().__str__(), *map(str, self._remarks)])


class Reason(NamedTuple):
    """An explanation, and as much of each line as is needed to show that it is true."""

    kind: str  # the theme, such as "fork" or "mate missed"
    explanation: Explanation
    better: list[Move]
    refutation: list[Move]  # starts with the move that was played
    points: int = 0  # the material that the move is said to cost
