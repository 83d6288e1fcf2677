"""Finds every printed move in a text, with its number, and how much it looks like the score.

It knows no chess. A run is an unbroken series of moves and their numbers. How a run is set, and
what stands before and after it, tell the score from the moves that a note quotes.
"""

import re
from bisect import bisect
from dataclasses import dataclass
from enum import IntEnum
from itertools import accumulate, groupby, pairwise

from regence.notation.books.cleaning import Pages
from regence.notation.grammars import LONGEST_MOVE, Grammar, mended

NUMBER = re.compile(
    r"\((?P<bracketed>\d{1,3})\)(?P<dots2> ?\.{2,})?"
    r"|(?P<number>\d{1,3}|(?<!\S)(?![OS])[\dlIOS]{1,3}(?=\. ))"
    r"(?:(?P<dots> ?\. ?\.[. ]*\.|\.\.)|[.),]|"
    r"(?=\s|[A-Z♔-♟]))"
)
_COLUMN = 10  # characters, at the least
_DIGITS = str.maketrans("lIOS", "1105")
_START = re.compile(r"(?m)^[ \t]*(?=\S)|(?<![\w.'’/-])(?=\(?\d)|[({]")
_BETWEEN = re.compile(r"(?:[ \t,;]|\.(?!\.| \.))*(?:\n(?![ \t]*\n)[ \t]*)?")
_NO_MOVE = re.compile(r"(?:\. ?){2,}|[-–—_]{2,}(?!\w)|[–—](?=\s)")
_ASIDE = re.compile(
    r"\[\w{1,3}\]|[*†‡¹²³⁴⁵⁶⁷⁸⁹]+(?=\s)|\$\d+|\{[^{}]{0,20000}\}|\((?:[^()]|\((?:[^()]"
    r"|\([^()]{0,200}\)){0,600}+\)){0,1500}+\)"
)
_GAP = re.compile(r" {2}|[ \t]*(?:\n|$)")
_ONLY_DOTS = re.compile(r" *(?:\. ?){2,} {2,}")
_RANK_APART = re.compile(r"\s\(\d\)\.?$")
_SMUDGE = re.compile(r"[\dGTSBZOlIgsbt!|]{1,2}[.)] +")
_UNFINISHED = re.compile(r"\b[a-z]{2,} [a-z]{2,}$")
_STOP = re.compile(r"[,;]|\[\w{1,3}\]")
_GOES_ON = re.compile(r"\s*(?:[-–—x×](?!\w{3}|[-–—.])|(?:to|takes)\b)")
_CELL = re.compile(r"[^\s,;]+(?:(?: |\n *)[^\s,;]+)*")
_CLOSES = re.compile(
    r"(?i)[ ,;.]*(?:and|with|winning|wins|giving|gains|resigns?|draw|then|etc|&c|aband|rinde"
    r"|giebt|y|et|e|1-0|0-1|1/2|½|\*)(?!\w{3})"
)
_OPINION = re.compile(
    r"[ ,]*\n?[ \t]*(?:would|is|was|were|could|might|should|seems|looks|loses|fails|leads|being"
    r"|followed|instead|here|also|at once|has|had|does|gives|can|cannot|may|or)\b"
)
_PROSE = re.compile(r"[ ,]*[a-z]{2}")
_HEADING = re.compile(
    r"(?i)\s*(?:white|black|blancs|noirs|blancas|negras|wei(?:ss|ß)|schwarz|bianco|nero)\b.{0,70}"
    r"|[^a-z]*"
)
_NOT_A_MOVE = re.compile(r"(?i)resign|aband|rinde|drawn?\b|any\w*\b|wins|white|black|1-0|0-1|1/2")


class Setting(IntEnum):
    QUOTED = 0  # inside a sentence
    SENTENCE = 1  # it starts one
    PARAGRAPH = 2  # it starts a line, and runs on
    TABLE = 3  # each line is one move number


@dataclass(eq=False, slots=True)
class Printed:
    """One side's move. `second` is for the side whose move comes second under a number."""

    text: str
    start: int  # in the cleaned text, as is `end`
    end: int
    line: int  # from 0
    number: int | None
    second: bool
    label: int | None  # where its number starts, if that is printed just before it
    column: int  # where that number, or else the move, ends or starts in its line
    is_legible: bool = True
    setting: Setting = Setting.QUOTED
    run: int = 0
    is_beside: bool = False  # in a table whose order on the page is not that of reading
    is_in_sentence: bool = False  # its line goes on from unfinished prose
    alone: bool = False  # under its number, with nothing to show which side's it is

    @property
    def ply(self) -> int | None:
        return None if self.number is None else 2 * (self.number - 1) + self.second


class Scanner:
    def __init__(self, pages: Pages, grammars: tuple[Grammar, ...]) -> None:
        self._pages, self._grammars = pages, grammars
        # A move or a sentence goes on over the turn of a page.
        ends = (" " if number in pages.turns else "\n" for number in range(len(pages.lines)))
        self.text = "".join(map(str.__add__, pages.lines, ends))
        self.starts = [0, *accumulate(len(line) + 1 for line in pages.lines)]
        self._parsed: dict[int, list[int]] = {}
        self._numbers_in_brackets = False  # and so "PxP (4)" names no rank

    def line_at(self, at: int) -> int:
        return bisect(self.starts, at) - 1

    def before_on_its_line(self, move: Printed) -> str:
        at = move.start if move.label is None else move.label
        return self.text[max(at - 1000, self.starts[self.line_at(at)]) : at]

    def runs(self) -> list[list[Printed]]:
        runs: list[list[Printed]] = []
        at = 0
        while found := _START.search(self.text, at):
            at = found.end() - (found[0] in ("(", "{") and bool(found[0]))
            self._parsed.clear()
            run, end = self._run(at)
            if run:
                for part in self._judged(run, at, end, runs[-1] if runs else []):
                    for move in part:
                        move.run = len(runs)
                    runs.append(part)
                at = end
            elif self.text[at : at + 1] in "({" and (aside := _ASIDE.match(self.text, at)):
                at = aside.end()
            else:
                at += 1
        return runs

    def _ends(self, at: int) -> list[int]:
        """Where a move that starts here could end."""
        if at not in self._parsed:
            ends = {end for grammar in self._grammars for end, _ in grammar.parses(self.text, at)}
            self._parsed[at] = sorted(ends)
        return self._parsed[at]

    def _past(self, pattern: re.Pattern[str], at: int) -> int:
        return found.end() if (found := pattern.match(self.text, at)) else at

    def _is_score(self, at: int) -> bool:
        """Whether a move, with or without its number, comes next."""
        at = self._past(_BETWEEN, at)
        if self._ends(at) or _NO_MOVE.match(self.text, at):
            return True
        number = NUMBER.match(self.text, at)
        return number is not None and bool(
            self._ends(after := self._past(_BETWEEN, number.end()))
            or _NO_MOVE.match(self.text, after)
            or _NOT_A_MOVE.match(self.text, after)
        )

    def _end_of_move(self, at: int) -> int | None:
        """In "Q x B P x Q", the pawn must go with what follows."""
        ends, text = self._ends(at), self.text
        if self._numbers_in_brackets:
            ends = [end for end in ends if not _RANK_APART.search(text, at, end)]
        for end in ends[:-1]:
            if text.startswith("  ", end) and self._is_score(end):
                return end
        if not ends or _GAP.match(text, ends[-1]) or _STOP.match(text, ends[-1]):
            return ends[-1] if ends and not _GOES_ON.match(text, ends[-1], ends[-1] + 1) else None
        whole = [end for end in reversed(ends) if not _GOES_ON.match(text, end)]
        for end in whole:
            if self._is_score(end) and (
                end == ends[-1] or max(self._ends(self._past(_BETWEEN, end)), default=0) > ends[-1]
            ):
                return end
        return whole[0] if whole else None

    def _damaged(self, at: int, number: int, second: bool, *, is_sure: bool) -> int | None:
        """The end of what was meant as a move, though no grammar takes it whole."""
        cell = _CELL.match(self.text, at, at + 2 * LONGEST_MOVE)
        if not cell or _NOT_A_MOVE.match(cell[0]):
            return None
        cuts = [*(at + space.start() for space in re.finditer(r"\s+", cell[0])), cell.end()][:14]
        wanted = {str(number + 1), str(number)}
        labels = [
            cut
            for cut in cuts
            if (label := NUMBER.match(self.text, self._past(_BETWEEN, cut)))
            and (label["number"] or label["bracketed"]) in wanted
            and self._is_score(cut)
        ]
        bounds = [
            cut
            for cut in cuts
            if cut == cell.end()
            or self.text[cut] == "\n"
            or cut in labels
            or (not second and self._is_score(cut))
        ]
        for cut in sorted(
            bounds, key=lambda cut: (cut not in labels[:1] and cut != cell.end(), -cut)
        ):
            text = re.sub(r"\[\w{1,3}\]", "", self.text[at:cut])
            if cut <= min(labels, default=cut) and any(
                mended(text, grammar) for grammar in self._grammars
            ):
                return cut
        # Beyond mending, it still holds a move's place if the score goes on after it.
        if self.text.startswith("  ", cell.end()) and not labels:
            bounds = [cell.end()]
        for cut in bounds if is_sure else ():
            text = self.text[at:cut]
            if (
                len(text) <= 24
                and self._is_score(cut)
                and not re.search(r"[a-z]{4}", text.replace("takes", ""))
                and re.search(r"[A-Z\d]", text)
            ):
                return cut
        return None

    def _run(self, at: int) -> tuple[list[Printed], int]:
        text, run, end = self.text, list[Printed](), at
        number: int | None = None
        filled, label, column = 0, None, 0  # moves and dots under the number
        opens_line = not text[max(at - 1000, self.starts[self.line_at(at)]) : at].strip()
        while True:
            # After dots, the second column may repeat the number.
            if (
                (found := NUMBER.match(text, at))
                and (label is None or (filled == 1 and found[0].strip("(.) ") == str(number)))
                and not self._ends(at)
            ):
                self._numbers_in_brackets = bool(found["bracketed"])
                value = int((found["number"] or found["bracketed"]).translate(_DIGITS))
                is_apart = text[at - 2 : at] == "  " or "\n" in text[end:at] or not run
                repeats = (
                    value == number
                    and filled == 1
                    and not (found["dots"] and "\n" not in text[end:at] and run and run[-1].second)
                )
                if not (repeats or is_apart or number is None or value == number + 1):
                    break
                # A misprinted number in the second column is still the second column's.
                beside = (
                    filled == 1
                    and is_apart
                    and run
                    and "\n" not in text[end:at]
                    and number is not None
                    and abs(value - number) > 1
                    and not self._has_two(found.end())
                )
                has_dots = found["dots"] or found["dots2"] or self._follows_dots(at)
                filled = 1 if repeats or beside or has_dots else 0
                number = number if beside else value
                label, column, at = (
                    at,
                    found.end("number" if found["number"] else "bracketed")
                    - self.starts[self.line_at(at)],
                    found.end(),
                )
            elif number and filled == 2 and label is None and (smudge := self._smudge(end, at)):
                number, filled, label, at = number + 1, 0, at, smudge
            elif dots := _NO_MOVE.match(text, at):
                filled, at = (
                    (1 if label is not None or number is None or filled >= 2 else filled + 1),
                    dots.end(),
                )
                if label is None and filled == 1:
                    filled, number = 1, None if number is None else number + 1
            elif run and label is None and (aside := _ASIDE.match(text, at)):
                at = aside.end()
            else:
                stop, is_legible = self._end_of_move(at), True
                expected = number is not None and (
                    label is not None
                    or (filled == 1 and ("\n" not in text[end:at] or self._runs_on(run)))
                )
                if (
                    expected
                    and (run or opens_line)
                    and (stop is None or not self._is_clean_end(stop))
                ):
                    assert number is not None
                    if damaged := self._damaged(
                        at, number, filled == 1, is_sure=len(run) > 1 and stop is None
                    ):
                        stop, is_legible = (
                            (damaged, False) if damaged > (stop or 0) else (stop, True)
                        )
                if stop is None:
                    break
                if filled >= 2:
                    filled, number = 0, None if number is None else number + 1
                line = self.line_at(at)
                column = column if label is not None else at - self.starts[line]
                line += (1 if filled else -1) * (line in self._pages.fractions)
                run.append(
                    Printed(
                        " ".join(text[at:stop].split()),
                        at,
                        stop,
                        line,
                        number,
                        filled == 1,
                        label,
                        column,
                        is_legible,
                    )
                )
                filled, label, at, end = filled + 1, None, stop, stop
            at = self._past(_BETWEEN, at)
        return run, end

    def _smudge(self, end: int, at: int) -> int | None:
        """The end of a misread number, such as "G." for 6, that starts the next row."""
        found = "\n" in self.text[end:at] and not self._ends(at) and _SMUDGE.match(self.text, at)
        return found.end() if found and self._ends(found.end()) else None

    def _runs_on(self, run: list[Printed]) -> bool:
        """Whether its last move has not started a line, as it would in a table."""
        return len(run) > 2 and not self._opens_line(run[-1])

    def _follows_dots(self, at: int) -> bool:
        """Whether dots hold the first column of its line."""
        start = self.starts[self.line_at(at)]
        return at - start < 100 and bool(_ONLY_DOTS.fullmatch(self.text, start, at))

    def _has_two(self, at: int) -> bool:
        end = self._end_of_move(self._past(_BETWEEN, at))
        return (
            end is not None
            and "\n" not in self.text[end : self._past(_BETWEEN, end)]
            and self._is_score(end)
        )

    def _is_clean_end(self, at: int) -> bool:
        """Or else the rest of the move may have been misread."""
        after = self._past(_BETWEEN, at)
        return bool(
            _GAP.match(self.text, at)
            or self.text[at] in ",;"
            or _ASIDE.match(self.text, after)
            or self._is_score(at)
        )

    def _judged(
        self, run: list[Printed], start: int, end: int, before: list[Printed]
    ) -> list[list[Printed]]:
        """The run with its setting; in two parts if a note goes straight on from the score."""
        text, cut = self.text, len(run)
        is_opinion = bool(_OPINION.match(text, end))
        if is_opinion or (_PROSE.match(text, end) and not _CLOSES.match(text, end)):
            opening = [n for n, move in enumerate(run) if self._opens_line(move)]
            numbered = [n for n, move in enumerate(run) if move.label is not None]
            if len(run) <= 6 and (is_opinion or run[0].number != 1) and len(opening) <= 1:
                cut = 0
            elif opening and opening[-1] and len(run) - opening[-1] <= 4:
                cut = cut if self._is_more_score(run, opening, is_opinion) else opening[-1]
            elif is_opinion:
                cut = max(numbered[-1:] or [0])
        score, note = run[:cut], run[cut:]
        self._number_backwards(score)
        if len(score) > 1 and self._is_in_second_column(*score[:2]):
            score[0].second = True
        setting = self._setting(score, start, before) if score else Setting.QUOTED
        above = self._pages.lines[self.line_at(start) - 1][-40:]
        for place, move in enumerate(score):
            move.setting = setting
            move.is_in_sentence = place < 2 and bool(_UNFINISHED.search(above))
            move.alone = not any(it.second for it in score[max(0, place - 1) : place + 2])
        return [part for part in (score, note) if part]

    def _is_more_score(self, run: list[Printed], opening: list[int], is_opinion: bool) -> bool:
        """Whether a last line that ends in prose is set like the lines of the score above it."""
        row, above = (self._pages.lines[run[opening[n]].line] for n in (-1, -2 % len(opening)))
        if "  " in row.strip() and "  " in above.strip():
            return True
        last = run[opening[-1] - 1]
        is_wrapped = self.text[last.end : last.end + 2] in (",\n", ";\n")
        is_aligned = row[0] == " " and run[opening[-1]].column == run[opening[0]].column
        return not is_opinion and (is_wrapped or is_aligned)

    def _is_in_second_column(self, move: Printed, following: Printed) -> bool:
        return (
            not following.second
            and following.line > move.line
            and following.number == (move.number or 0) + 1
            and move.column > following.column + _COLUMN
            and self._opens_line(move)
        )

    def _opens_line(self, move: Printed) -> bool:
        return not self.before_on_its_line(move).strip(" .")

    def _number_backwards(self, run: list[Printed]) -> None:
        """The moves before the first number, as after the turn of a page."""
        first = next((n for n, move in enumerate(run) if move.number is not None), 0)
        for back, move in enumerate(reversed(run[:first]), 1):
            ply = (run[first].ply or 0) - back
            if ply >= 0:
                move.number, move.second = ply // 2 + 1, bool(ply % 2)

    def _setting(self, run: list[Printed], start: int, before: list[Printed]) -> Setting:
        lines, line = self._pages.lines, self.line_at(start)
        ahead = self.text[max(start - 1000, self.starts[line]) : start]
        follows_score = (
            bool(before) and before[-1].setting == Setting.TABLE and line - before[-1].line <= 2
        )
        if line in self._pages.fractions or (follows_score and ahead.endswith("  ")):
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
            for _, moves in groupby(run, lambda move: self.line_at(move.start))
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
        rest = _ASIDE.sub("", self.text[run[-1].end : run[-1].end + 1000].partition("\n")[0])
        is_whole = (
            not re.search("[a-z]{2}", rest)
            or _CLOSES.match(rest)
            or _GAP.match(rest)
            or _NOT_A_MOVE.search(rest[:24])
        )
        return Setting.TABLE if not runs_on and (is_whole or len(rows) > 1) else Setting.PARAGRAPH
