"""Turns a score into the chances of a win, a draw and a loss."""

import math
from typing import NamedTuple

from regence.board.board import Board
from regence.engine.deepening import Line
from regence.engine.evaluation import middlegame_share
from regence.engine.terms import EVEN_CHANCES, SPREAD


class Wdl(NamedTuple):
    """Expected results in a thousand games."""

    wins: int
    draws: int
    losses: int


def chances(board: Board, line: Line) -> Wdl:
    """For the side to move. The fewer the pieces, the more it takes to win."""
    if line.score == 0 and _ends_in_a_draw(board, line):
        return Wdl(0, 1000, 0)
    share = middlegame_share(board)
    even, spread = (share * middle + (1 - share) * end for middle, end in (EVEN_CHANCES, SPREAD))
    wins, losses = (
        round(500 + 500 * math.tanh((score - even) / (2 * spread)))
        for score in (line.score, -line.score)
    )
    return Wdl(wins, 1000 - wins - losses, losses)


def _ends_in_a_draw(board: Board, line: Line) -> bool:
    end = board.copy(stack=100)
    for move in line.moves:
        end.push(move)
    return end.is_game_over() or end.is_repetition(2) or end.is_fifty_moves()
