"""Plays each level against the one below and against Stockfish's, and fits their ratings."""

import sys
from collections.abc import Callable, Iterator
from random import Random
from typing import Annotated, NamedTuple

import chess
import chess.engine
import numpy as np
import typer
from scipy.optimize import minimize

from benchmarks.elo import summarise
from benchmarks.novice import novice_move
from benchmarks.players import KNOWN_ENGINES
from regence import Board, Move
from regence.engine import Book, Engine, Limit
from regence.engine.book import pick_book_move
from regence.engine.levels import FULL_STRENGTH, LEVELS

# Stockfish's Skill Level on the CCRL Blitz scale, as its developers measured it in January 2023.
_SKILL_RATINGS = {0: 1320, 2: 1608, 3: 1742, 4: 1923, 5: 2204, 7: 2500, 10: 2788}
_MAX_RATING_GAP = 160  # a level meets the nearest Skill Level, if that is within this
_OPENING_PLIES = 4
_FULL_STRENGTH_NODES = 300_000  # a tenth of its own limit, or the games would take all day


class Contestant(NamedTuple):
    name: str
    move: Callable[[Board], Move]


class Result(NamedTuple):
    first: str
    second: str
    points: list[float]  # the first's, pair after pair


def _our_level(number: int, seed: int) -> Contestant:
    engine = Engine(seed=seed)
    limit = Limit(nodes=_FULL_STRENGTH_NODES) if number == FULL_STRENGTH else None
    return Contestant(
        f"level {number}", lambda board: engine.play(board, limit, level=number).move or Move.null()
    )


def _stockfish_level(stockfish: chess.engine.SimpleEngine, skill: int) -> Contestant:
    def move(board: Board) -> Move:
        position = chess.Board()
        for played in board.move_stack:
            position.push(chess.Move.from_uci(played.uci()))
        # It makes its choice at this depth, however long it may think.
        limit = chess.engine.Limit(depth=skill + 1)
        return Move.from_uci(
            str(stockfish.play(position, limit, options={"Skill Level": skill}).move)
        )

    return Contestant(f"Stockfish {skill}", move)


def play(first: Contestant, second: Contestant, games: int, rng: Random) -> Result:
    points = []
    for _ in range(games // 2):
        start = Board()
        while start.ply() < _OPENING_PLIES and (move := pick_book_move(Book(), start, rng)):
            start.push(move)
        for first_side in (True, False):
            board = start.copy()
            while not (board.outcome() or board.is_repetition() or board.is_fifty_moves()):
                board.push((first if board.turn == first_side else second).move(board))
            if board.is_checkmate():
                points.append(0.0 if board.turn == first_side else 1.0)
            else:
                points.append(0.5)
    return Result(first.name, second.name, points)


def fit_ratings(results: list[Result], anchors: dict[str, int]) -> dict[str, float]:
    """By maximum likelihood. Each match is given one more draw, so that a clean sweep is finite."""
    names = list(
        dict.fromkeys(name for result in results for name in result[:2] if name not in anchors)
    )

    def negative_log_likelihood(hundreds: np.typing.NDArray[np.float64]) -> float:
        ratings = dict(zip(names, 100 * hundreds, strict=True)) | anchors
        total = 0.0
        for first, second, points in results:
            lead = (ratings[first] - ratings[second]) * np.log(10) / 400
            won, lost = sum(points) + 0.5, len(points) - sum(points) + 0.5
            total += won * np.logaddexp(0, -lead) + lost * np.logaddexp(0, lead)
        return total

    return dict(
        zip(
            names, 100 * minimize(negative_log_likelihood, np.full(len(names), 15.0)).x, strict=True
        )
    )


def _pairings(
    stockfish: chess.engine.SimpleEngine, numbers: range, seed: int
) -> Iterator[tuple[Contestant, Contestant]]:
    rng = Random(seed)
    for number in numbers:
        if number > 1:
            below = _our_level(number - 1, seed + 1)
        else:
            below = Contestant("novice", lambda board: novice_move(board, rng))
        yield _our_level(number, seed), below
        gaps = {
            skill: abs(rating - LEVELS[number].rating) for skill, rating in _SKILL_RATINGS.items()
        }
        if min(gaps.values()) <= _MAX_RATING_GAP:
            yield (
                _our_level(number, seed),
                _stockfish_level(stockfish, min(gaps, key=gaps.__getitem__)),
            )


def levels(
    games: Annotated[int, typer.Option(min=2, help="Games in each match.")] = 100,
    first: Annotated[int, typer.Option(min=1, max=FULL_STRENGTH, help="The lowest level.")] = 1,
    last: Annotated[int, typer.Option(min=1, max=FULL_STRENGTH)] = FULL_STRENGTH,
    seed: int = 0,
) -> None:
    """Calibrate the levels. Ctrl-C fits the matches so far."""
    results = []
    print("| Player | Opponent | Result | Score | Difference |\n|---|---|---|--:|---|")
    try:
        with chess.engine.SimpleEngine.popen_uci(
            KNOWN_ENGINES["stockfish"][0], setpgrp=True
        ) as stockfish:
            for contestants in _pairings(stockfish, range(first, last + 1), seed):
                result = play(*contestants, games, Random(seed))
                results.append(result)
                cells = [result.first, result.second, *summarise(result.points)]
                print(f"| {' | '.join(cells)} |", flush=True)
    except KeyboardInterrupt:
        print("Stopped.", file=sys.stderr)
    except OSError as error:
        sys.exit(f"error: {error}")
    anchors = {f"Stockfish {skill}": rating for skill, rating in _SKILL_RATINGS.items()}
    if any(result.second in anchors for result in results):
        for name, rating in fit_ratings(results, anchors).items():
            print(f"{name}: {rating:.0f}")


if __name__ == "__main__":
    typer.run(levels)
