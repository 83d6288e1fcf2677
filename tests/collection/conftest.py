import pytest

from regence import pgn
from tests.pgn.helpers import club_games


@pytest.fixture(scope="session")
def club(tmp_path_factory):
    """A file of 900 games, each of them different."""
    path = tmp_path_factory.mktemp("club") / "club.pgn"
    pgn.write(club_games(900), path)
    return path
