"""Finds the lines of moves that no score has taken, so that they can be reported."""

from collections import Counter
from itertools import pairwise

from regence.notation.books.printed import Galley, Printed
from regence.notation.books.score_follower import Score

_LEAST_SHARE = 0.7  # of a line's letters and digits that are in moves, unless it is prose
_ROW_GAP = 2  # lines
_LEAST_LINES = 2
_LEAST_MOVES = 3


def unused_runs(moves: list[Printed], scores: list[Score], galley: Galley) -> list[Score]:
    """Moves between two of a score's are not among them, since they are kept as its note."""
    used = {move.start for score in scores for move in score.moves}
    noted: set[int] = set()
    for score in scores:
        for move, following in pairwise(score.moves):
            if not move.is_beside:
                noted.update(range(move.line + 1, following.line))
    rows = _lines_of_moves(moves, galley) - noted
    runs: list[list[Printed]] = []
    for move in sorted(moves, key=lambda move: (move.line, move.start)):
        if move.line in rows and move.start not in used:
            if not runs or move.line - runs[-1][-1].line > _ROW_GAP:
                runs.append([])
            runs[-1].append(move)
    return [Score(run, is_unused=True) for run in runs if _is_like_a_score(run)]


def _lines_of_moves(moves: list[Printed], galley: Galley) -> set[int]:
    signs: Counter[int] = Counter()
    for move in moves:
        start = move.start if move.label is None else move.label
        signs[move.line] += _signs_in(galley.text[start : move.end])
    lines = galley.pages.lines
    return {line for line, count in signs.items() if count >= _LEAST_SHARE * _signs_in(lines[line])}


def _signs_in(text: str) -> int:
    return sum(map(str.isalnum, text))


def _is_like_a_score(run: list[Printed]) -> bool:
    is_numbered = any(move.label is not None and move.is_legible for move in run)
    lines = {move.line for move in run}
    return is_numbered and len(run) >= _LEAST_MOVES and len(lines) >= _LEAST_LINES
