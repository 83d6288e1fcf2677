"""`Probe`: what the tables say about a position or a move."""

from dataclasses import dataclass

FIFTY_MOVES = 100  # in plies


@dataclass(frozen=True, slots=True)
class Probe:
    """The outcome of perfect play, for the side to move. Distances are negative if it loses.

    `wdl` is 2 for a win, 0 for a draw and -2 for a loss. It is 1 or -1 for a win or a loss that the
    fifty-move rule turns into a draw. Like Syzygy's, it supposes that the count has just begun.

    `dtm` is the number of plies to mate, ignoring that rule. It is 0 for a draw and for checkmate,
    and None if only Syzygy files have the position.

    `dtz` is the number of plies to the next capture, pawn move or mate. It is 0 for a draw and for
    checkmate. It is None if `wdl` is 1 or -1, or if a Syzygy file of distances is missing.

    `result` is 1, 0 or -1. It is what happens in this game, given the moves that already count
    towards the fifty. `is_exact` is false only where Syzygy files leave `result` in doubt, because
    they round a distance or lack it.
    """

    wdl: int
    dtm: int | None
    dtz: int | None
    result: int
    is_exact: bool = True
