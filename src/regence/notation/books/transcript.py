"""Builds the game for a score that was read: its tags, its notes and an issue for each doubt."""

import re
from bisect import bisect
from collections import defaultdict
from copy import copy
from itertools import zip_longest
from pathlib import PurePath
from textwrap import shorten
from typing import NamedTuple

from regence.board.board import Board
from regence.board.errors import ChessError
from regence.board.move import Move
from regence.board.piece import BLACK, WHITE
from regence.notation.books import headings, results
from regence.notation.books.book_text import BookText, PrintedMove
from regence.notation.books.score_finder import Score
from regence.notation.books.sections import Section
from regence.notation.game_writer import GLYPHS
from regence.notation.reading_search import Candidates, Reading, Step
from regence.pgn import start_position
from regence.pgn.game import Game
from regence.pgn.issues import Issue, Severity
from regence.pgn.parser.diagnostics import move_label
from regence.support.messages import Message, Series

_NAGS = {glyph: nag for nag, glyph in GLYPHS.items()}
_FOOTNOTE_MARK = re.compile(r"\[(\w{1,3})\]")
# A note may end with the next move's number and dots, or with the result.
_LEFTOVERS = re.compile(
    r"(?:(?<!\S)\(?\d+[.)]?)?[\s,;]*(?:(?:\. ?){2,}|(?<!\S)(?:1-0|0-1|1/2-1/2|\*))[\s,;]*$"
)
_MAX_CLOSING_CHARS = 3000  # So much of the text after the last move is kept as its note.
_MAX_RESULT_PARAGRAPH_CHARS = 60
_FOOTNOTE_REACH = 400  # Lines.
_MAX_ALTERNATIVES = 40


class MoveEntry(NamedTuple):
    """A printed move, and how it was read."""

    printed: str
    offset: int  # Where it is in the cleaned text. This identifies it in a correction.
    row: int  # Its line in the text, from 0.
    move: Move | None  # It is None after the reading has stopped.
    doubts: tuple[Message, ...] = ()
    others: tuple[Move, ...] = ()  # The other moves that it could be.

    @property
    def doubt(self) -> str:
        """The doubts as one text."""
        return "; ".join(map(str, self.doubts))


Entry = MoveEntry  # A pickled book from the first release names it so.


class _Report:
    """Collects the issues of one game, and the doubts about each of its moves."""

    def __init__(self, book: BookText, file: str, parts: list[str], game_number: int) -> None:
        self._book = book
        self._file = file
        self._parts = parts
        self._game_number = game_number
        self.issues: list[Issue] = []
        self.doubts: dict[PrintedMove, list[Message]] = defaultdict(list)

    def add_doubt(self, move: PrintedMove, reason: Message, severity: Severity = "warning") -> None:
        self.doubts[move].append(reason)
        self.add_issue(move, reason, severity)

    def add_issue(self, move: PrintedMove, reason: Message, severity: Severity = "warning") -> None:
        if part := self._parts[move.line]:
            reason = _with_part(reason, part)
        line = self._book.source_lines[move.line]
        self.issues.append(Issue(move.text, reason, severity, self._file, line, self._game_number))


def _with_part(reason: Message, part: str) -> Message:
    """The same message, with the page or the chapter added."""
    located = copy(reason)
    located.template += " ({part})"
    located.params = reason.params | {"part": part}
    return located


class Transcriber:
    def __init__(self, book: BookText, file: str, parts: list[str]) -> None:
        """`parts` has the page or the chapter of each line, or an empty string."""
        self._book = book
        self._file = file
        self._parts = parts

    def transcribe(
        self,
        section: Section,
        start: Board,
        candidates: list[Candidates],
        reading: Reading,
        game_number: int,
    ) -> tuple[Game, list[MoveEntry]]:
        """The game, and an entry for each printed move."""
        score = section.score
        report = _Report(self._book, self._file, self._parts, game_number)
        unread = score.moves[len(reading.steps) :]
        for doubt in score.doubts:
            if doubt.move in unread:  # The user has no reading of it to confirm.
                report.add_issue(*doubt)
            else:
                report.add_doubt(*doubt)
        game = self._new_game(section, start)

        board = start.copy(stack=False)
        node = game.add_line(start.move_stack)
        for index, step in enumerate(reading.steps):
            if reason := _doubt_about(step, board):
                report.add_doubt(score.moves[index], reason)
            parent = node
            node = parent.add_variation(step.move, comment=self._comment_for(section, index))
            likeliest_pattern, _ = candidates[index][0]
            if nag := _NAGS.get(likeliest_pattern.glyph):
                node.nags.add(nag)
            for branch in step.branches[:_MAX_ALTERNATIVES]:
                parent.add_variation(branch, comment="Another reading.")
            board.push(step.move)

        if unread:
            rest = ", ".join(move.text for move in unread)
            node.comment = f"{node.comment} Not read: {rest}".strip()  # type: ignore[misc]
        _report_ending(report, score, reading, board)
        if game.headers["Result"] == "*":
            game.headers["Result"], reason = self._read_result(game, section, board, len(unread))
            if reason:
                report.add_doubt(score.moves[-1], reason)
        game.issues.extend(sorted(report.issues, key=lambda issue: issue.line or 0))
        return game, _entries_for(score, reading, report)

    def _new_game(self, section: Section, start: Board) -> Game:
        game = Game(section.preamble.tags() | self._source_tags(section.score))
        game.comment = section.preamble.comment()
        game.line = self._book.source_lines[section.score.moves[0].line]
        if not _tags_give_start(game, start.root()):
            start_position.set_start_tags(game.headers, start.root())
        return game

    def _source_tags(self, score: Score) -> dict[str, str]:
        first = min(move.line for move in score.moves)
        last = max(move.line for move in score.moves)
        place = f"lines {self._book.source_lines[first]}-{self._book.source_lines[last]}"
        if part := self._parts[first]:
            place = f"{part}, {place}"
        tags = {} if self._file.startswith("<") else {"Source": PurePath(self._file).name}
        return tags | {"SourcePlace": place}

    def _read_result(
        self, game: Game, section: Section, board: Board, unread: int
    ) -> tuple[str, Message | None]:
        """The result, and any doubt about it. `unread` moves follow the position on `board`."""
        score = section.score
        closing = self._book.text[score.moves[-1].end : self._closing_end(section)].strip(" .,;\n")
        # The "etc" keeps a sentence that is cut at "wins" from seeming to end there.
        paragraphs = re.split(r"\n\s*\n", closing)
        first, *later = (shorten(paragraph, 300, placeholder=" etc") for paragraph in paragraphs)
        to_move = not board.turn if unread % 2 else board.turn
        players = {WHITE: game.headers["White"], BLACK: game.headers["Black"]}
        stated = results.find_result(first, to_move, players)

        if board.is_checkmate() or board.is_stalemate():
            result = board.result()
            if stated and stated.value not in (result, "*") and not stated.depends_on_turn:
                return result, Message(
                    "book_result_differs",
                    "the moves end in {result}, though the book says {text!r}",
                    result=result,
                    text=stated.words,
                )
            return result, None
        if stated is None:
            # After a note, the result may have a short paragraph of its own.
            short = [
                paragraph for paragraph in later if len(paragraph) <= _MAX_RESULT_PARAGRAPH_CHARS
            ]
            for paragraph in (first, *short):
                if words := results.find_result_clause(paragraph):
                    return "*", Message(
                        "book_result_unclear",
                        "the result is left open, since {text!r} does not settle it",
                        text=words,
                    )
            return "*", None
        if stated.depends_on_turn and (score.cut_short or score.after_gap):
            return "*", Message(
                "book_result_names_no_side",
                "the result is left open, since {text!r} names no side",
                text=stated.words,
            )
        if stated.is_guess:
            return stated.value, Message(
                "book_result_guessed",
                "the result {result} is a guess from {text!r}",
                result=stated.value,
                text=stated.words,
            )
        return stated.value, None

    def _closing_end(self, section: Section) -> int:
        """Where the last move's note ends. A long one is cut at a paragraph."""
        start = section.score.moves[-1].end
        end = max(start, self._book.line_starts[section.end_line])
        if end <= start + _MAX_CLOSING_CHARS:
            return end
        return max(start, self._book.text.rfind("\n\n", start, start + _MAX_CLOSING_CHARS))

    def _comment_for(self, section: Section, index: int) -> str:
        """The move as it was printed, and the note that follows it."""
        moves = section.score.moves
        move = moves[index]
        end = moves[index + 1].full_start if index + 1 < len(moves) else self._closing_end(section)
        printed = move.text.translate(str.maketrans("[]{}", "()()"))
        return f"[%printed {printed}] {self._note_after(move, end)}".strip()

    def _note_after(self, move: PrintedMove, end: int) -> str:
        if move.in_parallel_columns:
            # What lies between two moves is then the other column, apart from a footnote mark.
            mark = _FOOTNOTE_MARK.match(self._book.text, move.end)
            text = mark[0] if mark else ""
        else:
            text = self._book.text[move.end : end]
        text = "\n".join(
            line for line in text.splitlines() if not headings.is_column_head_or_tag(line)
        )
        text = _FOOTNOTE_MARK.sub(
            lambda mark: f" {self._footnote(mark[1], move.line) or mark[0]} ", text
        )
        text = " ".join(text.replace("{", " ").replace("}", " ").split())
        text = text.lstrip(" .,;:*-")
        text = text[:-40] + _LEFTOVERS.sub("", text[-40:])
        has_words = re.search(r"[^\W\d_]{2}", text)
        return text.strip() if has_words else ""

    def _footnote(self, mark: str, line: int) -> str:
        """The text of the next footnote with this mark, if it is near or is the only one."""
        footnotes = self._book.pages.footnotes.get(mark, [])
        index = bisect(footnotes, line, key=lambda footnote: footnote.line)
        if index == len(footnotes):
            return ""
        footnote = footnotes[index]
        return (
            footnote.text if len(footnotes) == 1 or footnote.line - line < _FOOTNOTE_REACH else ""
        )


def _tags_give_start(game: Game, start: Board) -> bool:
    if "FEN" not in game.headers and "Variant" not in game.headers:
        return False
    try:
        return start_position.board_from_tags(game.headers) == start
    except ChessError:
        return False


def _doubt_about(step: Step, board: Board) -> Message | None:
    if not (step.is_repaired or step.alternatives):
        return None
    move = board.variation_san([step.move])
    others = Series(step.alternatives[:_MAX_ALTERNATIVES], "or")
    if not step.is_repaired:
        return Message(
            "book_move_ambiguous",
            "it has several readings: taken as {move}, it could also be {others}",
            move=move,
            others=others,
        )
    if others:
        return Message(
            "book_misprint_ambiguous",
            "taken for a misprint, and read as {move}; it could also be {others}",
            move=move,
            others=others,
        )
    return Message("book_misprint_repaired", "taken for a misprint, and read as {move}", move=move)


def _report_ending(report: _Report, score: Score, reading: Reading, board: Board) -> None:
    """Report why the game may be shorter than the book's. `board` is its last position."""
    unread = score.moves[len(reading.steps) :]
    due = move_label(board)
    if unread:
        reason = Message(
            "book_move_unreadable",
            "no legal reading fits it as {move}, so the game stops here",
            move=due,
        )
        report.add_doubt(unread[0], reason, "error")
    elif score.after_gap:
        reason = Message(
            "book_move_missing", "{move} is missing before it, so the game stops there", move=due
        )
        report.add_issue(score.after_gap, reason, "error")
    if reading.pruned:
        reason = Message(
            "book_too_many_readings", "the game has too many readings to follow them all"
        )
        report.add_issue(score.moves[0], reason)
    if score.cut_short and not unread and not board.is_checkmate():
        report.add_doubt(score.moves[-1], score.cut_short)


def _entries_for(score: Score, reading: Reading, report: _Report) -> list[MoveEntry]:
    entries = []
    for printed, step in zip_longest(score.moves, reading.steps):
        doubts = tuple(report.doubts.get(printed, ()))
        entry = MoveEntry(printed.text, printed.start, printed.line, None, doubts)
        entries.append(entry._replace(move=step.move, others=step.branches) if step else entry)
    return entries
