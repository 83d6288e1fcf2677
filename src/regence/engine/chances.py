"""The win rate model. Scores are scaled so that at +100 the engine wins half of its own games."""

import json
import math
import os
from typing import NamedTuple

from regence.board.board import Board
from regence.board.variants import ORTHODOX
from regence.engine.evaluation.handcrafted import middlegame_share
from regence.engine.search.iterative_deepening import RootMove

CURVE_PATH = os.path.join(os.path.dirname(__file__), "chances.json")

# `training.chances` fits these to games, in the search's units: the score at which half are won,
# and the width of that logistic curve. Each is given for the middlegame and for the endgame.
with open(CURVE_PATH, encoding="utf-8") as _file:
    _CURVE: dict[str, list[int]] = json.load(_file)


class Wdl(NamedTuple):
    """The expected wins, draws and losses in a thousand games of the engine against itself.

    Attributes:
        wins: The games that would be won, out of 1000.
        draws: The games that would be drawn.
        losses: The games that would be lost.
    """

    wins: int
    draws: int
    losses: int


def units_per_centipawn(board: Board) -> float:
    """The search's units in a reported centipawn. No curve is fitted to the other variants."""
    return _interpolate(board, "even") / 100 if board.variant in ORTHODOX else 1


def to_centipawns(board: Board, score: int) -> int:
    return round(score / units_per_centipawn(board))


def wdl_of(board: Board, root_move: RootMove) -> Wdl:
    """The expected results for the side to move."""
    if root_move.score == 0 and (root_move.is_from_tables or _ends_in_a_draw(board, root_move)):
        return Wdl(0, 1000, 0)
    even, spread = _interpolate(board, "even"), _interpolate(board, "spread")
    wins, losses = (
        round(500 + 500 * math.tanh((score - even) / (2 * spread)))
        for score in (root_move.score, -root_move.score)
    )
    return Wdl(wins, 1000 - wins - losses, losses)


def _interpolate(board: Board, name: str) -> float:
    middle, end = _CURVE[name]
    return end + (middle - end) * middlegame_share(board)


def _ends_in_a_draw(board: Board, root_move: RootMove) -> bool:
    end = board.copy(stack=100)
    for move in root_move.pv:
        end.push(move)
    return end.is_game_over() or end.is_repetition(2) or end.is_fifty_moves()
