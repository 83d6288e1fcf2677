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
    """Missing tables are built first. Name `fortresses` to measure only those."""
    tablebase = Tablebase(tables)
    for ending in endings or [*COMMON_ENDINGS, "fortresses"]:
        if ending == "fortresses":
            boards = [Board(fen) for fen in FORTRESSES.values()]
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
