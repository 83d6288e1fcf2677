"""Reads a position as problemists give it: in FEN, in Forsyth with S, or as a list of pieces."""

import re
from typing import NamedTuple

from regence.board.errors import shorten
from regence.board.piece import Color, Piece
from regence.board.setup import Setup
from regence.board.squares import SQUARE_NAMES, Square, parse_square
from regence.problems.stipulation import ProblemError
from regence.support.messages import Message, Series

MAX_LENGTH = 2000
NEUTRAL_PIECES = Message("neutral_pieces", "neutral pieces are not supported")

_FAIRIES = {
    "N": "nightrider (the knight is S)", "G": "grasshopper", "L": "locust", "LE": "leo",
    "LI": "lion", "PA": "pao", "VA": "vao", "CA": "camel", "Z": "zebra", "M": "moose",
    "EH": "edgehog", "EQ": "equihopper", "EM": "empress", "PR": "princess", "AM": "amazon",
}  # fmt: skip
_FIGURINES = str.maketrans(
    dict(
        zip(
            "♔♕♖♗♘♙♚♛♜♝♞♟",
            (f" {side}{letter}" for side in "wb" for letter in "KQRBSP"),
            strict=True,
        )
    )
)
_SIDES = {"white": True, "w": True, "black": False, "b": False}
_PIECE_ON_SQUARES = re.compile(r"(w|b(?=[A-Z]))?([A-Za-z]{0,2}?|[0-9]{2})((?:[a-h][1-8])+)")


class Diagram(NamedTuple):
    """A position as it was written. A field that is None is left to the conventions."""

    pieces: dict[Square, Piece]
    turn: Color | None = None
    castling: str | None = None
    ep_square: Square | None = None
    knight: str = "S"  # the knight's letter in the text


def fairy_piece_error(letters: str, text: str) -> ProblemError:
    """The error for a piece letter that is not one of the six orthodox ones."""
    if name := _FAIRIES.get(letters.upper()):
        reason = Message(
            "fairy_piece",
            "the fairy piece {letters}, a {name}, is not supported; the pieces are K, Q, R, B, S"
            " and P",
            letters=letters,
            name=name,
        )
    else:
        reason = Message(
            "unknown_piece",
            "the piece {letters} is not supported; the pieces are {known}",
            letters=letters,
            known=Series("KQRBSP"),
        )
    return ProblemError(text, reason)


def condition_error(condition: str, text: str) -> ProblemError:
    """The error for a fairy condition."""
    reason = Message(
        "fairy_condition",
        "the condition {condition} is not supported",
        condition=shorten(condition),
    )
    return ProblemError(text, reason)


def read_piece(letters: str, color: Color, text: str) -> Piece:
    """The piece for a letter in `text`. If the text has an S, then N is not a knight."""
    letter = letters.upper().replace("KT", "S") or "P"
    has_s = re.search(r"S[a-h][1-8]", text) if letter == "N" else None
    if letter not in tuple("KQRBSNP") or has_s:
        raise fairy_piece_error(letters, text)
    symbol = letter.replace("S", "N")
    return Piece.from_symbol(symbol if color else symbol.lower())


def read_diagram(text: str) -> Diagram:
    if len(text) > MAX_LENGTH:
        raise ProblemError(
            text,
            Message(
                "position_too_long", "a position has at most {limit:,} characters", limit=MAX_LENGTH
            ),
        )
    text = text.strip().strip("\"'“”")
    first_word = "".join(text.split()[:1])
    return _read_forsyth(text) if first_word.count("/") > 3 else _read_piece_list(text)


def _read_forsyth(text: str) -> Diagram:
    placement, *fields = text.split()
    if unknown := re.search(r"\.([A-Za-z0-9]{2})|(?i:[^kqrbnsp0-9/])", placement):
        if unknown[0] == "=":
            raise ProblemError(text, NEUTRAL_PIECES)
        raise fairy_piece_error(unknown[1] or unknown[0], text)
    has_s = "s" in placement.lower()
    if has_s and "n" in placement.lower():
        raise fairy_piece_error("N", text)
    setup = Setup(" ".join([placement.replace("S", "N").replace("s", "n"), *fields]))
    return Diagram(
        setup.pieces,
        setup.turn if fields else None,
        setup.castling if fields[1:] else None,
        setup.ep_square,
        "S" if has_s else "N",
    )


def _read_piece_list(text: str) -> Diagram:
    """Read "White: Kg1 Qd1 Pa2b2, Black: Ke8", or "wKg1 bKe8", or "Kg1 Qd1 - Ke8"."""
    words = re.findall(
        r"[/–—-]|[^\s,;:.()\[\]/–—-]+",
        re.sub(r"\(\s*\d+\s*(\+\s*\d+\s*)?\)", " ", text.translate(_FIGURINES)),
    )
    pieces: dict[Square, Piece] = {}
    color, letters = True, ""
    for index, word in enumerate(words):
        if word.lower() in _SIDES or word in "/–—-":
            # A dash starts Black's list, unless it directly follows the name of a colour.
            follows_color = index > 0 and words[index - 1].lower() in _SIDES
            color = _SIDES.get(word.lower(), color and follows_color)
            letters = ""
            continue
        if word.lower() == "neutral":
            raise ProblemError(text, NEUTRAL_PIECES)
        if not (found := _PIECE_ON_SQUARES.fullmatch(word)):
            reason = Message(
                "bad_piece_list",
                "{word!r} is not a piece on a square, such as Kg1; a position is a FEN, or white"
                " Kg1 Qd1 black Ke8",
                word=shorten(word),
            )
            raise ProblemError(text, reason)
        # "Ra1, h1" are two rooks to some, and a rook and a pawn to others.
        if not found[2] and letters.upper() not in ("", "P") and word[1] in "18":
            raise ProblemError(
                text,
                Message(
                    "piece_letter_missing",
                    "give the letter of the piece on {square}",
                    square=word[:2],
                ),
            )
        color, letters = _SIDES.get(found[1], color), found[2]
        for square in map(parse_square, re.findall("..", found[3])):
            if square in pieces:
                raise ProblemError(
                    text,
                    Message(
                        "square_listed_twice",
                        "two pieces stand on {square}",
                        square=SQUARE_NAMES[square],
                    ),
                )
            pieces[square] = read_piece(letters, color, text)
    if not pieces:
        raise ProblemError(text, Message("empty_piece_list", "the position has no pieces"))
    return Diagram(pieces, knight="N" if re.search("N[a-h]", text) else "S")
