"""Popeye's options. Any other word, such as a fairy condition, is refused."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from regence.board.squares import SQUARE_NAMES, Square, parse_square
from regence.problems.conventions import RIGHTS
from regence.problems.stipulation import ProblemError

# These only choose what is printed, or make Popeye's search less than a proof.
_HARMLESS = (
    "try", "setplay", "variation", "movenumbers", "noboard", "nothreat", "threat",
    "noshortvariations", "intelligent", "maxsolutions", "maxtime", "maxflightsquares", "beep",
    "nontrivial", "keepmatingpiece", "stoponshortsolutions", "startmovenumber",
)  # fmt: skip
_OBEYED = ("duplex", "halfduplex", "whitetoplay", "nocastling", "enpassant", "defence")


@dataclass
class Options:
    given: set[str] = field(default_factory=set)
    lost_rights: str = ""
    ep_square: Square | None = None
    refutations: int = 1


def read_options(texts: Sequence[str]) -> Options:
    stated: list[tuple[str, list[str]]] = []
    for text in [texts] if isinstance(texts, str) else texts:
        for word in text.replace(",", " ").split():
            names = [it for it in _OBEYED + _HARMLESS if it.startswith(word.lower())]
            if len(names) == 1 and len(word) > 2:
                stated.append((names[0], []))
            elif stated and re.fullmatch("([a-h][1-8]){1,16}|[0-9]{1,9}", word):
                stated[-1][1].append(word)
            else:
                raise ProblemError(text, f"the condition or option {word} is not supported")
    options = Options({name for name, _ in stated})
    for name, words in stated:
        squares = list(map(parse_square, re.findall("[a-h][1-8]", "".join(words))))
        if name == "nocastling":
            options.lost_rights += _rights_lost(squares)
        elif name == "enpassant":
            options.ep_square = next((it for it in squares if it >> 3 in (2, 5)), None)
            if options.ep_square is None:
                reason = "name the square that the pawn passed over, as in EnPassant e6"
                raise ProblemError(" ".join(["EnPassant", *words]), reason)
        elif name == "defence" and "".join(words).isdecimal():
            options.refutations = int(words[0])
    return options


def _rights_lost(squares: list[Square]) -> str:
    """With no square, all."""
    for square in squares:
        if not any(square in homes for _, *homes in RIGHTS.values()):
            reason = "name the home square of a king or a rook"
            raise ProblemError(f"NoCastling {SQUARE_NAMES[square]}", reason)
    return "".join(
        right for right, (_, *homes) in RIGHTS.items() if not squares or {*homes} & {*squares}
    )


def options_in(fields: Mapping[str, object]) -> list[str]:
    """Under any name that a file may give them, so that no condition is passed over."""
    names = (it for it in fields if re.fullmatch("(?i)(opt(ion)?|cond(ition)?)s?|fairy", it))
    duplex = ["duplex"] * (str(fields.get("duplex", "")).lower() in ("true", "yes", "1", "none"))
    return texts_in([fields[name] for name in names]) + duplex


def texts_in(value: object) -> list[str]:
    """Of a list, or of a table such as YACPDB's for a source."""
    values = (
        value.values() if isinstance(value, dict) else value if isinstance(value, list) else [value]
    )
    return [
        text
        for part in values
        for text in (texts_in(part) if isinstance(part, list | dict) else [str(part or "")])
        if text
    ]
