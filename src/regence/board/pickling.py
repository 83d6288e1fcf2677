"""The format of a pickled board: its first position and its moves, as text.

Text keeps old pickles readable whatever happens to the board's layout in memory.
"""

from typing import Protocol, TypeVar

from regence.board.errors import ChessError
from regence.support.messages import Message

FORMAT_VERSION = 1


class _Restorable(Protocol):
    """What unpickling needs of `Board`, which imports this module."""

    def _restore(self, variant: str, fen: str, steps: list[str]) -> None: ...


_BoardT = TypeVar("_BoardT", bound=_Restorable)


def restore_board(version: int, cls: type[_BoardT], variant: str, fen: str, moves: str) -> _BoardT:
    """Rebuild a board. Stored pickles name this function, so it must stay where it is."""
    if version != FORMAT_VERSION:
        reason = Message("newer_pickle", "this board was pickled by a later version of Regence")
        raise ChessError(str(version), reason)
    board = cls.__new__(cls)  # a subclass may have a constructor with other arguments
    board._restore(variant, fen, moves.split())
    return board
