import os
import shutil
from pathlib import Path

import pytest


def _missing(reason):
    if os.environ.get("REGENCE_NO_SKIPS"):
        pytest.fail(reason)
    pytest.skip(reason)


@pytest.fixture(scope="session")
def data():
    """The folder of outside games and suites, which is not part of the project."""
    folder = os.environ.get("REGENCE_TEST_DATA")
    if not folder:
        _missing("REGENCE_TEST_DATA does not name the folder of outside test data")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def stockfish():
    return (
        shutil.which("stockfish")
        or shutil.which("/usr/games/stockfish")
        or _missing("Stockfish is not installed")
    )


@pytest.fixture(autouse=True)
def saved_games(tmp_path_factory, monkeypatch):
    """Where `regence play` saves, so that no test touches a real game."""
    state = tmp_path_factory.mktemp("state")
    monkeypatch.setenv("XDG_STATE_HOME", str(state))
    return state / "regence" / "games"
