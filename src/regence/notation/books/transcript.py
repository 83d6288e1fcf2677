"""Makes a game of a score that has been read: its tags, its notes, and a report of each doubt."""

import re
from bisect import bisect
from pathlib import PurePath
from textwrap import shorten
from typing import NamedTuple

from regence.board.board import Board
from regence.board.errors import ChessError, joined
from regence.board.move import Move
from regence.board.piece import BLACK, WHITE
from regence.notation.books import headings, results
from regence.notation.books.printed import Galley, Printed
from regence.notation.books.score_follower import Score
from regence.notation.books.sources import Text
from regence.notation.game_writer import GLYPHS
from regence.notation.reading_search import Reading, Senses, Step
from regence.pgn import start_position
from regence.pgn.game import Game
from regence.pgn.issues import Issue, Severity
from regence.pgn.nodes import GameNode

_GLYPHS = {glyph: nag for nag, glyph in GLYPHS.items()}
_MARK = re.compile(r"\[(\w{1,3})\]")
# At the end of a note: the next move's number and dots, or the result.
_LEFTOVERS = re.compile(
    r"(?:(?<!\S)\(?\d+[.)]?)?[\s,;]*(?:(?:\. ?){2,}|(?<!\S)(?:1-0|0-1|1/2-1/2|\*))[\s,;]*$"
)
_LONGEST_CLOSING = 3000  # characters of the text after the last move that are its note
_LONGEST_VERDICT = 60  # characters
_FOOTNOTE_REACH = 400  # lines
_MOST_LISTED = 40


class Entry(NamedTuple):
    """A printed move and what was made of it."""

    printed: str
    offset: int  # in the cleaned text, where no other move has the same
    row: int  # of the text, from 0
    move: Move | None  # None where the reading has stopped
    doubt: str = ""
    others: tuple[Move, ...] = ()


class Transcriber:
    def __init__(self, text: Text, name: str, galley: Galley) -> None:
        self._text, self._name, self._galley = text, name, galley

    def game(
        self,
        score: Score,
        start: Board,
        senses: list[Senses],
        reading: Reading,
        preamble: headings.Preamble,
        end: int,
        number: int,
    ) -> tuple[Game, list[Entry]]:
        """`end` is the line before which its last note must stop."""
        game, moves, steps = Game(preamble.tags() | self._place(score)), score.moves, reading.steps
        game.comment = preamble.note()
        if not {"FEN", "Variant"} & game.headers.keys() or start.root() != _tagged_start(game):
            start_position.set_up(game.headers, start.root())
        issues: list[Issue] = []

        def report(move: Printed, reason: str, severity: Severity = "warning") -> str:
            reason = re.sub(
                r"line \{(\d+)\}", lambda it: f"line {self._text.numbers[int(it[1])]}", reason
            )
            part = self._text.parts[move.line]
            issues.append(
                Issue(
                    move.text,
                    reason + f" ({part})" * bool(part),
                    severity,
                    self._name,
                    self._text.numbers[move.line],
                    number,
                )
            )
            return reason

        doubts: dict[Printed, list[str]] = {}
        for move, reason in score.doubts:
            doubts.setdefault(move, []).append(report(move, reason))
        board, entries, node = start.copy(stack=False), [], game.add_line(start.move_stack)
        for place, (move, step) in enumerate(zip(moves, steps, strict=False)):
            if reason := _doubt(board, step):
                doubts.setdefault(move, []).append(report(move, reason))
            parent, node = node, node.add_variation(step.move)
            for branch in step.branches[:_MOST_LISTED]:
                parent.add_variation(branch, comment="Another reading.")
            board.push(step.move)
            stop = (
                _beginning(moves[place + 1])
                if place + 1 < len(moves)
                else self._closing_end(move, end)
            )
            self._annotate(node, move, senses[place], self._note(move, stop))
            entries.append(
                Entry(
                    move.text,
                    move.start,
                    move.line,
                    step.move,
                    "; ".join(doubts.get(move, ())),
                    step.branches,
                )
            )

        unread = moves[len(steps) :]
        for place, move in enumerate(unread):
            reason = (
                ""
                if place
                else report(
                    move,
                    f"no legal reading fits it as {_label(board)}, so the game stops here",
                    "error",
                )
            )
            entries.append(Entry(move.text, move.start, move.line, None, reason))
        if unread:
            rest = ", ".join(move.text for move in unread)
            node.comment = f"{node.comment} Not read: {rest}".strip()  # type: ignore[misc]
        elif score.gap:
            report(
                score.gap, f"{_label(board)} is missing before it, so the game stops there", "error"
            )
        if reading.crowded:
            report(moves[0], "the game has too many readings to follow them all")
        last_doubts = [score.cut] if score.cut and not (unread or board.is_checkmate()) else []
        if game.headers["Result"] == "*":
            game.headers["Result"], doubt = self._result(game, score, board, len(unread), end)
            last_doubts += [doubt] if doubt else []
        reasons = [entries[-1].doubt, *(report(moves[-1], doubt) for doubt in last_doubts)]
        entries[-1] = entries[-1]._replace(doubt="; ".join(filter(None, reasons)))
        game.line, game._issues = (
            self._text.numbers[moves[0].line],
            sorted(issues, key=lambda issue: issue.line or 0),
        )
        return game, entries

    def _result(
        self, game: Game, score: Score, board: Board, unread: int, end: int
    ) -> tuple[str, str]:
        """And what is doubtful about it."""
        last = score.moves[-1]
        closing = self._galley.text[last.end : self._closing_end(last, end)].strip(" .,;\n")
        # The "etc" keeps a sentence that is cut at "wins" from seeming to end there.
        paragraphs = re.split(r"\n\s*\n", closing)
        first, *later = (shorten(part, 300, placeholder=" etc") for part in paragraphs)
        stated = results.result_in(
            first,
            board.turn != unread % 2,
            {WHITE: game.headers["White"], BLACK: game.headers["Black"]},
        )
        if board.is_checkmate() or board.is_stalemate():
            result = board.result()
            if stated and stated.value not in (result, "*") and not stated.rests_on_turn:
                return result, f"the moves end in {result}, though the book says {stated.words!r}"
            return result, ""
        if stated is None:
            # After a note, the result may have a short paragraph of its own.
            parts = [first, *(part for part in later if len(part) <= _LONGEST_VERDICT)]
            words = next(filter(None, map(results.words_of_a_result, parts)), "")
            return "*", words and f"the result is left open, since {words!r} does not settle it"
        if stated.rests_on_turn and (score.cut or score.gap):
            return "*", f"the result is left open, since {stated.words!r} names no side"
        if stated.is_guess:
            return stated.value, f"the result {stated.value} is a guess from {stated.words!r}"
        return stated.value, ""

    def _place(self, score: Score) -> dict[str, str]:
        lines = [move.line for move in score.moves]
        first, last = self._text.numbers[min(lines)], self._text.numbers[max(lines)]
        part = self._text.parts[min(lines)]
        named = {} if self._name.startswith("<") else {"Source": PurePath(self._name).name}
        return named | {"SourcePlace": f"{part}, " * bool(part) + f"lines {first}-{last}"}

    def _closing_end(self, last: Printed, end: int) -> int:
        text, most = self._galley.text, max(last.end, self._galley.starts[end])
        if most <= last.end + _LONGEST_CLOSING:
            return most
        return max(last.end, text.rfind("\n\n", last.end, last.end + _LONGEST_CLOSING))

    def _note(self, move: Printed, stop: int) -> str:
        text = self._galley.text[move.end : stop]
        # Where columns stand side by side, what lies between two moves is the other column.
        if move.is_beside:
            text = mark[0] if (mark := _MARK.match(self._galley.text, move.end)) else ""
        text = "\n".join(line for line in text.splitlines() if not headings.is_furniture(line))
        text = _MARK.sub(lambda mark: f" {self._footnote(mark[1], move.line) or mark[0]} ", text)
        text = " ".join(text.replace("{", " ").replace("}", " ").split())
        text = text.lstrip(" .,;:*-")
        text = text[:-40] + _LEFTOVERS.sub("", text[-40:])
        return text.strip() if re.search(r"[^\W\d_]{2}", text) else ""

    def _footnote(self, mark: str, line: int) -> str:
        notes = self._galley.pages.footnotes.get(mark, [])
        later = notes[bisect(notes, line, key=lambda note: note[0]) :][:1]
        return (
            later[0][1]
            if later and (len(notes) == 1 or later[0][0] - line < _FOOTNOTE_REACH)
            else ""
        )

    def _annotate(self, node: GameNode, move: Printed, senses: Senses, note: str) -> None:
        printed = move.text.translate(str.maketrans("[]{}", "()()"))
        node.comment = f"[%printed {printed}] {note}".strip()  # type: ignore[misc]
        if glyph := _GLYPHS.get(senses[0][0].glyph):
            node.nags.add(glyph)


def _tagged_start(game: Game) -> Board | None:
    try:
        return start_position.board_of(game.headers)
    except ChessError:
        return None


def _beginning(move: Printed) -> int:
    return move.start if move.label is None else move.label


def _label(board: Board) -> str:
    return f"{'White' if board.turn else 'Black'}'s move {board.fullmove_number}"


def _doubt(board: Board, step: Step) -> str:
    read = board.variation_san([step.move])
    rivals = joined(step.others[:_MOST_LISTED])
    if step.is_repaired:
        return f"taken for a misprint, and read as {read}" + f"; it could also be {rivals}" * bool(
            rivals
        )
    return f"it has several readings: taken as {read}, it could also be {rivals}" * bool(rivals)
