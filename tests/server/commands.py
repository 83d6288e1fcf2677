"""Runs a `regence` command in a process that has done its imports, which saves a second."""

import tempfile
from pathlib import Path
from typing import NamedTuple

from tests.forking import Forked


class CommandResult(NamedTuple):
    returncode: int
    output: str  # both standard output and standard error


def run_on_database(server, *arguments):
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "output")
        process = Forked([*arguments, "--database", str(server.database)], log)
        return CommandResult(process.wait(60), log.read_text())
