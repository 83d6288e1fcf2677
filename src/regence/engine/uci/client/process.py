"""`EngineProcess`: an engine in another process, which is never waited for without a deadline."""

import math
import os
import select
import signal
import subprocess
import time
from collections import deque
from collections.abc import Sequence
from contextlib import suppress

from regence.board.errors import ChessError
from regence.support.messages import Message

_MAX_LINE_BYTES = 1 << 16
_QUIT_SECONDS = 1.0  # for an engine to save its files and end by itself
_POLL_SECONDS = 0.1

ENGINE_CLOSED = Message("engine_closed", "it has been closed")


class EngineError(ChessError):
    """An engine could not be started, or it hung, died or talked nonsense."""

    heading = "engine"


class EngineProcess:
    def __init__(self, command: Sequence[str], name: str, niceness: int) -> None:
        self.name = name
        try:
            # A group of its own keeps Ctrl-C from it, and lets a wrapper's children be ended too.
            self._process = subprocess.Popen(
                command,
                bufsize=0,  # a buffer has a lock, which a fork could leave held
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                process_group=0,
            )
        except OSError as error:
            detail = str(error.strerror).lower()
            cause = Message("engine_not_started", "it cannot be started: {detail}", detail=detail)
            raise EngineError(name, cause) from None
        assert self._process.stdin is not None
        assert self._process.stdout is not None
        self._stdin, self._stdout = self._process.stdin, self._process.stdout
        os.set_blocking(self._stdin.fileno(), False)
        with suppress(OSError):
            priority = os.getpriority(os.PRIO_PROCESS, 0) + niceness
            os.setpriority(os.PRIO_PROCESS, self._process.pid, priority)
        self._lines: deque[bytes] = deque()
        self._partial_line = b""
        self._quit_deadline = math.inf

    def send(self, *lines: str) -> None:
        text = "".join(f"{line}\n" for line in lines).encode(errors="replace")
        try:
            sent = os.write(self._stdin.fileno(), text)
        except BlockingIOError:
            sent = 0
        except OSError:
            raise self._died_error() from None
        if sent < len(text):
            raise EngineError(self.name, Message("engine_not_reading", "it has stopped reading"))

    def receive(self, seconds: float) -> str | None:
        """A line, or None if there is none in that time."""
        deadline = time.monotonic() + seconds
        while not self._lines:
            # Not `select`, which fails in a server that has a thousand files open.
            poller = select.poll()
            poller.register(self._stdout, select.POLLIN)
            now = time.monotonic()
            if now >= self._quit_deadline:
                raise EngineError(self.name, ENGINE_CLOSED)
            if now >= deadline:
                return None
            if not poller.poll(1000 * min(deadline - now, _POLL_SECONDS)):
                continue
            if not (chunk := os.read(self._stdout.fileno(), _MAX_LINE_BYTES)):
                raise self._died_error()
            *whole, rest = (self._partial_line + chunk).split(b"\n")
            self._lines += whole
            self._partial_line = rest[:_MAX_LINE_BYTES]
        return self._lines.popleft().decode(errors="replace").strip()

    def quit(self) -> None:
        """Any thread may call this. The thread that is reading soon gets an `EngineError`."""
        if self._quit_deadline == math.inf:
            self._quit_deadline = time.monotonic() + _QUIT_SECONDS
            with suppress(EngineError):
                self.send("stop", "quit")

    def close(self) -> None:
        """An engine that does not obey `quit` in time is killed, and so is whatever it started."""
        try:
            self.quit()
            self._stdin.close()  # a wrapper may pass on `quit`, and wait for the end of its input
            with suppress(EngineError):
                while True:
                    self.receive(_QUIT_SECONDS)
        finally:
            if self._process.returncode is None:
                with suppress(OSError):
                    os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()
            self._stdout.close()

    def disown(self) -> None:
        """Let go of the engine in a forked child, since it still works for the parent."""
        self._process.returncode = 0  # so that it is neither killed nor waited for
        self._stdin.close()
        self._stdout.close()

    def _died_error(self) -> EngineError:
        return EngineError(self.name, Message("engine_died", "it has died"))
