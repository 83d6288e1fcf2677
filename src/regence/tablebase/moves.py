"""Ranks the moves of a position, so that always playing the first one wins whatever can be won."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias

from regence.board.board import Board
from regence.board.move import Move
from regence.tablebase.repetitions import has_repeated, repeating_reply
from regence.tablebase.result import FIFTY_MOVES, Probe

ProbeBoard: TypeAlias = Callable[[Board], Probe | None]


def rank_moves(board: Board, probe: ProbeBoard) -> dict[Move, Probe] | None:
    """Each legal move with its outcome for the mover, best first. None if any is unknown."""
    if probe(board) is None:
        return None
    board = board.copy(stack=min(board.halfmove_clock, FIFTY_MOVES))
    outcomes = {}
    for move in list(board.legal_moves):
        board.push(move)
        reply = probe(board)
        if reply is None:
            return None
        outcomes[move] = outcome_of_move(board, reply)
        board.pop()

    is_repeating = has_repeated(board)
    for move, outcome in outcomes.items():
        if is_repeating and outcome.result > 0 and repeating_reply(board, move):
            outcomes[move] = replace(outcome, result=0, is_exact=True)

    mates = {move for move in outcomes if _gives_mate(board, move, outcomes[move])}
    best_first = sorted(
        outcomes,
        key=lambda move: (move in mates, _rank(board, outcomes[move], is_repeating)),
        reverse=True,
    )
    return {move: outcomes[move] for move in best_first}


def is_mate_in_time(board: Board, outcome: Probe) -> bool:
    """Whether the quickest mate comes within the fifty moves, even with no capture on the way."""
    return outcome.dtm is not None and board.halfmove_clock + abs(outcome.dtm) <= FIFTY_MOVES


def outcome_of_move(after: Board, reply: Probe) -> Probe:
    """The outcome of the last move for its player, given that of the position after it."""
    if reply.wdl == 0:
        return reply
    sign = -1 if reply.wdl > 0 else 1
    dtm = None if reply.dtm is None else sign - reply.dtm
    if abs(reply.wdl) == 1:
        dtz = None
    elif after.halfmove_clock == 0:
        dtz = sign
    else:
        dtz = None if reply.dtz is None else sign - reply.dtz
    outcome = Probe(-reply.wdl, dtm, dtz, -reply.result, reply.is_exact)
    if dtz is not None and abs(dtz) > FIFTY_MOVES:
        outcome = replace(outcome, wdl=sign, dtz=None)
    if after.is_repetition(3):
        outcome = replace(outcome, result=0, is_exact=True)
    return outcome


def _rank(board: Board, outcome: Probe, is_repeating: bool) -> tuple[int, ...]:
    """A win should be short and a loss long, and the sign of a distance says which it is."""
    to_mate, to_zeroing = -(outcome.dtm or 0), -(outcome.dtz or 0)
    is_safe = outcome.is_exact == (outcome.result >= 0)
    verdict = (outcome.result, outcome.wdl, is_safe)
    if outcome.result and is_mate_in_time(board, outcome):
        return *verdict, outcome.result, to_mate, to_zeroing
    # Where the rule forbids a part of the quickest mate, following it may go round in a circle.
    # The distance to zeroing always falls, so it leads out. It also matters most in a drawn game.
    if is_repeating or not outcome.result:
        return *verdict, 0, to_zeroing, to_mate
    return *verdict, 0, to_mate, to_zeroing


def _gives_mate(board: Board, move: Move, outcome: Probe) -> bool:
    if outcome.dtz != 1:
        return False
    board.push(move)
    is_mate = board.is_checkmate()
    board.pop()
    return is_mate
