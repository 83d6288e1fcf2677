"""How well a review's blunders agree with Stockfish's, how many get a reason, and how fast."""

import json
import math
import subprocess
import sys
import time
from collections import Counter
from itertools import islice
from pathlib import Path
from typing import Annotated, Any

import chess
import chess.engine
import typer

from regence import pgn
from regence.support.files.atomic import write_atomically

_DEPTH, _MATE = 16, 100_000
_TIMED_PLIES, _TIMED_GAMES = 80, 5


def _review(games: list[pgn.Game]) -> list[dict[str, Any]]:
    command = [sys.executable, "-m", "regence", "review", "-", "--to", "jsonl"]
    given = "\n\n".join(map(str, games))
    lines = subprocess.check_output(command, input=given, text=True).splitlines()
    return list(map(json.loads, lines))


def _stockfish(games: list[pgn.Game], cache: Path | None) -> list[list[tuple[int, str]]]:
    """For each position, the mover's score and best move."""
    known = json.loads(cache.read_text()) if cache and cache.exists() else {}
    keys = [" ".join([game.board().fen(), *map(str, game.mainline_moves())]) for game in games]
    with chess.engine.SimpleEngine.popen_uci("/usr/games/stockfish") as engine:
        for number, (game, key) in enumerate(zip(games, keys, strict=True), 1):
            if key in known:
                continue
            print(f"Stockfish is at game {number} of {len(games)}", file=sys.stderr)
            board = chess.Board(game.board().fen())
            known[key] = []
            for move in [*game.mainline_moves(), None]:
                info = engine.analyse(board, chess.engine.Limit(depth=_DEPTH), game=key)
                best = "".join(map(str, info.get("pv", [])[:1]))
                known[key].append((info["score"].relative.score(mate_score=_MATE), best))
                if move:
                    board.push_uci(move.uci())
            if cache:
                write_atomically(cache, json.dumps(known).encode())
    return [known[key] for key in keys]


def grade(before: int, after: int) -> int:
    """From 0 for a sound move to 3 for a blunder, written independently of the review."""
    had_mate, is_mated = before > _MATE // 2, after < -_MATE // 2
    if is_mated and before >= -_MATE // 2:
        return _grade_mate(-before)
    if had_mate and after <= _MATE // 2:
        return _grade_mate(after)
    loss = math.tanh(0.00184104 * before) - math.tanh(0.00184104 * after)
    return sum(loss >= least for least in (0.1, 0.2, 0.3))


def _grade_mate(lead: int) -> int:
    """A mate that is allowed or missed counts for less, the greater the winner's lead anyway."""
    if lead >= 1000:
        return 1
    return 2 if lead > 700 else 3


def _share(part: int, whole: int) -> str:
    return f"{part} of {whole}, {part / max(1, whole):.1%}"


def _agreement(games: list[pgn.Game], cache: Path | None) -> None:
    grades = {None: 0, "inaccuracy": 1, "mistake": 2, "blunder": 3}
    pairs, reasons = Counter[tuple[int, int]](), Counter[str | None]()
    for theirs, ours in zip(_stockfish(games, cache), _review(games), strict=True):
        for ply, (uci, label) in enumerate(zip(ours["uci"], ours["labels"], strict=True)):
            (before, best), (after, _) = theirs[ply : ply + 2]
            pairs[0 if uci == best else grade(before, -after), grades[label]] += 1
        reasons.update(note["reason"] for note in ours["notes"] if note["label"] == "blunder")
    theirs_by_ours, ours_by_theirs = (
        [pairs[3, n] for n in range(4)],
        [pairs[n, 3] for n in range(4)],
    )
    print(
        "Stockfish's blunders that we call a mistake or worse:",
        _share(sum(theirs_by_ours[2:]), sum(theirs_by_ours)),
    )
    print(
        "Our blunders that are a mistake or worse to Stockfish:",
        _share(sum(ours_by_theirs[2:]), sum(ours_by_theirs)),
    )
    print(
        "Our blunders with a specific reason:",
        _share(reasons.total() - reasons[None], reasons.total()),
    )
    print(", ".join(f"{kind or 'none'} {count}" for kind, count in reasons.most_common()))


def _speed(games: list[pgn.Game]) -> None:
    seconds = []
    for game in islice(
        (game for game in games if len(game.mainline()) >= _TIMED_PLIES), _TIMED_GAMES
    ):
        game.mainline()[_TIMED_PLIES - 1].variations = []
        started = time.perf_counter()
        _review([game])
        seconds.append(time.perf_counter() - started)
    print(
        "Seconds for the first 40 moves of a game:",
        ", ".join(f"{time_taken:.1f}" for time_taken in seconds),
    )


def review(
    file: Annotated[Path, typer.Argument(help="PGN.", exists=True, dir_okay=False)],
    games: Annotated[int, typer.Option(min=1, help="Of 20 moves or more.")] = 50,
    skip: Annotated[int, typer.Option(min=0, help="So many such games come before them.")] = 0,
    keep: Annotated[Path | None, typer.Option(help="Stockfish's work, for next time.")] = None,
    only: Annotated[str, typer.Option(help="agreement or speed.")] = "",
) -> None:
    """Each review is a run of `regence review`, with its start-up."""
    orthodox = (
        game for game in pgn.read(file) if game.board().variant == "standard" and not game.errors
    )
    chosen = list(
        islice((game for game in orthodox if len(game.mainline()) >= 40), skip, skip + games)
    )
    if only != "speed":
        _agreement(chosen, keep)
    if only != "agreement":
        _speed(chosen)


if __name__ == "__main__":
    typer.run(review)
