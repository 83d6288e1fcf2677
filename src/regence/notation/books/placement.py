"""Tells a game's score from the moves that a note quotes, by the layout and the words nearby."""

import re
from itertools import groupby, pairwise

from regence.notation.books.book_text import (
    ASIDE,
    CLOSING_WORD,
    COLUMN_GAP,
    BookText,
    Placement,
    PrintedMove,
    number_of_ply,
)

_MIN_COLUMN_WIDTH = 10  # Characters.
_MAX_QUOTED_MOVES = 6
_MAX_MOVES_OPENING_NOTE = 4
_UNFINISHED_SENTENCE = re.compile(r"\b[a-z]{2,} [a-z]{2,}$")
# These words close a score, as in "and wins".
_SCORE_ENDING = re.compile(
    r"(?i)[ ,;.]*(?:and|with|winning|wins|giving|gains|resigns?|draw|then|etc|&c|aband|rinde"
    r"|giebt|y|et|e|1-0|0-1|1/2|½|\*)(?!\w{3})"
)
# These words show that the moves before them are being discussed, as in "would be better".
_OPINION = re.compile(
    r"[ ,]*+\n?[ \t]*+(?:would|is|was|were|could|might|should|seems|looks|loses|fails|leads|being"
    r"|followed|instead|here|also|at once|has|had|does|gives|can|cannot|may|or)\b"
)
_PROSE = re.compile(r"[ ,]*[a-z]{2}")
_HEADING = re.compile(
    r"(?i)\s*(?:white|black|blancs|noirs|blancas|negras|wei(?:ss|ß)|schwarz|bianco|nero)\b.{0,70}"
    r"|[^a-z]*"
)


def classify_run(
    book: BookText, run: list[PrintedMove], start: int, end: int, previous: list[PrintedMove]
) -> list[list[PrintedMove]]:
    """Set the placement of a run's moves, which lie from `start` to `end` in the text.

    The run comes back in two parts if a note goes straight on from the score.
    """
    split = _start_of_note(book, run, end)
    score, note = run[:split], run[split:]
    if score:
        _number_backwards(score)
        if len(score) > 1 and _is_in_second_column(book, score[0], score[1]):
            score[0].is_second = True
        placement = _placement_of(book, score, start, previous)
        above = book.pages.lines[book.line_at(start) - 1][-40:]
        for index, move in enumerate(score):
            move.placement = placement
            move.continues_prose = index < 2 and bool(_UNFINISHED_SENTENCE.search(above))
            neighbors = score[max(0, index - 1) : index + 2]
            move.side_unknown = not any(neighbor.is_second for neighbor in neighbors)
    return [part for part in (score, note) if part]


def _start_of_note(book: BookText, run: list[PrintedMove], end: int) -> int:
    """The index of the first move that belongs to the prose after the run."""
    is_opinion = bool(_OPINION.match(book.text, end))
    runs_into_prose = _PROSE.match(book.text, end) and not _SCORE_ENDING.match(book.text, end)
    if not (is_opinion or runs_into_prose):
        return len(run)
    line_openers = [index for index, move in enumerate(run) if book.starts_line(move)]
    is_short = len(run) <= _MAX_QUOTED_MOVES and len(line_openers) <= 1
    if is_short and (is_opinion or run[0].number != 1):
        return 0
    last_opener = line_openers[-1] if line_openers else 0
    if last_opener and len(run) - last_opener <= _MAX_MOVES_OPENING_NOTE:
        return len(run) if _last_line_is_score(book, run, line_openers, is_opinion) else last_opener
    if is_opinion:
        return max((index for index, move in enumerate(run) if move.has_number), default=0)
    return len(run)


def _last_line_is_score(
    book: BookText, run: list[PrintedMove], line_openers: list[int], is_opinion: bool
) -> bool:
    """Whether a last line that ends in prose is laid out like the lines of the score above it."""
    opener = run[line_openers[-1]]
    row = book.pages.lines[opener.line]
    row_above = book.pages.lines[run[line_openers[-2]].line] if len(line_openers) > 1 else row
    if "  " in row.strip() and "  " in row_above.strip():
        return True
    is_wrapped = book.text.startswith((",\n", ";\n"), run[line_openers[-1] - 1].end)
    is_aligned = row[0] == " " and opener.column == run[line_openers[0]].column
    return not is_opinion and (is_wrapped or is_aligned)


def _is_in_second_column(book: BookText, move: PrintedMove, following: PrintedMove) -> bool:
    return (
        not following.is_second
        and following.line > move.line
        and following.number == (move.number or 0) + 1
        and move.column > following.column + _MIN_COLUMN_WIDTH
        and book.starts_line(move)
    )


def _number_backwards(run: list[PrintedMove]) -> None:
    """Number the moves that come before the first printed number, as after a page break."""
    first = next((index for index, move in enumerate(run) if move.number is not None), 0)
    for distance, move in enumerate(reversed(run[:first]), 1):
        ply = (run[first].ply or 0) - distance
        if ply >= 0:
            move.number = number_of_ply(ply)
            move.is_second = ply % 2 == 1


def _placement_of(
    book: BookText, run: list[PrintedMove], start: int, previous: list[PrintedMove]
) -> Placement:
    line = book.line_at(start)
    before = book.line_before(start)
    follows_table = (
        bool(previous)
        and previous[-1].placement == Placement.TABLE
        and line - previous[-1].line <= 2
    )
    if line in book.pages.fraction_lines or (follows_table and before.endswith("  ")):
        return Placement.TABLE
    if before.endswith(("1-0 ", "0-1 ", "1/2 ")) and run[0].ply == 0:
        return Placement.PARAGRAPH
    if not before.strip():
        return _placement_at_line_start(book, run, line, len(before), follows_table)
    if before.rstrip()[-1] in ".:!?)]}—" or before.endswith("--"):
        return Placement.STARTS_SENTENCE
    return Placement.INSIDE_SENTENCE


def _placement_at_line_start(
    book: BookText, run: list[PrintedMove], line: int, indent: int, follows_table: bool
) -> Placement:
    rows = [
        [move for move in moves if move.starts_pair]
        for _, moves in groupby(run, lambda move: book.line_at(move.start))
    ]
    # In a paragraph, consecutive numbers share a line.
    runs_on = any(
        right.number == (left.number or 0) + 1 for row in rows for left, right in pairwise(row)
    )
    if len(rows) >= 3 and not runs_on:
        return Placement.TABLE

    above = book.pages.lines[line - 1] if line else ""
    is_indented = indent > len(above) - len(above.lstrip()) + 1
    starts_block = not above or follows_table or is_indented or _HEADING.fullmatch(above)
    if not starts_block:
        follows_sentence = above.rstrip()[-1] in '.:!?)]}"”' or len(above) < 40
        if not follows_sentence:
            return Placement.INSIDE_SENTENCE
        if runs_on:
            return Placement.STARTS_SENTENCE
    if not runs_on and (len(rows) > 1 or _fills_its_line(book, run[-1])):
        return Placement.TABLE
    return Placement.PARAGRAPH


def _fills_its_line(book: BookText, move: PrintedMove) -> bool:
    """Whether no prose follows the move on its line, except to end the game."""
    rest = ASIDE.sub("", book.text[move.end : move.end + 1000].partition("\n")[0])
    return bool(
        not re.search("[a-z]{2}", rest)
        or _SCORE_ENDING.match(rest)
        or COLUMN_GAP.match(rest)
        or CLOSING_WORD.search(rest[:24])
    )
