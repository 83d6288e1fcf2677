"""Iterative deepening with aspiration windows, for one PV or several."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from regence.board.move import Move
from regence.engine.search.searcher import (
    INFINITE_SCORE,
    MAX_DEPTH,
    MIN_MATE_SCORE,
    QSEARCH_CAPTURES,
    QSEARCH_RECAPTURES,
    Searcher,
)

_ASPIRATION_MIN_DEPTH = 4
_ASPIRATION_DELTA = 12  # centipawns on each side of the last score
_MAX_ASPIRATION_DELTA = 800  # from here on, the window is opened fully


class RootMove(NamedTuple):
    """What the search has found for one move. `score` is in its own units, and not yet scaled."""

    score: int
    pv: list[Move]
    depth: int
    is_exact: bool = True  # False if the search was stopped with only a lower bound
    is_from_tables: bool = False  # The tables know the result of the move itself.

    @property
    def move(self) -> Move:
        return self.pv[0]


class SearchPlan(NamedTuple):
    multipv: int = 1
    max_depth: int = MAX_DEPTH
    qsearch_depth: int = QSEARCH_CAPTURES
    # Up to this depth nothing is pruned, so no short mate is missed, however odd its key move.
    full_width_depth: int = 0


def iterative_deepening(
    searcher: Searcher, moves: list[Move], plan: SearchPlan
) -> Iterator[list[RootMove]]:
    """Yield the best root moves, best first, after each iteration. It yields at least once."""
    root_moves: list[RootMove] = []
    for depth in range(1, plan.max_depth + 1):
        deeper = _search_iteration(searcher, moves, plan, depth, root_moves)
        if searcher.stopped:
            # With one PV, half an iteration is still worth having. But a score that says we are
            # mated is not, since a move that has not been searched yet may disprove it.
            if deeper and root_moves and plan.multipv == 1 and deeper[0].score > -MIN_MATE_SCORE:
                yield deeper
            break
        if deeper:
            root_moves = deeper
            yield root_moves
    if not root_moves:
        # It was stopped at the very start. This takes a few nodes for each move, in any position.
        searcher.set_limits(None, math.inf)
        quick_plan = plan._replace(qsearch_depth=min(plan.qsearch_depth, QSEARCH_RECAPTURES))
        yield _search_iteration(searcher, moves, quick_plan, 1, [])


def _search_iteration(
    searcher: Searcher, moves: list[Move], plan: SearchPlan, depth: int, previous: list[RootMove]
) -> list[RootMove]:
    previous_scores = {root_move.move: root_move.score for root_move in previous}
    remaining = [*previous_scores, *(move for move in moves if move not in previous_scores)]
    root_moves: list[RootMove] = []
    while remaining and len(root_moves) < plan.multipv and not searcher.stopped:
        # When every move gets a PV, none needs comparing with the others.
        candidates = remaining[:1] if plan.multipv >= len(moves) else remaining
        best = _aspiration_search(
            searcher, candidates, plan, depth, previous_scores.get(remaining[0])
        )
        if best:
            root_moves.append(best)
            remaining.remove(best.move)
    return sorted(root_moves, key=lambda root_move: -root_move.score)


def _aspiration_search(
    searcher: Searcher, moves: list[Move], plan: SearchPlan, depth: int, previous_score: int | None
) -> RootMove | None:
    """Search in a narrow window, and widen it on the side where the score falls outside."""
    alpha, beta = -INFINITE_SCORE, INFINITE_SCORE
    delta = _ASPIRATION_DELTA
    if previous_score is not None and depth >= _ASPIRATION_MIN_DEPTH:
        if abs(previous_score) < MIN_MATE_SCORE:
            delta += previous_score**2 // 16384  # Large scores swing more.
        alpha = max(alpha, previous_score - delta)
        beta = min(beta, previous_score + delta)
    selective = depth > plan.full_width_depth
    best = None
    reduction = 0
    while True:
        score, pv = searcher.search(
            moves, depth - reduction, alpha, beta, plan.qsearch_depth, selective
        )
        if pv:
            is_exact = score < beta
            best = RootMove(score, pv if is_exact else pv[:1], depth, is_exact)
        if searcher.stopped or alpha < score < beta:
            return best
        delta += delta // 2
        widening = delta if delta < _MAX_ASPIRATION_DELTA else 2 * INFINITE_SCORE
        if pv:
            # A fail high. The move is good enough already, so less depth will do to score it.
            beta = min(INFINITE_SCORE, score + widening)
            if selective and reduction < 2 and abs(score) < MIN_MATE_SCORE:
                reduction += 1
            moves = [pv[0], *(move for move in moves if move != pv[0])]
        else:
            # A fail low.
            beta = (alpha + beta + 1) // 2
            alpha = max(-INFINITE_SCORE, score - widening)
            best = None
            reduction = 0
