"""Writes one move in any notation, in the shortest form that names no other move."""

import re
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from regence.board.board import Board
from regence.board.errors import type_name
from regence.board.move import Move
from regence.board.piece import KING, PAWN, QUEEN, Color
from regence.board.squares import SQUARE_NAMES, Square
from regence.board.text.piece_letters import LANGUAGES
from regence.notation.grammars.algebraic import FIGURINES, ICCF_PROMOTIONS
from regence.notation.grammars.combined import parse_pattern
from regence.notation.grammars.names import DESCRIPTIVE, grammar_named, language_of, notation_named
from regence.notation.move_matcher import LOOSE_NAME, MISPRINT, matching_moves
from regence.notation.tracked_position import (
    UNKNOWN_FILE,
    TrackedPosition,
    en_passant_victim_square,
)

PIECE_LETTERS = " PNBRQK"  # It is indexed by piece type.

_FILES = ("QR", "QN", "QB", "Q", "K", "KB", "KN", "KR")
_ORDINALS = ("sq.", "2d.", "3d.", "4th.", "5th.", "6th.", "7th.", "8th.")


class _Style(NamedTuple):
    """The words and signs of one form of descriptive notation."""

    letters: str  # These are for the pawn, knight, bishop, rook, queen and king.
    to: str
    takes: str
    check: str
    mate: str
    en_passant: str
    promotion: str = "={}"
    gap: str = ""
    # These are the forms for the queenside and for the kingside, each with the shortest first.
    castles: tuple[tuple[str, ...], ...] = (("0-0-0",), ("0-0",))
    backwards: bool = False  # The rank comes before the file, and the wing comes last.


_STYLES = {
    "descriptive": _Style(
        "P N B R Q K", "-", "x", " ch", " mate", " e.p.", castles=(("O-O-O",), ("O-O",))
    ),
    "classic": _Style(
        "P Kt B R Q K", " to ", " takes ", " ch", " mate", " e.p.", " ({})", " ",
        (("Castles Q R",), ("Castles", "Castles K R")),
    ),
    "victorian": _Style(
        "P. Kt. B. R. Q. K.", " to ", " takes ", " (ch.)", " (mate)", " (in passing)", " ({})", " ",
        (("Castles on Q's side.",), ("Castles.", "Castles on K's side.")),
    ),
    "spanish": _Style("P C A T D R", "", "x", "+", "++", " a.p.", backwards=True),
    "french": _Style("P C F T D R", "", "x", "+", " mat", " e.p.", backwards=True),
    "italian": _Style("P C A T D R", "", "x", " sc.", " matto", " e.p.", backwards=True),
}  # fmt: skip


def write_move(board: Board, move: Move, notation: str = "descriptive") -> str:
    """Write a legal move in a notation, in the shortest form that names no other move.

    A move that the notation has no form for, such as a drop, is written in SAN.
    """
    if not isinstance(board, Board):
        raise TypeError(f"expected a regence.Board, not {type_name(board)}")
    return format_move(TrackedPosition.from_board(board), move, notation_named(notation))


def write_move_stack(board: Board, notation: str, after: int = 0) -> list[str]:
    """The moves that have been played on the board, without the first `after` of them."""
    history = list(TrackedPosition.replay(board))[after:-1]
    return [format_move(position, move, notation) for position, move in history]


def format_move(position: TrackedPosition, move: Move, notation: str) -> str:
    """As `write_move`, for a caller that follows a whole game and has checked the notation."""
    board = position.board
    san = board.san(move)
    if notation == "algebraic" or move.drop or move.promotion == KING:
        return san
    if not move:
        return "passes"
    if notation == "long":
        return board.lan(move)
    if notation == "iccf":
        promotion = str(ICCF_PROMOTIONS.index(move.promotion) + 1) if move.promotion else ""
        return _iccf_square(move.from_square) + _iccf_square(move.to_square) + promotion
    if notation in DESCRIPTIVE:
        forms = _descriptive_forms(position, move, san, notation)
    elif notation.startswith("german"):
        forms = _german_forms(board, move, san, notation)
    else:
        return _translate_letters(san, notation)
    # Each form is read back, so that the first one that is unambiguous can be taken.
    grammar = grammar_named(notation)
    for text in forms:
        pattern = parse_pattern(text, grammar)
        matches = list(matching_moves(position, pattern, MISPRINT - 1)) if pattern else []
        if matches in ([(move, 0)], [(move, LOOSE_NAME)]):
            return text
    return san


def square_names(notation: str, viewer: Color) -> list[str]:
    """What a player on the `viewer`'s side calls each square."""
    if notation == "iccf":
        return [_iccf_square(square) for square in range(64)]
    if notation not in DESCRIPTIVE:
        return list(SQUARE_NAMES)
    style = _STYLES[notation]
    namer = _Namer(notation if style.backwards else "descriptive", viewer)
    names = [namer.square(_FILES[square & 7], square) for square in range(64)]
    return [name.replace("N", "Kt") for name in names] if style.gap else names


def _iccf_square(square: Square) -> str:
    return f"{(square & 7) + 1}{(square >> 3) + 1}"


def _translate_letters(san: str, notation: str) -> str:
    to_english = FIGURINES if notation == "figurine" else LANGUAGES[language_of(notation)]
    from_english = {english: letter for letter, english in reversed(to_english.items())}
    return re.sub("[KQRBN]", lambda found: from_english[found[0]], san)


def _german_forms(board: Board, move: Move, san: str, notation: str) -> Iterator[str]:
    """The ways to write a move in the old German notation, the shortest first."""
    captures = "x" in san
    mark = " :" if captures else ""
    if san[-1] in "+#":
        mark = " ‡" if captures else " †"
    if san[0] == "O":
        yield san.rstrip("+#").replace("-", " - ") + mark
        return
    piece_type = board.piece_type_at(move.from_square) or PAWN
    letter = "" if piece_type == PAWN else PIECE_LETTERS[piece_type].replace("N", "Kt")
    file, rank = tuple(SQUARE_NAMES[move.from_square])
    ending = " ".join(SQUARE_NAMES[move.to_square])
    if move.promotion:
        ending += f" ({PIECE_LETTERS[move.promotion].replace('N', 'Kt')})"
    origins = []
    if notation == "german-short":
        if letter or not captures:
            origins.append("")
        origins.append(f"{file} -")
    origins.append(f"{file} {rank} -")
    for origin in origins:
        yield " ".join(filter(None, (letter, origin, ending))) + mark


class _Name(NamedTuple):
    """A name for a piece or a square. Its `length` is the same in every style."""

    length: int
    text: str


class _Namer:
    """Writes the English initials of pieces and files in one style."""

    def __init__(self, notation: str, mover: Color) -> None:
        self._notation = notation
        self._style = _STYLES[notation]
        self._mover = mover
        self._letters = dict(zip(PIECE_LETTERS[1:], self._style.letters.split(), strict=True))

    def piece(self, initials: str) -> str:
        ordered = initials[::-1] if self._style.backwards else initials
        return self._style.gap.join(self._letters[initial] for initial in ordered)

    def square(self, file: str, square: Square) -> str:
        rank = (square >> 3) if self._mover else 7 - (square >> 3)
        if self._style.backwards:
            return f"{rank + 1}{self.piece(file)}"
        if self._notation == "victorian":
            return f"{self.piece(file)[:-1]}'s {_ORDINALS[rank]}"
        is_home = self._notation == "classic" and not rank
        return f"{self.piece(file)}{self._style.gap}{'sq' if is_home else rank + 1}"

    def piece_on_square(self, letter: str, file: str, square: Square) -> str:
        return f"{self.piece(letter)}{self._style.gap}({self.square(file, square)})"


def _descriptive_forms(
    position: TrackedPosition, move: Move, san: str, notation: str
) -> Iterator[str]:
    """The ways to write a move in descriptive notation, the shortest first."""
    board = position.board
    style = _STYLES[notation]
    mark = {"+": style.check, "#": style.mate}.get(san[-1], "")
    if san[0] == "O":
        queenside_forms, kingside_forms = style.castles
        for form in queenside_forms if san.startswith("O-O-O") else kingside_forms:
            yield form + mark
        return
    namer = _Namer(notation, board.turn)
    target = move.to_square
    if move.promotion:
        mark = style.promotion.format(namer.piece(PIECE_LETTERS[move.promotion])) + mark
    if "x" in san:
        if board.is_en_passant(move):
            mark = style.en_passant + mark
            target = en_passant_victim_square(move)
        verb = style.takes
        targets = list(_piece_names(position, target, namer))
    else:
        verb = style.to
        targets = [_Name(len(file), namer.square(file, target)) for file in _file_names(target)]
    pairs = product(_piece_names(position, move.from_square, namer), targets)
    for mover, end in sorted(pairs, key=lambda pair: pair[0].length + pair[1].length):
        yield f"{mover.text}{verb}{end.text}{mark}"


def _file_names(square: Square) -> list[str]:
    """The names of the square's file, the shorter first."""
    name = _FILES[square & 7]
    return sorted({name[-1], name}, key=len)


def _piece_names(position: TrackedPosition, square: Square, namer: _Namer) -> Iterator[_Name]:
    """Each way to name the piece on a square."""
    piece_type = position.board.piece_type_at(square) or PAWN
    letter = PIECE_LETTERS[piece_type]
    home = position.home_files[square]
    prefixes = [""]
    if piece_type == PAWN:
        prefixes += _file_names(square)
    elif piece_type not in (QUEEN, KING) and home != UNKNOWN_FILE:
        prefixes.append(_FILES[home][0])
    for prefix in prefixes:
        yield _Name(len(prefix) + 1, namer.piece(prefix + letter))
    for file in _file_names(square):
        yield _Name(len(file) + 4, namer.piece_on_square(letter, file, square))
