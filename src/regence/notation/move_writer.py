"""Writes one move in any notation, in the shortest form that names no other move."""

import re
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from regence.board.board import Board
from regence.board.errors import type_name
from regence.board.move import Move
from regence.board.piece import KING, PAWN, QUEEN, Color
from regence.board.squares import FILE_NAMES, SQUARE_NAMES, Square
from regence.board.text.long_algebraic import long_form
from regence.board.text.piece_letters import LANGUAGES
from regence.notation.grammars.algebraic import FIGURINES, ICCF_PROMOTIONS
from regence.notation.grammars.combined import meaning_of
from regence.notation.grammars.names import DESCRIPTIVE, grammar_named, language_of, notation_named
from regence.notation.move_matcher import MISPRINT, Standing, fitting

_MEN = " PNBRQK"
_FILES = ("QR", "QN", "QB", "Q", "K", "KB", "KN", "KR")
_ORDINALS = ("sq.", "2d.", "3d.", "4th.", "5th.", "6th.", "7th.", "8th.")


class _Style(NamedTuple):
    letters: str  # for pawn, knight, bishop, rook, queen and king
    to: str
    takes: str
    check: str
    mate: str
    en_passant: str
    promotion: str = "={}"
    gap: str = ""
    castles: tuple[tuple[str, ...], ...] = (("0-0-0",), ("0-0",))  # each from the shortest
    backwards: bool = False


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
    """A legal move. One that the notation has no form for, such as a drop, is in SAN."""
    if not isinstance(board, Board):
        raise TypeError(f"expected a regence.Board, not {type_name(board)}")
    return spelt(Standing.at(board), move, notation_named(notation))


def score_of(board: Board, notation: str, after: int = 0) -> list[str]:
    """The board's moves, without the first few."""
    line = list(Standing.along(board))[after:-1]
    return [spelt(standing, move, notation) for standing, move in line]


def spelt(standing: Standing, move: Move, notation: str) -> str:
    board = standing.board
    san = board.san(move)
    if notation == "algebraic" or move.drop or move.promotion == KING:
        return san
    if not move:
        return "passes"
    if notation == "long":
        return long_form(board, move)
    if notation == "iccf":
        squares = (move.from_square, move.to_square)
        man = str(ICCF_PROMOTIONS.index(move.promotion) + 1) if move.promotion else ""
        return "".join(f"{(at & 7) + 1}{(at >> 3) + 1}" for at in squares) + man
    if notation not in DESCRIPTIVE and not notation.startswith("german"):
        own = FIGURINES if notation == "figurine" else LANGUAGES[language_of(notation)]
        letters = {english: letter for letter, english in reversed(own.items())}
        return re.sub("[KQRBN]", lambda found: letters[found[0]], san)
    forms = (_descriptive if notation in DESCRIPTIVE else _german)(standing, move, san, notation)
    grammar = grammar_named(notation)
    for text in forms:
        meaning = meaning_of(text, grammar)
        if meaning and list(fitting(standing, meaning, MISPRINT - 1)) in ([(move, 0)], [(move, 1)]):
            return text
    return san


def _german(standing: Standing, move: Move, san: str, notation: str) -> Iterator[str]:
    board = standing.board
    mark = ("", " :", " †", " ‡")[("x" in san) + 2 * (san[-1] in "+#")]
    if san[0] == "O":
        yield san.rstrip("+#").replace("-", " - ") + mark
        return
    letter = _MEN[board.piece_type_at(move.from_square) or PAWN].strip("P").replace("N", "Kt")
    file, rank = tuple(SQUARE_NAMES[move.from_square])
    ending = " ".join(SQUARE_NAMES[move.to_square])
    ending += f" ({_MEN[move.promotion].replace('N', 'Kt')})" if move.promotion else ""
    origins = [f"{file} {rank} -"]
    if notation == "german-short":
        origins = [""] * (bool(letter) or "x" not in san) + [f"{file} -", *origins]
    for origin in origins:
        yield " ".join(filter(None, (letter, origin, ending))) + mark


def _descriptive(standing: Standing, move: Move, san: str, notation: str) -> Iterator[str]:
    board, style = standing.board, _STYLES[notation]
    mark = {"+": style.check, "#": style.mate}.get(san[-1], "")
    if san[0] == "O":
        yield from (form + mark for form in style.castles[san.count("O") == 2])
        return
    words, target = _Words(notation, board.turn), move.to_square
    if move.promotion:
        mark = style.promotion.format(words.man(_MEN[move.promotion])) + mark
    if "x" not in san:
        sign, ends = style.to, [(len(name), words.square(name, target)) for name in _files(target)]
    else:
        if board.is_en_passant(move):
            mark, target = style.en_passant + mark, move.from_square & 56 | target & 7
        sign, ends = style.takes, list(_names(standing, target, words))
    movers = _names(standing, move.from_square, words)
    for (_, mover), (_, end) in sorted(product(movers, ends), key=lambda it: it[0][0] + it[1][0]):
        yield f"{mover}{sign}{end}{mark}"


def _files(square: Square) -> list[str]:
    """The names of its file, the shorter first."""
    name = _FILES[square & 7]
    return sorted({name[-1], name}, key=len)


def _names(standing: Standing, square: Square, words: "_Words") -> Iterator[tuple[int, str]]:
    """Each way to name a man, with its length in signs."""
    kind, home = standing.board.piece_type_at(square) or PAWN, standing.homes[square]
    letter = _MEN[kind]
    prefixes = ["", *(_files(square) if kind == PAWN else ())]
    if kind not in (PAWN, QUEEN, KING) and home < len(FILE_NAMES):
        prefixes.append(_FILES[home][0])
    for prefix in prefixes:
        yield len(prefix) + 1, words.man(prefix + letter)
    for name in _files(square):
        yield len(name) + 4, words.placed(letter, name, square)


class _Words:
    """Puts the English initials of men and files into one style."""

    def __init__(self, notation: str, mover: Color) -> None:
        self._notation, self._style, self._mover = notation, _STYLES[notation], mover
        self._letters = dict(zip(_MEN[1:], self._style.letters.split(), strict=True))

    def man(self, initials: str) -> str:
        ordered = initials[::-1] if self._style.backwards else initials
        return self._style.gap.join(self._letters[initial] for initial in ordered)

    def square(self, file: str, square: Square) -> str:
        rank = (square >> 3) if self._mover else 7 - (square >> 3)
        if self._style.backwards:
            return f"{rank + 1}{self.man(file)}"
        if self._notation == "victorian":
            return f"{self.man(file)[:-1]}'s {_ORDINALS[rank]}"
        is_home = self._notation == "classic" and not rank
        return f"{self.man(file)}{self._style.gap}{'sq' if is_home else rank + 1}"

    def placed(self, letter: str, file: str, square: Square) -> str:
        return f"{self.man(letter)}{self._style.gap}({self.square(file, square)})"


def square_names(notation: str, viewer: Color) -> list[str]:
    """For each square, what a player calls it."""
    if notation == "iccf":
        return [f"{(at & 7) + 1}{(at >> 3) + 1}" for at in range(64)]
    if notation not in DESCRIPTIVE:
        return list(SQUARE_NAMES)
    words = _Words(notation if _STYLES[notation].backwards else "descriptive", viewer)
    names = [words.square(_FILES[at & 7], at) for at in range(64)]
    return [name.replace("N", "Kt") for name in names] if _STYLES[notation].gap else names
