"""Follows each game's score through the notes, by the numbers and the placement of its moves."""

import re
from bisect import bisect, bisect_left
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import chain, groupby
from typing import NamedTuple

from regence.board.piece import WHITE
from regence.notation.books.book_text import BookText, Placement, PrintedMove, number_of_ply
from regence.notation.books.headings import is_hypothetical
from regence.notation.books.results import find_result, find_unread_moves, resigns_out_of_turn
from regence.support.messages import Message

_MAX_NOTE_LINES = 400
_NEARBY_LINES = 40
_NEARBY_CHARS = 400
_NEARBY_MOVES = 400
_MAX_CLOSING_CHARS = 3000
_MAX_CANDIDATES = 30
_MAX_MISSING_PLIES = 4
_MIN_PLIES_IN_PROSE = 8  # A game that starts inside a paragraph needs so many.
_MIN_PLIES_UNDER_HEADING = 4

_ONLY_PUNCTUATION = re.compile(r"[\s,;.]*")
_LEGAL_CLAUSE = re.compile(r"\d+\.[A-Z]\.\d+\.?$")
_GAME_CONTINUED = re.compile(r"\b(?:continu|finish|play|conclud|end|proceed|repli|follow)ed\b")
_ODDS_OF_MOVES = re.compile(r"(?i)pawn\s+and\s+(?:two|three)")
_GAME_OVER = re.compile(
    r"(?i)[\s,;.\d()]*(?:and )?(?:(?:white|black) )?"
    r"(?:resign(?:s|ed)|w(?:ins|on)\.|1-0|0-1|1/2-1/2)"
)

_IN_PROSE = Message("book_move_in_prose", "it stands in running text, and might belong to a note")


class Doubt(NamedTuple):
    move: PrintedMove
    reason: Message


@dataclass
class Score:
    """The printed moves of one game, and what was doubtful in finding them."""

    moves: list[PrintedMove]
    doubts: list[Doubt] = field(default_factory=list)
    after_gap: PrintedMove | None = None  # The score goes on here, after some missing moves.
    cut_short: Message | None = None  # Why its last printed move seems not to be in `moves`.
    is_unused: bool = False  # These are lines of moves that were not followed as a game.


class ScoreFinder:
    """Methods take a move by its `index` in `moves`, and `ply` is the half-move that is wanted."""

    def __init__(self, moves: list[PrintedMove], book: BookText, heading_lines: list[int]) -> None:
        self._moves = moves
        self._book = book
        self._text = book.text
        self._heading_lines = heading_lines
        self._move_starts = {move.start for move in moves}
        self._first_move_lines = sorted(
            move.line for move in moves if move.ply == 0 and move.placement == Placement.TABLE
        )
        self._taken: set[PrintedMove] = set()
        self._indexes_by_number: dict[int | None, list[int]] = defaultdict(list)
        # For each move, this has the last one before it that is in a paragraph or a table.
        self._previous_outside_prose: list[PrintedMove | None] = []
        previous = None
        for index, move in enumerate(moves):
            self._indexes_by_number[move.number].append(index)
            self._previous_outside_prose.append(previous)
            if move.placement >= Placement.PARAGRAPH:
                previous = move

    # Where scores start

    def find_scores(self) -> list[Score]:
        """The scores in the book's order. A table inside a game's notes is not one of them."""
        scores = list(self._follow_all([], in_prose=False))
        prose_scores = list(self._follow_all(scores, in_prose=True))
        scores += [score for score in prose_scores if len(score.moves) >= _MIN_PLIES_IN_PROSE]
        # Under a heading that has no other score, even a short or unnumbered one is the game.
        longest_first = sorted(prose_scores, key=lambda score: -len(score.moves))
        sections = {self._section_of(score.moves[0]) for score in scores}
        for score in chain(longest_first, self._unnumbered_scores()):
            section = self._section_of(score.moves[0])
            is_long_enough = len(score.moves) >= _MIN_PLIES_UNDER_HEADING or not scores
            if section not in sections and is_long_enough:
                sections.add(section)
                scores.append(score)
        scores = [score for score in scores if any(map(self._is_surely_a_move, score.moves))]
        return sorted(scores, key=lambda score: (score.moves[0].line, score.moves[0].start))

    def _follow_all(self, known: list[Score], *, in_prose: bool) -> Iterator[Score]:
        """The scores that start in a paragraph or a table, or else at a move 1 in prose."""
        covered_lines: set[int] = set()
        for score in known:
            covered_lines.update(range(score.moves[0].line, score.moves[-1].line + 1))
        for index, move in enumerate(self._moves):
            if in_prose:
                can_start = move.number == 1
            else:
                can_start = move.number is not None and move.placement >= Placement.PARAGRAPH
            if not can_start or move in self._taken:
                continue
            may_overlap = move.in_parallel_columns or (move.ply == 0 and not in_prose)
            if move.line in covered_lines and not may_overlap:
                continue
            score = self._follow(index)
            covered_lines.update(range(move.line + 1, score.moves[-1].line))
            yield score

    def _unnumbered_scores(self) -> Iterator[Score]:
        unnumbered = (
            move
            for move in self._moves
            if move.number is None and move.placement > Placement.INSIDE_SENTENCE
        )
        for _, section in groupby(unnumbered, self._section_of):
            moves = [move for move in section if move not in self._taken]
            if len(moves) < 2:
                continue
            numbered = [
                replace(move, number=number_of_ply(ply), is_second=ply % 2 == 1)
                for ply, move in enumerate(moves)
            ]
            score = Score(numbered)
            self._check_end(score, moves[-1], len(moves))
            yield score

    def _is_surely_a_move(self, move: PrintedMove) -> bool:
        """Numbered prose, such as "1. Time." or the clause "1.F.3.", can pass for a move."""
        is_clause = move.has_number and _LEGAL_CLAUSE.match(self._text, move.full_start, move.end)
        return move.is_legible and not is_clause

    def _section_of(self, move: PrintedMove) -> int:
        return bisect(self._heading_lines, move.line)

    # From one move to the next

    def _follow(self, index: int) -> Score:
        score = Score([self._moves[index]])
        ply = score.moves[0].ply or 0
        while True:
            self._taken.add(score.moves[-1])
            ply += 1
            next_index = self._find_next(score, index, ply)
            if next_index is not None:
                index = next_index
                score.moves.append(self._moves[index])
            elif self._passes_at_odds(score, index, ply):
                last = self._moves[index]
                score.after_gap = None
                score.moves.append(
                    replace(last, text="passes", start=last.end, is_second=True, number_start=None)
                )
            else:
                self._check_end(score, self._moves[index], ply)
                return score

    def _find_next(self, score: Score, index: int, ply: int) -> int | None:
        """The index of the score's next move, or None if it ends. Any doubt is added to it."""
        last = self._moves[index]
        following = self._moves[index + 1] if index + 1 < len(self._moves) else None
        if following in self._taken:
            following = None
        if following and self._follows_directly(last, following, ply):
            return index + 1
        if _GAME_OVER.match(self._text, last.end):
            return None
        if following and self._has_misprinted_number(index + 1, ply):
            if following.starts_pair:
                reason = Message(
                    "book_number_misprinted",
                    "its number is printed as {printed}, and is read as {number}",
                    printed=following.number,
                    number=number_of_ply(ply),
                )
                score.doubts.append(Doubt(following, reason))
            return index + 1
        after_note = self._find_after_note(score, index, ply)
        if after_note is not None:
            return after_note
        if following and self._is_unnumbered_reply(score, last, following, ply):
            return index + 1
        if following and following.ply == ply:
            words = self._narrative_between(last, following)
            if words is not None and _GAME_CONTINUED.search(words[-80:]):
                score.doubts.append(Doubt(following, _IN_PROSE))
                return index + 1
            if words is not None and find_result(" ".join(words.split()), WHITE) is None:
                self._doubt_ending(score, last, following)
                return None
        score.after_gap = self._find_after_gap(index, ply)
        if not score.after_gap:
            self._doubt_ending(score, last, self._find_possible_next_move(index, ply))
        return None

    def _follows_directly(self, last: PrintedMove, following: PrintedMove, ply: int) -> bool:
        if not _can_be_ply(following, ply):
            return False
        if following.run == last.run:
            return True
        return following.placement > Placement.INSIDE_SENTENCE and self._are_adjacent(
            last, following
        )

    def _are_adjacent(self, last: PrintedMove, following: PrintedMove) -> bool:
        """Whether two moves have no note between them."""
        in_tables = following.placement == last.placement == Placement.TABLE
        if in_tables and 0 <= following.line - last.line <= 2:
            return True
        in_parallel_columns = following.in_parallel_columns and last.in_parallel_columns
        if in_parallel_columns and following.ply == (last.ply or 0) + 1:
            return True
        return bool(_ONLY_PUNCTUATION.fullmatch(self._text, last.end, following.full_start))

    def _has_misprinted_number(self, index: int, ply: int) -> bool:
        """Whether the right numbers come back after this wrong one, or the run ends with it."""
        last, move = self._moves[index - 1], self._moves[index]
        if move.run != last.run and not self._are_adjacent(last, move):
            return False
        if move.is_second != (ply % 2 == 1) or move.ply in (0, ply):
            return False
        ahead = self._moves[index : index + 4]
        if any(later.ply == ply + distance for distance, later in enumerate(ahead)):
            return True
        ends_run = move.run == last.run and sum(later.run == move.run for later in ahead) <= 2
        return ends_run and not _is_after_gap(move, ply)

    def _is_unnumbered_reply(
        self, score: Score, last: PrintedMove, following: PrintedMove, ply: int
    ) -> bool:
        """After a note, a score in paragraphs may give the second move alone on a line."""
        return (
            ply % 2 == 1
            and following.number is None
            and following.placement == Placement.TABLE
            and following.line - last.line <= _NEARBY_LINES
            and score.moves[0].placement < Placement.TABLE
        )

    def _narrative_between(self, last: PrintedMove, following: PrintedMove) -> str | None:
        """The words between two moves, if they are few and tell of what really happened."""
        if following.line >= self._line_limit(last) or following.start - last.end >= _NEARBY_CHARS:
            return None
        words = self._text[last.end : following.start]
        return None if is_hypothetical(words) else words

    def _passes_at_odds(self, score: Score, index: int, ply: int) -> bool:
        """At odds of pawn and two or three moves, the giver has no move under the first numbers."""
        last = self._moves[index]
        if ply not in (1, 3) or score.moves[-1] is not last:
            return False
        if index + 1 == len(self._moves) or self._moves[index + 1].ply != ply + 1:
            return False
        return bool(_ODDS_OF_MOVES.search(self._text, max(0, last.start - 1000), last.start))

    def _line_limit(self, last: PrintedMove) -> int:
        """The line before which the score's next move must come."""
        limits = [last.line + _MAX_NOTE_LINES]
        limits += _first_after(self._heading_lines, last.line)
        # A game that is printed in four columns does not go on past the start of another table.
        if last.in_parallel_columns:
            limits += _first_after(self._first_move_lines, last.line)
        return min(limits)

    def _nearby_line_limit(self, last: PrintedMove) -> int:
        return min(self._line_limit(last), last.line + _NEARBY_LINES)

    # Picking the score up again after a note

    def _find_after_note(self, score: Score, index: int, ply: int) -> int | None:
        """Of the later moves with the right number, choose the one most like the score."""
        candidates = self._candidates_after_note(score, index, ply)
        if not candidates:
            return None
        recent = (move for move in reversed(score.moves[-8:]) if move.starts_pair)
        margin = next(recent, score.moves[0]).column
        likeness = {candidate: self._likeness(candidate, margin) for candidate in candidates}
        best = max(candidates, key=lambda candidate: likeness[candidate])
        chosen = self._moves[best]
        for candidate in candidates:
            rival = self._moves[candidate]
            if likeness[candidate] == likeness[best] and rival.text.strip(".") != chosen.text.strip(
                "."
            ):
                reason = Message(
                    "book_number_shared",
                    "{text!r} on line {line} has the same number, and is taken for a note",
                    text=rival.text,
                    line=self._book.source_lines[rival.line],
                )
                score.doubts.append(Doubt(chosen, reason))
        if chosen.placement == Placement.STARTS_SENTENCE and not self._stands_alone(best):
            score.doubts.append(Doubt(chosen, _IN_PROSE))
        return best

    def _candidates_after_note(self, score: Score, index: int, ply: int) -> list[int]:
        limit = self._line_limit(score.moves[-1])
        numbered = self._indexes_by_number[number_of_ply(ply)]
        first = bisect_left(numbered, index + 1)
        free = [
            at
            for at in numbered[first : first + _MAX_CANDIDATES]
            if self._moves[at].line < limit and self._is_free_for(at, ply)
        ]
        is_table = score.moves[0].placement == score.moves[-1].placement == Placement.TABLE
        least = Placement.TABLE if is_table else Placement.STARTS_SENTENCE
        if alike := [at for at in free if self._moves[at].placement >= least]:
            return alike
        # A game in a table may go on in a paragraph that holds nothing else.
        return [
            at
            for at in free
            if self._moves[at].placement == Placement.PARAGRAPH and self._stands_alone(at)
        ]

    def _is_free_for(self, index: int, ply: int) -> bool:
        """Whether the move has the right number, and does not continue some other line of play."""
        move = self._moves[index]
        if move in self._taken or not _can_be_ply(move, ply):
            return False
        predecessors = [self._previous_outside_prose[index]]
        if self._moves[index - 1].run == move.run:
            predecessors.append(self._moves[index - 1])
        return not any(
            other and other not in self._taken and other.ply == ply - 1 for other in predecessors
        )

    def _likeness(self, index: int, margin: int) -> tuple[bool, bool, bool]:
        """How like the score a move looks. `margin` is the column of the score's numbers."""
        move = self._moves[index]
        is_aligned = move.placement < Placement.TABLE or abs(self._margin_of(index) - margin) <= 1
        return move.placement >= Placement.PARAGRAPH, not move.continues_prose, is_aligned

    def _margin_of(self, index: int) -> int:
        """The column of the numbers in the table that a move is in."""
        first = self._moves[index]
        for move in self._moves[index : index + 4]:
            if move.run == first.run and move.starts_pair:
                return move.column
        return first.column

    def _stands_alone(self, index: int) -> bool:
        """Whether the move's run is long, or has no prose after it on its line."""
        run = self._moves[index].run
        last = index
        while last + 1 < len(self._moves) and self._moves[last + 1].run == run:
            last += 1
        end = self._moves[last].end
        rest = self._text[end : end + 80].lower().replace("resigns", "")
        return last - index >= 12 or not re.match(r"[^\n]*[a-z]{3}", rest)

    # Where a score ends

    def _check_end(self, score: Score, last: PrintedMove, ply: int) -> None:
        """Record any sign that the game has more moves than were found."""
        is_already_doubted = any(
            doubt.move is last and doubt.reason.code == "book_game_may_continue"
            for doubt in score.doubts
        )
        if score.after_gap or is_already_doubted:
            return
        if resigns_out_of_turn(self._text[last.end : last.end + _NEARBY_CHARS], ply):
            score.cut_short = Message(
                "book_move_missing_at_end", "a move is missing between it and the resignation"
            )
        elif text := self._unread_move_after(score, last, ply):
            score.cut_short = Message(
                "book_ends_at_unread_text",
                "the game ends here, since {text!r} is not a move",
                text=text,
            )
        else:
            self._doubt_ending(score, last, self._find_paragraph_for(last, ply))

    def _doubt_ending(self, score: Score, last: PrintedMove, next_move: PrintedMove | None) -> None:
        if next_move:
            reason = Message(
                "book_game_may_continue",
                "the game is taken to end here, but may go on at line {line}",
                line=self._book.source_lines[next_move.line],
            )
            score.doubts.append(Doubt(last, reason))

    def _find_after_gap(self, index: int, ply: int) -> PrintedMove | None:
        """A move just below that is placed like the score, but whose number skips a few moves."""
        last = self._moves[index]
        limit = min(self._line_limit(last), last.line + 7)
        for move in self._moves[index + 1 : index + 4]:
            is_near = move.line < limit and _is_after_gap(move, ply)
            if is_near and _is_placed_like(move, last) and move not in self._taken:
                return move
        return None

    def _find_possible_next_move(self, index: int, ply: int) -> PrintedMove | None:
        """The next move that is placed like the score, if it has one of the next numbers."""
        last = self._moves[index]
        limit = self._nearby_line_limit(last)
        ahead = self._moves[index + 1 : index + _NEARBY_MOVES]
        for at, move in enumerate(ahead):
            if move.line >= limit:
                break
            far = at + _MIN_PLIES_IN_PROSE
            starts_long_run = far < len(ahead) and ahead[far].run == move.run
            is_alike = _is_placed_like(move, last) or (
                starts_long_run and last.placement < Placement.TABLE
            )
            if is_alike and move not in self._taken:
                return move if move.ply and -1 <= move.ply - ply <= _MAX_MISSING_PLIES else None
        return None

    def _find_paragraph_for(self, last: PrintedMove, ply: int) -> PrintedMove | None:
        """Moves that start a paragraph with the next number, though they were taken for a note."""
        if _GAME_OVER.match(self._text, last.end):
            return None
        numbered = self._indexes_by_number[number_of_ply(ply)]
        first = bisect(numbered, last.line, key=lambda at: self._moves[at].line)
        limit = self._nearby_line_limit(last)
        for at in numbered[first : first + _MAX_CANDIDATES]:
            move = self._moves[at]
            if move.ply != ply or not last.line < move.line < limit:
                continue
            run_goes_on = at + 1 < len(self._moves) and self._moves[at + 1].run == move.run
            follows_blank_line = not self._book.pages.lines[move.line - 1]
            if run_goes_on and follows_blank_line and self._book.starts_line(move):
                return None if move in self._taken else move
        return None

    def _unread_move_after(self, score: Score, last: PrintedMove, ply: int) -> str:
        """The text that stands where the next move would, if the scanner could not read it."""
        line_starts = self._book.line_starts
        if _GAME_OVER.match(self._text, last.end):
            end = last.end
        else:
            line = min(self._nearby_line_limit(last), len(line_starts) - 1)
            end = min(line_starts[line], last.end + _MAX_CLOSING_CHARS)
        first = min([last.end, *(move.start for move in score.moves if move.in_parallel_columns)])
        for start, text in find_unread_moves(self._text, first, last.end, end, ply):
            # A move that the scanner did find there starts a note, or is in another column.
            if start not in self._move_starts:
                return text
        return ""


def _can_be_ply(move: PrintedMove, ply: int) -> bool:
    return move.ply == ply or (move.side_unknown and ply % 2 == 1 and move.ply == ply - 1)


def _is_after_gap(move: PrintedMove, ply: int) -> bool:
    return 0 < (move.ply or 0) - ply <= _MAX_MISSING_PLIES


def _is_placed_like(move: PrintedMove, last: PrintedMove) -> bool:
    return move.placement >= max(Placement.PARAGRAPH, last.placement)


def _first_after(lines: list[int], line: int) -> list[int]:
    """The first of the sorted lines that comes after `line`, in a list that may be empty."""
    index = bisect(lines, line)
    return lines[index : index + 1]
