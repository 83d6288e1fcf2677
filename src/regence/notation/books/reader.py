"""`read_book` and `read_text`, which find the games in a book and list what they had to skip."""

from bisect import bisect, bisect_left
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from regence.board.errors import ChessError
from regence.board.move import Move
from regence.board.squares import Square
from regence.notation.books import sources
from regence.notation.books.book_text import BookText, PrintedMove
from regence.notation.books.cleanup import clean_pages
from regence.notation.books.move_order import sort_into_reading_order
from regence.notation.books.scanner import Scanner
from regence.notation.books.score_finder import Doubt, Score
from regence.notation.books.sections import Section, split_into_sections
from regence.notation.books.start_positions import ODDS, Start, possible_starts, start_from_fen
from regence.notation.books.transcript import MoveEntry, Transcriber
from regence.notation.diagrams.text_reader import Diagram
from regence.notation.grammars.combined import Grammar, grammars_for, ocr_repairs, parse_pattern
from regence.notation.grammars.names import grammar_named
from regence.notation.move_pattern import MovePattern, PiecePattern, SquarePattern
from regence.notation.reading_search import ILLEGIBLE, Budget, Candidates, Reading, find_reading
from regence.pgn.game import Game
from regence.pgn.start_position import board_from_tags, explain_bad_start
from regence.support.files.streams import Input, Source
from regence.support.messages import Message
from regence.support.text import check_encoding

_DIAGRAM_REACH = 45  # Lines between a diagram and the moves that start from it.
_TRUSTED_PLIES = 6  # Where a diagram may be meant, so many must be legal from the usual start.
# Each budget is a number of positions: a fixed part, and a part for each half-move of the book.
_REPAIR_BUDGET, _REPAIR_BUDGET_PER_PLY = 150_000, 60
_BEAM_BUDGET, _BEAM_BUDGET_PER_PLY = 60_000, 12

_UNUSED = Message(
    "book_moves_unused", "these lines look like moves, but are not read as part of any game"
)
_DIAGRAM_MISSING = Message(
    "book_diagram_missing", "these moves seem to start from a diagram that the text does not give"
)
_POSITION_MISSING = Message(
    "book_position_missing",
    "these moves seem to start from an earlier position that the text does not give",
)


class Passage(NamedTuple):
    """Moves in a book that were not read as a game.

    To read them, give `read_book` their starting position, as in `fens={passage.line: fen}`.

    Attributes:
        line: The line where the moves begin.
        last_line: The line where they end.
        text: The first few moves, as they are printed.
        reason: Why they were not read, in words.
    """

    line: int
    last_line: int
    text: str
    reason: str
    cause: Message = Message("text", "")  # A pickle from the first release has none.

    @property
    def code(self) -> str:
        """A fixed name for the cause that `reason` gives in words."""
        return self.cause.code

    @property
    def params(self) -> dict[str, object]:
        """The values that the cause refers to, by name."""
        return self.cause.json_params()


@dataclass
class Book:
    """The `games` that were found in a book, and the passages that were `skipped`.

    Each game has its `line` and its `issues`, as a game that was read from PGN has. For each
    game, `entries` lists every printed move with how it was read.
    """

    games: list[Game] = field(default_factory=list)
    skipped: list[Passage] = field(default_factory=list)
    entries: list[list[MoveEntry]] = field(default_factory=list, repr=False, init=False)

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state)
        if vars(self).pop("_entries", None) is not None:  # The first release's have another form.
            self.entries = [[] for _ in self.games]


@dataclass(frozen=True)
class BookOptions:
    """The options of `read_book`, and the user's corrections."""

    notation: str | None = None
    strict: bool = False
    fens: Mapping[int, str] = field(default_factory=dict)
    # These are the moves that the user has chosen, by the offset of the printed move.
    corrections: Mapping[int, Move] = field(default_factory=dict)


def read_book(
    source: Source,
    *,
    notation: str | None = None,
    strict: bool = False,
    fens: Mapping[int, str] | None = None,
    encoding: str | None = None,
) -> Book:
    """Read the games in a book of plain text, HTML, EPUB or PDF.

    The source is a path, bytes or an open file; a str is always a path. The `notation` and the
    `encoding` are detected unless they are named. With `strict`, misprints are not repaired.
    `fens` maps a line number to the position from which the moves on that line start. Raises
    `UnreadableBookError` if the file's text cannot be extracted.
    """
    if encoding:
        check_encoding(encoding)
    if isinstance(source, str) and "\n" in source:
        raise ValueError("this is a text and not a path: use read_text")
    book_input = Input(source, ".txt")
    text = sources.extract_text(book_input, encoding)
    return read(text, book_input.name, BookOptions(notation, strict, fens or {}))


def read_text(
    text: str,
    *,
    notation: str | None = None,
    strict: bool = False,
    fens: Mapping[int, str] | None = None,
) -> Book:
    """Read the games in a string of plain text or HTML. The keywords are those of `read_book`."""
    if not isinstance(text, str):
        raise TypeError(f"expected a str, not {type(text).__name__}; `read_book` takes bytes")
    return read(
        sources.from_string(text, "<text>"), "<text>", BookOptions(notation, strict, fens or {})
    )


def read(text: sources.Text, name: str, options: BookOptions) -> Book:
    """Read a book whose lines have already been extracted."""
    return BookReader(text, name, options).read()


class _Attempt(NamedTuple):
    """A score as it reads in one grammar and from one starting position."""

    start: Start
    candidates: list[Candidates]
    reading: Reading

    @property
    def plies(self) -> int:
        return len(self.reading.steps)

    @property
    def quality(self) -> tuple[int, int]:
        total_cost = sum(step.cost for step in self.reading.steps)
        return self.plies - 2 * self.reading.repairs, -total_cost


class BookReader:
    def __init__(self, text: sources.Text, name: str, options: BookOptions) -> None:
        self._options = options
        if options.notation:
            self._grammars: tuple[Grammar, ...] = (grammar_named(options.notation),)
        else:
            self._grammars = grammars_for("\n".join(text.lines))
        self._text = BookText(clean_pages(text.lines, self._grammars), text.line_numbers)
        self._transcriber = Transcriber(self._text, name, text.parts)
        self._book = Book()

    def read(self) -> Book:
        self._book = Book()
        self._repair_budget = Budget(_REPAIR_BUDGET + _REPAIR_BUDGET_PER_PLY * len(self._moves))
        self._beam_budget = Budget(_BEAM_BUDGET + _BEAM_BUDGET_PER_PLY * len(self._moves))
        fens = self._fens_by_section()
        for index, section in enumerate(self._sections):
            self._read_section(section, fens.get(index))
        return self._book

    @cached_property
    def _moves(self) -> list[PrintedMove]:
        return sort_into_reading_order(Scanner(self._text, self._grammars).scan())

    @cached_property
    def _sections(self) -> list[Section]:
        return split_into_sections(self._text, self._moves)

    def _fens_by_section(self) -> dict[int, str]:
        """Give each FEN to the first score that starts on its line or after it.

        Unused lines of moves take only a FEN that names their first line exactly.
        """
        scores = [section.score for section in self._sections]
        first_lines = [self._text.source_lines[score.moves[0].line] for score in scores]
        fens = {}
        for line, fen in sorted(self._options.fens.items()):
            board_from_tags({"FEN": fen})  # This refuses a bad FEN.
            for index in range(bisect_left(first_lines, line), len(scores)):
                if first_lines[index] == line or not scores[index].is_unused:
                    fens[index] = fen
                    break
            else:
                reason = Message(
                    "no_moves_from_line", "no moves start on line {line} or after it", line=line
                )
                raise ChessError(f"{line}={fen}", reason)
        return fens

    def _read_section(self, section: Section, fen: str | None) -> None:
        """Add the section to the book, as a game or as a skipped passage."""
        score = section.score
        first = score.moves[0]
        if score.is_unused and not fen:
            self._skip(score, _UNUSED)
            return
        try:
            starts = self._starts(section, fen)
        except ChessError as error:
            self._skip(score, explain_bad_start(error))
            return
        attempts = self._read_without_repairs(score, starts)
        best = max(attempts, key=lambda attempt: attempt.quality, default=None)
        near_diagram = not fen and self._is_near_diagram(section)
        if best and self._is_worth_repairing(score, best, near_diagram):
            best = self._repair(best)
        if best is None or not (fen or _is_a_game(score, best, near_diagram)):
            self._skip(
                score, _DIAGRAM_MISSING if near_diagram or first.number == 1 else _POSITION_MISSING
            )
            return
        doubt = None if fen else _doubt_about_start(section, best, attempts, near_diagram)
        if doubt:
            # The section may be read again, so the doubt goes on a copy.
            score = replace(score, doubts=[*score.doubts, Doubt(first, doubt)])
        game, entries = self._transcriber.transcribe(
            section._replace(score=score),
            best.start.board,
            best.candidates,
            best.reading,
            game_number=len(self._book.games) + 1,
        )
        self._book.games.append(game)
        self._book.entries.append(entries)

    def _starts(self, section: Section, fen: str | None) -> list[Start]:
        first = section.score.moves[0]
        if fen:
            return [start_from_fen(fen, first, section.preamble)]
        diagrams = self._diagrams_above(first.line)
        return list(
            possible_starts(
                first, section.preamble, diagrams, self._book.games, self._text.source_lines
            )
        )

    def _diagrams_above(self, line: int) -> list[Diagram]:
        diagrams = self._text.pages.diagrams
        first = bisect(diagrams, line - _DIAGRAM_REACH, key=lambda diagram: diagram.last_line)
        last = bisect(diagrams, line, key=lambda diagram: diagram.last_line)
        return diagrams[first:last]

    def _is_near_diagram(self, section: Section) -> bool:
        """Whether a diagram, a picture or a mention of one comes shortly before the score."""
        line = section.score.moves[0].line
        pictures = self._text.pages.picture_lines
        follows_picture = bisect(pictures, line - _DIAGRAM_REACH // 2) < bisect(pictures, line)
        return (
            follows_picture or section.preamble.mentions_diagram or bool(self._diagrams_above(line))
        )

    def _read_without_repairs(self, score: Score, starts: list[Start]) -> list[_Attempt]:
        attempts = []
        for grammar in self._likeliest_grammars(score):
            candidates = _candidates_for(score, grammar, self._options.corrections)
            for start in starts:
                reading = find_reading(start.board, candidates, self._beam_budget, None)
                attempts.append(_Attempt(start, candidates, reading))
        return attempts

    def _likeliest_grammars(self, score: Score) -> list[Grammar]:
        """The grammars that parse the most of the score's moves."""
        counts = {
            grammar: sum(parse_pattern(move.text, grammar) is not None for move in score.moves)
            for grammar in self._grammars
        }
        most = max(counts.values())
        return [grammar for grammar in self._grammars if counts[grammar] == most]

    def _is_worth_repairing(self, score: Score, attempt: _Attempt, near_diagram: bool) -> bool:
        if self._options.strict or attempt.plies == len(score.moves):
            return False
        if not near_diagram or attempt.start.origin:
            return True
        # A short score that fails early probably starts from the diagram, and has no misprint.
        return attempt.plies >= _TRUSTED_PLIES or len(score.moves) >= 5 * _TRUSTED_PLIES

    def _repair(self, attempt: _Attempt) -> _Attempt:
        allowed = min(_REPAIR_BUDGET, self._repair_budget.left)
        budget = Budget(allowed)
        reading = find_reading(attempt.start.board, attempt.candidates, self._beam_budget, budget)
        self._repair_budget.left -= allowed - budget.left
        return attempt._replace(reading=reading) if len(reading.steps) > attempt.plies else attempt

    def _skip(self, score: Score, cause: Message) -> None:
        moves = score.moves
        if len(moves) > 1 or moves[0].number == 1:
            first_line = self._text.source_lines[moves[0].line]
            last_line = self._text.source_lines[moves[-1].line]
            text = ", ".join(move.text for move in moves[:3])
            self._book.skipped.append(Passage(first_line, last_line, text, str(cause), cause))


def _is_a_game(score: Score, attempt: _Attempt, near_diagram: bool) -> bool:
    """Whether so much of the score was read that its starting position must be right."""
    plies = attempt.plies
    repairs = attempt.reading.repairs
    if plies == len(score.moves) and not repairs:
        return plies > 1 or not near_diagram
    if not near_diagram:
        return plies >= max(1, 3 * repairs)
    if attempt.start.origin and plies >= 2 + 3 * repairs:
        return True
    return plies >= _TRUSTED_PLIES * (1 + repairs)


def _doubt_about_start(
    section: Section, best: _Attempt, attempts: list[_Attempt], near_diagram: bool
) -> Message | None:
    origin = best.start.origin
    if origin:
        equally_good = {
            attempt.start.board.fen()
            for attempt in attempts
            if attempt.quality == best.quality and attempt.start.origin
        }
        if origin != ODDS and len(equally_good) > 1:
            return Message(
                "book_start_ambiguous",
                "it could start from several positions, and is read from {origin}",
                origin=origin,
            )
        return None
    if near_diagram and len(section.score.moves) < _TRUSTED_PLIES:
        return Message(
            "book_diagram_may_be_meant",
            "it is read from the usual start, but a diagram may be meant",
        )
    if "FEN" in section.preamble.tags():
        return None
    return section.preamble.doubt_about(best.start.board)


def _candidates_for(
    score: Score, grammar: Grammar, corrections: Mapping[int, Move]
) -> list[Candidates]:
    """What each printed move of the score may stand for."""
    candidates: list[Candidates] = []
    for printed in score.moves:
        correction = corrections.get(printed.start)
        pattern = _exact_pattern(correction) if correction else parse_pattern(printed.text, grammar)
        if pattern is None:
            candidates.append(ocr_repairs(printed.text, grammar) or ILLEGIBLE)
        elif pattern.repeats_last and candidates:
            candidates.append(candidates[-1])
        else:
            candidates.append([(pattern, 0)])
    return candidates


def _exact_pattern(move: Move) -> MovePattern:
    return MovePattern(
        PiecePattern(square=_exact_square(move.from_square)),
        _exact_square(move.to_square),
        promotion=move.promotion,
        promotes=bool(move.promotion),
        exact=True,
    )


def _exact_square(square: Square) -> SquarePattern:
    return SquarePattern(1 << (square & 7), square >> 3)
