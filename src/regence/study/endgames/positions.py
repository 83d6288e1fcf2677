"""Makes fresh positions for a drill."""

from random import Random

from regence.board.board import Board
from regence.board.errors import InvalidPositionError
from regence.board.piece import BLACK, WHITE, Piece
from regence.board.setup import Setup
from regence.study.endgames.drills import Drill
from regence.study.endgames.outcomes import Outcomes
from regence.study.endgames.patterns import PATTERNS, Placement
from regence.tablebase.tables import Tablebase

_MAX_TRIES = 20_000  # The rarest pattern succeeds about once in a hundred tries.


def fresh_position(drill: Drill, seed: int, tables: Tablebase) -> Board:
    """A position of the drill, with the pupil to move. The same seed gives the same position."""
    random = Random(f"{drill.id} {seed}")
    pattern, outcomes = PATTERNS[drill.id], Outcomes(tables.probe)
    for _ in range(_MAX_TRIES):
        placement = pattern.place(random)
        board = _set_up(drill, placement)
        if board is None or any(map(board.is_capture, board.legal_moves)):
            continue
        outcome = outcomes.of_position(board)
        if outcome.wdl == 2 * drill.result and pattern.is_instructive(board, outcomes):
            flip = random.choice((0, 7))
            board = _set_up(drill, [(letter, square ^ flip) for letter, square in placement])
            assert board is not None
            return board.mirror() if random.random() < 0.5 else board
    raise AssertionError(f"the pattern of {drill.id} yields no position")


def _set_up(drill: Drill, placement: Placement) -> Board | None:
    setup = Setup()
    setup.pieces = {square: Piece.from_symbol(letter) for letter, square in placement}
    setup.turn = BLACK if drill.goal == "draw" else WHITE
    if len(setup.pieces) < len(placement):
        return None
    try:
        return setup.board()
    except InvalidPositionError:
        return None
