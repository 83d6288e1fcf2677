"""`Probe`: what the tables say about a position or a move."""

from dataclasses import dataclass

FIFTY_MOVES = 100  # in plies


@dataclass(frozen=True, slots=True)
class Probe:
    """The outcome of perfect play, for the side to move. Distances are negative if it loses.

    Attributes:
        wdl: 2 for a win, 0 for a draw and -2 for a loss. It is 1 or -1 for a win or a loss that the
            fifty-move rule turns into a draw. Like Syzygy's, it supposes a halfmove clock of zero.
        dtm: The plies to mate, ignoring the fifty-move rule. It is 0 for a draw and for checkmate,
            and None if only Syzygy files have the position.
        dtz: The plies to the next capture, pawn move or mate. It is 0 for a draw and for checkmate.
            It is None if `wdl` is 1 or -1, or if a Syzygy file of distances is missing.
        result: 1, 0 or -1 for what happens in this game, given its halfmove clock.
        is_exact: False if Syzygy files leave `result` in doubt, because they round the distance or
            lack it.
    """

    wdl: int
    dtm: int | None
    dtz: int | None
    result: int
    is_exact: bool = True

    @property
    def moves_to_mate(self) -> int | None:
        """`dtm` in the winner's moves and without a sign, as in "mate in 3"."""
        return None if self.dtm is None else (abs(self.dtm) + 1) // 2
