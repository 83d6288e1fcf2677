"""Ranks the moves of a position, so that always playing the first one wins whatever can be won."""

from collections.abc import Callable
from dataclasses import replace

from regence.board.board import Board
from regence.board.move import Move
from regence.tablebase.result import FIFTY_MOVES, Probe


def rank_moves(board: Board, probe: Callable[[Board], Probe | None]) -> dict[Move, Probe] | None:
    """Each legal move with its outcome for the mover, best first. None if any is unknown."""
    board = board.copy(stack=min(board.halfmove_clock, FIFTY_MOVES))
    outcomes = {}
    for move in list(board.legal_moves):
        board.push(move)
        reply = probe(board)
        if reply is None:
            return None
        outcomes[move] = _outcome_of_move(board, reply)
        board.pop()

    # The quickest mate may go round in a circle when the fifty-move rule forbids a part of it, and
    # Syzygy's rounded distances may too. The distance to zeroing always falls, so it leads out.
    by_mate = all(outcome.dtm is not None for outcome in outcomes.values())
    by_mate = by_mate and not has_repeated(board)
    mates = {move for move in outcomes if _gives_mate(board, move, outcomes[move])}
    best_first = sorted(
        outcomes, key=lambda move: (move in mates, _rank(outcomes[move], by_mate)), reverse=True
    )
    return {move: outcomes[move] for move in best_first}


def _outcome_of_move(after: Board, reply: Probe) -> Probe:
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


def _rank(outcome: Probe, by_mate: bool) -> tuple[int, ...]:
    """A win should be short and a loss long, and the sign of a distance says which it is."""
    to_mate, to_zeroing = -(outcome.dtm or 0), -(outcome.dtz or 0)
    # Where the rule decides a game, the mover keeps as far from it, or as near, as possible.
    is_by_mate = by_mate and (outcome.result != 0 or abs(outcome.wdl) < 2)
    distances = (to_mate, to_zeroing) if is_by_mate else (to_zeroing, to_mate)
    is_safe = outcome.is_exact == (outcome.result >= 0)
    return outcome.result, outcome.wdl, is_safe, *distances


def _gives_mate(board: Board, move: Move, outcome: Probe) -> bool:
    if outcome.dtz != 1:
        return False
    board.push(move)
    is_mate = board.is_checkmate()
    board.pop()
    return is_mate


def has_repeated(board: Board) -> bool:
    """Whether any position has come twice since the last capture or pawn's move."""
    earlier = board.copy(stack=board.halfmove_clock)
    while earlier.move_stack:
        if earlier.is_repetition(2):
            return True
        earlier.pop()
    return False
