"""Measures how many moves each level needs to win simple endings against perfect defence."""

from random import Random
from statistics import mean
from typing import Annotated

import typer

from regence import Board, tablebase
from regence.engine import Engine
from regence.engine.levels import FULL_STRENGTH

_ENDINGS = ("KQvK", "KRvK", "KPvK", "KBBvK", "KBNvK", "KQvKR")
_MIN_PLIES_TO_MATE = 11  # A shorter mate would test no technique.


def won_position(ending: str, rng: Random) -> Board:
    """A random position that White, to move, wins without an early capture."""
    white, black = ending.split("v")
    while True:
        rows = ["1"] * 64
        for square, piece in zip(rng.sample(range(64), 8), white + black.lower(), strict=False):
            rows[square] = piece
        placement = "/".join("".join(rows[first : first + 8]) for first in range(0, 64, 8))
        for length in range(8, 1, -1):
            placement = placement.replace("1" * length, str(length))
        try:
            board = Board(f"{placement} w - - 0 1")
        except ValueError:
            continue
        outcome = tablebase.probe(board)
        is_won = outcome and outcome.result > 0 and (outcome.dtm or 0) >= _MIN_PLIES_TO_MATE
        if is_won and outcome and ("P" in ending or (outcome.dtz or 0) >= _MIN_PLIES_TO_MATE):
            return board


def moves_to_mate(start: Board, level: int, seed: int) -> int | None:
    """None if the level does not win."""
    engine, board = Engine(hash_mb=1, seed=seed), start.copy()
    while not (board.is_game_over() or board.is_repetition() or board.is_fifty_moves()):
        outcomes = tablebase.probe_moves(board) or {}
        if board.turn:
            move = engine.play(board, level=level).move
        else:
            move = next(iter(outcomes))
            if outcomes[move].result >= 0 and outcomes[move].wdl >= 0:
                return None
        assert move is not None
        board.push(move)
    return (len(board.move_stack) + 1) // 2 if board.is_checkmate() else None


def endings(
    games: Annotated[int, typer.Option(min=1, help="Games for each level and ending.")] = 20,
    first: Annotated[int, typer.Option(min=1, max=FULL_STRENGTH, help="The lowest level.")] = 5,
    last: Annotated[int, typer.Option(min=1, max=FULL_STRENGTH)] = FULL_STRENGTH,
    ending: Annotated[list[str] | None, typer.Option(help="An ending, such as KRvK.")] = None,
) -> None:
    """Print the mean number of moves to mate, and the share of games won if that is not all."""
    names = ending or _ENDINGS
    rng = Random(0)
    starts = [[won_position(name, rng) for _ in range(games)] for name in names]
    print(f"| Level | {' | '.join(names)} |\n|--:|{'--:|' * len(names)}")
    for level in range(first, last + 1):
        cells = []
        for boards in starts:
            results = [moves_to_mate(board, level, seed) for seed, board in enumerate(boards)]
            wins = [moves for moves in results if moves]
            share = f" ({len(wins) / games:.0%})" if len(wins) < games else ""
            cells.append(f"{mean(wins):.0f}{share}" if wins else "never")
        print(f"| {level} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    typer.run(endings)
