"""Finds the positions that a score may start from: tags, earlier games, diagrams and odds."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from regence.board.board import Board
from regence.board.errors import ChessError
from regence.board.piece import Color
from regence.board.setup import Setup
from regence.notation.books.book_text import PrintedMove
from regence.notation.books.headings import Preamble
from regence.notation.books.odds import read_odds
from regence.notation.diagrams.text_reader import Diagram
from regence.pgn.game import Game
from regence.pgn.start_position import board_from_tags
from regence.support.messages import Message

ODDS = Message("book_start_at_odds", "the odds")

# A reference to an earlier game reaches so many games back.
_UNNAMED_REACH = 8
_NAMED_REACH = 500
_MAX_REFERENCES = 8


class Start(NamedTuple):
    board: Board  # Its stack has any moves that an earlier game supplies.
    origin: Message | None = None  # Where it is from, unless it is the usual start or was given.


def start_from_fen(fen: str, first: PrintedMove, preamble: Preamble) -> Start:
    """A FEN that names no side to move gets the side that the score starts with."""
    if len(fen.split()) <= 1:
        side = "w" if _side_to_move(first, preamble) else "b"
        fen = f"{fen} {side} - - 0 {first.number}"
    return Start(board_from_tags({"FEN": fen}))


def possible_starts(
    first: PrintedMove,
    preamble: Preamble,
    diagrams: list[Diagram],
    earlier_games: list[Game],
    source_lines: list[int],
) -> Iterator[Start]:
    """The likeliest comes first. `diagrams` are those that stand shortly before the score."""
    tags = preamble.tags()
    if "FEN" in tags or "Variant" in tags:
        yield Start(board_from_tags(tags))
        return
    turn = _side_to_move(first, preamble)
    is_table_of_variations = first.in_parallel_columns and not preamble.mentions_diagram
    if first.number != 1 and (preamble.refers_back or is_table_of_variations):
        yield from _starts_from_earlier_games(first, preamble, earlier_games)

    usual = Setup(Board().fen())
    sides = [turn, not turn] if first.side_unknown else [turn]
    for diagram in reversed(diagrams):
        if diagram.fault or diagram.setup.pieces == usual.pieces:
            continue
        origin = Message(
            "book_start_from_diagram",
            "the diagram on line {line}",
            line=source_lines[diagram.first_line],
        )
        for side in sides:
            yield from _if_playable(diagram.setup, side, first.number or 1, origin)

    if first.ply == 0 or (first.ply == 1 and not diagrams and not preamble.mentions_diagram):
        for removed in read_odds(preamble):
            setup = Setup(usual.fen())
            setup.pieces = {
                square: piece for square, piece in setup.pieces.items() if square not in removed
            }
            yield from _if_playable(setup, turn, 1, ODDS)
        yield from _if_playable(usual, turn, 1, None)


def _side_to_move(first: PrintedMove, preamble: Preamble) -> Color:
    return not preamble.first_mover if first.is_second else preamble.first_mover


def _if_playable(setup: Setup, turn: Color, number: int, origin: Message | None) -> Iterator[Start]:
    setup.turn = turn
    setup.fullmove_number = number
    with suppress(ChessError):
        yield Start(setup.board(), origin)


def _starts_from_earlier_games(
    first: PrintedMove, preamble: Preamble, earlier_games: list[Game]
) -> Iterator[Start]:
    """Take the opening moves from the game that the preamble names, or else from recent games."""
    names = [_normalize_name(name) for name in preamble.references()[:_MAX_REFERENCES]]
    named = [game for game in earlier_games[-_NAMED_REACH:] if _has_one_of_names(game, names)]
    ply = first.ply or 0
    for game in reversed(named[-1:] or earlier_games[-_UNNAMED_REACH:]):
        board = game.board()
        for move in game.mainline_moves()[: max(0, ply - board.ply())]:
            board.push(move)
        if board.ply() == ply and board.move_stack:
            yield Start(
                board, Message("book_start_from_game", "the game on line {line}", line=game.line)
            )


def _has_one_of_names(game: Game, names: list[str]) -> bool:
    return any(
        re.search(rf"\b{re.escape(name)}\b", _normalize_name(game.headers["Event"]))
        for name in names
    )


def _normalize_name(name: str) -> str:
    return " ".join(name.lower().replace("no.", " ").split())
