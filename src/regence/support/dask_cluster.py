"""`Cluster`: an executor that runs tasks on the workers of a Dask scheduler.

We send Dask only bytes. So it does not search our tasks for graphs, and the scheduler does not need
Regence installed. If a worker dies, Dask runs its task again, so tasks must have no side effects.
"""

import logging
import pickle
import time
import warnings
from collections.abc import Callable
from concurrent.futures import Executor, Future
from importlib import metadata
from typing import Any, ParamSpec, TypeVar

import cloudpickle
import distributed

from regence.support.executor import current_task

Result = TypeVar("Result")
Arguments = ParamSpec("Arguments")

_VERSION = metadata.version("regence")
_TIMEOUT_SECONDS = 10
_RECOUNT_SECONDS = 5  # Workers come and go, so we count them again this often.


class Cluster(Executor):
    def __init__(self, address: str, notify: Callable[[str], object]) -> None:
        """`notify` is given a sentence for the user when the cluster has no worker."""
        self._address = address
        self._notify = notify
        self._width = -1
        self._counted_at = -float("inf")
        logging.disable()  # Dask would add tracebacks to our one-line error messages.
        warnings.filterwarnings("ignore", "Sending large graph")
        try:
            self._client = distributed.Client(
                address, timeout=_TIMEOUT_SECONDS, set_as_default=False
            )
        except (OSError, RuntimeError, TypeError) as error:
            reason = "" if isinstance(error, OSError) else f": {error}"
            raise OSError(f"no Dask scheduler answers at {address}{reason}") from None

    @property
    def width(self) -> int:
        """How many tasks the cluster can run at once."""
        if time.monotonic() > self._counted_at + _RECOUNT_SECONDS:
            try:
                width = sum(self._client.nthreads().values())
            except Exception:
                raise self._connection_lost() from None
            if not width and self._width:
                self._notify(f"Waiting for a worker: start one with `dask worker {self._address}`")
            self._width = width
            self._counted_at = time.monotonic()
        return max(1, self._width)

    def submit(
        self,
        work: Callable[Arguments, Result],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> "Future[Result]":
        # The task that Dask runs is `pickle.loads`, and unpickling this payload does the work.
        payload = pickle.dumps(_RunOnUnpickle(cloudpickle.dumps((work, args, kwargs))))
        try:
            return _LazyFuture(self._client.submit(pickle.loads, payload, pure=False), self)
        except Exception:
            raise self._connection_lost() from None

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Drop our tasks, and leave the cluster running."""
        self._client.close(timeout=_TIMEOUT_SECONDS)

    def _connection_lost(self) -> OSError:
        return OSError(f"the Dask scheduler at {self._address} was lost")

    def _fetch(self, remote: "distributed.Future[bytes]") -> bytes:
        while True:
            try:
                answer: bytes = remote.result(_RECOUNT_SECONDS)
                return answer
            except TimeoutError:
                _ = self.width  # Counting tells the user if the last worker has gone.
            except distributed.KilledWorker:
                raise OSError("one task killed several workers; they may need memory") from None
            except ImportError as error:
                raise OSError(f"a worker needs Regence {_VERSION} installed: {error}") from None
            except Exception:
                raise self._connection_lost() from None


class _LazyFuture(Future[Any]):
    """Fetches its result only when asked, so that waiting results use the workers' memory."""

    def __init__(self, remote: "distributed.Future[bytes]", cluster: Cluster) -> None:
        super().__init__()
        self._remote = remote
        self._cluster = cluster

    def result(self, timeout: float | None = None) -> Any:  # noqa: ANN401
        if not self.done():
            result, error = pickle.loads(self._cluster._fetch(self._remote))
            self._remote.release()
            if error:
                self.set_exception(error)
            else:
                self.set_result(result)
        return super().result()


class _RunOnUnpickle:
    def __init__(self, payload: bytes) -> None:
        self._payload = payload

    def __reduce__(self) -> tuple[object, ...]:
        return _run, (_VERSION, self._payload)


def _run(version: str, payload: bytes) -> bytes:
    """Run a task on a worker. Keep this signature, so that any release can report a mismatch."""
    if version != _VERSION:
        raise ImportError(f"it has {_VERSION}")
    worker = distributed.get_worker()
    state = worker.state.tasks.get(worker.get_current_task())
    current_task.is_wanted = lambda: state is None or state.state != "cancelled"
    try:
        work, args, kwargs = pickle.loads(payload)
        return bytes(cloudpickle.dumps((work(*args, **kwargs), None)))
    except Exception as error:
        return bytes(cloudpickle.dumps((None, error)))
