"""Twins: a problem with small changes, written in Popeye's words or with arrows."""

import re
from collections.abc import Callable
from typing import NamedTuple

from regence.board.errors import shorten
from regence.board.piece import COLOR_NAMES, PIECE_NAMES, Piece
from regence.board.squares import SQUARE_NAMES, Square, parse_square
from regence.problems.conventions import PieceMap
from regence.problems.formats.positions import (
    condition_error,
    fairy_piece_error,
    read_diagram,
    read_piece,
)
from regence.problems.stipulation import ProblemError, Stipulation, is_stipulation, read_stipulation
from regence.support.messages import Message, Series

_COMMANDS = (
    "continued", "move", "exchange", "remove", "add", "substitute", "rotate", "mirror", "shift",
    "polishtype", "stipulation", "condition",
)  # fmt: skip
_SQUARE = "([wb]?[KQRBSNP]?[a-h][1-8])"
_MAX_LENGTH = 2000
# Each shorthand, and the same change in Popeye's words.
_ARROWS = (
    (r"(?i)(mirror )([ah][18]) ?(?:<-*>|↔) ?([ah][18])", r"\1\2 \3"),
    (r"(?i)(shift )([a-h][1-8]) ?(?:=*>|-+>|→) ?([a-h][1-8])", r"\1\2 \3"),
    (rf"{_SQUARE} ?(?:<-*>|↔) ?{_SQUARE}", r"exchange \1 \2"),
    (rf"{_SQUARE} ?(?:-*>|→) ?{_SQUARE}", r"move \1 \2"),
    (rf"(?<!\S)[-−]{_SQUARE}", r"remove \1"),
    (r"(?<!\S)\+([wb][KQRBSNP][a-h][1-8])", r"add \1"),
    (r"(?i)\b(move|exchange) (move|exchange)\b", r"\2"),
)
# The reflections, by the two corners that change places.
_MIRRORS: dict[str, Callable[[int, int], tuple[int, int]]] = {
    "a1 h1": lambda file, rank: (7 - file, rank),
    "a1 a8": lambda file, rank: (file, 7 - rank),
    "a1 h8": lambda file, rank: (7 - rank, 7 - file),
    "a8 h1": lambda file, rank: (rank, file),
}


class Twin(NamedTuple):
    pieces: PieceMap
    stipulation: Stipulation


def apply_twin(text: str, diagram: Twin, previous: Twin | None, knight: str) -> Twin:
    """Apply changes to the diagram or, if they begin with "continued", to the previous twin."""
    if len(text) > _MAX_LENGTH:
        raise ProblemError(
            text,
            Message("twin_too_long", "a twin has at most {limit:,} characters", limit=_MAX_LENGTH),
        )
    if knight == "S" and re.search(r"(?i)(?<![a-z])[wb]?N([a-h][1-8]|\b)", text):
        raise fairy_piece_error("N", text)
    changes = _read_changes(text)
    start = previous if changes[0][0] == "continued" else diagram
    if start is None:
        raise ProblemError(
            text, Message("twin_continues_refused", "it continues a twin that is refused")
        )
    pieces, stipulation = start
    for command, words in changes:
        if command == "stipulation":
            stipulation = read_stipulation(" ".join(words))
        elif command == "condition":
            raise condition_error(" ".join(words), text)
        elif command != "continued" or words:
            pieces = _apply_change(dict(pieces), command, words, text)
    return Twin(pieces, stipulation)


def _read_changes(text: str) -> list[tuple[str, list[str]]]:
    """Each command of a twin, with the words that follow it."""
    plain = " ".join(re.sub(r"^\s*[a-z]\)", "", text).replace(",", " ").split())
    for shorthand, in_words in _ARROWS:
        plain = re.sub(shorthand, in_words, plain)
    changes: list[tuple[str, list[str]]] = []
    for word in plain.split():
        commands = [command for command in _COMMANDS if command.startswith(word.lower())]
        if commands and len(word) > 2:
            changes.append((commands[0], []))
        elif is_stipulation(word) and changes[-1:] != [("stipulation", [])]:
            changes.append(("stipulation", [word]))
        elif changes:
            changes[-1][1].append(word)
        else:
            reason = Message(
                "unknown_twin_change",
                "the twin {word!r} is not supported; the changes are {changes}",
                word=shorten(word),
                changes=Series(_COMMANDS[:-1]),
            )
            raise ProblemError(text, reason)
    if not changes:
        raise ProblemError(
            text, Message("empty_twin", "a twin needs a change, such as: move a1 h1")
        )
    return changes


def _apply_change(pieces: PieceMap, command: str, words: list[str], text: str) -> PieceMap:
    given = " ".join(words).lower()
    squares = [parse_square(name) for name in re.findall("[a-h][1-8]", given)]
    count = len(squares) if re.fullmatch(r"([wb]?[kqrbsnp]?[a-h][1-8] ?)+", given) else 0

    if command in ("move", "exchange", "remove"):
        _check_names(pieces, words[:1] if command == "move" else words, text)

    def remove(square: Square) -> Piece:
        if square not in pieces:
            raise ProblemError(
                text,
                Message(
                    "empty_square", "there is no piece on {square}", square=SQUARE_NAMES[square]
                ),
            )
        return pieces.pop(square)

    if command == "move" and count == 2:
        pieces[squares[1]] = remove(squares[0])
    elif command == "exchange" and count == 2:
        first, second = remove(squares[0]), remove(squares[1])
        pieces[squares[1]] = first
        pieces[squares[0]] = second
    elif command == "remove" and count:
        for square in squares:
            remove(square)
    elif command == "add" and re.match(r"white |black |neutral |[wb][kqrbsnp][a-h]", given):
        pieces |= read_diagram(" ".join(words)).pieces
    elif command == "substitute" and len(words) == 2:
        old, new = (read_piece(word, True, text).piece_type for word in words)
        return {
            square: Piece(new, piece.color) if piece.piece_type == old else piece
            for square, piece in pieces.items()
        }
    elif command == "polishtype" and not words:
        return {
            square: Piece(piece.piece_type, not piece.color) for square, piece in pieces.items()
        }
    elif command == "rotate" and given.rstrip("°") in ("90", "180", "270"):
        for _ in range(int(given.rstrip("°")) // 90):
            pieces = _transform(pieces, lambda file, rank: (7 - rank, file), text)
    elif command == "mirror" and (mirror := _MIRRORS.get(" ".join(sorted(given.split())))):
        return _transform(pieces, mirror, text)
    elif command == "shift" and count == 2:
        files, ranks = (squares[1] & 7) - (squares[0] & 7), (squares[1] >> 3) - (squares[0] >> 3)
        return _transform(pieces, lambda file, rank: (file + files, rank + ranks), text)
    else:
        raise ProblemError(
            text,
            Message(
                "bad_twin_arguments",
                "{command} cannot be followed by {arguments!r}",
                command=command,
                arguments=" ".join(words),
            ),
        )
    return pieces


def _check_names(pieces: PieceMap, words: list[str], text: str) -> None:
    """Refuse a word such as wQd1 if another piece stands on that square."""
    for word in words:
        named = re.fullmatch("([wb]?)([KQRBSNP])([a-h][1-8])", word)
        if not named:
            continue
        side, letter, square = named.groups()
        piece = pieces.get(parse_square(square))
        if piece is None:
            continue
        color = side == "w" if side else piece.color
        if read_piece(letter, color, "") != piece:
            reason = Message(
                "twin_names_wrong_piece",
                "the piece on {square} is a {color} {piece}",
                square=square,
                color=COLOR_NAMES[piece.color],
                piece=PIECE_NAMES[piece.piece_type],
            )
            raise ProblemError(text, reason)


def _transform(
    pieces: PieceMap, change: Callable[[int, int], tuple[int, int]], text: str
) -> PieceMap:
    moved = {}
    for square, piece in pieces.items():
        file, rank = change(square & 7, square >> 3)
        if not (0 <= file < 8 and 0 <= rank < 8):
            raise ProblemError(
                text,
                Message(
                    "twin_leaves_board",
                    "the piece on {square} would leave the board",
                    square=SQUARE_NAMES[square],
                ),
            )
        moved[8 * rank + file] = piece
    return moved
