"""Measures reading, converting, importing and searching games, beside the peers."""

import math
import os
import random
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import Annotated

import chess.pgn
import rust_pgn_reader_python_binding as rust
import typer

from benchmarks.generated import generate
from benchmarks.measuring import Comparison, Measure, Only, Rounds, megabytes, print_table
from regence import Board, pgn
from regence.study import Collection, Filter, convert
from regence.support.executor import map_in_order
from regence.support.files.atomic import open_atomically

_SLOW_PEERS_SHARE = 0.03  # python-chess would take four minutes to read the whole input.


def _repeat_file(source: Path, size: int, folder: Path) -> Path:
    path = folder / f"{source.stem}-{size}.pgn"
    if not path.exists():
        text = source.read_bytes().rstrip() + b"\n\n"
        with open_atomically(path) as file:
            file.writelines([text] * math.ceil(size * 10**6 / len(text)))
    return path


def _use_game(game: pgn.Game) -> int:
    return len(game.headers["White"]) + len(game.mainline_moves())


def _time_on_cores(work: Callable[[], object], cores: int) -> float:
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, sorted(allowed)[-cores:])
    try:
        started = time.perf_counter()
        work()
        return time.perf_counter() - started
    finally:
        os.sched_setaffinity(0, allowed)


def _measure_speed(
    path: Callable[[], Path], work: Callable[[Path], object], cores: int = 1
) -> Measure:
    return lambda: path().stat().st_size / 1e6 / _time_on_cores(partial(work, path()), cores)


def _read(path: Path) -> int:
    return sum(map(_use_game, pgn.read(path)))


def _read_in_bulk(path: Path) -> int:
    return sum(pgn.map_games(_use_game, path, workers=2))


def _read_twice_at_once(path: Path) -> None:
    """Two processes that share nothing show the most that a second core can give."""
    assert len(set(map_in_order(_read, [path, path], 2))) == 1


def _read_with_python_chess(path: Path, limit: int | None = None) -> None:
    with path.open(encoding="utf-8", errors="replace") as file:
        for game in islice(iter(lambda: chess.pgn.read_game(file), None), limit):
            _ = game.headers["White"], list(game.mainline_moves())


def _read_with_pgn_extract(path: Path) -> None:
    program = shutil.which("pgn-extract") or "/usr/games/pgn-extract"
    subprocess.run([program, "-r", "-s", path], stderr=subprocess.DEVNULL, check=True)


def _rust_reader_speed(path: Callable[[], Path]) -> float:
    """This reader takes a string for each game, so the reading and splitting are not timed."""
    texts = re.split(r"\n(?=\[Event )", path().read_text("utf-8", "replace"))

    def parse() -> None:
        batches = (texts[start : start + 1000] for start in range(0, len(texts), 1000))
        parsed = (rust.parse_games_from_strings(batch, num_threads=1) for batch in batches)
        assert sum(games.num_games for games in parsed) >= len(texts) - 1

    return path().stat().st_size / 1e6 / _time_on_cores(parse, 1)


def _reader_comparisons(source: Path, size: int, folder: Path) -> Iterator[Comparison]:
    whole, part, tenfold = (
        partial(_repeat_file, source, megabytes, folder)
        for megabytes in (size, max(1, round(size * _SLOW_PEERS_SHARE)), 10 * size)
    )
    work, ours = f"read {source.stem}, MB/s", _measure_speed(whole, _read)
    yield work, ours, "python-chess", _measure_speed(part, _read_with_python_chess)
    yield work, ours, "pgn-extract", _measure_speed(whole, _read_with_pgn_extract)
    yield work, ours, "rust-pgn-reader", partial(_rust_reader_speed, whole)
    yield (
        f"two cores, {source.stem}, MB/s",
        _measure_speed(whole, _read_in_bulk, 2),
        "one core",
        ours,
    )
    apart = _measure_speed(whole, _read_twice_at_once, 2)
    yield f"two cores apart, {source.stem}, MB/s", lambda: 2 * apart(), "one core", ours
    to_parquet = partial(convert, target=folder / "games.parquet", workers=2)
    yield f"to Parquet, {source.stem}, MB/s", _measure_speed(whole, to_parquet, 2), "", None

    def memory(path: Callable[[], Path]) -> Measure:
        script = "import regence\nfor g in regence.pgn.read({!r}): g.headers, g.mainline_moves()"
        return lambda: megabytes(script.format(str(path())))()

    yield (
        f"memory for {10 * size} MB of {source.stem}, MB",
        memory(tenfold),
        "a tenth",
        memory(whole),
    )


def _collection_comparisons(models: Path, count: int, folder: Path) -> Iterator[Comparison]:
    source, stored = folder / f"generated-{count}.pgn", folder / f"generated-{count}.sqlite"

    @cache
    def generated_file() -> Path:
        if not source.exists():
            print(f"Generating {count:,} games", file=sys.stderr)
            generate(models, count, source)
        return source

    def import_speed(cores: int) -> float:
        generated_file()
        stored.unlink(missing_ok=True)
        with Collection(stored) as games:
            seconds = _time_on_cores(lambda: games.import_games(source, workers=cores), cores)
            assert len(games) == count
        return count / seconds

    def python_chess_speed() -> float:
        limit = min(count, 3000)
        return limit / _time_on_cores(partial(_read_with_python_chess, generated_file(), limit), 1)

    def slowest_query_ms(query: Callable[[Collection, Board], object]) -> float:
        if not stored.exists():
            import_speed(2)
        times = []
        for board in _sample_positions(stored):
            with Collection(stored) as games:
                times.append(_time_on_cores(partial(query, games, board), 1))
        return 1000 * max(times)

    for cores in (1, 2):
        yield (
            f"import on {cores}, games/s",
            partial(import_speed, cores),
            "python-chess",
            python_chess_speed,
        )
    yield "explore, slowest ms", partial(slowest_query_ms, Collection.explore), "", None
    yield "find a position, slowest ms", partial(slowest_query_ms, _first_page), "", None


def _first_page(games: Collection, board: Board) -> None:
    assert games.find(Filter(position=board))


def _sample_positions(stored: Path) -> Iterator[Board]:
    """Yield the first thirty positions of twenty games."""
    rng = random.Random(0)
    with Collection(stored) as games:
        lines = [games[rng.randint(1, len(games))].mainline_moves() for _ in range(20)]
    for line in lines:
        board = Board()
        for move in line[:30]:
            yield board
            board.push(move)


def games(
    files: Annotated[list[Path], typer.Argument(help="PGN. Games are modelled on the last.")],
    folder: Annotated[Path, typer.Option(help="Where to keep 5 GB of files.")] = Path(
        "build/games"
    ),
    size: Annotated[int, typer.Option(min=1, help="Repeat each file to this many MB.")] = 100,
    count: Annotated[int, typer.Option(min=1, help="Games in the collection.")] = 1_000_000,
    only: Only = "",
    rounds: Rounds = 3,
) -> None:
    """Measure the PGN reader and collections beside python-chess, pgn-extract and Rust's reader."""
    folder.mkdir(parents=True, exist_ok=True)
    comparisons = [row for source in files for row in _reader_comparisons(source, size, folder)]
    print_table([*comparisons, *_collection_comparisons(files[-1], count, folder)], only, rounds)


if __name__ == "__main__":
    typer.run(games)
