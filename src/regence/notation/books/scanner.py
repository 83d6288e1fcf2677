"""Finds every printed move in a text, with its number.

It knows no chess. A run is an unbroken series of moves and their numbers.
"""

import re

from regence.notation.books.printed import ASIDE, GAP, NOT_A_MOVE, Galley, Printed
from regence.notation.books.score_classifier import judged
from regence.notation.grammars.combined import LONGEST_MOVE, Grammar, mended

_NUMBER = re.compile(
    r"\((?P<bracketed>\d{1,3})\)(?P<dots2> ?\.{2,})?"
    r"|(?P<number>\d{1,3}|(?<!\S)(?![OS])[\dlIOS]{1,3}(?=\. ))"
    r"(?:(?P<dots> ?\. ?\.[. ]*\.|\.\.)|[.),]|"
    r"(?=\s|[A-Z♔-♟]))"
)
_DIGITS = str.maketrans("lIOS", "1105")
_START = re.compile(r"(?m)^[ \t]*(?=\S)|(?<![\w.'’/-])(?=\(?\d)|[({]")
_BETWEEN = re.compile(r"(?:[ \t,;]|\.(?!\.| \.))*(?:\n(?![ \t]*\n)[ \t]*)?")
_NO_MOVE = re.compile(r"(?:\. ?){2,}|[-–—_]{2,}(?!\w)|[–—](?=\s)")
_ONLY_DOTS = re.compile(r" *(?:\. ?){2,} {2,}")
_RANK_APART = re.compile(r"\s\(\d\)\.?$")
_SMUDGE = re.compile(r"[\dGTSBZOlIgsbt!|]{1,2}[.)] +")
_STOP = re.compile(r"[,;]|\[\w{1,3}\]")
_GOES_ON = re.compile(r"\s*(?:[-–—x×](?!\w{3}|[-–—.])|(?:to|takes)\b)")
_ROW = re.compile(r" *(\d{1,3})\.? ")
_CELL = re.compile(r"[^\s,;]+(?:(?: |\n *)[^\s,;]+)*")


class Scanner:
    def __init__(self, galley: Galley, grammars: tuple[Grammar, ...]) -> None:
        self._galley, self._text, self._grammars = galley, galley.text, grammars
        self._parsed: dict[int, list[int]] = {}
        self._numbers_in_brackets = False  # and so "PxP (4)" names no rank

    def runs(self) -> list[list[Printed]]:
        runs: list[list[Printed]] = []
        at = 0
        while found := _START.search(self._text, at):
            at = found.end() - (found[0] in ("(", "{") and bool(found[0]))
            self._parsed.clear()
            run, end = self._run(at)
            if run:
                for part in judged(self._galley, run, at, end, runs[-1] if runs else []):
                    for move in part:
                        move.run = len(runs)
                    runs.append(part)
                at = end
            elif self._text[at : at + 1] in "({" and (aside := ASIDE.match(self._text, at)):
                at = aside.end()
            else:
                at += 1
        return runs

    def _line_start(self, at: int) -> int:
        return self._galley.starts[self._galley.line_at(at)]

    def _ends(self, at: int) -> list[int]:
        """Where a move that starts here could end."""
        if at not in self._parsed:
            ends = {end for grammar in self._grammars for end, _ in grammar.parses(self._text, at)}
            self._parsed[at] = sorted(ends)
        return self._parsed[at]

    def _past(self, pattern: re.Pattern[str], at: int) -> int:
        return found.end() if (found := pattern.match(self._text, at)) else at

    def _is_score(self, at: int) -> bool:
        """Whether a move, with or without its number, comes next."""
        at = self._past(_BETWEEN, at)
        if self._ends(at) or _NO_MOVE.match(self._text, at):
            return True
        number = _NUMBER.match(self._text, at)
        return number is not None and bool(
            self._ends(after := self._past(_BETWEEN, number.end()))
            or _NO_MOVE.match(self._text, after)
            or NOT_A_MOVE.match(self._text, after)
        )

    def _end_of_move(self, at: int) -> int | None:
        """In "Q x B P x Q", the pawn must go with what follows."""
        ends, text = self._ends(at), self._text
        if self._numbers_in_brackets:
            ends = [end for end in ends if not _RANK_APART.search(text, at, end)]
        for end in ends[:-1]:
            if (text.startswith("  ", end) or self._ends_a_row(end)) and self._is_score(end):
                return end
        if not ends or GAP.match(text, ends[-1]) or _STOP.match(text, ends[-1]):
            return ends[-1] if ends and not _GOES_ON.match(text, ends[-1], ends[-1] + 1) else None
        whole = [end for end in reversed(ends) if not _GOES_ON.match(text, end)]
        for end in whole:
            if self._is_score(end) and (
                end == ends[-1] or max(self._ends(self._past(_BETWEEN, end)), default=0) > ends[-1]
            ):
                return end
        return whole[0] if whole else None

    def _ends_a_row(self, at: int) -> bool:
        """Whether the next line starts with the next row's number, which is then not a rank."""
        if not self._text.startswith("\n", at):
            return False
        this, following = (_ROW.match(self._text, it) for it in (self._line_start(at), at + 1))
        return bool(this and following and int(following[1]) == int(this[1]) + 1)

    def _damaged(self, at: int, number: int, second: bool, *, is_sure: bool) -> int | None:
        """The end of what was meant as a move, though no grammar takes it whole."""
        cell = _CELL.match(self._text, at, at + 2 * LONGEST_MOVE)
        if not cell or NOT_A_MOVE.match(cell[0]):
            return None
        cuts = [*(at + space.start() for space in re.finditer(r"\s+", cell[0])), cell.end()][:14]
        wanted = {str(number + 1), str(number)}
        labels = [
            cut
            for cut in cuts
            if (label := _NUMBER.match(self._text, self._past(_BETWEEN, cut)))
            and (label["number"] or label["bracketed"]) in wanted
            and self._is_score(cut)
        ]
        bounds = [
            cut
            for cut in cuts
            if cut == cell.end()
            or self._text[cut] == "\n"
            or cut in labels
            or (not second and self._is_score(cut))
        ]
        for cut in sorted(
            bounds, key=lambda cut: (cut not in labels[:1] and cut != cell.end(), -cut)
        ):
            text = re.sub(r"\[\w{1,3}\]", "", self._text[at:cut])
            if cut <= min(labels, default=cut) and any(
                mended(text, grammar) for grammar in self._grammars
            ):
                return cut
        # Beyond mending, it still holds a move's place if the score goes on after it.
        if self._text.startswith("  ", cell.end()) and not labels:
            bounds = [cell.end()]
        for cut in bounds if is_sure else ():
            text = self._text[at:cut]
            if (
                len(text) <= 24
                and self._is_score(cut)
                and not re.search(r"[a-z]{4}", text.replace("takes", ""))
                and re.search(r"[A-Z\d]", text)
            ):
                return cut
        return None

    def _run(self, at: int) -> tuple[list[Printed], int]:
        text, run, end = self._text, list[Printed](), at
        number: int | None = None
        filled, label, column = 0, None, 0  # moves and dots under the number
        opens_line = not text[max(at - 1000, self._line_start(at)) : at].strip()
        while True:
            # After dots, the second column may repeat the number.
            if (
                (found := _NUMBER.match(text, at))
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
                is_next = number is None or value == number + 1
                if not (repeats or is_apart or is_next or self._continues_a_column(at, value)):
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
                    found.end("number" if found["number"] else "bracketed") - self._line_start(at),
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
            elif run and label is None and (aside := ASIDE.match(text, at)):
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
                line = self._galley.line_at(at)
                column = column if label is not None else at - self._galley.starts[line]
                line += (1 if filled else -1) * (line in self._galley.pages.fractions)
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

    def _continues_a_column(self, at: int, value: int) -> bool:
        """Whether the number before it stands above it, where a long move has filled the gap."""
        line = self._galley.line_at(at)
        column = at - self._galley.starts[line]
        above = self._galley.pages.lines[line - 1][max(0, column - 4) : column + 6] if line else ""
        return bool(re.search(rf"  {value - 1}\b", above))

    def _smudge(self, end: int, at: int) -> int | None:
        """The end of a misread number, such as "G." for 6, that starts the next row."""
        found = "\n" in self._text[end:at] and not self._ends(at) and _SMUDGE.match(self._text, at)
        return found.end() if found and self._ends(found.end()) else None

    def _runs_on(self, run: list[Printed]) -> bool:
        """Whether its last move has not started a line, as it would in a table."""
        return len(run) > 2 and not self._galley.opens_line(run[-1])

    def _follows_dots(self, at: int) -> bool:
        """Whether dots hold the first column of its line."""
        start = self._line_start(at)
        return at - start < 100 and bool(_ONLY_DOTS.fullmatch(self._text, start, at))

    def _has_two(self, at: int) -> bool:
        end = self._end_of_move(self._past(_BETWEEN, at))
        return (
            end is not None
            and "\n" not in self._text[end : self._past(_BETWEEN, end)]
            and self._is_score(end)
        )

    def _is_clean_end(self, at: int) -> bool:
        """Or else the rest of the move may have been misread."""
        after = self._past(_BETWEEN, at)
        return bool(
            GAP.match(self._text, at)
            or self._text[at] in ",;"
            or ASIDE.match(self._text, after)
            or self._is_score(at)
        )
