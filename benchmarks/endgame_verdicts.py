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

COMMON_ENDINGS = """
    KRPvKR KPPvKP KQPvKQ KRBvKR KRNvKR KBPvKB KBPvKN KNPvKB KNPvKN KRPvKB KRPvKN KRPvKQ KPPvKR
    KBPvKP KNPvKP
""".split()

FORTRESSES = {
    "Philidor": "4k3/7R/r7/3KP3/8/8/8/8 b",
    "Vancura": "R7/6k1/P4r2/8/2K5/8/8/8 w",
    "Rook in front of its pawn": "R7/P5k1/8/8/8/5K2/8/r7 w",
    "Back-rank defence": "1r4k1/R7/5KP1/8/8/8/8/8 w",
    "Short-side defence": "4K3/4P1k1/8/8/8/8/r7/5R2 b",
    "Rook and pawn against queen": "4k3/4p3/3r4/1Q3K2/8/8/8/8 b",
    "Rook and knight's pawn against queen": "6k1/6p1/5r2/6K1/8/8/8/Q7 w",
    "Lolli's two bishops against queen": "8/1k6/1bb1Q3/8/1K6/8/8/8 w",
    "Karstedt's bishop and knight against queen": "1k6/1b2Q3/8/K2n4/8/8/8/8 w",
    "Two knights against queen": "8/8/2k5/2nn4/8/4K3/8/7Q w",
    "Cochrane's defence": "4k3/4r3/8/4B3/4K3/8/8/7R w",
    "Rook and rook's pawn against bishop": "7k/R7/7P/6K1/8/8/2b5/8 w",
    "Rook and bishop's pawn against bishop": "5k2/1R6/5P2/4K3/8/8/b7/8 w",
    "Rook against the bishop's safe corner": "kb6/8/1K6/8/8/8/8/7R w",
    "The wrong bishop": "7k/8/5K2/7P/8/3B4/8/8 w",
    "Knight and rook's pawn": "k7/P7/2K5/1N6/8/8/8/8 w",
    "Bishop against a blocked knight's pawn": "k7/1p6/1P6/3K4/8/8/5B2/8 w",
    "A bishop's pawn against the queen": "1K6/6Q1/8/8/8/8/2p5/1k6 w",
    "A rook's pawn against the queen": "1K6/6Q1/8/8/8/8/p7/1k6 w",
    "Bishops of opposite colours": "8/4k3/1b6/3P4/2K1B3/8/8/8 w",
}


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
