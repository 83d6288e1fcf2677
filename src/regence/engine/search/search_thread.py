"""`Job`: a search on a thread of its own, so that the caller's thread can feel Ctrl-C."""

import threading
from collections import deque
from collections.abc import Callable

from regence.engine.search.driver import InfoDict, Search
from regence.engine.search.thread_pool import Pool
from regence.support.forks import repair_after_fork

_LEFT_IN_THE_PARENT = (
    "this search was running when the process forked, and it goes on only in the parent;"
    " start another"
)


class Job:
    """Any number of threads may wait for it. If the search fails, each of them gets the error."""

    def __init__(self, search: Search, pool: Pool) -> None:
        self.search = search
        self._pool: Pool | None = pool  # dropped at the end: a result should not hold a table
        self._news = threading.Condition()  # over the four below
        self._unread: deque[InfoDict] = deque()
        self._lines: list[InfoDict] = []
        self._error: BaseException | None = None
        self._done = False
        self._is_error_told = False
        repair_after_fork(self)
        threading.Thread(target=self._run, args=(pool,), name="regence search", daemon=True).start()

    def lines(self) -> list[InfoDict]:
        """The latest. Waits for the first."""
        self._wait_for(lambda: bool(self._lines))
        return list(self._lines)

    def next_line(self) -> InfoDict | None:
        """Each goes to one caller. None once the search is over and all have been taken."""
        with self._news:
            self._wait_for(lambda: bool(self._unread))
            return self._unread.popleft() if self._unread else None

    def wait(self) -> None:
        self._wait_for(lambda: False)

    def cancel(self) -> None:
        """An error that nobody has heard of is raised here, so that it is not lost."""
        self.search.stop()
        if not self._is_error_told:
            self.wait()

    def _run(self, pool: Pool) -> None:
        failure = None
        try:
            self.search.run(pool, self._publish)
        except BaseException as error:
            failure = error
        with self._news:
            self._error, self._done, self._pool = failure, True, None
            self._news.notify_all()

    def _publish(self, lines: list[InfoDict]) -> None:
        with self._news:
            self._lines = lines
            self._unread.extend(lines)
            self._news.notify_all()

    def _wait_for(self, is_ready: Callable[[], bool]) -> None:
        """Or for the end of the search."""
        try:
            with self._news:
                self._news.wait_for(lambda: self._done or is_ready())
        except BaseException:
            self.search.stop()
            raise
        if self._error and not is_ready():
            self._is_error_told = True
            raise self._error

    def _after_fork(self) -> None:
        """Only the thread that forked lives on in the child."""
        inherited, self._news = self._news, threading.Condition()
        self.search.renew_lock()
        if self._pool:
            self._pool.replace_searchers()
            self._error, self._done, self._pool = RuntimeError(_LEFT_IN_THE_PARENT), True, None
            self._is_error_told = True  # it is no fault of the engine's next search
            self._lines = []
            self._unread.clear()
        # A signal handler may have forked while this very thread was waiting.
        if inherited.acquire(blocking=False):
            inherited.notify_all()
            inherited.release()
