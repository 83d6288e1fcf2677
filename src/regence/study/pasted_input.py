"""Reads whatever a person opens for analysis: a FEN, PGN, bare moves or old notation."""

import re
from collections.abc import Callable, Iterator

from regence.board.board import Board
from regence.board.errors import InvalidFenError
from regence.collection.intake import Intake, Reading
from regence.pgn.game import Game
from regence.pgn.issues import Issue
from regence.pgn.start_position import board_of
from regence.support.files.streams import Source
from regence.support.text import decode_file

_PLACEMENT = re.compile(r"""(?i)\W*(?:fen\W+)?((?:[\w~]+/){5,}.*?)["'”\]\s]*""")
_LONGEST_FEN = 400


def position_in(text: str, variant: str = "standard") -> Board | None:
    """None if the text is not one FEN or EPD record. One that is faulty raises."""
    found = _PLACEMENT.fullmatch(text.strip()) if len(text) <= _LONGEST_FEN else None
    if not found:
        return None
    variant = "crazyhouse" if variant == "standard" and "[" in found[1] else variant
    fen = found[1] + "]" * (found[1].count("[") > found[1].count("]"))
    try:
        return board_of({"FEN": fen, "Variant": variant})
    except InvalidFenError:
        if ";" not in fen:
            raise
    return board_of({"FEN": " ".join(fen.split()[:4]), "Variant": variant})


def games_in(
    source: Source,
    on_issue: Callable[[Issue], object],
    variant: str = "standard",
    encoding: str | None = None,
) -> Iterator[Game]:
    """A damaged game comes as far as it goes. `variant` is for a bare position."""
    intake = Intake(source, None, Reading(keep_damaged=True, encoding=encoding), 1, on_issue)
    (opened,) = intake.inputs
    head = decode_file(opened.glance(4 * _LONGEST_FEN), encoding)
    if board := position_in(head, variant):
        yield Game.from_board(board)
        return
    yield from intake.games()
