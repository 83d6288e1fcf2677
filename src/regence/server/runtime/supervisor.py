"""Runs several server processes on one listening socket, and replaces any that dies."""

import multiprocessing
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

from regence.board.errors import ChessError
from regence.support.executor import end_with_the_parent

Serve = Callable[[Callable[[], None]], None]  # it calls its argument once it is ready

_PAUSE = 1  # seconds before a process is replaced
_GRACE = 15  # for one to stop


def run(count: int, serve: Serve, on_ready: Callable[[], None]) -> None:
    """Until Ctrl-C or SIGTERM. A fault at the start, such as a wrong password, is raised."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    children: list[BaseProcess] = []
    try:
        with suppress(KeyboardInterrupt):
            starts = [_start(serve, children) for _ in range(count)]
            if fault := next(filter(None, map(_fault_at, starts)), None):
                raise fault
            on_ready()
            while True:
                wait([child.sentinel for child in children])
                time.sleep(_PAUSE)
                for child in [child for child in children if not child.is_alive()]:
                    children.remove(child)
                    fault = _fault_at(_start(serve, children))
                    deed = f"cannot be replaced yet: {fault}" if fault else "is replaced"
                    print(f"Process {child.pid} has ended, and {deed}", file=sys.stderr, flush=True)
    finally:
        for child in children:
            child.terminate()
        for child in children:
            child.join(_GRACE)
            child.kill()


def _start(serve: Serve, children: list[BaseProcess]) -> Connection:
    """The child answers with None when it is ready, or with its fault."""
    ours, theirs = multiprocessing.Pipe(duplex=False)

    def live() -> None:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        end_with_the_parent()
        try:
            with suppress(KeyboardInterrupt):
                serve(lambda: theirs.send(None))
        except (ChessError, OSError) as fault:
            theirs.send(fault)

    children.append(child := multiprocessing.get_context("fork").Process(target=live))
    child.start()
    theirs.close()
    return ours


def _fault_at(start: Connection) -> Exception | None:
    with start:
        try:
            fault: Exception | None = start.recv()
        except EOFError:
            return ChildProcessError("a server process ended before it was ready")
    return fault
