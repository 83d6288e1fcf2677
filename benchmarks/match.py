"""A match between two engines, each opening played with both colours."""

import asyncio
import logging
import random
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

import chess.engine
import chess.pgn
import typer

from benchmarks.elo import summarise
from benchmarks.players import KNOWN_ENGINES, Player
from benchmarks.referee import ADJUDICATED, NORMAL, GameLimits, Opening, play_game
from benchmarks.suite import read_epd
from regence import Board
from regence.engine import Engine, Limit
from regence.support.files.atomic import write_atomically

_WHITE_POINTS = {"1-0": 1, "1/2-1/2": 0.5, "0-1": 0}
_MAX_OPENING_SCORE = 100  # centipawns


@dataclass
class Match:
    names: tuple[str, str]
    limits: GameLimits
    pgn: Path | None
    games: list[str] = field(default_factory=list)
    points: list[float] = field(default_factory=list)  # the first engine's, pair after pair
    faults: Counter[str] = field(default_factory=Counter)

    async def run(self, openings: list[Opening], tables: int) -> None:
        waiting = enumerate(openings, 1)
        await asyncio.gather(*(self._play_pairs(waiting) for _ in range(tables)))

    async def _play_pairs(self, waiting: Iterator[tuple[int, Opening]]) -> None:
        first, second = map(Player.from_spec, self.names)
        try:
            for number, opening in waiting:
                first_game = await play_game(first, second, opening, self.limits)
                return_game = await play_game(second, first, opening, self.limits)
                self._record(number, first_game, return_game)
        finally:
            await first.stop()
            await second.stop()

    def _record(self, number: int, *pair: chess.pgn.Game) -> None:
        for leg, game in enumerate(pair, 1):
            game.headers.update(Event=" v ".join(self.names), Round=f"{number}.{leg}")
            white_points = _WHITE_POINTS[game.headers["Result"]]
            self.points.append(white_points if leg == 1 else 1 - white_points)
            self.games.append(f"{game}\n\n")
            if game.headers["Termination"] not in (NORMAL, ADJUDICATED):
                loser = game.headers["Black" if white_points else "White"]
                self.faults[f"{game.headers['Termination']} by {loser}"] += 1
        if self.pgn:
            write_atomically(self.pgn, "".join(self.games).encode())
        print(f"{len(self.points)} games: {self.summarise()}", file=sys.stderr)

    def summarise(self) -> str:
        return ", ".join(summarise(self.points))


def read_openings(path: Path) -> list[str]:
    return [board.fen() for board, _ in read_epd(path)]


def random_openings(variant: str, count: int, rng: random.Random) -> list[Opening]:
    """Four random half-moves that leave the game about level, as our engine sees it."""
    engine = Engine()
    openings: dict[str, Opening] = {}
    while len(openings) < count:
        board = Board(variant=variant)
        for _ in range(4):
            board.push(rng.choice(board.legal_moves))
        score = engine.analyse(board, Limit(nodes=50_000))["score"].relative.score()
        if score is not None and abs(score) <= _MAX_OPENING_SCORE:
            moves = tuple(move.uci() for move in board.move_stack)
            openings[board.fen()] = Opening(variant, board.root().fen(), moves)
    return list(openings.values())


def _parse_limits(clock: str, nodes: int | None) -> GameLimits:
    seconds, _, increment = clock.partition("+")
    try:
        return GameLimits(float(seconds), float(increment or 0), nodes)
    except ValueError:
        raise typer.BadParameter(f"--clock takes seconds, as in 5+0.05, not {clock!r}") from None


def match(
    first: Annotated[
        str, typer.Argument(help=f"{', '.join(KNOWN_ENGINES)} or a command; then any ,Option=value")
    ],
    second: str,
    openings: Annotated[
        Path | None, typer.Option(help="An EPD file. By default they are random.", dir_okay=False)
    ] = None,
    variant: Annotated[str, typer.Option(help="One that python-chess can referee.")] = "standard",
    games: Annotated[int, typer.Option(min=2, help="Rounded down to whole pairs.")] = 100,
    clock: Annotated[str, typer.Option(help="Seconds, plus the increment.")] = "5+0.05",
    nodes: Annotated[
        int | None, typer.Option(min=1, help="Nodes for each move, in place of a clock.")
    ] = None,
    adjudicate: Annotated[bool, typer.Option(help="End a game when both scores agree.")] = False,
    tables: Annotated[int, typer.Option(min=1, help="Games at once.")] = 1,
    seed: Annotated[int, typer.Option(help="Chooses the openings.")] = 0,
    pgn: Annotated[Path | None, typer.Option(help="Where the games go.", dir_okay=False)] = None,
) -> None:
    """Play a match and report the first engine's result. Ctrl-C reports the pairs so far."""
    logging.getLogger("chess.engine").setLevel(logging.ERROR)  # Sjeng chatters
    running = Match(
        (first, second), _parse_limits(clock, nodes)._replace(adjudicate=adjudicate), pgn
    )
    try:
        if openings is None:
            starts = random_openings(variant, games // 2, random.Random(seed))
        else:
            fens = read_openings(openings)
            if len(fens) < games // 2:
                raise ValueError(
                    f"{openings} has {len(fens)} positions, and {games // 2} are needed"
                )
            starts = [Opening(variant, fen) for fen in random.Random(seed).sample(fens, games // 2)]
        asyncio.run(running.run(starts, tables))
    except KeyboardInterrupt:
        print("Stopped.", file=sys.stderr)
    except (OSError, ValueError, chess.engine.EngineError) as error:
        sys.exit(f"error: {str(error) or 'an engine did not answer `uci`'}")
    if running.points:
        print(f"{first} v {second}: {running.summarise()}")
        faults = ", ".join(f"{count} {fault}" for fault, count in running.faults.items())
        print(f"faults: {faults or 'none'}")


if __name__ == "__main__":
    typer.run(match)
