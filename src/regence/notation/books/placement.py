"""Tells the score from the moves that a note quotes: by how a run is set, and what is around it."""

import re
from itertools import groupby, pairwise

from regence.notation.books.printed import ASIDE, GAP, NOT_A_MOVE, Galley, Printed, Setting

_COLUMN = 10  # characters, at the least
_UNFINISHED = re.compile(r"\b[a-z]{2,} [a-z]{2,}$")
_CLOSES = re.compile(
    r"(?i)[ ,;.]*(?:and|with|winning|wins|giving|gains|resigns?|draw|then|etc|&c|aband|rinde"
    r"|giebt|y|et|e|1-0|0-1|1/2|½|\*)(?!\w{3})"
)
_OPINION = re.compile(
    r"[ ,]*+\n?[ \t]*+(?:would|is|was|were|could|might|should|seems|looks|loses|fails|leads|being"
    r"|followed|instead|here|also|at once|has|had|does|gives|can|cannot|may|or)\b"
)
_PROSE = re.compile(r"[ ,]*[a-z]{2}")
_HEADING = re.compile(
    r"(?i)\s*(?:white|black|blancs|noirs|blancas|negras|wei(?:ss|ß)|schwarz|bianco|nero)\b.{0,70}"
    r"|[^a-z]*"
)


def judged(
    galley: Galley, run: list[Printed], start: int, end: int, before: list[Printed]
) -> list[list[Printed]]:
    """The run with its setting; in two parts if a note goes straight on from the score."""
    text, cut = galley.text, len(run)
    is_opinion = bool(_OPINION.match(text, end))
    if is_opinion or (_PROSE.match(text, end) and not _CLOSES.match(text, end)):
        opening = [n for n, move in enumerate(run) if galley.opens_line(move)]
        numbered = [n for n, move in enumerate(run) if move.label is not None]
        if len(run) <= 6 and (is_opinion or run[0].number != 1) and len(opening) <= 1:
            cut = 0
        elif opening and opening[-1] and len(run) - opening[-1] <= 4:
            cut = cut if _is_more_score(galley, run, opening, is_opinion) else opening[-1]
        elif is_opinion:
            cut = max(numbered[-1:] or [0])
    score, note = run[:cut], run[cut:]
    _number_backwards(score)
    if len(score) > 1 and _is_in_second_column(galley, *score[:2]):
        score[0].second = True
    setting = _setting(galley, score, start, before) if score else Setting.QUOTED
    above = galley.pages.lines[galley.line_at(start) - 1][-40:]
    for place, move in enumerate(score):
        move.setting = setting
        move.is_in_sentence = place < 2 and bool(_UNFINISHED.search(above))
        move.alone = not any(it.second for it in score[max(0, place - 1) : place + 2])
    return [part for part in (score, note) if part]


def _is_more_score(
    galley: Galley, run: list[Printed], opening: list[int], is_opinion: bool
) -> bool:
    """Whether a last line that ends in prose is set like the lines of the score above it."""
    row, above = (galley.pages.lines[run[opening[n]].line] for n in (-1, -2 % len(opening)))
    if "  " in row.strip() and "  " in above.strip():
        return True
    last = run[opening[-1] - 1]
    is_wrapped = galley.text[last.end : last.end + 2] in (",\n", ";\n")
    is_aligned = row[0] == " " and run[opening[-1]].column == run[opening[0]].column
    return not is_opinion and (is_wrapped or is_aligned)


def _is_in_second_column(galley: Galley, move: Printed, following: Printed) -> bool:
    return (
        not following.second
        and following.line > move.line
        and following.number == (move.number or 0) + 1
        and move.column > following.column + _COLUMN
        and galley.opens_line(move)
    )


def _number_backwards(run: list[Printed]) -> None:
    """The moves before the first number, as after the turn of a page."""
    first = next((n for n, move in enumerate(run) if move.number is not None), 0)
    for back, move in enumerate(reversed(run[:first]), 1):
        ply = (run[first].ply or 0) - back
        if ply >= 0:
            move.number, move.second = ply // 2 + 1, bool(ply % 2)


def _setting(galley: Galley, run: list[Printed], start: int, before: list[Printed]) -> Setting:
    lines, line = galley.pages.lines, galley.line_at(start)
    ahead = galley.text[max(start - 1000, galley.starts[line]) : start]
    follows_score = (
        bool(before) and before[-1].setting == Setting.TABLE and line - before[-1].line <= 2
    )
    if line in galley.pages.fractions or (follows_score and ahead.endswith("  ")):
        return Setting.TABLE
    if ahead.endswith(("1-0 ", "0-1 ", "1/2 ")) and run[0].ply == 0:
        return Setting.PARAGRAPH
    if ahead.strip():
        return (
            Setting.SENTENCE
            if ahead.rstrip()[-1] in ".:!?)]}—" or ahead.endswith("--")
            else Setting.QUOTED
        )
    above = lines[line - 1] if line else ""
    indent = len(above) - len(above.lstrip())
    is_set_off = (
        not above
        or follows_score
        or len(ahead) > indent + 1
        or _HEADING.fullmatch(above)
        or above.rstrip()[-1] in '.:!?)]}"”'
        or len(above) < 40
    )
    rows = [
        [move for move in moves if move.label is not None and not move.second]
        for _, moves in groupby(run, lambda move: galley.line_at(move.start))
    ]
    runs_on = any(b.number == (a.number or 0) + 1 for row in rows for a, b in pairwise(row))
    if len(rows) >= 3 and not runs_on:
        return Setting.TABLE
    if not is_set_off:
        return Setting.QUOTED
    if (
        above
        and not follows_score
        and len(ahead) <= indent + 1
        and not _HEADING.fullmatch(above)
        and runs_on
    ):
        return Setting.SENTENCE
    rest = ASIDE.sub("", galley.text[run[-1].end : run[-1].end + 1000].partition("\n")[0])
    is_whole = (
        not re.search("[a-z]{2}", rest)
        or _CLOSES.match(rest)
        or GAP.match(rest)
        or NOT_A_MOVE.search(rest[:24])
    )
    return Setting.TABLE if not runs_on and (is_whole or len(rows) > 1) else Setting.PARAGRAPH
