"""Reads a position as problemists give it: in FEN, in Forsyth with S, or as a list of men."""

import re
from typing import NamedTuple

from regence.board.piece import Color, Piece
from regence.board.setup import Setup
from regence.board.squares import SQUARE_NAMES, Square, parse_square
from regence.problems.stipulation import ProblemError

MAX_LENGTH = 2000

_FAIRIES = {
    "N": "nightrider (the knight is S)", "G": "grasshopper", "L": "locust", "LE": "leo",
    "LI": "lion", "PA": "pao", "VA": "vao", "CA": "camel", "Z": "zebra", "M": "moose",
    "EH": "edgehog", "EQ": "equihopper", "EM": "empress", "PR": "princess", "AM": "amazon",
}  # fmt: skip
_FIGURINES = str.maketrans(
    dict(zip("♔♕♖♗♘♙♚♛♜♝♞♟", (f" {side}{man}" for side in "wb" for man in "KQRBSP"), strict=True))
)
_SIDES = {"white": True, "w": True, "black": False, "b": False}
_MEN = re.compile(r"(w|b(?=[A-Z]))?([A-Za-z]{0,2}?|[0-9]{2})((?:[a-h][1-8])+)")


class Diagram(NamedTuple):
    """What the text leaves open is None, and falls to the conventions."""

    men: dict[Square, Piece]
    turn: Color | None = None
    castling: str | None = None
    ep_square: Square | None = None
    knight: str = "S"  # as the text spelt him


def fairy(letters: str, text: str) -> ProblemError:
    name = _FAIRIES.get(letters.upper())
    what = f"the fairy piece {letters}, a {name}," if name else f"the piece {letters}"
    return ProblemError(text, f"{what} is not supported; the men are K, Q, R, B, S and P")


def piece_for(letters: str, color: Color, text: str) -> Piece:
    """`text` is all that the letters stand in. Beside an S, an N cannot be a knight."""
    letter = letters.upper().replace("KT", "S") or "P"
    has_s = re.search(r"S[a-h][1-8]", text) if letter == "N" else None
    if letter not in tuple("KQRBSNP") or has_s:
        raise fairy(letters, text)
    symbol = letter.replace("S", "N")
    return Piece.from_symbol(symbol if color else symbol.lower())


def read_diagram(text: str) -> Diagram:
    if len(text) > MAX_LENGTH:
        raise ProblemError(text, f"a position has at most {MAX_LENGTH:,} characters")
    text = text.strip().strip("\"'“”")
    return _forsyth(text) if "".join(text.split()[:1]).count("/") > 3 else _listed(text)


def _forsyth(text: str) -> Diagram:
    placement, *fields = text.split()
    if odd := re.search(r"\.([A-Za-z0-9]{2})|(?i:[^kqrbnsp0-9/])", placement):
        if odd[0] == "=":
            raise ProblemError(text, "neutral men are not supported")
        raise fairy(odd[1] or odd[0], text)
    has_s = "s" in placement.lower()
    if has_s and "n" in placement.lower():
        raise fairy("N", text)
    men = Setup(" ".join([placement.replace("S", "N").replace("s", "n"), *fields]))
    return Diagram(
        men.pieces,
        men.turn if fields else None,
        men.castling if fields[1:] else None,
        men.ep_square,
        "S" if has_s else "N",
    )


def _listed(text: str) -> Diagram:
    """White: Kg1 Qd1 Pa2b2, Black: Ke8; or wKg1 bKe8; or Kg1 Qd1 - Ke8."""
    words = re.findall(
        r"[/–—-]|[^\s,;:.()\[\]/–—-]+",
        re.sub(r"\(\s*\d+\s*(\+\s*\d+\s*)?\)", " ", text.translate(_FIGURINES)),
    )
    men: dict[Square, Piece] = {}
    color, letters = True, ""
    for place, word in enumerate(words):
        if word.lower() in _SIDES or word in "/–—-":
            is_named = "".join(words[place - 1 : place]).lower() in _SIDES
            color, letters = _SIDES.get(word.lower(), color and is_named), ""
            continue
        if word.lower() == "neutral":
            raise ProblemError(text, "neutral men are not supported")
        if not (found := _MEN.fullmatch(word)):
            reason = f"{word!r} is not a man on a square, such as Kg1"
            raise ProblemError(text, f"{reason}; a position is a FEN, or white Kg1 Qd1 black Ke8")
        # "Ra1, h1" are two rooks to some, and a rook and a pawn to others.
        if not found[2] and letters.upper() not in ("", "P") and word[1] in "18":
            raise ProblemError(text, f"give the letter of the man on {word[:2]}")
        color, letters = _SIDES.get(found[1], color), found[2]
        for square in map(parse_square, re.findall("..", found[3])):
            if square in men:
                raise ProblemError(text, f"two men stand on {SQUARE_NAMES[square]}")
            men[square] = piece_for(letters, color, text)
    if not men:
        raise ProblemError(text, "the position has no men")
    return Diagram(men, knight="N" if re.search("N[a-h]", text) else "S")
