"""`read_book`: finds the scores in a text, reads each, and lists what it had to leave."""

from bisect import bisect, bisect_left
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from regence.board.board import Board
from regence.board.errors import ChessError
from regence.board.move import Move
from regence.notation import reading_search
from regence.notation.books import headings, sources
from regence.notation.books.cleanup import cleaned
from regence.notation.books.move_order import in_order
from regence.notation.books.printed import Galley, Printed
from regence.notation.books.scanner import Scanner
from regence.notation.books.score_follower import Follower, Score
from regence.notation.books.start_positions import ODDS, Start, starts_for
from regence.notation.books.transcript import Entry, Transcriber
from regence.notation.books.unused_moves import unused_runs
from regence.notation.grammars.combined import Grammar, grammars_for, meaning_of, mended
from regence.notation.grammars.names import grammar_named
from regence.notation.move_pattern import Man, Meaning, Place
from regence.notation.reading_search import ILLEGIBLE, Budget, Reading, Senses
from regence.pgn.game import Game
from regence.pgn.start_position import board_of
from regence.support.files.streams import Input, Source
from regence.support.text import check_encoding

_LONGEST_PREAMBLE = 60  # lines
_DIAGRAM_REACH = 45  # lines between a diagram and the moves from it
_TRUSTED = 6  # half-moves that must be legal as printed, where a diagram may have been meant
# Positions to look at in search of repairs: for one game, and for each half-move of the book.
_GAME_BUDGET, _PLY_BUDGET = 150_000, 60
_ROOM, _PLY_ROOM = 60_000, 12  # the same, for rival readings with no repair


class Passage(NamedTuple):
    """Moves that were not read. `read_book` takes a FEN for them under their `line`."""

    line: int
    last_line: int
    text: str
    reason: str


@dataclass
class Book:
    """Each game has its `line` and its `issues`, as one that was read from PGN has."""

    games: list[Game] = field(default_factory=list)
    skipped: list[Passage] = field(default_factory=list)
    _entries: list[list[Entry]] = field(default_factory=list, repr=False, init=False)


@dataclass(frozen=True)
class Wishes:
    notation: str | None = None
    strict: bool = False
    fens: Mapping[int, str] = field(default_factory=dict)
    # Moves that the user has settled: by the offset of the printed one.
    corrections: Mapping[int, Move] = field(default_factory=dict)


def read_book(
    source: Source,
    *,
    notation: str | None = None,
    strict: bool = False,
    fens: Mapping[int, str] | None = None,
    encoding: str | None = None,
) -> Book:
    """The games in a file of text, HTML, EPUB or PDF. A str is always a path.

    The `notation` is found out unless it is named. With `strict`, no misprint is repaired. `fens`
    gives the position that the moves on a line start from.
    """
    if encoding:
        check_encoding(encoding)
    if isinstance(source, str) and "\n" in source:
        raise ValueError("this is a text and not a path: use read_text")
    given = Input(source, ".txt")
    text = sources.text_of(given, encoding)
    return read(text, given.name, Wishes(notation, strict, fens or {}))


def read_text(
    text: str,
    *,
    notation: str | None = None,
    strict: bool = False,
    fens: Mapping[int, str] | None = None,
) -> Book:
    """The games in a string."""
    if not isinstance(text, str):
        raise TypeError(f"expected a str, not {type(text).__name__}; `read_book` takes bytes")
    return read(sources.from_string(text, "<text>"), "<text>", Wishes(notation, strict, fens or {}))


def read(text: sources.Text, name: str, wishes: Wishes) -> Book:
    return Reader(text, name, wishes).book()


class _Attempt(NamedTuple):
    start: Start
    senses: list[Senses]
    reading: Reading

    @property
    def merit(self) -> tuple[int, int]:
        steps = self.reading.steps
        return len(steps) - 2 * self.reading.repairs, -sum(step.cost for step in steps)


class Reader:
    def __init__(self, text: sources.Text, name: str, wishes: Wishes) -> None:
        self._text, self._wishes = text, wishes
        named = wishes.notation and grammar_named(wishes.notation)
        self._grammars = (named,) if named else grammars_for("\n".join(text.lines))
        self._pages = cleaned(text.lines, self._grammars)
        self._galley = Galley(self._pages)
        self._headings = [
            n for n, line in enumerate(self._pages.lines) if headings.starts_anew(line)
        ]
        self._transcriber = Transcriber(text, name, self._galley)
        self._book = Book()

    def book(self) -> Book:
        self._book = Book()
        self._budget = _GAME_BUDGET + _PLY_BUDGET * len(self._moves)
        self._room = Budget(_ROOM + _PLY_ROOM * len(self._moves))
        fens = self._fens_by_score([score for score, _, _ in self._passages])
        for place, (score, preamble, end) in enumerate(self._passages):
            # Reading adds doubts, which a second reading must not inherit.
            self._read(replace(score, doubts=list(score.doubts)), preamble, fens.get(place), end)
        return self._book

    @cached_property
    def _moves(self) -> list[Printed]:
        return in_order(Scanner(self._galley, self._grammars).runs())

    @cached_property
    def _passages(self) -> list[tuple[Score, headings.Preamble, int]]:
        """Each score, with its preamble and the line before which its last note stops."""
        scores = Follower(self._moves, self._galley, self._headings).scores()
        spans = self._preambles(scores)
        passages = []
        for place, score in enumerate(scores):
            first, last = spans[place]
            preamble = headings.Preamble(
                "\n".join(self._pages.lines[first:last])
                + "\n"
                + self._galley.before_on_its_line(score.moves[0])
            )
            end = next(
                (
                    span[0]
                    for span in spans[place + 1 : place + 9]
                    if span[0] > score.moves[-1].line
                ),
                len(self._pages.lines),
            )
            heading = self._headings[bisect(self._headings, score.moves[-1].line) :][:1]
            passages.append((score, preamble, min([end, *heading])))
        for run in unused_runs(self._moves, scores, self._galley):
            passages.append((run, headings.Preamble(""), run.moves[-1].line + 1))
        return sorted(passages, key=lambda passage: passage[0].moves[0].line)

    def _preambles(self, scores: list[Score]) -> list[tuple[int, int]]:
        """The lines of each. Scores that stand side by side share theirs."""
        spans: list[tuple[int, int]] = []
        lines, ended = self._pages.lines, 0
        for score in scores:
            line = min(move.line for move in score.moves[:2])
            if line < ended and spans:
                spans.append(spans[-1] if line <= spans[-1][1] + 2 else (line, line))
            else:
                least = max(ended, line - _LONGEST_PREAMBLE)
                heading = self._headings[
                    bisect_left(self._headings, least) : bisect(self._headings, line)
                ]
                first = line
                # With no heading, two paragraphs; but the first after a game is about that game.
                for _ in range(2 if spans else 4):
                    start = next(
                        (
                            n
                            for n in range(first - 1, least - 1, -1)
                            if lines[n] and (n == least or not lines[n - 1])
                        ),
                        first,
                    )
                    first = start if not spans or start > ended else first
                spans.append((heading[-1] if heading else first, line))
            ended = max(ended, *(move.line + 1 for move in score.moves[-2:]))
        return spans

    def _fens_by_score(self, scores: list[Score]) -> dict[int, str]:
        """Each is for the first score that starts on its line or after it.

        Unused lines take only one that names their first line.
        """
        lines = [self._text.numbers[score.moves[0].line] for score in scores]
        places = {}
        for line, fen in sorted(self._wishes.fens.items()):
            board_of({"FEN": fen})
            later = range(bisect_left(lines, line), len(lines))
            place = next((n for n in later if lines[n] == line or not scores[n].is_unused), None)
            if place is None:
                raise ChessError(f"{line}={fen}", f"no moves start on line {line} or after it")
            places[place] = fen
        return places

    def _read(self, score: Score, preamble: headings.Preamble, fen: str | None, end: int) -> None:
        if score.is_unused and not fen:
            self._skip(score, "these lines look like moves, but are not read as part of any game")
            return
        first = score.moves[0]
        diagrams = self._pages.diagrams
        near = diagrams[
            bisect(diagrams, first.line - _DIAGRAM_REACH, key=lambda it: it.last) : bisect(
                diagrams, first.line, key=lambda it: it.last
            )
        ]
        try:
            starts = (
                [Start(_given(fen, first, preamble))]
                if fen
                else list(starts_for(first, preamble, near, self._book.games))
            )
        except ChessError as error:
            self._skip(score, f"{error._kind}: {error.reason}")
            return
        pins = self._wishes.corrections
        attempts = [
            _Attempt(start, senses, reading_search.read(start.board, senses, self._room, None))
            for senses in (_senses(score, grammar, pins) for grammar in self._likeliest(score))
            for start in starts
        ]
        best = max(attempts, key=lambda attempt: attempt.merit, default=None)
        pictures = self._pages.pictures
        is_pictured = not fen and (
            preamble.speaks_of_a_position
            or bool(near)
            or bisect(pictures, first.line - _DIAGRAM_REACH // 2) < bisect(pictures, first.line)
        )
        if best and len(best.reading.steps) < len(score.moves) and not self._wishes.strict:
            is_long = len(best.reading.steps) >= _TRUSTED or len(score.moves) >= 5 * _TRUSTED
            if not is_pictured or best.start.source or is_long:
                best = self._repaired(best)
        if best is None or not self._is_a_game(score, best, is_pictured, is_given=bool(fen)):
            lack = "a diagram" if is_pictured or first.number == 1 else "an earlier position"
            self._skip(score, f"these moves seem to start from {lack} that the text does not give")
            return
        rivals = {
            one.start.board.fen()
            for one in attempts
            if one.merit == best.merit and one.start.source
        }
        if best.start.source not in ("", ODDS) and len(rivals) > 1:
            score.doubts.append(
                (
                    first,
                    f"it could start from several positions, and is read from {best.start.source}",
                )
            )
        elif is_pictured and not best.start.source and len(score.moves) < _TRUSTED:
            score.doubts.append(
                (first, "it is read from the usual start, but a diagram may be meant")
            )
        elif not (fen or best.start.source or "FEN" in preamble.tags()):
            score.doubts += [
                (first, doubt) for doubt in [preamble.doubt(best.start.board)] if doubt
            ]
        game, entries = self._transcriber.game(
            score,
            best.start.board,
            best.senses,
            best.reading,
            preamble,
            end,
            len(self._book.games) + 1,
        )
        self._book.games.append(game)
        self._book._entries.append(entries)

    def _repaired(self, attempt: _Attempt) -> _Attempt:
        budget = Budget(allowed := min(_GAME_BUDGET, self._budget))
        reading = reading_search.read(attempt.start.board, attempt.senses, self._room, budget)
        self._budget -= allowed - budget.left
        return (
            attempt._replace(reading=reading)
            if len(reading.steps) > len(attempt.reading.steps)
            else attempt
        )

    def _is_a_game(
        self, score: Score, attempt: _Attempt, is_pictured: bool, *, is_given: bool
    ) -> bool:
        read, repairs = len(attempt.reading.steps), attempt.reading.repairs
        if is_given or (read == len(score.moves) and not repairs):
            return is_given or read > 1 or not is_pictured
        if is_pictured:
            return read >= _TRUSTED * (1 + repairs) or (
                bool(attempt.start.source) and read >= 2 + 3 * repairs
            )
        return read >= max(1, 3 * repairs)

    def _likeliest(self, score: Score) -> list[Grammar]:
        """The grammars that take the most of its moves."""
        counts = [
            sum(meaning_of(move.text, grammar) is not None for move in score.moves)
            for grammar in self._grammars
        ]
        return [
            grammar
            for grammar, count in zip(self._grammars, counts, strict=True)
            if count == max(counts)
        ]

    def _skip(self, score: Score, reason: str) -> None:
        if len(score.moves) > 1 or score.moves[0].number == 1:
            first, last = (self._text.numbers[score.moves[n].line] for n in (0, -1))
            self._book.skipped.append(
                Passage(first, last, ", ".join(move.text for move in score.moves[:3]), reason)
            )


def _given(fen: str, first: Printed, preamble: headings.Preamble) -> Board:
    """A FEN that names no side to move gets the one that the score starts with."""
    side = "w" if preamble.first_mover != first.second else "b"
    return board_of({"FEN": fen if len(fen.split()) > 1 else f"{fen} {side} - - 0 {first.number}"})


def _senses(score: Score, grammar: Grammar, pins: Mapping[int, Move]) -> list[Senses]:
    senses: list[Senses] = []
    for printed in score.moves:
        if move := pins.get(printed.start):
            origin, target = (
                Place(1 << (at & 7), at >> 3) for at in (move.from_square, move.to_square)
            )
            senses.append(
                [
                    (
                        Meaning(
                            Man(place=origin),
                            target,
                            promotion=move.promotion,
                            promotes=bool(move.promotion),
                            exact=True,
                        ),
                        0,
                    )
                ]
            )
        elif meaning := meaning_of(printed.text, grammar):
            senses.append(senses[-1] if meaning.echoes and senses else [(meaning, 0)])
        else:
            senses.append(mended(printed.text, grammar) or ILLEGIBLE)
    return senses
