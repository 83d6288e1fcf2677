"""The tests of a module that is marked `storage` run on SQLite and on PostgreSQL.

On PostgreSQL the server is two processes, and each request goes to the other one.
A test or a parameter that is marked `storage(slow_on=KIND)` runs on that one only as a slow test.
"""

import pytest

from tests.forking import NO_SHORTCUTS
from tests.server.helpers import Server, Servers


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("storage") and "kind" in metafunc.fixturenames:
        metafunc.parametrize("kind", ["sqlite", "postgresql"])


def pytest_itemcollected(item):
    for marker in item.iter_markers("storage"):
        if "slow_on" in marker.kwargs and marker.kwargs["slow_on"] == item.callspec.params["kind"]:
            item.add_marker(pytest.mark.slow)
            return


@pytest.fixture
def no_shortcuts(monkeypatch):
    """The servers that the test starts are exactly those of `regence serve`."""
    monkeypatch.setenv(NO_SHORTCUTS, "1")


@pytest.fixture
def kind():
    return "sqlite"


@pytest.fixture
def database(kind, request, tmp_path):
    """An empty one."""
    if kind == "sqlite":
        yield tmp_path / "server.sqlite"
        return
    postgres = request.getfixturevalue("postgres")
    url = postgres.new_database()
    yield url
    postgres.drop_database(url)  # Its files are far quicker to delete before they reach the disk.


@pytest.fixture(scope="module")
def two_servers(postgres, tmp_path_factory):
    """Starting them for each module costs less than their heartbeats would for a whole run."""
    url = postgres.new_database()
    with Servers(tmp_path_factory.mktemp("servers"), database=url) as running:
        yield running
    postgres.drop_database(url)


@pytest.fixture
def server(kind, request):
    return request.getfixturevalue("one_server" if kind == "sqlite" else "two_servers")


@pytest.fixture
def own_server(database, tmp_path):
    """One process, on either database."""
    with Server(tmp_path, database=database) as running:
        yield running
