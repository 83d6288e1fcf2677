"""Generates labelled positions from Stockfish's games against itself.

Each shard depends only on its name, so a run can be stopped and resumed, or shared out by seed.
"""

import random
import sys
import time
from pathlib import Path
from typing import Annotated

import typer

from regence import Board
from training.shards import MATE, SUFFIX, Game, Ply, write_shard
from training.stockfish import DEFAULT_PATH, LARGEST_BATCH, Labeller

_RANDOM_OPENING = (8, 9)  # plies
_RANDOM_MOVE_RATE = 0.015  # keeps lopsided positions, which a search meets constantly, in the data
_LONGEST_GAME = 400

# A game is decided once the score has stayed this large, or this small, for some plies.
_WINNING, _WINNING_PLIES = 1000, 6
_LEVEL, _LEVEL_PLIES, _EARLIEST_DRAW = 4, 16, 80
_PLAYED_OUT_RATE = 0.1  # games that are never decided early, to show how mates are made


class _Table:
    """One game in progress."""

    def __init__(self, chance: random.Random) -> None:
        self.chance = chance
        self.board = Board()
        self.game = Game()
        self.played_out = chance.random() < _PLAYED_OUT_RATE
        for _ in range(chance.choice(_RANDOM_OPENING)):
            if moves := self.board.legal_moves:
                self._play(Ply(chance.choice(moves), 0, False))

    def _play(self, ply: Ply) -> None:
        self.game.plies.append(ply)
        self.board.push(ply.move)

    def answer(self, best: str, score: int) -> None:
        board = self.board
        move = board.parse_uci(best)
        sharp = board.is_check() or board.is_capture(move) or move.promotion is not None
        if self.chance.random() < _RANDOM_MOVE_RATE and abs(score) < _WINNING:
            move = self.chance.choice(board.legal_moves)
        self._play(Ply(move, score, not sharp and abs(score) < MATE // 2))

    def is_over(self) -> bool:
        """Also records the result."""
        board, plies = self.board, self.game.plies
        if outcome := board.outcome():
            self.game.result = {True: 1, None: 0, False: -1}[outcome.winner]
            return True
        if board.is_repetition() or board.is_fifty_moves() or len(plies) >= _LONGEST_GAME:
            return True
        if self.played_out:
            return False
        if all(abs(ply.score) >= _WINNING for ply in plies[-_WINNING_PLIES:]):
            self.game.result = 1 if (plies[-1].score > 0) != board.turn else -1
            return True
        return len(plies) >= _EARLIEST_DRAW and all(
            abs(ply.score) <= _LEVEL for ply in plies[-_LEVEL_PLIES:]
        )


def play_games(labeller: Labeller, seed: str, count: int) -> list[Game]:
    chance = random.Random(seed)
    labeller.forget()
    games: list[Game] = []
    tables: list[_Table] = []
    while True:
        while len(games) < count and len(tables) < LARGEST_BATCH:
            table = _Table(chance)
            if not table.is_over():
                games.append(table.game)
                tables.append(table)
        if not tables:
            return games
        labels = labeller.label([table.board.fen() for table in tables])
        for table, (best, score) in zip(tables, labels, strict=True):
            table.answer(best, score)
        tables = [table for table in tables if not table.is_over()]


def generate(
    folder: Annotated[Path, typer.Argument(help="Where the shards go.", file_okay=False)],
    shards: Annotated[int, typer.Option(min=1, help="Stop when the seed has this many.")] = 1000,
    games: Annotated[int, typer.Option(min=1, help="Games in a shard.")] = 1000,
    seed: Annotated[int, typer.Option(min=0, help="Give each process its own.")] = 0,
    depth: Annotated[int, typer.Option(min=1, help="Of each labelling search.")] = 4,
    stockfish: Annotated[str, typer.Option(help="The labelling engine.")] = DEFAULT_PATH,
) -> None:
    """Generate labelled positions. Shards that are already there are kept."""
    started, positions = time.monotonic(), 0
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with Labeller(stockfish, depth) as labeller:
            for number in range(shards):
                path = folder / f"depth{depth}-seed{seed}-{number:05}{SUFFIX}"
                if path.exists():
                    continue
                played = play_games(labeller, path.stem, games)
                write_shard(path, played)
                positions += sum(ply.quiet for game in played for ply in game.plies)
                rate = positions / (time.monotonic() - started)
                print(f"{path.name}: {positions:,} quiet positions, {rate:,.0f}/s", file=sys.stderr)
    except KeyboardInterrupt:
        print("Stopped. Run the same command to go on.", file=sys.stderr)
    except OSError as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    typer.run(generate)
