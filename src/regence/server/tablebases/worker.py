"""The process that builds a table for the server: `python -m THIS_MODULE FOLDER ENDING`.

Its first line is null once it has started, or else the error. It stops when its input ends, so it
never outlives the server. Running out of memory ends only this process.
"""

import json
import os
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from regence.server.errors import LibraryError, conflict
from regence.server.schemas import ErrorReply
from regence.server.tablebases.build_locks import (
    BUILD_LOCK,
    STOP_LOCK,
    acquire,
    is_held,
    read_build,
)
from regence.server.tablebases.progress import ContinuedProgress, starting_point
from regence.server.tablebases.schemas import TableBuild
from regence.support.files.locks import write_note
from regence.tablebase import BuildProgress, Tablebase, TablebaseError


class _StoppedError(Exception):
    """The owner has stopped the build, or the server has ended."""


def main(folder: Path, ending: str) -> None:
    build = starting_point(ending, read_build(folder))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = acquire(folder / BUILD_LOCK)
        write_note(lock, json.dumps(build))
    except BlockingIOError:
        text = "Another table is being built. Wait for it, or stop it."
        _answer(conflict("table_build_running", text).body())
    except OSError as error:
        text = "Tables cannot be saved in {folder}: {cause}."
        _answer(conflict("tables_unwritable", text, folder=folder, cause=error.strerror).body())
    else:
        _answer(None)
        _build(folder, ending, build, lock)


def _answer(refusal: ErrorReply | None) -> None:
    print(json.dumps(refusal), flush=True)


def _build(folder: Path, ending: str, build: TableBuild, lock: TextIO) -> None:
    server = threading.Thread(target=os.read, args=(sys.stdin.fileno(), 1), daemon=True)
    server.start()
    tables = Tablebase(folder)
    overall = ContinuedProgress(tables, ending, build.copy())

    def save() -> None:
        with suppress(OSError):  # If the disk is full, the build will say so.
            write_note(lock, json.dumps(build))

    def report(progress: BuildProgress) -> None:
        if (latest := overall.describe(progress)) != build:
            build.update(latest)
            save()
        if not server.is_alive() or is_held(folder / STOP_LOCK):
            raise _StoppedError

    try:
        tables.build(ending, progress=report)
        build["state"], build["fraction"] = "done", 1
    except _StoppedError:
        build["state"] = "stopped"
    except TablebaseError as error:
        build["state"], build["problem"] = "failed", LibraryError(error).body()
    save()


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
