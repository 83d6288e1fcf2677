"""What a printed move says, whatever its notation: constraints, and not yet a move."""

from typing import NamedTuple

from regence.board.piece import PieceType

ALL_FILES = 0xFF
QUEENS_WING, KINGS_WING = 0x0F, 0xF0


class Place(NamedTuple):
    """A set of squares. Descriptive notation counts ranks from the mover's side."""

    files: int = ALL_FILES  # a bit for each
    rank: int | None = None
    relative: bool = False
    own_file: bool = False  # "to his 3d": the file that the man started on
    own_wing: bool = False  # "to her Kt's 3d"


class Man(NamedTuple):
    kind: PieceType | None = None
    # "K. Kt." started on this wing, and the "B. P." is on one of these files.
    files: int = ALL_FILES
    place: Place | None = None
    doubled: bool = False


class Meaning(NamedTuple):
    mover: Man = Man()
    target: Place | None = None
    captures: bool | None = None
    victim: Man | None = None
    promotion: PieceType | None = None
    promotes: bool = False
    castles: bool = False
    kingside: bool | None = None
    check: bool = False
    mate: bool = False
    en_passant: bool = False
    steps: int = 0  # "Q. P. two"
    interposes: bool = False
    passes: bool = False
    echoes: bool = False  # "The same"
    exact: bool = False  # it was not printed but chosen, and has no marks to go by
    glyph: str = ""  # ! or ?

    @property
    def is_vague(self) -> bool:
        """Whether ordinary prose might say as much by chance."""
        return not (self.target or self.victim or self.castles or self.steps)
