"""Starts `regence` from a process that has done its imports, which saves a second a server."""

import json
import multiprocessing
import os
import sys
from contextlib import suppress

LIMITS = "TEST_TRAFFIC_LIMITS"  # a variable with JSON, which changes `http/limits.py`

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(
    "pytest regence.cli.app regence.cli.serve regence.server.app "
    "regence.server.storage.postgresql uvicorn "
    "sqlalchemy.dialects.postgresql sqlalchemy.dialects.sqlite".split()
)


def _run(arguments, environment, log):
    from regence.cli import main
    from regence.server.http import limits

    os.environ.clear()
    os.environ.update(environment)
    with open(log, "a") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    # An engine that gives way would be starved by the tests that run beside this one.
    os.nice = os.setpriority = lambda *_: 0
    for name, value in json.loads(environment.get(LIMITS, "{}")).items():
        assert hasattr(limits, name), name
        setattr(limits, name, value)
    sys.argv = ["regence", *arguments]
    main()


class Forked:
    """As much of a `subprocess.Popen` as the tests use."""

    def __init__(self, arguments, log):
        self._process = _CONTEXT.Process(target=_run, args=(arguments, dict(os.environ), log))
        self._process.start()
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def wait(self, seconds):
        self._process.join(seconds)
        if self.poll() is None:
            self._process.kill()
            raise TimeoutError("the server did not stop")
        return self.poll()
