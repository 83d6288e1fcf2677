"""`TableBuilder`: starts, follows and stops the worker process that builds a large table."""

import asyncio
import json
import sys
import time
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path

from regence.server.errors import ApiError, conflict
from regence.server.runtime.tasks import TaskSupervisor
from regence.server.schemas import ErrorReply
from regence.server.tablebases.build_locks import (
    BUILD_LOCK,
    STOP_LOCK,
    acquire,
    is_held,
    read_build,
)
from regence.server.tablebases.schemas import TableBuild
from regence.support.messages import Message
from regence.support.platform.piped_process import PipedProcess

_COMMAND = (sys.executable, "-P", "-m", "regence.server.tablebases.worker")
_NICENESS = 15  # Any lower, and on a busy machine the worker might not even start in time.
_START_SECONDS = 25
_STOP_SECONDS = 10
_EXIT_SECONDS = 2  # A worker that is killed loses nothing but the parts that it was solving.
_POLL_SECONDS = 0.1


class TableBuilder:
    """All that is known of a build is in the tables' folder, so any server process can answer."""

    def __init__(self, folder: Path, tasks: TaskSupervisor) -> None:
        self._folder = folder
        self._tasks = tasks
        self._starting = asyncio.Lock()

    async def status(self) -> TableBuild:
        return await asyncio.to_thread(self._read_status)

    async def start(self, ending: str) -> TableBuild:
        """Asking again for the build that is running changes nothing."""
        async with self._starting:
            build = await self.status()
            if (build["state"], build["ending"]) == ("running", ending):
                return build
            worker = PipedProcess([*_COMMAND, str(self._folder), ending], _NICENESS)
            answer = asyncio.get_running_loop().create_future()
            self._tasks.spawn(_attend(worker, answer))
            refusal: ErrorReply | None = await asyncio.shield(answer)
        if refusal:
            raise _WorkerError(refusal)
        return await self.status()

    async def stop(self) -> TableBuild:
        await asyncio.to_thread(self._hold_stop_lock)
        return await self.status()

    def _read_status(self) -> TableBuild:
        build = read_build(self._folder)
        if build["state"] != "running" or is_held(self._folder / BUILD_LOCK):
            return build
        build = read_build(self._folder)  # It may have finished in the meantime.
        if build["state"] == "running":
            build["state"], build["problem"] = "failed", _worker_died()
        return build

    def _hold_stop_lock(self) -> None:
        deadline = time.monotonic() + _STOP_SECONDS
        with suppress(OSError), acquire(self._folder / STOP_LOCK):
            while is_held(self._folder / BUILD_LOCK) and time.monotonic() < deadline:
                time.sleep(_POLL_SECONDS)


class _WorkerError(ApiError):
    """A refusal that the worker has already put into words."""

    def __init__(self, reply: ErrorReply) -> None:
        super().__init__(
            HTTPStatus.CONFLICT, Message(reply["code"], "{text}", text=reply["detail"])
        )
        self._reply = reply

    def body(self) -> ErrorReply:
        return self._reply


def _worker_died() -> ErrorReply:
    text = "The build was cut off, perhaps because the machine ran out of memory."
    return conflict("table_build_died", text).body()


async def _attend(worker: PipedProcess, answer: asyncio.Future[ErrorReply | None]) -> None:
    """Pass on the worker's first line, and stay until it ends or the server does."""
    deadline = time.monotonic() + _START_SECONDS
    output = b""
    try:
        while (chunk := worker.read(0)) != b"" and (answer.done() or time.monotonic() < deadline):
            output += chunk or b""
            if output.endswith(b"\n") and not answer.done():
                answer.set_result(json.loads(output))
            await asyncio.sleep(_POLL_SECONDS)
    finally:
        if not answer.done():
            answer.set_result(_worker_died())
        await asyncio.to_thread(_end, worker)


def _end(worker: PipedProcess) -> None:
    with suppress(OSError):
        worker.write(b"\n")  # A fork of the server may be keeping the pipe open.
    worker.close_input()
    worker.read(_EXIT_SECONDS)
    worker.kill()
