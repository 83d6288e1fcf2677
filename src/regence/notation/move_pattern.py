"""What a written move says, in any notation. It is a set of constraints, and not yet a move."""

from typing import NamedTuple

from regence.board.piece import PieceType

# A set of files has a bit for each, from the a-file up.
ALL_FILES = 0xFF
QUEENSIDE_FILES = 0x0F
KINGSIDE_FILES = 0xF0


class SquarePattern(NamedTuple):
    """A set of squares."""

    files: int = ALL_FILES
    rank: int | None = None
    relative: bool = False  # Ranks count from the mover's side, as in descriptive notation.
    own_file: bool = False  # "To his 3d" means the file that the piece started on.
    own_wing: bool = False  # "To her Kt's 3d" means the wing that the piece started on.


class PiecePattern(NamedTuple):
    """A description of a piece."""

    piece_type: PieceType | None = None
    # "K. Kt." started on one of these files, and the "B. P." now stands on one of them.
    files: int = ALL_FILES
    square: SquarePattern | None = None
    doubled: bool = False


class MovePattern(NamedTuple):
    """A description of a move. A field that is None is one that the text leaves open."""

    mover: PiecePattern = PiecePattern()
    target: SquarePattern | None = None
    captures: bool | None = None
    victim: PiecePattern | None = None
    promotion: PieceType | None = None
    promotes: bool = False
    castles: bool = False
    kingside: bool | None = None
    check: bool = False
    mate: bool = False
    en_passant: bool = False
    steps: int = 0  # A pawn advances so many squares, as in "Q. P. two".
    interposes: bool = False
    passes: bool = False
    repeats_last: bool = False  # The text is "The same" or "Ditto".
    exact: bool = False  # The user chose the move, so there are no check marks to compare.
    glyph: str = ""  # It is !, ? or a pair of them.

    @property
    def is_vague(self) -> bool:
        """Whether it says so little that ordinary prose might say as much by chance."""
        return not (self.target or self.victim or self.castles or self.steps)
