"""What Python needs to know of a variant. `rule_set.pxd` has what C needs."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from regence.board.board import Board
from regence.board.core.rule_set import flags_of
from regence.board.piece import PieceType
from regence.board.placement import STARTING_FEN


class Flags(NamedTuple):
    castles: bool
    double_step: bool
    pockets: bool
    compulsory: bool  # captures
    quiet_limit: int  # half-moves


class Variant(NamedTuple):
    name: str
    number: int
    title: str  # also its tag in PGN
    rules: tuple[str, ...]  # a summary, then a few sentences for one who knows chess
    start: str = STARTING_FEN
    # Why its own rule has ended the game, about the side to move: "has no move".
    explain: Callable[[Board], str] = lambda board: "has no move"
    # The name and the movement of each man that is not as in chess.
    men: Mapping[PieceType, tuple[str, str]] = {}
    promotions: str = "QRBN"

    @property
    def flags(self) -> Flags:
        return Flags(*flags_of(self.number))
