"""Follows each game's score through the notes, by the numbers and the setting of its moves."""

import re
from bisect import bisect, bisect_left
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby

from regence.board.piece import WHITE
from regence.notation.books.headings import is_supposed
from regence.notation.books.printed import Galley, Printed, Setting
from regence.notation.books.results import like_moves, resigns_out_of_turn, result_in

_LONGEST_NOTE = 400  # lines
_LONGEST_CLOSING = 3000  # characters
_MOST_RIVALS = 30
_LEAST_IN_PROSE = 8  # half-moves, for a game that starts inside a paragraph
_LEAST_ALONE = 4
_ONLY_PUNCTUATION = re.compile(r"[\s,;.]*")
_CLAUSE = re.compile(r"\d+\.[A-Z]\.\d+\.?$")
_GOES_ON = re.compile(r"\b(?:continu|finish|play|conclud|end|proceed|repli|follow)ed\b")
_IN_PROSE = "it stands in running text, and might belong to a note"
_FREE_MOVES = re.compile(r"(?i)pawn\s+and\s+(?:two|three)")
_IS_OVER = re.compile(
    r"(?i)[\s,;.\d()]*(?:and )?(?:(?:white|black) )?"
    r"(?:resign(?:s|ed)|w(?:ins|on)\.|1-0|0-1|1/2-1/2)"
)


@dataclass
class Score:
    """The moves of one game, and what was doubtful in finding them."""

    moves: list[Printed]
    doubts: list[tuple[Printed, str]] = field(default_factory=list)
    gap: Printed | None = None  # where the score goes on, after moves that are missing
    cut: str = ""  # why its last printed move seems not to be among the `moves`
    is_unused: bool = False  # lines of moves that were not followed as a game


class Follower:
    def __init__(self, moves: list[Printed], galley: Galley, headings: list[int]) -> None:
        """`headings` are the lines that start a new game or chapter."""
        self._moves, self._text, self._headings = moves, galley.text, headings
        self._galley = galley
        self._move_starts = {move.start for move in moves}
        self._table_starts = sorted(
            move.line for move in moves if move.ply == 0 and move.setting == Setting.TABLE
        )
        self._taken: set[Printed] = set()
        self._numbered: dict[int | None, list[int]] = defaultdict(list)
        self._before: list[Printed | None] = []  # for each, the last move that is not quoted
        last = None
        for place, move in enumerate(moves):
            self._numbered[move.number].append(place)
            self._before.append(last)
            last = move if move.setting >= Setting.PARAGRAPH else last

    def scores(self) -> list[Score]:
        """In the order of the book. Tables of moves inside a game's notes are not among them."""
        found = list(self._beginning_with(Setting.PARAGRAPH, []))
        weak = [
            score
            for score in self._beginning_with(Setting.QUOTED, found)
            if score.moves[0].number == 1
        ]
        found += [score for score in weak if len(score.moves) >= _LEAST_IN_PROSE]
        # Under a heading that has no other score, even a short one in prose is the game.
        for others in (sorted(weak, key=lambda score: -len(score.moves)), self._unnumbered()):
            sections = {self._section(score.moves[0]) for score in found}
            for score in others:
                section = self._section(score.moves[0])
                if section not in sections and (len(score.moves) >= _LEAST_ALONE or not found):
                    sections.add(section)
                    found.append(score)
        found = [score for score in found if any(map(self._is_surely_a_move, score.moves))]
        return sorted(found, key=lambda score: (score.moves[0].line, score.moves[0].start))

    def _is_surely_a_move(self, move: Printed) -> bool:
        """Numbered prose, such as "1. Time." or the clause "1.F.3.", can pass for one."""
        is_clause = move.label is not None and _CLAUSE.match(self._text, move.label, move.end)
        return move.is_legible and not is_clause

    def _beginning_with(self, least: Setting, earlier: list[Score]) -> Iterator[Score]:
        inside: set[int] = set()
        for score in earlier:
            inside.update(range(score.moves[0].line, score.moves[-1].line + 1))
        for place, move in enumerate(self._moves):
            if move.setting < least or move.number is None or move in self._taken:
                continue
            if (
                move.line in inside
                and not move.is_beside
                and not (move.ply == 0 and least > Setting.QUOTED)
            ):
                continue
            if least == Setting.QUOTED and move.number != 1:
                continue
            score = self._followed(place)
            inside.update(range(move.line + 1, score.moves[-1].line))
            yield score

    def _section(self, move: Printed) -> int:
        return bisect(self._headings, move.line)

    def _unnumbered(self) -> Iterator[Score]:
        bare = (it for it in self._moves if it.number is None and it.setting > Setting.QUOTED)
        for _, group in groupby(bare, self._section):
            moves = [move for move in group if move not in self._taken]
            if len(moves) >= 2:
                score = Score(
                    [
                        replace(it, number=n // 2 + 1, second=n % 2 == 1)
                        for n, it in enumerate(moves)
                    ]
                )
                self._check_end(score, moves[-1], len(moves))
                yield score

    def _followed(self, place: int) -> Score:
        score = Score([self._moves[place]])
        ply = score.moves[0].ply or 0
        while True:
            self._taken.add(score.moves[-1])
            ply += 1
            following = self._next(score, place, ply)
            if following is None and (lost := self._free_move(score, place, ply)):
                score.moves.append(lost)
                continue
            if following is None:
                self._check_end(score, self._moves[place], ply)
                return score
            place = following
            score.moves.append(self._moves[place])

    def _free_move(self, score: Score, place: int, ply: int) -> Printed | None:
        """At pawn and two moves, or three, the giver has no move under the first numbers."""
        last, after = self._moves[place], self._moves[place + 1 : place + 2]
        if ply not in (1, 3) or score.moves[-1] is not last or not after or after[0].ply != ply + 1:
            return None
        if not _FREE_MOVES.search(self._text, max(0, last.start - 1000), last.start):
            return None
        score.gap = None
        return replace(last, text="passes", start=last.end, second=True, label=None)

    def _is_for(self, move: Printed, ply: int) -> bool:
        return move.ply == ply or (move.alone and move.ply == ply - 1 and ply % 2 == 1)

    def _next(self, score: Score, place: int, ply: int) -> int | None:
        moves, last = self._moves, self._moves[place]
        after = (
            moves[place + 1]
            if place + 1 < len(moves) and moves[place + 1] not in self._taken
            else None
        )
        is_unbroken = after is not None and (after.run == last.run or self._adjoins(last, after))
        if (
            after
            and is_unbroken
            and self._is_for(after, ply)
            and (after.run == last.run or after.setting > Setting.QUOTED)
        ):
            return place + 1
        if _IS_OVER.match(self._text, last.end):
            return None
        if (
            after
            and is_unbroken
            and after.second == ply % 2
            and after.ply not in (0, ply)
            and self._resumes(place + 1, ply)
        ):
            if after.label is not None and not after.second:
                score.doubts.append(
                    (
                        after,
                        f"its number is printed as {after.number}, and is read as {ply // 2 + 1}",
                    )
                )
            return place + 1
        found = self._after_a_note(score, place, ply)
        if (
            found is None
            and after
            and ply % 2
            and after.number is None
            and after.setting == Setting.TABLE
            and after.line - last.line <= _LONGEST_NOTE // 10
            and score.moves[0].setting < Setting.TABLE
        ):
            return place + 1
        if found is None and after and after.ply == ply and after.line < self._limit(last):
            words = self._text[last.end : min(after.start, last.end + _LONGEST_NOTE)]
            is_told = after.start - last.end < _LONGEST_NOTE and not is_supposed(words)
            if is_told and _GOES_ON.search(words[-80:]):
                score.doubts.append((after, _IN_PROSE))
                return place + 1
            if is_told and result_in(" ".join(words.split()), WHITE) is None:
                doubt = f"the game is taken to end here, but may go on at line {{{after.line}}}"
                score.doubts.append((last, doubt))
                return None
        if found is None:
            score.gap = next(
                (
                    move
                    for move in moves[place + 1 : place + 4]
                    if move.setting >= max(Setting.PARAGRAPH, last.setting)
                    and move not in self._taken
                    and 0 < (move.ply or 0) - ply <= 4
                    and move.line < self._limit(last)
                    and move.line - last.line <= 6
                ),
                None,
            )
            if not score.gap and (sequel := self._sequel(place, ply)):
                doubt = f"the game is taken to end here, but may go on at line {{{sequel.line}}}"
                score.doubts.append((last, doubt))
        return found

    def _check_end(self, score: Score, last: Printed, ply: int) -> None:
        """Notes what follows the score, if it seems to be a move that could not be read."""
        if score.gap or any(move is last and "may go on" in why for move, why in score.doubts):
            return
        if resigns_out_of_turn(self._text[last.end : last.end + _LONGEST_NOTE], ply):
            score.cut = "a move is missing between it and the resignation"
        elif cell := self._unread(score, last, ply):
            score.cut = f"the game ends here, since {cell!r} is not a move"
        elif sequel := self._paragraph_for(last, ply):
            doubt = f"the game is taken to end here, but may go on at line {{{sequel.line}}}"
            score.doubts.append((last, doubt))

    def _paragraph_for(self, last: Printed, ply: int) -> Printed | None:
        """Moves that start a paragraph with the next number, though they were taken for a note."""
        if _IS_OVER.match(self._text, last.end):
            return None
        places = self._numbered[ply // 2 + 1]
        start = bisect(places, last.line, key=lambda at: self._moves[at].line)
        limit = min(self._limit(last), last.line + _LONGEST_NOTE // 10)
        for at in places[start : start + _MOST_RIVALS]:
            move, *others = self._moves[at : at + 2]
            is_run = bool(others) and others[0].run == move.run
            is_first = self._galley.opens_line(move) and not self._galley.pages.lines[move.line - 1]
            if last.line < move.line < limit and move.ply == ply and is_run and is_first:
                return None if move in self._taken else move
        return None

    def _unread(self, score: Score, last: Printed, ply: int) -> str:
        line = min(self._limit(last), last.line + _LONGEST_NOTE // 10, len(self._galley.starts) - 1)
        end = min(self._galley.starts[line], last.end + _LONGEST_CLOSING)
        end = last.end if _IS_OVER.match(self._text, last.end) else end
        first = min([last.end, *(move.start for move in score.moves if move.is_beside)])
        for start, cell in like_moves(self._text, first, last.end, end, ply):
            # A move that was found there starts a note, or is in another column.
            if start not in self._move_starts:
                return cell
        return ""

    def _sequel(self, place: int, ply: int) -> Printed | None:
        """A move that is set like the score, and has one of the next numbers."""
        last = self._moves[place]
        limit = min(self._limit(last), last.line + _LONGEST_NOTE // 10)
        ahead = self._moves[place + 1 : place + _LONGEST_NOTE]
        for at, move in enumerate(ahead):
            if move.line >= limit:
                break
            is_long = any(later.run == move.run for later in ahead[at + _LEAST_IN_PROSE :][:1])
            is_alike = move.setting >= max(Setting.PARAGRAPH, last.setting)
            if (is_alike or (is_long and last.setting < Setting.TABLE)) and move not in self._taken:
                return move if -1 <= (move.ply or 0) - ply <= 4 and move.ply else None
        return None

    def _adjoins(self, last: Printed, after: Printed) -> bool:
        if after.setting == last.setting == Setting.TABLE and 0 <= after.line - last.line <= 2:
            return True
        if after.is_beside and last.is_beside and after.ply == (last.ply or 0) + 1:
            return True
        return bool(
            _ONLY_PUNCTUATION.fullmatch(
                self._text, last.end, after.start if after.label is None else after.label
            )
        )

    def _resumes(self, place: int, ply: int) -> bool:
        """Whether the right numbers come back after a wrong one, or the table ends with it."""
        ahead = self._moves[place : place + 4]
        if any(move.ply == ply + n for n, move in enumerate(ahead)):
            return True
        same = [move for move in ahead if move.run == ahead[0].run]
        return (
            len(same) <= 2
            and ahead[0].run == self._moves[place - 1].run
            and not 0 < (ahead[0].ply or 0) - ply <= 4
        )

    def _limit(self, last: Printed) -> int:
        later = self._headings[bisect(self._headings, last.line) :][:1]
        # A game that is set in four columns does not go on beyond the start of another table.
        if last.is_beside:
            later += self._table_starts[bisect(self._table_starts, last.line) :][:1]
        return min([last.line + _LONGEST_NOTE, *later])

    def _after_a_note(self, score: Score, place: int, ply: int) -> int | None:
        first, last, limit = score.moves[0], score.moves[-1], self._limit(score.moves[-1])
        places = self._numbered[ply // 2 + 1]
        least = (
            Setting.TABLE if first.setting == last.setting == Setting.TABLE else Setting.SENTENCE
        )
        rivals = []
        for at in places[bisect_left(places, place + 1) :][:_MOST_RIVALS]:
            move, before = self._moves[at], self._before[at]
            # One that goes on from another table's last move belongs to that.
            is_anothers = before is not None and before not in self._taken and before.ply == ply - 1
            is_anothers = is_anothers or (
                self._moves[at - 1].run == move.run
                and self._moves[at - 1] not in self._taken
                and self._moves[at - 1].ply == ply - 1
            )
            if (
                move.line < limit
                and move not in self._taken
                and self._is_for(move, ply)
                and not is_anothers
            ):
                rivals.append(at)
        fitting = [at for at in rivals if self._moves[at].setting >= least]
        # A game in a table may go on in a paragraph that holds nothing else.
        fitting = fitting or [
            at
            for at in rivals
            if self._moves[at].setting == Setting.PARAGRAPH and self._stands_alone(at)
        ]
        if not fitting:
            return None
        usual = next(
            (
                move
                for move in reversed(score.moves[-8:])
                if move.label is not None and not move.second
            ),
            first,
        )

        def merit(at: int) -> tuple[bool, bool, bool]:
            move = self._moves[at]
            is_aligned = (
                move.setting < Setting.TABLE or abs(self._margin_of(at) - usual.column) <= 1
            )
            return move.setting >= Setting.PARAGRAPH, not move.is_in_sentence, is_aligned

        best = max(fitting, key=merit)
        chosen = self._moves[best]
        for at in fitting:
            other = self._moves[at]
            if (
                at != best
                and merit(at) == merit(best)
                and other.text.strip(".") != chosen.text.strip(".")
            ):
                score.doubts.append(
                    (
                        chosen,
                        f"{other.text!r} on line {{{other.line}}} has the same number, and is"
                        " taken for a note",
                    )
                )
        if chosen.setting == Setting.SENTENCE and not self._stands_alone(best):
            score.doubts.append((chosen, _IN_PROSE))
        return best

    def _margin_of(self, at: int) -> int:
        """The column of the numbers in the table that a move is in."""
        run = self._moves[at].run
        numbered = (
            move
            for move in self._moves[at : at + 4]
            if move.run == run and move.label is not None and not move.second
        )
        return next((move.column for move in numbered), self._moves[at].column)

    def _stands_alone(self, at: int) -> bool:
        """Whether its run is long, or ends its line."""
        run, end = self._moves[at].run, at
        while end + 1 < len(self._moves) and self._moves[end + 1].run == run:
            end += 1
        last = self._moves[end]
        return end - at >= 12 or not re.match(
            r"[^\n]*[a-z]{3}", self._text[last.end : last.end + 80].lower().replace("resigns", "")
        )
