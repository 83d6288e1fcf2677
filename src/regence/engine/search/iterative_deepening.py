"""Iterative deepening with aspiration windows, for one line or several."""

from collections.abc import Iterator
from typing import NamedTuple

from regence.board.move import Move
from regence.engine.search.searcher import (
    INFINITE_SCORE,
    LEAST_MATE_SCORE,
    MAX_DEPTH,
    SEES_CAPTURES,
    SEES_RECAPTURES,
    Searcher,
)

_ASPIRATION_DEPTH = 4
_WINDOW = 12  # centipawns on each side of the last score
_WIDEST_WINDOW = 800


class Line(NamedTuple):
    score: int
    moves: list[Move]
    depth: int
    # False when the search was stopped with only a lower bound on the score.
    exact: bool = True


class Plan(NamedTuple):
    width: int = 1  # lines
    last_depth: int = MAX_DEPTH
    sight: int = SEES_CAPTURES
    # Up to this depth nothing is pruned, so no short mate is missed, however odd its key.
    full_width_depth: int = 0


def deepen(searcher: Searcher, moves: list[Move], plan: Plan) -> Iterator[list[Line]]:
    """The best lines, best first, after each iteration. Yields at least once."""
    lines: list[Line] = []
    for depth in range(1, plan.last_depth + 1):
        deeper = _iteration(searcher, moves, plan, depth, lines)
        # Of a single line, half an iteration is still news. Not so if it says that we are mated,
        # which a move not yet searched may disprove.
        if deeper and (
            not searcher.stopped
            or (lines and plan.width == 1 and deeper[0].score > -LEAST_MATE_SCORE)
        ):
            lines = deeper
            yield lines
        if searcher.stopped:
            break
    if not lines:
        # Stopped at the very start. This takes a few nodes for each move, whatever the position.
        searcher.limit(None, float("inf"))
        yield _iteration(
            searcher, moves, plan._replace(sight=min(plan.sight, SEES_RECAPTURES)), 1, []
        )


def _iteration(
    searcher: Searcher, moves: list[Move], plan: Plan, depth: int, last: list[Line]
) -> list[Line]:
    before = {line.moves[0]: line.score for line in last}
    left = [*before, *(move for move in moves if move not in before)]
    lines: list[Line] = []
    while left and len(lines) < plan.width and not searcher.stopped:
        # When every move gets a line, none needs comparing with the others.
        choices = left[:1] if plan.width >= len(moves) else left
        if line := _best_line(searcher, choices, plan, depth, before.get(left[0])):
            lines.append(line)
            left.remove(line.moves[0])
    return sorted(lines, key=lambda line: -line.score)


def _best_line(
    searcher: Searcher, moves: list[Move], plan: Plan, depth: int, expected: int | None
) -> Line | None:
    """Search in a narrow window, and widen it on the side where the score falls outside."""
    alpha, beta, window = -INFINITE_SCORE, INFINITE_SCORE, _WINDOW
    if expected is not None and depth >= _ASPIRATION_DEPTH:
        window += expected**2 // 16384 if abs(expected) < LEAST_MATE_SCORE else 0
        alpha, beta = max(alpha, expected - window), min(beta, expected + window)
    selective = depth > plan.full_width_depth
    found, shortfall = None, 0
    while True:
        score, line = searcher.search(moves, depth - shortfall, alpha, beta, plan.sight, selective)
        if line:
            found = Line(score, line if score < beta else line[:1], depth, exact=score < beta)
        if searcher.stopped or alpha < score < beta:
            return found
        window += window // 2
        reach = window if window < _WIDEST_WINDOW else 2 * INFINITE_SCORE
        if line:
            # The move is already good enough, so less depth will do to find out how good.
            beta = min(INFINITE_SCORE, score + reach)
            shortfall += selective and shortfall < 2 and abs(score) < LEAST_MATE_SCORE
            moves = [line[0], *(move for move in moves if move != line[0])]
        else:
            alpha, beta = max(-INFINITE_SCORE, score - reach), (alpha + beta + 1) // 2
            found, shortfall = None, 0
