"""`Cluster`: a Dask scheduler's workers, as an executor.

Dask sees only bytes. So it does not search our tasks for graphs, and the scheduler needs nothing of
ours installed. It gives a task to another worker if its own dies, so tasks must change nothing.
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

from regence.support.executor import own_task

Result = TypeVar("Result")
Arguments = ParamSpec("Arguments")

_VERSION = metadata.version("regence")
_PATIENCE = 10  # seconds for the scheduler to answer
_RECOUNT = 5  # seconds, after which workers may have come or gone


class Cluster(Executor):
    def __init__(self, address: str, tell: Callable[[str], object]) -> None:
        """`tell` hears when there is no worker to wait for."""
        self._address, self._tell = address, tell
        self._width, self._counted = -1, -float("inf")
        logging.disable()  # Dask would add tracebacks to the sentence that we give for a failure
        warnings.filterwarnings("ignore", "Sending large graph")
        try:
            self._client = distributed.Client(address, timeout=_PATIENCE, set_as_default=False)
        except (OSError, RuntimeError, TypeError) as error:
            reason = "" if isinstance(error, OSError) else f": {error}"
            raise OSError(f"no Dask scheduler answers at {address}{reason}") from None

    @property
    def width(self) -> int:
        if time.monotonic() > self._counted + _RECOUNT:
            try:
                width = sum(self._client.nthreads().values())
            except Exception:
                raise self._lost() from None
            if not width and self._width:
                self._tell(f"Waiting for a worker: start one with `dask worker {self._address}`")
            self._width, self._counted = width, time.monotonic()
        return max(1, self._width)

    def submit(
        self,
        work: Callable[Arguments, Result],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> "Future[Result]":
        # Unpickling it does the work.
        parcel = pickle.dumps(_Call(cloudpickle.dumps((work, args, kwargs))))
        try:
            return _Answer(self._client.submit(pickle.loads, parcel, pure=False), self)
        except Exception:
            raise self._lost() from None

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Its tasks are dropped, and the cluster is left running."""
        self._client.close(timeout=_PATIENCE)

    def _lost(self) -> OSError:
        return OSError(f"the Dask scheduler at {self._address} was lost")

    def _fetch(self, remote: "distributed.Future[bytes]") -> bytes:
        while True:
            try:
                answer: bytes = remote.result(_RECOUNT)
                return answer
            except TimeoutError:
                _ = self.width  # which tells if the last worker has gone
            except distributed.KilledWorker:
                raise OSError("one task killed several workers; they may need memory") from None
            except ImportError as error:
                raise OSError(f"a worker needs Regence {_VERSION} installed: {error}") from None
            except Exception:
                raise self._lost() from None


class _Answer(Future[Any]):
    """It is fetched when it is asked for, so results wait on the workers and not here."""

    def __init__(self, remote: "distributed.Future[bytes]", cluster: Cluster) -> None:
        super().__init__()
        self._remote, self._cluster = remote, cluster

    def result(self, timeout: float | None = None) -> Any:  # noqa: ANN401
        if not self.done():
            result, error = pickle.loads(self._cluster._fetch(self._remote))
            self._remote.release()
            self.set_exception(error) if error else self.set_result(result)
        return super().result()


class _Call:
    def __init__(self, parcel: bytes) -> None:
        self._parcel = parcel

    def __reduce__(self) -> tuple[object, ...]:
        return _run, (_VERSION, self._parcel)


def _run(version: str, parcel: bytes) -> bytes:
    """On a worker. Its name and arguments must stay, so that any release can give this refusal."""
    if version != _VERSION:
        raise ImportError(f"it has {_VERSION}")
    worker = distributed.get_worker()
    state = worker.state.tasks.get(worker.get_current_task())
    own_task.is_wanted = lambda: state is None or state.state != "cancelled"
    try:
        work, args, kwargs = pickle.loads(parcel)
        return bytes(cloudpickle.dumps((work(*args, **kwargs), None)))
    except Exception as error:
        return bytes(cloudpickle.dumps((None, error)))
