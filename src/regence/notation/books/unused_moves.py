"""Finds the lines of moves that no score has taken, so that they can be reported."""

from collections import Counter
from itertools import pairwise

from regence.notation.books.book_text import BookText, PrintedMove
from regence.notation.books.score_finder import Score

_MIN_SHARE = 0.7  # A line is prose unless this share of its letters and digits is in moves.
_MAX_ROW_GAP = 2  # Lines.
_MIN_LINES = 2
_MIN_MOVES = 3


def find_unused_runs(moves: list[PrintedMove], scores: list[Score], book: BookText) -> list[Score]:
    """Moves between two moves of a score do not count, since they are kept as its note."""
    used = {move.start for score in scores for move in score.moves}
    note_lines: set[int] = set()
    for score in scores:
        for move, following in pairwise(score.moves):
            if not move.in_parallel_columns:
                note_lines.update(range(move.line + 1, following.line))
    rows = _lines_of_moves(moves, book) - note_lines
    runs: list[list[PrintedMove]] = []
    for move in sorted(moves, key=lambda move: (move.line, move.start)):
        if move.line in rows and move.start not in used:
            if not runs or move.line - runs[-1][-1].line > _MAX_ROW_GAP:
                runs.append([])
            runs[-1].append(move)
    return [Score(run, is_unused=True) for run in runs if _looks_like_a_score(run)]


def _lines_of_moves(moves: list[PrintedMove], book: BookText) -> set[int]:
    move_chars: Counter[int] = Counter()
    for move in moves:
        move_chars[move.line] += _count_alphanumerics(book.text[move.full_start : move.end])
    lines = book.pages.lines
    return {
        line
        for line, count in move_chars.items()
        if count >= _MIN_SHARE * _count_alphanumerics(lines[line])
    }


def _count_alphanumerics(text: str) -> int:
    return sum(map(str.isalnum, text))


def _looks_like_a_score(run: list[PrintedMove]) -> bool:
    is_numbered = any(move.has_number and move.is_legible for move in run)
    lines = {move.line for move in run}
    return is_numbered and len(run) >= _MIN_MOVES and len(lines) >= _MIN_LINES
