"""Finds every printed move in a text, with its number. It looks at the text and not at a board."""

import re
from dataclasses import dataclass, field

from regence.notation.books.book_text import ASIDE, CLOSING_WORD, COLUMN_GAP, BookText, PrintedMove
from regence.notation.books.placement import classify_run
from regence.notation.grammars.combined import LONGEST_MOVE, Grammar, ocr_repairs

_NUMBER = re.compile(
    r"\((?P<bracketed>\d{1,3})\)(?P<dots2> ?\.{2,})?"
    r"|(?P<number>\d{1,3}|(?<!\S)(?![OS])[\dlIOS]{1,3}(?=\. ))"
    r"(?:(?P<dots> ?\. ?\.[. ]*\.|\.\.)|[.),]|"
    r"(?=\s|[A-Z♔-♟]))"
)
_OCR_DIGITS = str.maketrans("lIOS", "1105")
_POSSIBLE_START = re.compile(r"(?m)^[ \t]*(?=\S)|(?<![\w.'’/-])(?=\(?\d)|[({]")
_SEPARATOR = re.compile(r"(?:[ \t,;]|\.(?!\.| \.))*(?:\n(?![ \t]*\n)[ \t]*)?")
# Dots or dashes hold the place of a move that is printed elsewhere.
_PLACEHOLDER = re.compile(r"(?:\. ?){2,}|[-–—_]{2,}(?!\w)|[–—](?=\s)")
_DOTS_IN_FIRST_COLUMN = re.compile(r" *(?:\. ?){2,} {2,}")
_BRACKETED_DIGIT = re.compile(r"\s\(\d\)\.?$")
_MISREAD_NUMBER = re.compile(r"[\dGTSBZOlIgsbt!|]{1,2}[.)] +")
_MOVE_TERMINATOR = re.compile(r"[,;]|\[\w{1,3}\]")
_MOVE_CONTINUES = re.compile(r"\s*(?:[-–—x×](?!\w{3}|[-–—.])|(?:to|takes)\b)")
_ROW_NUMBER = re.compile(r" *(\d{1,3})\.? ")
_CELL = re.compile(r"[^\s,;]+(?:(?: |\n *)[^\s,;]+)*")
_FOOTNOTE_MARK = re.compile(r"\[\w{1,3}\]")

_MAX_DAMAGED_WORDS = 14
_MAX_ILLEGIBLE_CHARS = 24


@dataclass(slots=True)
class _Run:
    """The state of the scanner within an unbroken series of moves and their numbers."""

    at: int  # Where the next token starts.
    end: int  # Where the last move ends.
    starts_line: bool
    moves: list[PrintedMove] = field(default_factory=list)
    number: int | None = None
    filled: int = 0  # The moves and placeholders so far under this number.
    number_start: int | None = None  # Where the number is, until a move has followed it.
    column: int = 0

    def next_number(self) -> None:
        if self.number is not None:
            self.number += 1


class Scanner:
    def __init__(self, book: BookText, grammars: tuple[Grammar, ...]) -> None:
        self._book = book
        self._text = book.text
        self._grammars = grammars
        self._cached_ends: dict[int, list[int]] = {}
        self._numbers_in_brackets = False  # If so, the digit in "PxP (4)" is not a rank.

    def scan(self) -> list[list[PrintedMove]]:
        """Every run of moves, in the order of the text."""
        runs: list[list[PrintedMove]] = []
        at = 0
        while found := _POSSIBLE_START.search(self._text, at):
            at = found.start() if found[0] in ("(", "{") else found.end()
            self._cached_ends.clear()
            run = self._scan_run(at)
            if run.moves:
                previous = runs[-1] if runs else []
                for part in classify_run(self._book, run.moves, at, run.end, previous):
                    for move in part:
                        move.run = len(runs)
                    runs.append(part)
                at = run.end
            elif self._text[at : at + 1] in "({" and (aside := ASIDE.match(self._text, at)):
                at = aside.end()
            else:
                at += 1
        return runs

    # The tokens of a run

    def _scan_run(self, start: int) -> _Run:
        run = _Run(start, start, starts_line=not self._book.line_before(start).strip())
        while self._scan_token(run):
            run.at = self._skip_separator(run.at)
        return run

    def _scan_token(self, run: _Run) -> bool:
        """Take a number, a placeholder, an aside or a move. Return False if the run ends here."""
        if number := self._match_number(run):
            return self._take_number(run, number)
        return (
            self._take_misread_number(run)
            or self._take_placeholder(run)
            or self._take_aside(run)
            or self._take_move(run)
        )

    def _match_number(self, run: _Run) -> re.Match[str] | None:
        found = _NUMBER.match(self._text, run.at)
        if not found:
            return None
        # Two numbers need a move between them, unless the second repeats the first after dots.
        is_repeat = run.filled == 1 and found[0].strip("(.) ") == str(run.number)
        if run.number_start is not None and not is_repeat:
            return None
        return None if self._move_ends(run.at) else found  # In ICCF's notation, digits are a move.

    def _take_number(self, run: _Run, found: re.Match[str]) -> bool:
        group = "number" if found["number"] else "bracketed"
        self._numbers_in_brackets = group == "bracketed"
        value = int(found[group].translate(_OCR_DIGITS))
        on_same_line = bool(run.moves) and not self._is_on_new_line(run)
        is_set_apart = not on_same_line or self._text[run.at - 2 : run.at] == "  "
        follows_second_move = on_same_line and run.moves[-1].is_second
        repeats = (
            value == run.number and run.filled == 1 and not (found["dots"] and follows_second_move)
        )
        is_next = run.number is None or value == run.number + 1
        if not (repeats or is_set_apart or is_next or self._continues_column(run.at, value)):
            return False
        is_misprint_in_second_column = (
            run.filled == 1
            and is_set_apart
            and on_same_line
            and run.number is not None
            and abs(value - run.number) > 1
            and not self._is_followed_by_pair(found.end())
        )
        has_dots = found["dots"] or found["dots2"] or self._follows_dots(run.at)
        run.filled = 1 if repeats or is_misprint_in_second_column or has_dots else 0
        if not is_misprint_in_second_column:
            run.number = value
        run.number_start = run.at
        run.column = found.end(group) - self._book.line_start_at(run.at)
        run.at = found.end()
        return True

    def _take_misread_number(self, run: _Run) -> bool:
        """Take a number that OCR has misread at the start of a row, such as "G." for 6."""
        expects_number = run.number and run.filled == 2 and run.number_start is None
        if not expects_number or not self._is_on_new_line(run) or self._move_ends(run.at):
            return False
        found = _MISREAD_NUMBER.match(self._text, run.at)
        if not found or not self._move_ends(found.end()):
            return False
        run.next_number()
        run.filled = 0
        run.number_start = run.at
        run.at = found.end()
        return True

    def _take_placeholder(self, run: _Run) -> bool:
        found = _PLACEHOLDER.match(self._text, run.at)
        if not found:
            return False
        run.at = found.end()
        if run.number_start is not None:
            run.filled = 1
        elif run.number is not None and run.filled == 1:
            run.filled = 2
        else:  # It stands for the first move under a number that is not printed.
            run.next_number()
            run.filled = 1
        return True

    def _take_aside(self, run: _Run) -> bool:
        if not run.moves or run.number_start is not None:
            return False
        found = ASIDE.match(self._text, run.at)
        if found:
            run.at = found.end()
        return found is not None

    def _take_move(self, run: _Run) -> bool:
        end = self._end_of_move(run.at)
        is_legible = True
        if self._expects_move(run) and (end is None or not self._is_clean_end(end)):
            damaged_end = self._end_of_damaged_move(
                run, may_be_illegible=len(run.moves) > 1 and end is None
            )
            if damaged_end and damaged_end > (end or 0):
                end = damaged_end
                is_legible = False
        if end is None:
            return False
        if run.filled >= 2:
            run.next_number()
            run.filled = 0
        line = self._book.line_at(run.at)
        if run.number_start is None:
            run.column = run.at - self._book.line_starts[line]
        if line in self._book.pages.fraction_lines:  # The move was printed above or below it.
            line += 1 if run.filled else -1
        run.moves.append(
            PrintedMove(
                text=" ".join(self._text[run.at : end].split()),
                start=run.at,
                end=end,
                line=line,
                number=run.number,
                is_second=run.filled == 1,
                number_start=run.number_start,
                column=run.column,
                is_legible=is_legible,
            )
        )
        run.filled += 1
        run.number_start = None
        run.at = run.end = end
        return True

    def _expects_move(self, run: _Run) -> bool:
        """Whether the layout says that a move comes next, even if it cannot be read."""
        if run.number is None or not (run.moves or run.starts_line):
            return False
        if run.number_start is not None:
            return True
        if run.filled != 1:
            return False
        if not self._is_on_new_line(run):
            return True
        # In a paragraph, unlike a table, the second move may be on the next line.
        return len(run.moves) > 2 and not self._book.starts_line(run.moves[-1])

    # Where a move ends

    def _move_ends(self, at: int) -> list[int]:
        """Each offset at which a move that starts here could end, in order."""
        if at not in self._cached_ends:
            ends = {
                end
                for grammar in self._grammars
                for end, _ in grammar.parse_prefixes(self._text, at)
            }
            self._cached_ends[at] = sorted(ends)
        return self._cached_ends[at]

    def _end_of_move(self, at: int) -> int | None:
        """Choose among the possible ends. In "Q x B P x Q", the pawn goes with what follows."""
        text = self._text
        ends = self._move_ends(at)
        if self._numbers_in_brackets:
            ends = [end for end in ends if not _BRACKETED_DIGIT.search(text, at, end)]
        if not ends:
            return None
        *shorter, longest = ends
        for end in shorter:
            ends_cell = text.startswith("  ", end) or self._ends_row(end)
            if ends_cell and self._score_continues(end):
                return end
        if COLUMN_GAP.match(text, longest) or _MOVE_TERMINATOR.match(text, longest):
            return None if _MOVE_CONTINUES.match(text, longest, longest + 1) else longest
        complete = [end for end in reversed(ends) if not _MOVE_CONTINUES.match(text, end)]
        for end in complete:
            if not self._score_continues(end):
                continue
            # A shorter move is taken only if the next move then covers the rest, and more.
            if (
                end == longest
                or max(self._move_ends(self._skip_separator(end)), default=0) > longest
            ):
                return end
        return complete[0] if complete else None

    def _end_of_damaged_move(self, run: _Run, *, may_be_illegible: bool) -> int | None:
        """The end of what was meant as a move, although no grammar reads all of it."""
        text = self._text
        cell = _CELL.match(text, run.at, run.at + 2 * LONGEST_MOVE)
        if not cell or CLOSING_WORD.match(cell[0]):
            return None
        spaces = [run.at + space.start() for space in re.finditer(r"\s+", cell[0])]
        word_ends = [*spaces, cell.end()][:_MAX_DAMAGED_WORDS]
        before_numbers = [end for end in word_ends if self._is_before_next_number(run, end)]
        ends = [
            end
            for end in word_ends
            if end == cell.end()
            or text[end] == "\n"
            or end in before_numbers
            or (run.filled != 1 and self._score_continues(end))
        ]
        # A move cannot run past the next number. The longest that OCR repairs can read is taken.
        limit = before_numbers[0] if before_numbers else cell.end()
        for end in reversed(ends):
            if end <= limit and self._is_repairable(text[run.at : end]):
                return end
        if not may_be_illegible:
            return None
        # A move that is beyond repair still holds its place, if the score goes on after it.
        if text.startswith("  ", cell.end()) and not before_numbers:
            ends = [cell.end()]
        for end in ends:
            if _could_be_illegible_move(text[run.at : end]) and self._score_continues(end):
                return end
        return None

    def _is_repairable(self, text: str) -> bool:
        text = _FOOTNOTE_MARK.sub("", text)
        return any(ocr_repairs(text, grammar) for grammar in self._grammars)

    def _is_clean_end(self, at: int) -> bool:
        """Whether a move ends here as moves do. If not, the rest of it may have been misread."""
        return bool(
            COLUMN_GAP.match(self._text, at)
            or self._text[at] in ",;"
            or ASIDE.match(self._text, self._skip_separator(at))
            or self._score_continues(at)
        )

    # Looking around

    def _skip_separator(self, at: int) -> int:
        found = _SEPARATOR.match(self._text, at)
        return found.end() if found else at

    def _is_on_new_line(self, run: _Run) -> bool:
        return "\n" in self._text[run.end : run.at]

    def _starts_move(self, at: int) -> bool:
        return bool(self._move_ends(at) or _PLACEHOLDER.match(self._text, at))

    def _score_continues(self, at: int) -> bool:
        """Whether a move comes next, with or without its number."""
        at = self._skip_separator(at)
        if self._starts_move(at):
            return True
        number = _NUMBER.match(self._text, at)
        if not number:
            return False
        at = self._skip_separator(number.end())
        return self._starts_move(at) or bool(CLOSING_WORD.match(self._text, at))

    def _is_before_next_number(self, run: _Run, at: int) -> bool:
        found = _NUMBER.match(self._text, self._skip_separator(at))
        if not found or run.number is None:
            return False
        is_expected = (found["number"] or found["bracketed"]) in (
            str(run.number),
            str(run.number + 1),
        )
        return is_expected and self._score_continues(at)

    def _is_followed_by_pair(self, at: int) -> bool:
        """Whether two moves follow on this line."""
        end = self._end_of_move(self._skip_separator(at))
        if end is None or "\n" in self._text[end : self._skip_separator(end)]:
            return False
        return self._score_continues(end)

    def _ends_row(self, at: int) -> bool:
        """Whether the next line starts with the next row's number, which is then not a rank."""
        if not self._text.startswith("\n", at):
            return False
        this_row = _ROW_NUMBER.match(self._text, self._book.line_start_at(at))
        next_row = _ROW_NUMBER.match(self._text, at + 1)
        return bool(this_row and next_row and int(next_row[1]) == int(this_row[1]) + 1)

    def _continues_column(self, at: int, number: int) -> bool:
        """Whether the previous number stands above this one. A long move may fill the gap."""
        line = self._book.line_at(at)
        if not line:
            return False
        column = at - self._book.line_starts[line]
        above = self._book.pages.lines[line - 1][max(0, column - 4) : column + 6]
        return bool(re.search(rf"  {number - 1}\b", above))

    def _follows_dots(self, at: int) -> bool:
        start = self._book.line_start_at(at)
        return at - start < 100 and bool(_DOTS_IN_FIRST_COLUMN.fullmatch(self._text, start, at))


def _could_be_illegible_move(text: str) -> bool:
    has_words = re.search(r"[a-z]{4}", text.replace("takes", ""))
    return len(text) <= _MAX_ILLEGIBLE_CHARS and not has_words and bool(re.search(r"[A-Z\d]", text))
