"""Divides a book into one section for each score: its preamble, its moves and its closing note."""

from bisect import bisect, bisect_left
from typing import NamedTuple

from regence.notation.books.book_text import BookText, PrintedMove
from regence.notation.books.headings import Preamble, is_heading
from regence.notation.books.score_finder import Score, ScoreFinder
from regence.notation.books.unused_moves import find_unused_runs

_MAX_PREAMBLE_LINES = 60
_MAX_SCORES_SIDE_BY_SIDE = 8


class Section(NamedTuple):
    score: Score
    preamble: Preamble
    end_line: int  # The score's closing note stops before this line.


def split_into_sections(book: BookText, moves: list[PrintedMove]) -> list[Section]:
    """The sections in the book's order. Lines of moves that no score took get one as well."""
    lines = book.pages.lines
    heading_lines = [index for index, line in enumerate(lines) if is_heading(line)]
    scores = ScoreFinder(moves, book, heading_lines).find_scores()
    spans = _preamble_spans(scores, lines, heading_lines)
    sections = []
    for index, (score, span) in enumerate(zip(scores, spans, strict=True)):
        above = "\n".join(lines[span.start : span.stop])
        preamble = Preamble(f"{above}\n{book.line_before(score.moves[0].full_start)}")
        last_line = score.moves[-1].line
        later_spans = spans[index + 1 : index + 1 + _MAX_SCORES_SIDE_BY_SIDE]
        end_line = next(
            (later.start for later in later_spans if later.start > last_line), len(lines)
        )
        next_heading = bisect(heading_lines, last_line)
        if next_heading < len(heading_lines):
            end_line = min(end_line, heading_lines[next_heading])
        sections.append(Section(score, preamble, end_line))
    for run in find_unused_runs(moves, scores, book):
        sections.append(Section(run, Preamble(""), run.moves[-1].line + 1))
    return sorted(sections, key=lambda section: section.score.moves[0].line)


def _preamble_spans(scores: list[Score], lines: list[str], heading_lines: list[int]) -> list[range]:
    """The lines of each score's preamble. Scores that stand side by side share theirs."""
    spans: list[range] = []
    previous_end = 0
    for score in scores:
        line = min(move.line for move in score.moves[:2])
        earliest = max(previous_end, line - _MAX_PREAMBLE_LINES)
        headings = heading_lines[bisect_left(heading_lines, earliest) : bisect(heading_lines, line)]
        if spans and line < previous_end:
            spans.append(spans[-1] if line <= spans[-1].stop + 2 else range(line, line))
        elif headings:
            spans.append(range(headings[-1], line))
        else:
            # With no heading, the preamble is two paragraphs, or four for the first game.
            first = line
            for _ in range(2 if spans else 4):
                start = _paragraph_start(lines, first, earliest)
                if spans and start <= previous_end:  # That paragraph is about the last game.
                    break
                first = start
            spans.append(range(first, line))
        previous_end = max(previous_end, *(move.line + 1 for move in score.moves[-2:]))
    return spans


def _paragraph_start(lines: list[str], before: int, earliest: int) -> int:
    """The first line of the last paragraph above `before`, or `before` itself if there is none."""
    for index in range(before - 1, earliest - 1, -1):
        if lines[index] and (index == earliest or not lines[index - 1]):
            return index
    return before
