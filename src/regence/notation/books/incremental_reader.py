"""Reads a book again after a correction, without working through the games that it leaves alone."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from regence.board.errors import ChessError
from regence.board.move import Move
from regence.notation.books import sources
from regence.notation.books.headings import Preamble
from regence.notation.books.reader import Book, Passage, Reader, Wishes
from regence.notation.books.score_follower import Score
from regence.notation.books.start_positions import starts_for
from regence.notation.books.transcript import Entry
from regence.pgn.game import Game


class _Result(NamedTuple):
    """What the reading of one score added to the book, and what it took from the budgets."""

    inputs: object
    games: list[Game]
    entries: list[list[Entry]]
    skipped: list[Passage]
    budget: int
    room: int


class Rereader(Reader):
    """Keeps the last result for each score. An unchanged game is the same object as before."""

    def __init__(self, text: sources.Text, name: str, wishes: Wishes) -> None:
        super().__init__(text, name, wishes)
        self._results: dict[int, _Result] = {}

    def corrected(self, fens: Mapping[int, str], corrections: Mapping[int, Move]) -> Book:
        self._wishes = replace(self._wishes, fens=fens, corrections=corrections)
        return self.book()

    def _read(self, score: Score, preamble: Preamble, fen: str | None, end: int) -> None:
        book, offset = self._book, score.moves[0].start
        corrections = [self._wishes.corrections.get(move.start) for move in score.moves]
        inputs = (fen, corrections, self._borrowed_starts(score, preamble))
        result = self._results.get(offset)
        if result and result.inputs == inputs:
            book.games += result.games
            book._entries += result.entries
            book.skipped += result.skipped
            self._budget = max(0, self._budget - result.budget)
            self._room.left -= result.room
            return
        games, skipped = len(book.games), len(book.skipped)
        budget, room = self._budget, self._room.left
        super()._read(score, preamble, fen, end)
        self._results[offset] = _Result(
            inputs,
            book.games[games:],
            book._entries[games:],
            book.skipped[skipped:],
            budget - self._budget,
            room - self._room.left,
        )

    def _borrowed_starts(self, score: Score, preamble: Preamble) -> list[object]:
        """A score may begin with the moves of an earlier game, and then it changes with them."""
        if score.moves[0].number != 1:
            with suppress(ChessError):
                starts = starts_for(score.moves[0], preamble, [], self._book.games)
                return [(board.fen(), list(board.move_stack), source) for board, source in starts]
        return []
