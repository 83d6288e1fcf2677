"""`Program`: an engine in another process, which is never waited for without a deadline."""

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
            left = deadline - time.monotonic()
            if left <= 0 or not watch.poll(1000 * left):
                return None
            if not (piece := os.read(self._output.fileno(), _LONGEST_LINE)):
                raise self._death()
            *whole, rest = (self._rest + piece).split(b"\n")
            self._lines += whole
            self._rest = rest[:_LONGEST_LINE]
        return self._lines.popleft().decode(errors="replace").strip()

    def kill(self) -> None:
        """From any thread. The one that is reading then finds it dead."""
        if self._process.returncode is None:
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)

    def close(self) -> None:
        self.kill()
        self._process.wait()
        self._input.close()
        self._output.close()

    def disown(self) -> None:
        """In a forked child, since the engine still works for the parent."""
        self._process.returncode = 0  # so that it is neither killed nor waited for
        self._input.close()
        self._output.close()

    def _death(self) -> EngineError:
        return EngineError(self.name, "it has died")
