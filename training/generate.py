"""Generates positions, labelled by Stockfish.

A shard depends only on the options and the two engines, so a run can be stopped and resumed, and
gives the same on any number of cores or machines.
"""

import sys
import time
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

import training
from regence.cli.common.option_groups import expand_option_groups
from regence.cli.common.worker_options import WorkerOptions
from regence.support.executor import map_in_order
from regence.support.files.atomic import write_atomically
from training.command import run
from training.selfplay import make_shard
from training.shards import SUFFIX
from training.stockfish import DEFAULT_PATH


@expand_option_groups
def generate(
    folder: Annotated[Path, typer.Argument(help="Where the shards go.", file_okay=False)],
    worker_options: WorkerOptions,
    shards: Annotated[int, typer.Option(min=1, help="Stop when the seed has this many.")] = 1000,
    games: Annotated[int, typer.Option(min=1, help="Games in a shard.")] = 1000,
    seed: Annotated[int, typer.Option(min=0, help="Another seed gives other games.")] = 0,
    depth: Annotated[int, typer.Option(min=1, help="The depth of each labelling search.")] = 4,
    stockfish: Annotated[str, typer.Option(help="The labelling engine.")] = DEFAULT_PATH,
) -> None:
    """Generate labelled positions. Shards that are already there are kept."""
    started = time.monotonic()
    positions = 0
    folder.mkdir(parents=True, exist_ok=True)
    paths = [folder / f"seed{seed}-depth{depth}-{number:05}{SUFFIX}" for number in range(shards)]
    paths = [path for path in paths if not path.exists()]
    with worker_options.open_workers() as workers:
        if worker_options.scheduler:
            import cloudpickle

            cloudpickle.register_pickle_by_value(training)  # The workers do not have it installed.
        work = partial(make_shard, stockfish, depth, games)
        with closing(map_in_order(work, (path.stem for path in paths), workers)) as made:
            for path, (shard, quiet) in zip(paths, made, strict=True):
                write_atomically(path, shard)
                positions += quiet
                rate = positions / (time.monotonic() - started)
                print(f"{path.name}: {positions:,} quiet positions, {rate:,.0f}/s", file=sys.stderr)
    print(f"{folder} has the {shards} shards of seed {seed} at depth {depth}.", file=sys.stderr)


if __name__ == "__main__":
    run(generate, "Run the same command to go on.")
