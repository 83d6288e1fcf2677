"""The two lock files through which every server process on a machine follows one build.

The worker holds one for as long as it runs, and keeps its progress there. Whoever wants it to stop
holds the other. The system releases a lock when its holder dies, so neither can go stale.
"""

import json
import time
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from regence.server.tablebases.schemas import TableBuild
from regence.support.files.locks import open_lock_file, read_note

BUILD_LOCK = "server-build.lock"
STOP_LOCK = "server-stop.lock"

_ATTEMPTS = 25
_PAUSE = 0.02  # seconds


def acquire(path: Path) -> TextIO:
    """`is_held` takes a lock for a moment, so this tries for a while before it gives up."""
    for _ in range(_ATTEMPTS):
        with suppress(BlockingIOError):
            return open_lock_file(path)
        time.sleep(_PAUSE)
    return open_lock_file(path)


def is_held(path: Path) -> bool:
    if not path.exists():
        return False
    try:
        open_lock_file(path).close()
    except OSError as error:
        return isinstance(error, BlockingIOError)
    return False


def new_build(ending: str | None) -> TableBuild:
    return {
        "state": "running" if ending else "none",
        "ending": ending,
        "fraction": 0,
        "tables_done": 0,
        "tables": 0,
        "problem": None,
    }


def read_build(folder: Path) -> TableBuild:
    """What the worker last wrote. It says "running" too if the worker was killed."""
    for _ in range(_ATTEMPTS):
        try:
            build: TableBuild = json.loads(read_note(folder / BUILD_LOCK))
        except OSError:
            break
        except ValueError:  # The worker is in the middle of writing it.
            time.sleep(_PAUSE)
        else:
            return build
    return new_build(None)
