"""Gives scores their meaning: at +100 the engine wins half of its games against itself."""

import json
import math
import os
from typing import NamedTuple

from regence.board.board import Board
from regence.board.variants import ORTHODOX
from regence.engine.evaluation.handcrafted import middlegame_share
from regence.engine.search.iterative_deepening import Line

CURVE_PATH = os.path.join(os.path.dirname(__file__), "wdl.json")

# `training.chances` fits these to games, in the search's units: the score at which half are won,
# and the width of that logistic curve. Each is given for the middlegame and for the endgame.
with open(CURVE_PATH, encoding="utf-8") as _file:
    _CURVE: dict[str, list[int]] = json.load(_file)


class Wdl(NamedTuple):
    """Expected results in a thousand games."""

    wins: int
    draws: int
    losses: int


def unit(board: Board) -> float:
    """The search's units to a reported centipawn. No curve is fitted to the other variants."""
    return _by_phase(board, "even") / 100 if board.variant in ORTHODOX else 1


def scaled(board: Board, score: int) -> int:
    return round(score / unit(board))


def chances(board: Board, line: Line) -> Wdl:
    """For the side to move."""
    if line.score == 0 and _ends_in_a_draw(board, line):
        return Wdl(0, 1000, 0)
    even, spread = _by_phase(board, "even"), _by_phase(board, "spread")
    wins, losses = (
        round(500 + 500 * math.tanh((score - even) / (2 * spread)))
        for score in (line.score, -line.score)
    )
    return Wdl(wins, 1000 - wins - losses, losses)


def _by_phase(board: Board, name: str) -> float:
    middle, end = _CURVE[name]
    return end + (middle - end) * middlegame_share(board)


def _ends_in_a_draw(board: Board, line: Line) -> bool:
    end = board.copy(stack=100)
    for move in line.moves:
        end.push(move)
    return end.is_game_over() or end.is_repetition(2) or end.is_fifty_moves()
