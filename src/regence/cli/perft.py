"""`regence perft`."""

from typing import Annotated

import typer

from regence import Board
from regence.board.core.perft import MAX_DEPTH
from regence.cli.common.options import Fen, Variant
from regence.laws.game_kinds import kind_named


def perft(
    depth: Annotated[int, typer.Argument(min=0, max=MAX_DEPTH, help="In half-moves.")],
    fen: Fen = None,
    variant: Variant = "standard",
) -> None:
    """Count the move sequences of a given length: after each first move, and then in all."""
    board = Board(variant=kind_named(variant).variant)
    if fen is not None:
        board.set_fen(fen)
    if depth == 0:
        print(1)
        return
    total = 0
    for move in sorted(board.legal_moves, key=str):
        board.push(move)
        count = board.perft(depth - 1)
        board.pop()
        total += count
        print(f"{move}: {count}", flush=True)
    print(total)
