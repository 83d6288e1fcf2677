"""`Builder`: builds the small tables that searches have missed, in a thread of its own."""

import logging
import threading
import weakref

from regence.support.forks import call_after_fork
from regence.support.platform.processes import count_usable_cores, with_callers_priority
from regence.tablebase.endings import Ending
from regence.tablebase.generator.scheduler import build_missing
from regence.tablebase.store import TableStore
from regence.tablebase.tables import Tablebase

_log = logging.getLogger("regence.engine")


class Builder:
    """Its thread lives only while there is work, and does not keep a program from ending."""

    def __init__(self, store: TableStore) -> None:
        self.finished = 0  # counts the requests, so that a search can notice new tables
        self._store = store
        self._failed: set[Ending] = set()
        self._reset()
        call_after_fork(self._reset)

    def request(self, ending: Ending, *, is_urgent: bool) -> threading.Event:
        """Return an event that is set once the build is over, even if it has failed.

        An urgent build goes first, and on all cores. Any other takes one, since a game is going on.
        """
        with self._lock:
            if ending in self._failed:
                done = threading.Event()
                done.set()
                return done
            if not self._pending:
                target = with_callers_priority(self._work)
                threading.Thread(target=target, name="regence tables", daemon=True).start()
            if is_urgent:
                self._urgent.add(ending)
            return self._pending.setdefault(ending, threading.Event())

    def _reset(self) -> None:
        self._lock = threading.Lock()  # guards the next two
        self._pending: dict[Ending, threading.Event] = {}
        self._urgent: set[Ending] = set()

    def _work(self) -> None:
        has_work = True
        while has_work:
            with self._lock:
                ending = max(self._pending, key=self._urgent.__contains__)
                threads = count_usable_cores() if ending in self._urgent else 1
            try:
                build_missing(self._store, [ending], threads, may_keep_in_memory=True)
            except Exception as error:  # The search goes on without the table.
                if threading.main_thread().is_alive():  # An ending program starts no threads.
                    _log.warning("The table %s could not be built: %r", ending.name, error)
                self._failed.add(ending)
            with self._lock:
                self.finished += 1
                self._urgent.discard(ending)
                self._pending.pop(ending).set()
                has_work = bool(self._pending)


_builders = weakref.WeakKeyDictionary[Tablebase, Builder]()


def builder_of(tablebase: Tablebase) -> Builder:
    """All the engines of a program share it, so that no table is built twice."""
    return _builders.get(tablebase) or _builders.setdefault(tablebase, Builder(tablebase.store))
