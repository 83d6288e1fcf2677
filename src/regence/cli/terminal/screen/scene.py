"""What there is to show, apart from how it is shown."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from regence import (
    BISHOP,
    KING,
    KNIGHT,
    PAWN,
    QUEEN,
    ROOK,
    Color,
    Piece,
    Setup,
    Square,
    parse_square,
)
from regence.board.squares import FILE_NAMES, RANK_NAMES
from regence.board.variants import ORTHODOX, rules_named
from regence.cli.terminal.notation import Speller
from regence.collection.openings import described, opening_of
from regence.laws import Event, Game, View
from regence.laws.kriegspiel.referee import men_of
from regence.laws.visibility import as_known

_POINTS = {QUEEN: 9, ROOK: 5, BISHOP: 3, KNIGHT: 3, PAWN: 1}


@dataclass(frozen=True, kw_only=True)
class Scene:
    men: Setup  # those that may be shown
    bottom: Color
    names: dict[Color, str]
    clocks: dict[Color, float]
    title: str = ""  # which of several boards, or the score of a match
    hidden: bool = False  # blindfold: only the players are shown
    marked: tuple[Square, ...] = ()  # the last move's squares
    check: bool = False
    sans: tuple[str, ...] = ()  # the moves so far
    files: Sequence[str] = FILE_NAMES  # their labels
    ranks: Sequence[str] = RANK_NAMES
    variant: str = "standard"
    guesses: dict[Square, Piece] = field(default_factory=dict)
    opening: str = ""
    lines: tuple[str, ...] = ()  # an engine's, below the board
    beside: "Scene | None" = None  # the other board of bughouse

    def time(self, color: Color) -> str:
        """As a clock shows it, with tenths when they matter; empty if there is no clock."""
        if color not in self.clocks:
            return ""
        tenths = int(10 * self.clocks[color])
        minutes, seconds = divmod(tenths // 10, 60)
        hours, minutes = divmod(minutes, 60)
        if hours >= 48:
            return f"{hours // 24} days"
        if hours:
            return f"{hours}:{minutes:02}:{seconds:02}"
        return f"{minutes}:{seconds:02}" + (f".{tenths % 10}" if tenths < 200 else "")

    def checked_king(self) -> Square | None:
        king = Piece(KING, self.men.turn)
        return next((at for at, man in self.men.pieces.items() if self.check and man == king), None)

    def pocket(self, color: Color) -> list[tuple[Piece, int]] | None:
        if self.variant == "kriegspiel" or not rules_named(self.variant).flags.pockets:
            return None
        held = Counter(map(Piece.from_symbol, reversed(self.men.pockets)))
        return [(piece, count) for piece, count in held.items() if piece.color == color]

    def spoils(self, color: Color) -> tuple[list[Piece], int]:
        """The enemy men that `color` is ahead by, and its lead in points, where those hold."""
        men = Counter(self.men.pieces.values() if self.variant in ORTHODOX else ())
        surplus = Counter(
            {kind: men[Piece(kind, color)] - men[Piece(kind, not color)] for kind in _POINTS}
        )
        lead = sum(_POINTS[kind] * count for kind, count in surplus.items())
        return [Piece(kind, not color) for kind in surplus.elements()], lead

    def score_sheet(self) -> list[tuple[int, str, str]]:
        """A row for each move number: White's move and Black's."""
        first = 2 * (self.men.fullmove_number - 1) + (not self.men.turn) - len(self.sans)
        sans = ["..."] * (first % 2) + list(self.sans)
        rows = zip(sans[::2], [*sans[1::2], ""], strict=False)
        return [
            (number, *row) for number, row in enumerate(rows, first // 2 + 1) if row != ("...", "")
        ]


def scene_of(
    game: Game, view: View, bottom: Color, names: dict[Color, str], speller: Speller
) -> Scene:
    """In Kriegspiel it holds only what the seat knows. A blindfold player's is there for a peek."""
    scene = Scene(men=Setup(), bottom=bottom, names=names, clocks=view.clocks)
    if view.own:
        moves = [event for event in view.events if event.kind == "move"]
        marked = _squares_of(moves[-1]) if moves else ()
        past, backwards = game.board, []
        for event in reversed(moves):
            past.pop()
            backwards.append(as_known(event, men_of(past, view.seat)))
        sans = tuple(reversed(backwards))
        return replace(
            scene,
            men=view.own.men,
            marked=marked,
            check=view.own.check,
            sans=sans,
            variant="kriegspiel",
        )
    board, (files, ranks) = game.board, speller.labels(bottom)
    opening = opening_of(board) if board.move_stack and view.board else None
    marked = tuple(
        at for move in board.move_stack[-1:] for at in (move.from_square, move.to_square)
    )
    return replace(
        scene,
        men=Setup(board.fen()),
        hidden=view.board is None,
        marked=marked,
        check=board.is_check(),
        variant=board.variant,
        sans=speller.score(board),
        opening=described(opening),
        files=files,
        ranks=ranks,
    )


def _squares_of(event: Event) -> tuple[Square, ...]:
    if event.move:
        return parse_square(event.move[:2]), parse_square(event.move[2:4])
    return () if not event.heard or event.heard.capture is None else (event.heard.capture,)
