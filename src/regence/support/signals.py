"""How a command answers Ctrl-C, SIGTERM and SIGHUP, so that it clears up after itself."""

import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from regence.support.files.atomic import discard_all_drafts

_SIGNALS = (signal.SIGTERM, signal.SIGHUP)
_GRACE = 5  # seconds for clearing up, which a full pipe or a killed worker could hold up for ever


@contextmanager
def stopping_on_ctrl_c(stopped: threading.Event) -> Iterator[None]:
    """In the block, the first Ctrl-C only sets `stopped`. A second one interrupts as usual."""

    def stop(*_: object) -> None:
        stopped.set()
        signal.signal(signal.SIGINT, signal.default_int_handler)

    earlier = signal.signal(signal.SIGINT, stop)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, earlier)


@contextmanager
def unwinding_on_termination() -> Iterator[None]:
    """Either signal raises `KeyboardInterrupt` in the block, and then ends the process itself."""
    received: list[int] = []
    process = os.getpid()

    def interrupt(number: int, _: object) -> None:
        if os.getpid() != process:  # a forked worker, which has nothing to clear up
            _end_by(number)
        elif not received:  # a second signal must not cut the clearing up short
            received.append(number)
            deadline = threading.Timer(_GRACE, _give_up, [number])
            deadline.daemon = True
            deadline.start()
            raise KeyboardInterrupt

    # Under nohup, SIGHUP stays ignored.
    handled = [number for number in _SIGNALS if signal.getsignal(number) == signal.SIG_DFL]
    for number in handled:
        signal.signal(number, interrupt)
    try:
        yield
    finally:
        if received:
            discard_all_drafts()
            _end_by(received[0])
        for number in handled:
            signal.signal(number, signal.SIG_DFL)


def _end_by(number: int) -> None:
    """So that the parent sees which signal it was."""
    signal.signal(number, signal.SIG_DFL)
    signal.raise_signal(number)


def _give_up(number: int) -> None:
    discard_all_drafts()
    os._exit(128 + number)
