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
from regence.pgn.parser.blocks import Block, split_into_blocks
from regence.pgn.parser.options import Options, Where
from regence.pgn.parser.parser import Parser
from regence.pgn.reader import no_games_issues, warn_of_errors
from regence.support.executor import Workers, count_workers, map_in_order
from regence.support.files.streams import Input, Source

Result = TypeVar("Result")


@dataclass
class Batch(Generic[Result]):
    """What a worker made of one block. `result` is None if there was an issue and no block."""

    result: Result | None
    games: int  # The number in the block, selected or not.
    issues: list[Issue]  # Those of the games, and those that belong to no game.
    block: Block | None  # The block, without its text.


def map_blocks(
    work: Callable[[Iterator[Game]], Result],
    blocks: Iterable[Block | Issue],
    options: Options,
    workers: Workers,
    games_before: int = 0,
) -> Generator[Batch[Result], None, None]:
    """Apply `work` to the games of each block, and yield the results in order.

    `work` must consume all the games that it is given. `games_before` is the number of games that
    came before the first block.
    """
    if isinstance(workers, Executor):
        # Its workers may be on other machines, so they are sent the text and not the path.
        blocks = (replace(part, path=None) if isinstance(part, Block) else part for part in blocks)
    results = map_in_order(partial(_process_block, work, options), blocks, workers)
    with closing(results):
        for batch in results:
            if batch.block:
                if not batch.block.offset:  # A new file starts.
                    games_before = 0
                for issue in batch.issues:
                    if issue.game:
                        issue.game += games_before
                games_before += batch.games
                batch.issues += no_games_issues(batch.block, games_before, batch.issues)
            yield batch


def _process_block(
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
                numbered = copy(issue)
                is_inside_game = (issue.line or 0) >= (game.line or 0)
                numbered.game = parser.count if is_inside_game else None
                issues.append(numbered)
            yield game

    result = work(games())
    issues = sorted(issues + parser.file_issues, key=lambda issue: issue.line or 0)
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
    """Yield `function(game)` for each game of a source, in order, using every core.

    The games are read in worker processes, so `function`, `where` and the results must pickle.
    `workers` is a number of processes or an executor. The other keywords are those of `read`.
    """
    options = Options(strict, language, encoding, where)
    if not isinstance(workers, Executor) and count_workers(workers) > 1:
        _check_picklable(function, where)
    blocks = split_into_blocks(Input(source, ".pgn", encoding))
    return _flatten_results(map_blocks(partial(_apply, function), blocks, options, workers))


def _check_picklable(*functions: object) -> None:
    try:
        pickle.dumps(functions)
    except (pickle.PicklingError, AttributeError) as error:
        raise TypeError(
            f"a worker process needs a function that is defined at the top of a module: {error}"
        ) from None


def _apply(function: Callable[[Game], Result], games: Iterator[Game]) -> list[Result]:
    return list(map(function, games))


def _flatten_results(
    finished: Generator[Batch[list[Result]], None, None],
) -> Generator[Result, None, None]:
    with closing(finished):
        for batch in finished:
            yield from batch.result or ()
            warn_of_errors(issue for issue in batch.issues if issue.game is None)
