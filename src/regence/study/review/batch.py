"""Reviews any number of games, in order, on every core."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from functools import partial

from regence.engine.uci.client.client import EngineChoice
from regence.engine.uci.client.pool import engaged
from regence.engine.uci.client.process import EngineError
from regence.pgn.game import Game
from regence.study.review.checkpoint import Journal
from regence.study.review.review import Review, review_of
from regence.study.review.segments import GLANCE, Searched, Stretch, search, stretches_of
from regence.support.executor import is_wanted, map_in_order

# A stretch, and its result once that is known. A game with no moves has one task, with no stretch.
_Task = tuple[Stretch | None, Searched | None]


class Batch:
    def __init__(
        self,
        engine: EngineChoice,
        executor: Executor,
        on_restart: Callable[[EngineError], object],
        nodes: int = GLANCE,
        journal: Journal | None = None,
    ) -> None:
        self._engine, self._executor, self._on_restart = engine, executor, on_restart
        self._nodes, self._journal = nodes, journal
        self.recalled = 0  # half-moves that an earlier run had searched

    def reviews(
        self, games: Iterable[Game], on_progress: Callable[[int], object] = lambda plies: None
    ) -> Iterator[tuple[Game, Review]]:
        """`on_progress` hears how many more half-moves are done."""
        begun: deque[Game] = deque()
        found: list[Searched] = []
        work, tasks = partial(_do, self._engine), self._tasks(games, begun)
        for stretch, searched, faults in map_in_order(work, tasks, self._executor, depth=4):
            for fault in faults:
                self._on_restart(fault)
            if stretch and searched:
                found.append(searched)
                if self._journal:
                    self._journal.note(stretch, searched)
                on_progress(len(stretch.moves))
            if not stretch or stretch.is_last:
                game = begun.popleft()
                yield game, review_of(game.board(), game.mainline_moves(), found)
                found = []

    def _tasks(self, games: Iterable[Game], begun: deque[Game]) -> Iterator[_Task]:
        for game in games:
            begun.append(game)
            stretches = stretches_of(game.board(), game.mainline_moves(), self._nodes)
            if not stretches:
                yield None, None
            for stretch in stretches:
                known = self._journal.recall(stretch) if self._journal else None
                self.recalled += len(stretch.moves) * (known is not None)
                yield stretch, known


def _do(
    engine: EngineChoice, task: _Task
) -> tuple[Stretch | None, Searched | None, list[EngineError]]:
    """With the faults after which the engine was restarted."""
    (stretch, known), faults = task, list[EngineError]()
    if stretch and not known:
        with engaged(engine) as analyst:
            known = search(analyst, stretch, faults.append, is_wanted)
    return stretch, known, faults
