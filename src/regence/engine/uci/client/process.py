"""`Program`: an engine in another process, which is never waited for without a deadline."""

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

_LONGEST_LINE = 1 << 16
_TO_QUIT = 1.0  # seconds that an engine has to save its files and end by itself
_POLL = 0.1


class EngineError(ChessError):
    """An engine could not be started, or it hung, died or talked nonsense."""

    _kind = "engine"


class Program:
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
            raise EngineError(
                name, f"it cannot be started: {str(error.strerror).lower()}"
            ) from None
        assert self._process.stdin is not None
        assert self._process.stdout is not None
        self._input, self._output = self._process.stdin, self._process.stdout
        os.set_blocking(self._input.fileno(), False)
        with suppress(OSError):
            lower = os.getpriority(os.PRIO_PROCESS, 0) + niceness
            os.setpriority(os.PRIO_PROCESS, self._process.pid, lower)
        self._lines: deque[bytes] = deque()
        self._rest = b""
        self._quit_by = math.inf

    def send(self, *lines: str) -> None:
        text = "".join(f"{line}\n" for line in lines).encode(errors="replace")
        try:
            sent = os.write(self._input.fileno(), text)
        except BlockingIOError:
            sent = 0
        except OSError:
            raise self._death() from None
        if sent < len(text):
            raise EngineError(self.name, "it has stopped reading")

    def receive(self, seconds: float) -> str | None:
        """A line, or None if there is none in that time."""
        deadline = time.monotonic() + seconds
        while not self._lines:
            # Not `select`, which fails in a server that has a thousand files open.
            watch = select.poll()
            watch.register(self._output, select.POLLIN)
            now = time.monotonic()
            if now >= self._quit_by:
                raise EngineError(self.name, "it has been closed")
            if now >= deadline:
                return None
            if not watch.poll(1000 * min(deadline - now, _POLL)):
                continue
            if not (piece := os.read(self._output.fileno(), _LONGEST_LINE)):
                raise self._death()
            *whole, rest = (self._rest + piece).split(b"\n")
            self._lines += whole
            self._rest = rest[:_LONGEST_LINE]
        return self._lines.popleft().decode(errors="replace").strip()

    def quit(self) -> None:
        """From any thread. The one that is reading soon gets an `EngineError`."""
        if self._quit_by == math.inf:
            self._quit_by = time.monotonic() + _TO_QUIT
            with suppress(EngineError):
                self.send("stop", "quit")

    def close(self) -> None:
        """An engine that does not obey `quit` in time is killed, and so is whatever it started."""
        try:
            self.quit()
            self._input.close()  # a wrapper may pass on `quit`, and wait for the end of its input
            with suppress(EngineError):
                while True:
                    self.receive(_TO_QUIT)
        finally:
            if self._process.returncode is None:
                with suppress(OSError):
                    os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()
            self._output.close()

    def disown(self) -> None:
        """In a forked child, since the engine still works for the parent."""
        self._process.returncode = 0  # so that it is neither killed nor waited for
        self._input.close()
        self._output.close()

    def _death(self) -> EngineError:
        return EngineError(self.name, "it has died")
