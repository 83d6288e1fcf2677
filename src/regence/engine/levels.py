"""Twelve levels of play. They count nodes, so a level is the same on every machine.

A weak level does not play well and then throw in a random move. It looks only a little way ahead,
sometimes just glances at the board, and picks at random among the moves that then look best.
"""

import math
from random import Random
from typing import NamedTuple

from regence.board.board import Board
from regence.engine.search.iterative_deepening import RootMove
from regence.engine.search.searcher import (
    MAX_DEPTH,
    MAX_MULTIPV,
    MIN_MATE_SCORE,
    QSEARCH_CAPTURES,
    QSEARCH_NOTHING,
    QSEARCH_RECAPTURES,
)


class Level(NamedTuple):
    """How the engine is weakened at one level."""

    rating: int  # approximate; `benchmarks.levels` measures it
    nodes: int
    depth: int
    candidates: int  # how many moves get a score, and so may be picked
    temperature: float  # a move that loses so many points of winning chances is e times rarer
    glance_rate: float = 0  # how often it sees only its own move and a recapture
    qsearch_depth: int = QSEARCH_CAPTURES
    book_plies: float = math.inf  # for how long it knows the openings
    technique: float = 0  # how often it plays a quickest move in a mate that it has learnt


LEVELS = {
    1: Level(100, 1_000, 1, MAX_MULTIPV, 14, qsearch_depth=QSEARCH_NOTHING, book_plies=0),
    2: Level(250, 2_000, 1, MAX_MULTIPV, 9, qsearch_depth=QSEARCH_RECAPTURES, book_plies=2),
    3: Level(450, 4_000, 1, MAX_MULTIPV, 6.5, glance_rate=0.6, book_plies=4),
    4: Level(700, 4_000, 1, MAX_MULTIPV, 4.5, glance_rate=0.35, book_plies=4),
    5: Level(1000, 6_000, 2, MAX_MULTIPV, 3.5, glance_rate=0.22, book_plies=6),
    6: Level(1350, 8_000, 3, 12, 2.8, glance_rate=0.12, book_plies=8, technique=0.65),
    7: Level(1700, 10_000, 4, 8, 2.1, glance_rate=0.05, book_plies=10, technique=0.72),
    8: Level(1950, 12_000, 5, 6, 1.5, glance_rate=0.02, book_plies=12, technique=0.8),
    9: Level(2150, 14_000, 6, 4, 1, technique=0.85),
    10: Level(2550, 20_000, MAX_DEPTH, 3, 0.6, technique=0.9),
    11: Level(2850, 50_000, MAX_DEPTH, 2, 0.3, technique=0.95),
    12: Level(3200, 3_000_000, MAX_DEPTH, 1, 0),  # its nodes apply only when no limit is given
}
FULL_STRENGTH = max(LEVELS)


def level_for_rating(rating: int, rng: Random) -> int:
    """The level for one move: the one just below or just above, and the nearer more often."""
    for number in range(1, FULL_STRENGTH):
        low, high = LEVELS[number].rating, LEVELS[number + 1].rating
        if rating < high:
            return number + 1 if rng.random() < (rating - low) / (high - low) else number
    return FULL_STRENGTH


def level_for_one_move(level: Level, board: Board, rng: Random) -> Level:
    """The level itself, or now and then a version of it that only glances at the board."""
    if level.glance_rate and rng.random() < level.glance_rate * _error_scale(board) ** 2:
        return level._replace(depth=1, candidates=MAX_MULTIPV, qsearch_depth=QSEARCH_RECAPTURES)
    return level


def pick_root_move(board: Board, root_moves: list[RootMove], level: Level, rng: Random) -> RootMove:
    """Pick one of `root_moves`, which come best first."""
    best = root_moves[0]
    if not level.temperature or (
        best.score >= MIN_MATE_SCORE and level.qsearch_depth != QSEARCH_NOTHING
    ):
        return best
    temperature = level.temperature * _error_scale(board)
    weights = [
        math.exp(-_perceived_loss(best.score, root_move.score) / temperature)
        for root_move in root_moves
    ]
    return rng.choices(root_moves, weights)[0]


def _error_scale(board: Board) -> float:
    """Less than 1 against few pieces, since random play would never finish a mate."""
    defenders = sum(piece.color != board.turn for piece in board.piece_map().values())
    return min(1, defenders**2 / 36)


def _perceived_loss(best: int, score: int) -> float:
    """In points of winning chances. But a piece still counts when the game is long decided."""
    win_percent_loss = 50 * (math.tanh(best / 540) - math.tanh(score / 540))
    centipawn_loss = min(best - score, 1200)
    # Anyone notices the loss of a queen.
    return max(win_percent_loss, centipawn_loss / 25) + max(0, centipawn_loss - 500) / 10
