"""Reads games on every core: each worker takes a block, and the results come back in order."""

import pickle
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Executor
from contextlib import closing
from copy import copy
from dataclasses import dataclass, replace
from functools import partial
from typing import Generic, TypeVar

from regence.pgn.game import Game
from regence.pgn.issues import Issue
from regence.pgn.parser.blocks import Block, blocks_in
from regence.pgn.parser.options import Options, Where
from regence.pgn.parser.parser import Parser
from regence.pgn.reader import lack_of_games, warn_of
from regence.support.executor import Workers, count_workers, map_in_order
from regence.support.files.streams import Input, Source

Result = TypeVar("Result")


@dataclass
class Batch(Generic[Result]):
    """What a worker made of one block. `result` is None where there was only an issue."""

    result: Result | None
    games: int  # in the block, chosen or not
    issues: list[Issue]  # of the games, and those that belong to none
    block: Block | None  # without its text


def batches(
    work: Callable[[Iterator[Game]], Result],
    blocks: Iterable[Block | Issue],
    options: Options,
    workers: Workers,
    counted: int = 0,
) -> Generator[Batch[Result], None, None]:
    """`work` must read all the games that it is given. `counted` came before the first block."""
    if isinstance(workers, Executor):  # which may not see our files
        blocks = (replace(it, path=None) if isinstance(it, Block) else it for it in blocks)
    results = map_in_order(partial(_work_on, work, options), blocks, workers)
    with closing(results):
        for batch in results:
            if batch.block:
                counted = counted if batch.block.offset else 0
                for issue in batch.issues:
                    issue.game = issue.game and issue.game + counted
                counted += batch.games
                batch.issues += lack_of_games(batch.block, counted, batch.issues)
            yield batch


def _work_on(
    work: Callable[[Iterator[Game]], Result], options: Options, block: Block | Issue | OSError
) -> Batch[Result]:
    if isinstance(block, OSError):
        raise block
    if isinstance(block, Issue):
        return Batch(None, 0, [block], None)
    parser = Parser(block, options, None)
    issues: list[Issue] = []

    def games() -> Iterator[Game]:
        for game in parser:
            for issue in game._issues or ():
                # The game's own copy has no number, since only the parent process can know it.
                issues.append(numbered := copy(issue))
                numbered.game = parser.count if (issue.line or 0) >= (game.line or 0) else None
            yield game

    result = work(games())
    issues = sorted(issues + parser.strays, key=lambda issue: issue.line or 0)
    return Batch(result, parser.count, issues, replace(block, text=b""))


def map_games(
    function: Callable[[Game], Result],
    source: Source,
    *,
    workers: Workers = None,
    strict: bool = False,
    language: str | None = None,
    encoding: str | None = None,
    where: Where | None = None,
) -> Generator[Result, None, None]:
    """`map(function, read(source))` on every core, in the same order.

    The games are read in worker processes, so `function`, `where` and the results must pickle.
    """
    options = Options(strict, language, encoding, where)
    is_local_pool = not isinstance(workers, Executor) and count_workers(workers) > 1
    try:
        pickle.dumps((function, where) if is_local_pool else None)
    except (pickle.PicklingError, AttributeError) as error:
        raise TypeError(
            f"a worker process needs a function that is defined at the top of a module: {error}"
        ) from None
    blocks = blocks_in(Input(source, ".pgn", encoding))
    return _results(batches(partial(_apply, function), blocks, options, workers))


def _apply(function: Callable[[Game], Result], games: Iterator[Game]) -> list[Result]:
    return list(map(function, games))


def _results(done: Generator[Batch[list[Result]], None, None]) -> Generator[Result, None, None]:
    with closing(done):
        for batch in done:
            yield from batch.result or ()
            warn_of(issue for issue in batch.issues if issue.game is None)
