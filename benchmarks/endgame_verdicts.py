"""Measures how often the engine, with no tables, says truly whether an ending is won or drawn.

A verdict is right if a draw is scored within 0.3 of level, and a win from 2.0 for the winner. The
positions are random and quiet: nobody is in check, and the mover cannot capture or promote.
"""

from collections.abc import Iterable
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from regence import Board
from regence.engine import Engine, Limit
from regence.tablebase import Tablebase, ending_of
from tools.fuzz.syzygy import random_board
from training.fortresses import FORTRESSES

COMMON_ENDINGS = """
    KRPvKR KPPvKP KQPvKQ KRBvKR KRNvKR KBPvKB KBPvKN KNPvKB KNPvKN KRPvKB KRPvKN KRPvKQ KPPvKR
    KBPvKP KNPvKP
""".split()

# Training plays games from `FORTRESSES`. It is given none of these, though some are like them.
OTHER_DRAWS = [
    "3k4/r7/3K4/3B4/8/8/8/5R2 b",
    "8/r3k3/8/4BK2/8/8/8/7R b",
    "2k5/2p5/1r6/3K4/8/8/8/7Q w",
    "5k2/5p2/4r3/6K1/8/8/8/Q7 w",
    "7R/1k6/2r4P/8/8/4K3/8/8 w",
    "R7/6k1/8/P4r2/8/2K5/8/8 w",
    "4k3/R7/4K3/4P3/8/8/8/4r3 b",
    "1r6/8/8/3k4/8/1P6/1K6/2R5 w",
    "6k1/6b1/4K3/4n3/8/8/8/1Q6 w",
    "8/6k1/4Qbb1/8/6K1/8/8/8 w",
    "6k1/6b1/6r1/8/4K3/8/8/Q7 w",
    "8/3k4/8/2P5/1K6/4B3/8/b7 w",
]


def quiet_positions(ending: str, count: int, seed: int) -> list[Board]:
    chance = Random(f"{ending} {seed}")
    boards: list[Board] = []
    while len(boards) < count:
        board = random_board(ending, chance)
        moves = list(board.legal_moves)
        is_noisy = any(board.is_capture(move) or move.promotion for move in moves)
        if moves and not is_noisy and not board.is_check():
            boards.append(board)
    return boards


def is_right(centipawns: int, result: int) -> bool:
    return centipawns * result >= 200 if result else abs(centipawns) <= 30


def judge(tablebase: Tablebase, boards: Iterable[Board], nodes: int) -> list[tuple[int, int]]:
    """The engine's score and the true result of each position. A node limit leaves tables out."""
    verdicts = []
    for board in boards:
        tablebase.build(ending_of(board) or [])
        truth = tablebase.probe(board)
        assert truth is not None
        score = Engine().analyse(board, Limit(nodes=nodes))["score"]
        verdicts.append((score.relative.score(mate_score=100_000), truth.result))
    return verdicts


def main(
    endings: Annotated[
        list[str] | None, typer.Argument(help="By default, the common ones and the fortresses.")
    ] = None,
    tables: Annotated[Path | None, typer.Option(help="The folder of the tables.")] = None,
    positions: Annotated[int, typer.Option(min=1)] = 100,
    nodes: Annotated[int, typer.Option(min=1)] = 1_000_000,
    seed: int = 0,
    show_wrong: bool = False,
) -> None:
    """Missing tables are built first. `fortresses` and `other-draws` count as endings."""
    tablebase = Tablebase(tables)
    chosen = {"fortresses": list(FORTRESSES.values()), "other-draws": OTHER_DRAWS}
    for ending in endings or [*COMMON_ENDINGS, *chosen]:
        if ending in chosen:
            boards = [Board(fen) for fen in chosen[ending]]
        else:
            boards = quiet_positions(ending, positions, seed)
        verdicts = judge(tablebase, boards, nodes)
        right = sum(is_right(*verdict) for verdict in verdicts)
        draws = sum(result == 0 for _, result in verdicts)
        print(f"{ending}: {right} of {len(boards)} right; {draws} are draws", flush=True)
        for board, (score, result) in zip(boards, verdicts, strict=True):
            if show_wrong and not is_right(score, result):
                print(f"  {board.fen()}: scored {score}, and the result is {result}")


if __name__ == "__main__":
    typer.run(main)
