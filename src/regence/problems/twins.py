"""Twins: a problem with small changes. They are written in Popeye's words, or with arrows."""

import re
from collections.abc import Callable
from typing import NamedTuple

from regence.board.piece import COLOR_NAMES, PIECE_NAMES, Piece
from regence.board.squares import SQUARE_NAMES, Square, parse_square
from regence.problems.conventions import Men
from regence.problems.formats.positions import fairy, piece_for, read_diagram
from regence.problems.stipulation import ProblemError, Stipulation, is_stipulation, read_stipulation

_COMMANDS = (
    "continued", "move", "exchange", "remove", "add", "substitute", "rotate", "mirror", "shift",
    "polishtype", "stipulation", "condition",
)  # fmt: skip
_SQUARE = "([wb]?[KQRBSNP]?[a-h][1-8])"
_LONGEST = 2000
_ARROWS = (
    (r"(?i)(mirror )([ah][18]) ?(?:<-*>|↔) ?([ah][18])", r"\1\2 \3"),
    (r"(?i)(shift )([a-h][1-8]) ?(?:=*>|-+>|→) ?([a-h][1-8])", r"\1\2 \3"),
    (rf"{_SQUARE} ?(?:<-*>|↔) ?{_SQUARE}", r"exchange \1 \2"),
    (rf"{_SQUARE} ?(?:-*>|→) ?{_SQUARE}", r"move \1 \2"),
    (rf"(?<!\S)[-−]{_SQUARE}", r"remove \1"),
    (r"(?<!\S)\+([wb][KQRBSNP][a-h][1-8])", r"add \1"),
    (r"(?i)\b(move|exchange) (move|exchange)\b", r"\2"),
)
# By the corners that change places. Each takes a file and a rank.
_MIRRORS: dict[str, Callable[[int, int], tuple[int, int]]] = {
    "a1 h1": lambda file, rank: (7 - file, rank),
    "a1 a8": lambda file, rank: (file, 7 - rank),
    "a1 h8": lambda file, rank: (7 - rank, 7 - file),
    "a8 h1": lambda file, rank: (rank, file),
}


class Twin(NamedTuple):
    men: Men
    stipulation: Stipulation


def twin_of(text: str, diagram: Twin, previous: Twin | None, knight: str) -> Twin:
    """The changes are to the diagram or, if they begin with "continued", to the previous twin."""
    if len(text) > _LONGEST:
        raise ProblemError(text, f"a twin has at most {_LONGEST:,} characters")
    if knight == "S" and re.search(r"(?i)(?<![a-z])[wb]?N([a-h][1-8]|\b)", text):
        raise fairy("N", text)
    spelt = " ".join(re.sub(r"^\s*[a-z]\)", "", text).replace(",", " ").split())
    for pattern, meaning in _ARROWS:
        spelt = re.sub(pattern, meaning, spelt)
    changes: list[tuple[str, list[str]]] = []
    for word in spelt.split():
        if command := next(
            (it for it in _COMMANDS if len(word) > 2 and it.startswith(word.lower())), None
        ):
            changes.append((command, []))
        elif is_stipulation(word) and not (changes and changes[-1] == ("stipulation", [])):
            changes.append(("stipulation", [word]))
        elif changes:
            changes[-1][1].append(word)
        else:
            raise ProblemError(
                text,
                f"the twin {word!r} is not supported; the changes are {', '.join(_COMMANDS[:-1])}",
            )
    if not changes:
        raise ProblemError(text, "a twin needs a change, such as: move a1 h1")
    if (start := previous if changes[0][0] == "continued" else diagram) is None:
        raise ProblemError(text, "it continues a twin that is refused")
    men, stipulation = start
    for command, words in changes:
        if command == "stipulation":
            stipulation = read_stipulation(" ".join(words))
        elif command == "condition":
            raise ProblemError(text, f"the condition {' '.join(words)} is not supported")
        elif command != "continued" or words:
            men = _changed(dict(men), command, words, text)
    return Twin(men, stipulation)


def _changed(men: Men, command: str, words: list[str], text: str) -> Men:
    given = " ".join(words).lower()
    squares = [parse_square(name) for name in re.findall("[a-h][1-8]", given)]
    count = len(squares) if re.fullmatch(r"([wb]?[kqrbsnp]?[a-h][1-8] ?)+", given) else 0

    if command in ("move", "exchange", "remove"):
        _check_names(men, words[:1] if command == "move" else words, text)

    def take(square: Square) -> Piece:
        if square not in men:
            raise ProblemError(text, f"there is no man on {SQUARE_NAMES[square]}")
        return men.pop(square)

    if command == "move" and count == 2:
        men[squares[1]] = take(squares[0])
    elif command == "exchange" and count == 2:
        men[squares[1]], men[squares[0]] = take(squares[0]), take(squares[1])
    elif command == "remove" and count:
        for square in squares:
            take(square)
    elif command == "add" and re.match(r"white |black |neutral |[wb][kqrbsnp][a-h]", given):
        men |= read_diagram(" ".join(words)).men
    elif command == "substitute" and len(words) == 2:
        old, new = (piece_for(word, True, text).piece_type for word in words)
        return {
            at: Piece(new, man.color) if man.piece_type == old else man for at, man in men.items()
        }
    elif command == "polishtype" and not words:
        return {at: Piece(man.piece_type, not man.color) for at, man in men.items()}
    elif command == "rotate" and given.rstrip("°") in ("90", "180", "270"):
        for _ in range(int(given.rstrip("°")) // 90):
            men = _moved(men, lambda file, rank: (7 - rank, file), text)
    elif command == "mirror" and (mirror := _MIRRORS.get(" ".join(sorted(given.split())))):
        return _moved(men, mirror, text)
    elif command == "shift" and count == 2:
        across, up = (squares[1] & 7) - (squares[0] & 7), (squares[1] >> 3) - (squares[0] >> 3)
        return _moved(men, lambda file, rank: (file + across, rank + up), text)
    else:
        raise ProblemError(text, f"{command} cannot be followed by {' '.join(words)!r}")
    return men


def _check_names(men: Men, words: list[str], text: str) -> None:
    for named in filter(None, (re.fullmatch("([wb]?)([KQRBSNP])([a-h][1-8])", it) for it in words)):
        if man := men.get(parse_square(named[3])):
            color = named[1] == "w" if named[1] else man.color
            if piece_for(named[2], color, "") != man:
                what = f"{COLOR_NAMES[man.color]} {PIECE_NAMES[man.piece_type]}"
                raise ProblemError(text, f"the man on {named[3]} is a {what}")


def _moved(men: Men, change: Callable[[int, int], tuple[int, int]], text: str) -> Men:
    moved = {}
    for square, man in men.items():
        file, rank = change(square & 7, square >> 3)
        if not (0 <= file < 8 and 0 <= rank < 8):
            raise ProblemError(text, f"the man on {SQUARE_NAMES[square]} would leave the board")
        moved[8 * rank + file] = man
    return moved
