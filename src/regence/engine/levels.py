"""Twelve levels of play. They count nodes, so a level is the same on every machine.

A weak level does not play well and then throw in a random move. It looks only a little way ahead,
sometimes just glances at the board, and picks loosely among the moves that then look best.
"""

import math
from random import Random
from typing import NamedTuple

from regence.board.board import Board
from regence.engine.search.iterative_deepening import Line
from regence.engine.search.searcher import (
    LEAST_MATE_SCORE,
    MAX_DEPTH,
    MAX_LINES,
    SEES_CAPTURES,
    SEES_NO_REPLY,
    SEES_RECAPTURES,
)


class Level(NamedTuple):
    rating: int  # approximate; `benchmarks.levels` measures it
    nodes: int
    depth: int
    candidates: int  # moves that are scored, to choose among
    temperature: float  # a move this many points of winning chance worse is e times rarer
    glances: float = 0  # how often it sees only its own move and a recapture
    sight: int = SEES_CAPTURES
    book_plies: float = math.inf  # for how long it knows the openings


LEVELS = {
    1: Level(100, 1_000, 1, MAX_LINES, 14, sight=SEES_NO_REPLY, book_plies=0),
    2: Level(250, 2_000, 1, MAX_LINES, 9, sight=SEES_RECAPTURES, book_plies=2),
    3: Level(450, 4_000, 1, MAX_LINES, 6.5, glances=0.6, book_plies=4),
    4: Level(700, 4_000, 1, MAX_LINES, 4.5, glances=0.35, book_plies=4),
    5: Level(1000, 6_000, 2, MAX_LINES, 3.5, glances=0.22, book_plies=6),
    6: Level(1350, 8_000, 3, 12, 2.8, glances=0.12, book_plies=8),
    7: Level(1700, 10_000, 4, 8, 2.1, glances=0.05, book_plies=10),
    8: Level(1950, 12_000, 5, 6, 1.5, glances=0.02, book_plies=12),
    9: Level(2150, 14_000, 6, 4, 1),
    10: Level(2550, 20_000, MAX_DEPTH, 3, 0.6),
    11: Level(2850, 50_000, MAX_DEPTH, 2, 0.3),
    12: Level(3200, 3_000_000, MAX_DEPTH, 1, 0),  # its nodes apply only when no limit is given
}
FULL_STRENGTH = max(LEVELS)


def level_rated(rating: int, chance: Random) -> int:
    """For one move: the level just below or just above, the nearer more often."""
    for number in range(1, FULL_STRENGTH):
        low, high = LEVELS[number].rating, LEVELS[number + 1].rating
        if rating < high:
            return number + (chance.random() < (rating - low) / (high - low))
    return FULL_STRENGTH


def for_one_move(level: Level, board: Board, chance: Random) -> Level:
    if level.glances and chance.random() < level.glances * _looseness(board) ** 2:
        return level._replace(depth=1, candidates=MAX_LINES, sight=SEES_RECAPTURES)
    return level


def choose(board: Board, lines: list[Line], level: Level, chance: Random) -> Line:
    """Pick one of `lines`, which come best first."""
    best = lines[0]
    if not level.temperature or (best.score >= LEAST_MATE_SCORE and level.sight != SEES_NO_REPLY):
        return best
    temperature = level.temperature * _looseness(board)
    weights = [math.exp(-_loss(best.score, line.score) / temperature) for line in lines]
    return chance.choices(lines, weights)[0]


def _looseness(board: Board) -> float:
    """With few men left, small steps must add up to a mate, which loose play never reaches."""
    defenders = sum(piece.color != board.turn for piece in board.piece_map().values())
    return min(1, defenders**2 / 36)


def _loss(best: int, score: int) -> float:
    """In points of winning chance, but a piece still counts when the game is long decided."""
    chances = 50 * (math.tanh(best / 540) - math.tanh(score / 540))
    fall = min(best - score, 1200)
    return max(chances, fall / 25) + max(0, fall - 500) / 10  # anyone notices a queen
