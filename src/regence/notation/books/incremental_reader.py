"""Reads a book again after a correction, and reuses the games that the correction leaves alone."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from regence.board.errors import ChessError
from regence.board.move import Move
from regence.notation.books import sources
from regence.notation.books.reader import Book, BookOptions, BookReader, Passage
from regence.notation.books.sections import Section
from regence.notation.books.start_positions import possible_starts
from regence.notation.books.transcript import MoveEntry
from regence.pgn.game import Game


class _CachedSection(NamedTuple):
    """What the reading of one section added to the book, and what it took from the budgets."""

    inputs: object
    games: list[Game]
    entries: list[list[MoveEntry]]
    skipped: list[Passage]
    repair_cost: int
    beam_cost: int


class IncrementalReader(BookReader):
    """Caches the last result for each section. An unchanged game is the same object as before."""

    def __init__(self, text: sources.Text, name: str, options: BookOptions) -> None:
        super().__init__(text, name, options)
        self._cache: dict[int, _CachedSection] = {}

    def read_with_corrections(
        self, fens: Mapping[int, str], corrections: Mapping[int, Move]
    ) -> Book:
        """Read the book with these positions and corrections, in place of any earlier ones."""
        self._options = replace(self._options, fens=fens, corrections=corrections)
        return self.read()

    def _read_section(self, section: Section, fen: str | None) -> None:
        book = self._book
        moves = section.score.moves
        corrections = [self._options.corrections.get(move.start) for move in moves]
        inputs = (fen, corrections, self._starts_from_earlier_games(section))
        cached = self._cache.get(moves[0].start)
        if cached and cached.inputs == inputs:
            book.games.extend(cached.games)
            book.entries.extend(cached.entries)
            book.skipped.extend(cached.skipped)
            self._repair_budget.left = max(0, self._repair_budget.left - cached.repair_cost)
            self._beam_budget.left -= cached.beam_cost
            return
        game_count = len(book.games)
        skipped_count = len(book.skipped)
        repair_budget = self._repair_budget.left
        beam_budget = self._beam_budget.left
        super()._read_section(section, fen)
        self._cache[moves[0].start] = _CachedSection(
            inputs,
            book.games[game_count:],
            book.entries[game_count:],
            book.skipped[skipped_count:],
            repair_cost=repair_budget - self._repair_budget.left,
            beam_cost=beam_budget - self._beam_budget.left,
        )

    def _starts_from_earlier_games(self, section: Section) -> list[object]:
        """A score may begin with the moves of an earlier game, and then it changes with them."""
        first = section.score.moves[0]
        if first.number == 1:
            return []
        starts = possible_starts(
            first, section.preamble, [], self._book.games, self._text.source_lines
        )
        try:
            return [(board.fen(), list(board.move_stack), origin) for board, origin in starts]
        except ChessError:
            return []
