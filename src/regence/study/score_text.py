"""Scores and lines as people read them."""

from collections.abc import Sequence

from regence.board.board import Board
from regence.board.move import Move
from regence.board.score import Score
from regence.engine.uci.client.process import EngineError


def score_text(score: Score) -> str:
    """+0.35, or #3 and #-3 for mates."""
    if (moves := score.mate()) is not None:
        return f"#{moves}" if moves else "#"
    centipawns = score.score(mate_score=0)
    return f"{centipawns / 100:+.2f}" if centipawns else "0.00"


def line_text(board: Board, moves: Sequence[Move]) -> str:
    """12...Nxe4 13.Qe2, with no spaces that a line of print could break at."""
    return board.variation_san(moves).replace(". ", ".")


def ending_of(board: Board) -> str | None:
    """1-0, checkmate."""
    outcome = board.outcome()
    return f"{outcome.result()}, {outcome.termination.value}" if outcome else None


def restarted(error: EngineError) -> str:
    return f"The engine {error.text} was restarted: {error.reason}."
