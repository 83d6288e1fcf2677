"""Runs gacrux in processes of its own, since it would hold the GIL that the games need."""

import asyncio
import json
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus

from regence.server.errors import ApiError
from regence.server.runtime.thread_pools import lower_priority
from regence.tournament import gacrux_adapter
from regence.tournament.gacrux_adapter import Pairs
from regence.tournament.pairing.swiss import Pairer

LONGEST = 600  # seconds


class Pairers:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(2, "pair", lower_priority)
        self._running: set[subprocess.Popen[str]] = set()

    async def run(self, work: Callable[[Pairer], str]) -> str:
        return await asyncio.wrap_future(self._threads.submit(work, self._pairs))

    def _pairs(self, report: str, round: int) -> Pairs:
        command = [sys.executable, "-P", "-m", gacrux_adapter.__name__, str(round)]
        pipe = subprocess.PIPE
        # In a session of its own, so that Ctrl-C reaches only the server.
        with subprocess.Popen(
            command, stdin=pipe, stdout=pipe, text=True, start_new_session=True
        ) as process:
            self._running.add(process)
            try:
                answer, _ = process.communicate(report, LONGEST)
            except subprocess.TimeoutExpired:
                answer = ""
            finally:
                process.kill()
                self._running.discard(process)
        if not answer:
            message = "The pairing failed, or took too long. Try again, or pair the round by hand."
            raise ApiError(HTTPStatus.SERVICE_UNAVAILABLE, message)
        return [(white, black) for white, black in json.loads(answer)]

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for process in list(self._running):
            process.kill()
