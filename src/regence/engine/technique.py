"""How the levels finish won endings: as well as a player of their rating, and no better.

A level that has learnt a mate searches it with care. In the mates that it knows by heart, the
tables also keep it from throwing the win away, though it still loses a move now and then.
"""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING

from regence.board.board import Board
from regence.board.move import Move
from regence.board.variants import ORTHODOX
from regence.engine.levels import Level
from regence.engine.search.searcher import MAX_DEPTH
from regence.tablebase.repetitions import has_repeated, repeats

if TYPE_CHECKING:
    from regence.tablebase.result import Probe

# The ratings from which players have learnt the hard mates, and from which they know them by heart.
_LEARNT_FROM = {"KBNvK": 2100, "KQvKR": 2500}
_BY_HEART_FROM = {"KQvK": 0, "KRvK": 0, "KPvK": 0, "KBNvK": 2500, "KQvKR": 2800}

_NODES_FACTOR = 4
_SECONDS_TO_SOLVE = 0.5
_MAX_WASTED_MOVES = 2  # by one slip
_SEEN_MATE_PLIES = 3  # A mate as short as this is never put off.
_UNHURRIED_PLIES = 80  # Nor is one that would come later than this in the count to fifty moves.


def has_learnt_mate(level: Level, board: Board) -> bool:
    if not level.technique or board.variant not in ORTHODOX:
        return False
    ending = _ending_for_mover(board)
    if ending in _LEARNT_FROM:
        return level.rating >= _LEARNT_FROM[ending]
    return ending.endswith("vK")


def knows_by_heart(level: Level, board: Board) -> bool:
    """Whether it should choose among the `moves_of_technique`."""
    rating = _BY_HEART_FROM.get(_ending_for_mover(board))
    return rating is not None and level.rating >= rating and has_learnt_mate(level, board)


def has_time_to_solve(board: Board, seconds: float) -> bool:
    """Whether a timed move may build its table, so that a seeded game ignores the cache.

    Three pieces take some milliseconds, which is no more than the level's own search.
    """
    return board.occupied.bit_count() == 3 and seconds >= _SECONDS_TO_SOLVE


def with_care(level: Level) -> Level:
    """The level as it plays a mate that it has learnt: it looks further, and never guesses."""
    nodes = level.nodes * _NODES_FACTOR
    return level._replace(nodes=nodes, depth=MAX_DEPTH, candidates=1, temperature=0, glance_rate=0)


def moves_of_technique(
    board: Board, outcomes: dict[Move, Probe], level: Level, rng: Random
) -> list[Move]:
    """The moves that its search may choose among. They all keep a win, if there is one."""
    wins = {move: outcome.dtm or 0 for move, outcome in outcomes.items() if outcome.result > 0}
    if not wins:
        return list(outcomes)
    shortest = min(wins.values())
    may_slip = _SEEN_MATE_PLIES < shortest <= _UNHURRIED_PLIES - board.halfmove_clock
    # After one repetition it goes straight for the mate, so that there is never a second.
    if may_slip and not has_repeated(board) and rng.random() >= level.technique:
        slips = [
            move
            for move, plies in wins.items()
            if shortest < plies <= shortest + 2 * _MAX_WASTED_MOVES and not repeats(board, move)
        ]
        if slips:
            return slips
    return [move for move, plies in wins.items() if plies == shortest]


def _ending_for_mover(board: Board) -> str:
    """A name such as KQvKR, with the side to move first."""
    pieces = sorted(board.piece_map().values(), key=lambda piece: -piece.piece_type)
    return "v".join(
        "".join(piece.symbol().upper() for piece in pieces if piece.color == color)
        for color in (board.turn, not board.turn)
    )
