"""`regence play`."""

from enum import StrEnum
from random import Random
from typing import Annotated

import typer

from regence import STARTING_FEN, Board
from regence.cli.options import Fen, Variant


class Side(StrEnum):
    WHITE = "white"
    BLACK = "black"
    RANDOM = "random"


def play(
    level: Annotated[
        int, typer.Option(min=1, max=12, help="From 1, for a child, to 12, full strength.")
    ] = 3,
    color: Annotated[
        Side | None,
        typer.Option(case_sensitive=False, help="Your side.", show_default="the side to move"),
    ] = None,
    fen: Fen = None,
    variant: Variant = "standard",
    two_players: Annotated[
        bool, typer.Option("--two-players", help="Two people at this keyboard, and no computer.")
    ] = False,
    seed: Annotated[int | None, typer.Option(help="Repeat the same random choices.")] = None,
) -> None:
    """Play a game in the terminal. Type a move, such as e4 or g1f3, or help."""
    from regence.cli.terminal.sitting import Sitting
    from regence.engine import Engine

    chance = Random(seed)
    if fen is None and variant == "chess960":
        board = Board.from_chess960_pos(chance.randrange(960))
    else:
        board = Board(STARTING_FEN if fen is None else fen, variant=variant)
    sides = {
        None: board.turn,
        Side.WHITE: True,
        Side.BLACK: False,
        Side.RANDOM: chance.random() < 0.5,
    }
    person = None if two_players else sides[color]
    Sitting(board, person, Engine(seed=seed), level).run()
