"""Popeye's options. Any other word, such as a fairy condition, is refused."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from regence.board.errors import shorten
from regence.board.squares import SQUARE_NAMES, Square, parse_square
from regence.problems.conventions import CASTLINGS
from regence.problems.stipulation import ProblemError
from regence.support.messages import Message

# These only choose what is printed, or make Popeye's search less than a proof.
_IGNORED = (
    "try", "setplay", "variation", "movenumbers", "noboard", "nothreat", "threat",
    "noshortvariations", "intelligent", "maxsolutions", "maxtime", "maxflightsquares", "beep",
    "nontrivial", "keepmatingpiece", "stoponshortsolutions", "startmovenumber",
)  # fmt: skip
_OBEYED = ("duplex", "halfduplex", "whitetoplay", "nocastling", "enpassant", "defence")


@dataclass
class Options:
    """The options of a problem. `given` has their full names, in lower case."""

    given: set[str] = field(default_factory=set)
    lost_rights: str = ""
    ep_square: Square | None = None
    refutations: int = 1


def read_options(texts: Sequence[str]) -> Options:
    stated: list[tuple[str, list[str]]] = []
    for text in [texts] if isinstance(texts, str) else texts:
        for word in text.replace(",", " ").split():
            names = [name for name in _OBEYED + _IGNORED if name.startswith(word.lower())]
            if len(names) == 1 and len(word) > 2:
                stated.append((names[0], []))
            elif stated and re.fullmatch("([a-h][1-8]){1,16}|[0-9]{1,9}", word):
                stated[-1][1].append(word)
            else:
                raise ProblemError(
                    text,
                    Message(
                        "unknown_option",
                        "the condition or option {word} is not supported",
                        word=shorten(word),
                    ),
                )
    options = Options({name for name, _ in stated})
    for name, words in stated:
        squares = list(map(parse_square, re.findall("[a-h][1-8]", "".join(words))))
        if name == "nocastling":
            options.lost_rights += _rights_lost(squares)
        elif name == "enpassant":
            options.ep_square = next((square for square in squares if square >> 3 in (2, 5)), None)
            if options.ep_square is None:
                reason = Message(
                    "bad_en_passant_option",
                    "name the square that the pawn passed over, as in EnPassant e6",
                )
                raise ProblemError(" ".join(["EnPassant", *words]), reason)
        elif name == "defence" and "".join(words).isdecimal():
            options.refutations = int(words[0])
    return options


def _rights_lost(squares: list[Square]) -> str:
    """The rights that NoCastling takes away. With no squares, it takes them all."""
    for square in squares:
        if not any(square in homes for _, *homes in CASTLINGS.values()):
            reason = Message("bad_no_castling_option", "name the home square of a king or a rook")
            raise ProblemError(f"NoCastling {SQUARE_NAMES[square]}", reason)
    return "".join(
        right for right, (_, *homes) in CASTLINGS.items() if not squares or {*homes} & {*squares}
    )


def find_options(fields: Mapping[str, object]) -> list[str]:
    """The options among a record's fields, under any name, so that no condition is overlooked."""
    names = [name for name in fields if re.fullmatch("(?i)(opt(ion)?|cond(ition)?)s?|fairy", name)]
    options = flatten_texts([fields[name] for name in names])
    # An EPD operation with no operand has the value None.
    if str(fields.get("duplex", "")).lower() in ("true", "yes", "1", "none"):
        options.append("duplex")
    return options


def flatten_texts(value: object) -> list[str]:
    """Every text in a value, which may be nested lists and tables."""
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        return [text for part in value for text in flatten_texts(part)]
    return [str(value)] if value else []
