"""Cuts a list whose columns are lined up with spaces under their headings, as FIDE's is."""

import re
from bisect import bisect
from typing import NamedTuple

from regence.tournament.entries.columns import MAX_COLUMNS, Row
from regence.tournament.entries.rows import check_count

_HEADING = re.compile(
    r"(?i)(?:ID (?:Number|No\.?)|FIDE (?:ID|rating|title)|(?:date|year) of birth"
    r"|(?:first|last|full|family|given) name)(?!\S)|\S+"
)
_FIDE_START = f"{'ID Number':15}{'Name':61}Fed Sex Tit  WTit {'OTit':15}FOA "
_FIDE_ALL_RATINGS = _FIDE_START + "SRtng SGm SK RRtng RGm Rk BRtng BGm BK B-day Flag"
_FIDE_ONE_RATING = _FIDE_START + "Rtg   Gms K  B-day Flag"
_FIDE_PLAYER = re.compile(r"(?=\d{5})[\d ]{14} .{61}[A-Z]{3} [MF](?: |$)")


class Span(NamedTuple):
    heading: str
    start: int
    end: int


def spans_of(line: str) -> list[Span]:
    """The place of each heading. Empty if the line cannot be the headings of such a list."""
    if "  " not in line.strip() or re.search(r"[\t;,|]", line):
        return []
    spans = [Span(found[0], *found.span()) for found in _HEADING.finditer(line)]
    return spans if len(spans) <= MAX_COLUMNS else []


def fide_spans(lines: list[str]) -> list[Span]:
    """The columns of lines that were picked out of FIDE's list without headings, or none."""
    if not all(_FIDE_PLAYER.match(line) for line in lines if line.strip()):
        return []
    has_all = any(len(line.rstrip()) > len(_FIDE_ONE_RATING) for line in lines)
    return spans_of(_FIDE_ALL_RATINGS if has_all else _FIDE_ONE_RATING)


def rows_under(spans: list[Span], lines: list[str], first: int) -> tuple[list[Row], bool]:
    """The rows from line `first` on, and whether every cell is in line with its heading."""
    rows: list[Row] = []
    is_aligned = True
    starts = [span.start for span in spans]
    for number, line in enumerate(lines[first - 1 :], first):
        if not line.strip("-=_ "):
            continue
        check_count(len(rows) + 1)
        cells: list[list[re.Match[str]]] = [[] for _ in spans]
        for word in re.finditer(r"\S+", line):
            # A word is placed by its end, since a number may start to the left of its heading.
            cells[max(0, bisect(starts, word.end() - 1) - 1)].append(word)
        is_aligned = is_aligned and all(
            words[0].start() == span.start or words[-1].end() == span.end
            for words, span in zip(cells, spans, strict=True)
            if words
        )
        rows.append(Row(number, [" ".join(word[0] for word in words) for words in cells]))
    return rows, is_aligned
