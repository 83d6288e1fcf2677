"""The positions that a score may start from."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from regence.board.board import Board
from regence.board.errors import ChessError
from regence.board.piece import Color
from regence.board.setup import Setup
from regence.notation.books.headings import Preamble
from regence.notation.books.printed import Printed
from regence.notation.diagrams.text_reader import Diagram
from regence.pgn.game import Game
from regence.pgn.start_position import board_of

ODDS = "the odds"  # as a source. Unless it is said otherwise, their giver moves first
_GAMES_BACK, _NAMES_BACK = 8, 500  # how far a reference reaches, without a name and with one


class Start(NamedTuple):
    board: Board  # with any moves that an earlier game supplies
    source: str = ""  # for a start that was chosen among several, where it is from


def starts_for(
    first: Printed, preamble: Preamble, diagrams: list[Diagram], earlier: list[Game]
) -> Iterator[Start]:
    """The likeliest first. `diagrams` are those that stand before the score."""
    tags = preamble.tags()
    if "FEN" in tags or "Variant" in tags:
        yield Start(board_of(tags))
        return
    turn = preamble.first_mover != first.second
    if first.number != 1 and (
        preamble.refers_back or (first.is_beside and not preamble.speaks_of_a_position)
    ):
        yield from _by_reference(first, preamble, earlier)
    usual = Setup(Board().fen())
    for diagram in reversed(diagrams):
        if not diagram.fault and diagram.men.pieces != usual.pieces:
            for side in (turn, not turn)[: 1 + first.alone]:
                yield from _playable(
                    diagram.men, side, first.number or 1, f"the diagram on line {{{diagram.first}}}"
                )
    if first.ply == 0 or (first.ply == 1 and not diagrams and not preamble.speaks_of_a_position):
        for squares in preamble.odds():
            men = Setup(usual.fen())
            men.pieces = {at: man for at, man in men.pieces.items() if at not in squares}
            yield from _playable(men, turn, 1, ODDS)
        yield from _playable(usual, turn, 1, "")


def _playable(men: Setup, turn: Color, number: int, source: str) -> Iterator[Start]:
    men.turn, men.fullmove_number = turn, number
    with suppress(ChessError):
        yield Start(men.board(), source)


def _plain(name: str) -> str:
    return " ".join(name.lower().replace("no.", " ").split())


def _by_reference(first: Printed, preamble: Preamble, earlier: list[Game]) -> Iterator[Start]:
    names = list(map(_plain, preamble.references()))[:_GAMES_BACK]
    named = [
        game
        for game in earlier[-_NAMES_BACK:]
        if any(
            re.search(rf"\b{re.escape(name)}\b", _plain(game.headers["Event"])) for name in names
        )
    ]
    for game in reversed(named[-1:] or earlier[-_GAMES_BACK:]):
        board, ply = game.board(), first.ply or 0
        for move in game.mainline_moves()[: max(0, ply - board.ply())]:
            board.push(move)
        if board.ply() == ply and board.move_stack:
            yield Start(board, f"the game on line {game.line}")
